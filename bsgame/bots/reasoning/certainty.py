"""What a seat can prove about where the cards are, with no guess about how people play."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import assert_never

from bsgame.bots.reasoning.bookmark import Bookmark
from bsgame.core import (
    Called,
    Card,
    Claim,
    Dealt,
    Discarded,
    Ended,
    Event,
    Laid,
    Opened,
    Passed,
    PickedUp,
    Played,
    Rank,
    Received,
    Started,
    Stood,
    Swept,
    View,
    WentOut,
)
from bsgame.core.cards import JOKER


@dataclass(frozen=True, slots=True)
class Known:
    """The least number of each rank in the pile, and in each seat's hand. Zeros are left out.

    `pile` leaves out an open claim, and `swept` is what has left the game in piles. The seat's own
    hand is among `hands`, in full. Jokers are counted apart, under `JOKER.rank`.
    """

    pile: Mapping[Rank, int]
    hands: tuple[Mapping[Rank, int], ...]
    swept: Mapping[Rank, int] = field(default_factory=dict)

    def outside(self, seat: int, rank: Rank) -> int:
        """How many of `rank` cannot be in what `seat` holds or has just claimed."""
        others = (hand for other, hand in enumerate(self.hands) if other != seat)
        return sum(place.get(rank, 0) for place in (self.pile, self.swept, *others))

    def disproves(self, view: View, claim: Claim) -> bool:
        """Whether another's claim must be a lie, even if every joker not placed is in it."""
        placed = sum(self.outside(claim.seat, rank) for rank in (claim.rank, JOKER.rank))
        return view.disproves(claim, placed - len(view.true_cards(claim.rank)))


class Certainty:
    """Follows one seat's history. Unless `counting`, it infers nothing from the others' counts."""

    def __init__(self, view: View, *, counting: bool = True) -> None:
        started = view.history[0]
        assert view.seat is not None and isinstance(started, Started)
        self._seat = view.seat
        self._sneak = view.rules.sneak
        self._live = _ranks(view.rules.deck())
        self._eliminates = self._live.total() == sum(started.counts)
        self._eliminates &= counting or len(started.counts) == 2
        self._counts = started.counts
        # Cards that a seat has held since the last pickup, and the most that it can have laid.
        # Our own hand is kept exact.
        self._had: list[Counter[Rank]] = [Counter() for _ in started.counts]
        self._laid = [0] * len(started.counts)
        self._pile: Counter[Rank] = Counter()
        self._top: Counter[Rank] = Counter()
        self._swept: Counter[Rank] = Counter()
        self.bookmark = Bookmark(view)

    def known(self, view: View) -> Known:
        for event in self.bookmark.unread(view):
            self._note(event)
        hands = tuple(dict(self._held(seat)) for seat in range(len(self._had)))
        return Known(dict(self._pile), hands, dict(self._swept))

    def _note(self, event: Event) -> None:
        match event:
            case Dealt():
                self._had[self._seat] = _ranks(event.cards)
                self._eliminate()
            case Played():
                self._laid[event.seat] += event.count + self._sneak
                self._top = Counter()
            case Laid():
                self._top = _ranks(event.cards)
                self._had[self._seat] -= self._top
                self._laid[self._seat] = 0
            case Stood():
                self._pile += self._top
            case Called():
                self._pile += _ranks(event.cards)
                if event.claimant != self._seat:
                    self._had[event.claimant] -= _ranks(event.cards)
                    self._laid[event.claimant] -= event.count + self._sneak
            case PickedUp():
                self._counts = event.counts
                if event.seat != self._seat:
                    # Whatever the taker laid has come back to it.
                    self._had[event.seat] += self._pile
                    self._laid[event.seat] = 0
                    self._clear_pile(self._live)
            case Received():
                self._had[self._seat] += _ranks(event.cards)
                self._clear_pile(_ranks(event.cards) - self._pile)
            case Swept():
                self._eliminates = False
                self._swept += self._pile
                self._clear_pile(self._live)
            case Discarded():
                self._had[event.seat] -= _ranks(event.cards)
                self._live -= _ranks(event.cards)
            case Started() | Passed() | Opened() | WentOut() | Ended():
                pass
            case _:
                assert_never(event)

    def _held(self, seat: int) -> Counter[Rank]:
        laid = self._laid[seat]
        return Counter({rank: had - laid for rank, had in self._had[seat].items() if had > laid})

    def _clear_pile(self, unexplained: Counter[Rank]) -> None:
        """Nobody can have lost more of a rank than the pile may have had in it."""
        for seat, had in enumerate(self._had):
            self._had[seat] = self._held(seat) | (had - unexplained)
            self._laid[seat] = 0
        self._pile = Counter()
        self._eliminate()

    def _eliminate(self) -> None:
        """With no card out of the hands, the last hand that is in doubt has all that is left."""
        in_doubt = [
            had for had, count in zip(self._had, self._counts, strict=True) if had.total() < count
        ]
        if self._eliminates and len(in_doubt) == 1:
            in_doubt[0].update(self._live - sum(self._had, Counter()))


def _ranks(cards: Iterable[Card]) -> Counter[Rank]:
    return Counter(card.rank for card in cards)
