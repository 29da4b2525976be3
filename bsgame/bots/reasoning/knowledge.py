"""Where each card may be, as one seat can tell."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import inf
from operator import add, mul, truediv

from bsgame.bots.reasoning.holding import KINDS, WILD, Holding, kind_of, tally
from bsgame.core import Card

# No guess is ever quite certain, so that a surprise can always be explained.
_NEXT_TO_NOTHING = 1e-9
_ALMOST_ALL = 0.995

Rows = list[list[float]]


class Knowledge:
    """For every place and every card of the deck, the chance that the card is there.

    The places are the seats, the pile and the aside, which also takes a pile that is swept away.
    Discards are filed under our own seat: like our hand, they are known and nobody else's. Rows
    are replaced, never changed, so a list of them is a snapshot.
    """

    def __init__(self, deck: Sequence[Card], seat: int, counts: Sequence[int]) -> None:
        self.seat = seat
        self.pile, self.aside = len(counts), len(counts) + 1
        self.sizes = [*counts, 0, len(deck) - sum(counts)]
        unseen = len(deck) - counts[seat]
        self.rows: Rows = [[size / unseen] * len(deck) for size in self.sizes]
        self.rows[seat] = [0.0] * len(deck)
        deck = sorted(deck, key=kind_of)
        self._kinds = [kind_of(card) for card in deck]
        self._cards = range(len(deck))
        self._spans = [range(*ends) for ends in pairwise(accumulate(tally(deck), initial=0))]
        # By place: the row that `holding` last summed, and its sums.
        self._summed: list[tuple[list[float], list[float], list[float]]] = [([], [], [])] * len(
            self.sizes
        )
        self._copies_of: dict[Card, list[int]] = {}
        for index, card in enumerate(deck):
            self._copies_of.setdefault(card, []).append(index)

    def holding(self, place: int, rows: Rows | None = None) -> Holding:
        """What `place` holds now, or held in the snapshot `rows`."""
        row, kinds = (rows or self.rows)[place], self._kinds
        summed, counts, voids = self._summed[place]
        if summed is not row:
            counts, voids = [0.0] * KINDS, [1.0] * KINDS
            for card in self._cards:
                if (chance := row[card]) > _NEXT_TO_NOTHING:
                    counts[kinds[card]] += chance
                    voids[kinds[card]] *= 1 - chance
            self._summed[place] = row, counts, voids
        return Holding(counts, voids, sum(counts) if rows else float(self.sizes[place]))

    def expected(self, seat: int, kind: int) -> float:
        span = self._spans[kind]
        return sum(self.rows[seat][span.start : span.stop])

    def spread(self, seat: int, kind: int, wild: bool = False) -> list[float]:
        """The chances that `seat` holds none of `kind`, one and so on. Jokers count if `wild`."""
        spread, row = [1.0], self.rows[seat]
        for each in (kind, WILD) if wild else (kind,):
            for card in self._spans[each]:
                if row[card] > _NEXT_TO_NOTHING:
                    _add_card(spread, row[card])
        return spread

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

    def weigh(self, seat: int, kind: int, likelihoods: Sequence[float]) -> None:
        """Bayes' rule, given how likely what happened was for each count that `seat` might hold."""
        before = self.rows[seat]
        doubts = [card for card in self._spans[kind] if before[card] > _NEXT_TO_NOTHING]
        spreads = [[1.0]]
        for card in doubts[:-1]:
            spreads.append(spreads[-1].copy())
            _add_card(spreads[-1], before[card])
        rows = [row.copy() for row in self.rows]
        # Going backwards, `ahead` is the likelihood of each count among the cards not yet passed.
        ahead = list(likelihoods)
        for card in reversed(doubts):
            chance, spread = before[card], spreads.pop()
            held = not_held = 0.0
            for count in range(len(spread)):
                held += chance * spread[count] * ahead[count + 1]
                not_held += spread[count] * ahead[count]
                ahead[count] += chance * (ahead[count + 1] - ahead[count])
            if chance < 1 - _NEXT_TO_NOTHING:
                total = held + (1 - chance) * not_held
                for row in rows:
                    row[card] *= not_held / total
                rows[seat][card] = held / total
        self.rows = rows

    def lay(self, seat: int, shares: Sequence[float]) -> None:
        """By kind, `shares` of what `seat` held went face-down on the pile."""
        capped, kinds = [min(share, _ALMOST_ALL) for share in shares], self._kinds
        rows = self.rows = self.rows.copy()
        hand, pile = rows[seat].copy(), rows[self.pile].copy()
        for card in self._cards:
            moved = hand[card] * capped[kinds[card]]
            hand[card] -= moved
            pile[card] += moved
        rows[seat], rows[self.pile] = hand, pile

    def doubt(self, seat: int, kind: int, factor: float) -> None:
        """Scale down the chance that `seat` holds any of `kind`."""
        row = self.rows[seat].copy()
        for card in self._spans[kind]:
            row[card] *= factor
        self.rows = [*self.rows[:seat], row, *self.rows[seat + 1 :]]

    def clear_pile(self, place: int) -> None:
        """The pile goes to `place`. If that is us, `see` its cards first: no others were in it."""
        rows = self.rows = self.rows.copy()
        if place != self.seat:
            hand, pile = rows[place], rows[self.pile]
            rows[place] = [hand[card] + pile[card] for card in self._cards]
        rows[self.pile] = [0.0] * len(self._cards)

    def settle(self, forgetting: float = 0.0) -> None:
        """Blur by `forgetting`, and bring each place nearer to the number of cards that it has."""
        live = [place for place, size in enumerate(self.sizes) if size > 0 and place != self.seat]
        unseen = sum([self.sizes[place] for place in live])
        blur = max(forgetting / (1 - forgetting), _NEXT_TO_NOTHING / 10)
        scaled = []
        for place in live:
            row, size = self.rows[place], self.sizes[place]
            # Only doubtful cards can give way, so the step is measured against their variance.
            expected = sum(row)
            variance = expected - sum(map(mul, row, row))
            factor = min(3.0, max(0.3, 1 + 0.7 * (size - expected) / (abs(variance) + 0.05)))
            share = blur * size / unseen
            scaled.append([(chance + share) * factor for chance in row])
        ours = self.rows[self.seat]
        # Dividing by infinity keeps our own cards out of every other place.
        totals = [inf if own else 0.0 for own in ours]
        for row in scaled:
            totals = list(map(add, totals, row))
        self.rows = [[0.0] * len(ours)] * len(self.rows)
        self.rows[self.seat] = ours
        for place, row in zip(live, scaled, strict=True):
            self.rows[place] = list(map(truediv, row, totals))


def _add_card(spread: list[float], chance: float) -> None:
    spread.append(0.0)
    for count in range(len(spread) - 1, 0, -1):
        spread[count] += chance * (spread[count - 1] - spread[count])
    spread[0] *= 1 - chance
