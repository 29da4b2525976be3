"""What a seat can tell about the ranks and turns to come."""

from collections.abc import Iterator
from itertools import islice

from bsgame.bots.reasoning.outlook import is_fixed
from bsgame.core import (
    AfterCall,
    Card,
    Claim,
    Over,
    Passed,
    Passing,
    Played,
    Rank,
    Received,
    View,
)
from bsgame.core.cards import RANKS
from bsgame.core.sequence import due_ranks
from bsgame.model.settings import HandOrder


def one_way(view: View) -> bool:
    return is_fixed(view.rules.sequence)


def fixed(view: View) -> bool:
    """Whether the rules settle who gets which rank, whatever anybody chooses."""
    rules = view.rules
    steady = rules.passing is Passing.NEVER and rules.after_call is AfterCall.NEXT
    return one_way(view) and steady and not rules.jump_in


def next_seat(view: View, seat: int) -> int:
    seats = view.seats_in
    return next((other for other in seats if other > seat), seats[0])


def turns_ahead(view: View) -> Iterator[tuple[int, Rank]]:
    """Each turn not yet played, as (seat, rank), for thirteen rounds if play keeps its course."""
    phase = view.phase
    if isinstance(phase, Over) or not one_way(view):
        return
    if isinstance(phase, Claim):
        seat, ranks = next_seat(view, phase.seat), due_ranks(view.rules, phase.rank, view.copies)
    else:
        seat, ranks = phase.seat, phase.ranks
    seats = view.seats_in
    start = seats.index(seat)
    for turn in range(len(RANKS) * len(seats) if len(ranks) == 1 else 0):
        yield seats[(start + turn) % len(seats)], ranks[0]
        ranks = due_ranks(view.rules, ranks[0], view.copies)


def own_ranks(view: View, most: int = len(RANKS)) -> list[Rank]:
    """The ranks of the viewer's coming turns, this one included."""
    return list(islice((rank for seat, rank in turns_ahead(view) if seat == view.seat), most))


def ranks_until_next_turn(view: View) -> list[Rank]:
    """What the others must claim between the viewer's coming turn and the one after."""
    turns = list(islice(turns_ahead(view), len(view.seats_in)))
    return [rank for _, rank in turns[1:]] if turns and turns[0][0] == view.seat else []


def ordered_hand(view: View, order: HandOrder) -> list[Card]:
    if order is HandOrder.RANK:
        return list(view.hand)
    coming = [*own_ranks(view), *RANKS]
    return sorted(view.hand, key=lambda card: coming.index(card.rank))


def picked_up(view: View) -> list[Card]:
    """The cards that the viewer has picked up since they last played or passed."""
    cards: list[Card] = []
    for event in reversed(view.history):
        if isinstance(event, Played | Passed) and event.seat == view.seat:
            break
        if isinstance(event, Received):
            cards += event.cards
    return cards
