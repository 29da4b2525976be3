"""Which ranks will come to which seat, as far as the rules settle it."""

from collections.abc import Iterator
from functools import lru_cache

from bsgame.core.cards import RANKS, Rank
from bsgame.core.phases import Claim, Over, Turn
from bsgame.core.rules import AfterCall, Passing, RankSequence, Rules
from bsgame.core.sequence import due_ranks, live_ranks
from bsgame.core.turns import ends_with_next_out, next_seat
from bsgame.core.view import View


def one_way(rules: Rules) -> bool:
    """Whether each rank has a single successor."""
    return rules.sequence in (RankSequence.UP, RankSequence.DOWN)


def plays_in_turn(rules: Rules) -> bool:
    """Whether each play falls to the seat after the last, so long as nobody is slow."""
    return rules.passing is Passing.NEVER and rules.after_call is AfterCall.NEXT


def keeps_course(rules: Rules) -> bool:
    """Whether each seat's ranks are settled, for as long as no seat or rank leaves the game."""
    return one_way(rules) and plays_in_turn(rules) and not rules.jump_in


@lru_cache(maxsize=4096)
def ranks_ahead(rules: Rules, copies: tuple[int, ...], rank: Rank, seats: int) -> tuple[Rank, ...]:
    """The ranks of a seat's thirteen turns after its turn on `rank`, if play keeps its course.

    Where players choose the rank, it supposes that they go up.
    """
    live = sorted({*live_ranks(copies), rank})
    stride = -seats if rules.sequence is RankSequence.DOWN else seats
    start = live.index(rank)
    return tuple(live[(start + stride * turn) % len(live)] for turn in range(1, len(RANKS) + 1))


def settled_ranks(view: View) -> tuple[Rank, ...]:
    """The ranks of the due seat's thirteen later turns, or none if any move could change them."""
    rules, phase, seats = view.rules, view.phase, len(view.seats_in)
    nothing_leaves = ends_with_next_out(rules, seats) and not rules.discard_fours
    if isinstance(phase, Turn) and len(phase.ranks) == 1 and keeps_course(rules) and nothing_leaves:
        return ranks_ahead(rules, view.copies, phase.ranks[0], seats)
    return ()


def turns_ahead(view: View) -> Iterator[tuple[int, Rank]]:
    """Each turn not yet played, as (seat, rank), for thirteen rounds if play keeps its course."""
    phase, seats = view.phase, view.seats_in
    if isinstance(phase, Over) or not one_way(view.rules):
        return
    if isinstance(phase, Claim):
        seat, ranks = next_seat(seats, phase.seat), due_ranks(view.rules, phase.rank, view.copies)
    else:
        seat, ranks = phase.seat, phase.ranks
    for _ in range(len(RANKS) * len(seats) if len(ranks) == 1 else 0):
        yield seat, ranks[0]
        seat, ranks = next_seat(seats, seat), due_ranks(view.rules, ranks[0], view.copies)
