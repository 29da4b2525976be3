"""Which ranks will come round to a seat."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from bsgame.bots.reasoning import weights
from bsgame.core import Rank, Rules
from bsgame.core.cards import RANKS
from bsgame.core.course import one_way, ranks_ahead
from bsgame.core.sequence import due_ranks


class Outlook(NamedTuple):
    """What a seat can expect of its coming turns.

    `wait` is the share of a round until the first. `ranks` are those of the turns foreseen, and
    empty when players choose the rank. By rank, `next_turn` is the chance that it can be claimed
    at once, and `soon` weighs how near it is.
    """

    wait: float
    ranks: tuple[int, ...]
    next_turn: tuple[float, ...]
    soon: tuple[float, ...]


@lru_cache(maxsize=16384)
def outlook(
    rules: Rules, copies: tuple[int, ...], last: Rank | None, plays: int, seats: int, foresight: int
) -> Outlook:
    """For the seat that is due `plays` plays after a claim of `last`."""
    chances: dict[Rank | None, float] = {last: 1.0}
    for play in range(plays + 1):
        before, chances = chances, defaultdict(float)
        for claimed, chance in before.items():
            due = due_ranks(rules, claimed, copies)
            for rank in due:
                chances[rank] += chance if play == plays else chance / len(due)
    next_turn = tuple(chances.get(rank, 0.0) for rank in RANKS)
    if not one_way(rules):
        apart = [abs(rank - (last or 0)) for rank in RANKS]
        close = [1 - min(steps, len(RANKS) - steps) / 6 for steps in apart]
        soon = tuple(
            due + weights.WITHIN_REACH * by for due, by in zip(next_turn, close, strict=True)
        )
        return Outlook(plays / seats, (), next_turn, soon)
    first = RANKS[next_turn.index(max(next_turn))]
    ahead = (first, *ranks_ahead(rules, copies, first, seats))
    ranks = tuple(dict.fromkeys(ahead))[:foresight]
    soon = tuple(weights.FADE ** ranks.index(rank) if rank in ranks else 0.0 for rank in RANKS)
    return Outlook(plays / seats, ranks, next_turn, soon)
