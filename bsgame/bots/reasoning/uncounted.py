"""The memory of a seat that does not count the others' cards."""

from collections.abc import Sequence
from dataclasses import replace

from bsgame.bots.reasoning.limits import Limits
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import PickedUp, Played, Started, View


class UncountedMemory(Memory):
    """It takes all the other hands to be of one size, except that an empty one shows."""

    def __init__(self, view: View, limits: Limits, weights: Sequence[Weights]) -> None:
        started = view.history[0]
        assert view.seat is not None and isinstance(started, Started)
        started = replace(started, counts=_levelled(started.counts, view.seat))
        super().__init__(replace(view, history=(started,)), limits, weights)

    def _played(self, claim: Played) -> None:
        # Whoever lays these cards had them, and one more unless the hand is now empty.
        sizes = self.knowledge.sizes
        if claim.seat != self.seat:
            sizes[claim.seat] = max(sizes[claim.seat], claim.count + (not claim.emptied))
        super()._played(claim)
        seats = self.knowledge.pile
        self.knowledge.sizes[:seats] = _levelled(self.knowledge.sizes[:seats], self.seat)

    def _picked_up(self, pickup: PickedUp) -> None:
        super()._picked_up(replace(pickup, counts=_levelled(pickup.counts, self.seat)))


def _levelled(counts: Sequence[int], own: int) -> tuple[int, ...]:
    others = [seat for seat, count in enumerate(counts) if count and seat != own]
    total = sum(counts[seat] for seat in others)
    shares = {seat: (total + turn) // len(others) for turn, seat in enumerate(others)}
    return tuple(shares.get(seat, count) for seat, count in enumerate(counts))
