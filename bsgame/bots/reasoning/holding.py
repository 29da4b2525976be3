"""A hand or a pile, by rank, when its cards may be only guessed at."""

from collections.abc import Iterable
from dataclasses import dataclass

from bsgame.core import Card
from bsgame.core.cards import RANKS

# Cards are filed by kind: the thirteen ranks, then the jokers.
WILD = len(RANKS)
KINDS = WILD + 1


def kind_of(card: Card) -> int:
    return WILD if card.is_joker else int(card.rank)


def tally(cards: Iterable[Card]) -> list[int]:
    counts = [0] * KINDS
    for card in cards:
        counts[kind_of(card)] += 1
    return counts


@dataclass(slots=True)
class Holding:
    """By kind: how many to expect, and the chance that there is none."""

    counts: list[float]
    voids: list[float]
    size: float

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Holding":
        counts = [float(count) for count in tally(cards)]
        return cls(counts, [0.0 if count else 1.0 for count in counts], sum(counts))

    def joined(self, other: "Holding") -> "Holding":
        counts, voids, size = other.counts, other.voids, other.size
        return Holding(
            [self.counts[kind] + counts[kind] for kind in range(KINDS)],
            [self.voids[kind] * voids[kind] for kind in range(KINDS)],
            self.size + size,
        )

    def changed(self, kind: int, by: int) -> "Holding":
        """With `by` more cards of `kind`, or fewer if they are known to be there."""
        counts, voids = self.counts.copy(), self.voids.copy()
        counts[kind] += by
        voids[kind] = 0.0 if counts[kind] else 1.0
        return Holding(counts, voids, self.size + by)
