"""Where each card may be, as one seat can tell."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import inf, prod
from operator import add, mul, truediv
from typing import NamedTuple

from bsgame.core import Card
from bsgame.core.cards import RANKS

# No guess is ever quite certain, so that a surprise can always be explained.
_NEXT_TO_NOTHING = 1e-9
_ALMOST_ALL = 0.995


class Holding(NamedTuple):
    """A hand or a pile by rank: how many to expect, and the chance that there is none."""

    counts: list[float]
    voids: list[float]
    size: float

    @classmethod
    def of(cls, cards: Sequence[Card]) -> "Holding":
        """Jokers are left out: they go with any last play, and so cost no turn."""
        cards = [card for card in cards if not card.is_joker]
        counts = [0.0] * len(RANKS)
        for card in cards:
            counts[card.rank] += 1
        return cls(counts, [0.0 if count else 1.0 for count in counts], len(cards))

    def joined(self, other: "Holding") -> "Holding":
        return Holding(
            list(map(add, self.counts, other.counts)),
            list(map(mul, self.voids, other.voids)),
            self.size + other.size,
        )

    def without(self, rank: int, count: int) -> "Holding":
        counts, voids = self.counts.copy(), self.voids.copy()
        counts[rank] -= count
        voids[rank] = 0.0 if counts[rank] else 1.0
        return Holding(counts, voids, self.size - count)


class Knowledge:
    """For every place and every card of the deck, the chance that the card is there.

    The places are the seats, the pile and the aside. Discards are filed under our own seat: like
    our hand, they are known and nobody else's. Rows are replaced, never changed, so a list of
    them is a snapshot.
    """

    def __init__(self, deck: Sequence[Card], seat: int, counts: Sequence[int]) -> None:
        self.seat = seat
        self.pile = len(counts)
        self.sizes = [*counts, 0, len(deck) - sum(counts)]
        unseen = len(deck) - counts[seat]
        self.rows = [[size / unseen] * len(deck) for size in self.sizes]
        self.rows[seat] = [0.0] * len(deck)
        self._ranks = [int(card.rank) for card in deck]
        jokers = sum(card.is_joker for card in deck)
        ends = accumulate((self._ranks.count(rank) for rank in RANKS), initial=jokers)
        self._spans = [slice(start, stop) for start, stop in pairwise(ends)]
        self._copies_of: dict[Card, list[int]] = {}
        for index, card in enumerate(deck):
            self._copies_of.setdefault(card, []).append(index)

    def holding(self, place: int) -> Holding:
        row = self.rows[place]
        elsewhere = [1 - chance for chance in row]
        return Holding(
            [sum(row[span]) for span in self._spans],
            [prod(elsewhere[span]) for span in self._spans],
            self.sizes[place],
        )

    def weighted_size(self, seat: int, by_rank: Sequence[float]) -> float:
        return float(sum(map(mul, self.rows[seat], map(by_rank.__getitem__, self._ranks))))

    def holds_all(self, seats: Iterable[int]) -> list[float]:
        """By rank, the chance that one of `seats` holds every copy."""
        by_seat = [[prod(self.rows[seat][span]) for span in self._spans] for seat in seats]
        return list(map(sum, zip(*by_seat, strict=True)))

    def spread(self, seat: int, rank: int) -> list[float]:
        """The chances that `seat` holds none of `rank`, one, two and so on."""
        spread = [1.0]
        for chance in self.rows[seat][self._spans[rank]]:
            if chance > _NEXT_TO_NOTHING:
                spread = _with_card(spread, chance)
        return spread

    def holds_more(self, seat: int, rank: int, count: int) -> float:
        if count < 0:
            return 1.0
        return sum(self.spread(seat, rank)[count + 1 : self.sizes[seat] + 1])

    def see(self, cards: Iterable[Card], source: int, place: int) -> None:
        """`cards` were seen to go from `source` to `place`."""
        before, ours = self.rows[source], self.rows[self.seat]
        rows = [row.copy() for row in self.rows]
        seen: set[int] = set()
        for card in cards:
            copies = self._copies_of[card]
            index = copies[0]
            if len(copies) > 1:
                free = [i for i in copies if i not in seen and (source == self.seat or not ours[i])]
                index = max(free, key=before.__getitem__)
            seen.add(index)
            for row in rows:
                row[index] = 0.0
            rows[place][index] = 1.0
        self.rows = rows

    def weigh(self, seat: int, rank: int, likelihoods: Sequence[float]) -> None:
        """Bayes' rule, given how likely what happened was for each count that `seat` might hold."""
        span = self._spans[rank]
        doubts = [
            (index, chance)
            for index, chance in enumerate(self.rows[seat][span], span.start)
            if chance > _NEXT_TO_NOTHING
        ]
        spreads = [[1.0]]
        for _, chance in doubts[:-1]:
            spreads.append(_with_card(spreads[-1], chance))
        rows = [row.copy() for row in self.rows]
        # Going backwards, `ahead` is the likelihood of each count among the cards not yet passed.
        ahead = list(likelihoods)
        for index, chance in reversed(doubts):
            spread = spreads.pop()
            if chance < 1 - _NEXT_TO_NOTHING:
                held = chance * sum(map(mul, spread, ahead[1:]))
                not_held = sum(map(mul, spread, ahead))
                total = held + (1 - chance) * not_held
                for row in rows:
                    row[index] *= not_held / total
                rows[seat][index] = held / total
            ahead = [low + chance * (high - low) for low, high in pairwise(ahead)]
        self.rows = rows

    def lay(self, seat: int, shares: Sequence[float]) -> None:
        """By rank, `shares` of what `seat` held went face-down on the pile."""
        capped = [min(share, _ALMOST_ALL) for share in shares]
        rows = self.rows = self.rows.copy()
        moved = list(map(mul, rows[seat], map(capped.__getitem__, self._ranks)))
        rows[seat] = [chance - gone for chance, gone in zip(rows[seat], moved, strict=True)]
        rows[self.pile] = list(map(add, rows[self.pile], moved))

    def doubt(self, seat: int, rank: int, factor: float) -> None:
        """Scale down the chance that `seat` holds any of `rank`."""
        span, row = self._spans[rank], self.rows[seat].copy()
        row[span] = [chance * factor for chance in row[span]]
        self.rows = [*self.rows[:seat], row, *self.rows[seat + 1 :]]

    def sweep(self) -> None:
        """Count the pile among the cards set aside, to which `pick_up` can then move it."""
        self.sizes[self.pile :] = 0, sum(self.sizes[self.pile :])

    def pick_up(self, seat: int) -> None:
        """The pile goes to `seat`. If that is us, `see` its cards first: no others were in it."""
        rows = self.rows = self.rows.copy()
        if seat != self.seat:
            rows[seat] = list(map(add, rows[seat], rows[self.pile]))
        rows[self.pile] = [0.0] * len(self._ranks)

    def settle(self, forgetting: float = 0.0) -> None:
        """Blur by `forgetting`, and bring each place nearer to the number of cards that it has."""
        live = [place for place, size in enumerate(self.sizes) if size and place != self.seat]
        unseen = sum(self.sizes[place] for place in live)
        blur = max(forgetting / (1 - forgetting), _NEXT_TO_NOTHING / 10)
        scaled = []
        for place in live:
            row, size = self.rows[place], self.sizes[place]
            expected = sum(row)
            # Only doubtful cards can give way, so the step is measured against their variance.
            variance = abs(expected - sum(map(mul, row, row)))
            factor = min(3.0, max(0.3, 1 + 0.7 * (size - expected) / (variance + 0.05)))
            share = blur * size / unseen
            scaled.append([(chance + share) * factor for chance in row])
        ours = self.rows[self.seat]
        # Dividing by infinity keeps our own cards out of every other place.
        taken = [inf if own else 0.0 for own in ours]
        totals = list(map(sum, zip(taken, *scaled, strict=True)))
        self.rows = [[0.0] * len(ours)] * len(self.rows)
        self.rows[self.seat] = ours
        for place, row in zip(live, scaled, strict=True):
            self.rows[place] = list(map(truediv, row, totals))


def _with_card(spread: list[float], chance: float) -> list[float]:
    return [same + chance * (fewer - same) for fewer, same in pairwise([0.0, *spread, 0.0])]
