"""What the whole table can remember of the cards, from claims and reveals alone."""

from collections.abc import Sequence
from math import comb

from bsgame.bots.reasoning.holding import KINDS, WILD, tally
from bsgame.core import Card

# What the table takes to be the odds of a padded claim, and of a big bluff, against a true one.
_PADDED, _BLUFFED = 0.2, 0.05


class Hearsay:
    """A bot asks it how its own claims will look, and whose forced lies everyone will see.

    A card is `traced` to a hand or the pile once it has been claimed or shown. The rest are spread
    over the places left, save that a hand is less `open` to a rank that it has played already.
    """

    def __init__(self, copies: Sequence[int], sizes: Sequence[int], keeping: float) -> None:
        """`sizes` is the live list of cards in each hand, the pile and the aside.

        `keeping` is the chance that a player keeps back cards of the rank that it claims.
        """
        self._copies = list(copies)
        self._sizes = sizes
        self._keeping = keeping
        self._pile = len(sizes) - 2
        self._traced = [[0.0] * KINDS for _ in sizes]
        self._open = [[1.0] * KINDS for _ in sizes]
        self._believed = 0.0

    def voids(self) -> list[list[float]]:
        """By seat and rank, the chance that the table gives it of holding none."""
        untraced = self._untraced()
        voids = [[1.0] * WILD for _ in range(self._pile)]
        for rank in range(WILD):
            free, room = self._free(rank, untraced)
            for seat in range(self._pile):
                if (traced := self._traced[seat][rank]) < 1:
                    share = self._open[seat][rank] * untraced[seat] / room
                    voids[seat][rank] = (1 - traced) * (1 - share) ** free
                else:
                    voids[seat][rank] = 0.0
        return voids

    def doubt(self, seat: int, rank: int, count: int) -> float:
        """The chance that the table would give a claim by `seat` of being a lie."""
        untraced = self._untraced()
        free, room = self._free(rank, untraced)
        share = self._open[seat][rank] * untraced[seat] / room
        traced, cards = self._traced[seat][rank], round(free)
        true = lie = 1e-9
        for more in range(cards + 1):
            chance = comb(cards, more) * share**more * (1 - share) ** (cards - more)
            lacking = count - traced - more
            enough = min(1.0, max(0.0, 1 - lacking))
            true += chance * enough
            odds = 1.0 if count == 1 else _PADDED if lacking < 1.5 else _BLUFFED
            lie += chance * (1 - enough) * odds
        return lie / (lie + true)

    def traced(self, place: int, kind: int) -> float:
        return self._traced[place][kind]

    def elsewhere(self, rank: int, seat: int) -> float:
        """How many cards that are true for `rank` are traced to other places than `seat`."""
        traced = 0.0
        for place, kinds in enumerate(self._traced):
            if place != seat:
                traced += kinds[rank] + kinds[WILD]
        return traced

    def claim(self, count: int, doubt: float) -> None:
        self._believed = count * (1 - doubt)

    def stand(self, seat: int, rank: int) -> None:
        hand = self._traced[seat]
        hand[rank] = max(0.0, hand[rank] - self._believed)
        self._open[seat][rank] *= self._keeping
        self._trace_to_pile(rank, self._believed)
        if (traced := sum(hand)) > self._sizes[seat] > 0:
            self._traced[seat] = [count * self._sizes[seat] / traced for count in hand]

    def reveal(self, seat: int, rank: int, cards: Sequence[Card]) -> None:
        hand, shown = self._traced[seat], tally(cards)
        if not shown[rank]:
            hand[rank] *= self._keeping
        self._open[seat][rank] *= self._keeping
        for kind, count in enumerate(shown):
            if count:
                hand[kind] = max(0.0, hand[kind] - count)
                self._trace_to_pile(kind, count)

    def passed(self, seat: int, rank: int) -> None:
        self._open[seat][rank] *= self._keeping

    def discard(self, seat: int, rank: int, count: int) -> None:
        self._copies[rank] -= count
        self._traced[seat][rank] = max(0.0, self._traced[seat][rank] - count)
        self._trace_to_pile(rank, 0.0)

    def clear_pile(self, place: int) -> None:
        """Call it while `sizes` still counts the pile."""
        untraced = self._untraced()
        fresh = untraced[self._pile] / (untraced[self._pile] + untraced[place] + 1e-9)
        hand, opened, pile = self._traced[place], self._open[place], self._traced[self._pile]
        for kind in range(KINDS):
            hand[kind] += pile[kind]
            opened[kind] += (1 - opened[kind]) * fresh
            pile[kind] = 0.0

    def _trace_to_pile(self, kind: int, count: float) -> None:
        """Newer news wins, so any surplus comes out of what was traced before."""
        count = min(count, self._copies[kind])
        before = sum([place[kind] for place in self._traced])
        if before > (left := self._copies[kind] - count):
            for place in self._traced:
                place[kind] *= left / before
        self._traced[self._pile][kind] += count

    def _untraced(self) -> list[float]:
        return [max(0.0, size - sum(self._traced[at])) for at, size in enumerate(self._sizes)]

    def _free(self, rank: int, untraced: Sequence[float]) -> tuple[float, float]:
        """The untraced cards of `rank`, and the places that are open to them."""
        free, room = float(self._copies[rank]), 1e-9
        for place in range(len(untraced)):
            free -= self._traced[place][rank]
            room += self._open[place][rank] * untraced[place]
        return max(0.0, free), room
