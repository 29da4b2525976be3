"""What happened. A `Private` event is for its seat's eyes alone; the rest are public."""

from collections.abc import Iterable
from dataclasses import dataclass

from bsgame.core.actions import Manner, Sign, Tempo
from bsgame.core.cards import Card, Rank, is_true


@dataclass(frozen=True, slots=True)
class Started:
    counts: tuple[int, ...]
    first: int


@dataclass(frozen=True, slots=True)
class Played:
    """`number` counts the game's claims from 1. `emptied`: the hand now shows no cards."""

    seat: int
    rank: Rank
    count: int
    number: int
    manner: Manner
    tempo: Tempo
    jumped: bool
    emptied: bool
    signs: tuple[Sign, ...] = ()


@dataclass(frozen=True, slots=True)
class Stood:
    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    """`caller` called, and the play's cards were turned up for everyone."""

    caller: int
    claimant: int
    rank: Rank
    count: int
    cards: tuple[Card, ...]

    @property
    def lie(self) -> bool:
        return is_lie(self.cards, self.rank, self.count)

    @property
    def loser(self) -> int:
        return self.claimant if self.lie else self.caller


@dataclass(frozen=True, slots=True)
class PickedUp:
    """`seat` took `count` cards. `counts` gives every hand's size, which is true again."""

    seat: int
    count: int
    counts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Swept:
    """Everyone passed, so the pile left the game unseen. `count` is the size that it showed."""

    count: int


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Opened:
    """`seat` took too long."""

    seat: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class Ended:
    places: tuple[int, ...]
    drawn: bool


@dataclass(frozen=True, slots=True)
class Private:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Private):
    """The hand that a seat began with."""


@dataclass(frozen=True, slots=True)
class Laid(Private):
    """The real cards of the `Played` just before."""


@dataclass(frozen=True, slots=True)
class Received(Private):
    """The cards of the `PickedUp` just before: sorted, so they do not say who laid which."""


Event = (
    Started
    | Played
    | Stood
    | Called
    | PickedUp
    | Passed
    | Discarded
    | Opened
    | WentOut
    | Ended
    | Dealt
    | Laid
    | Received
    | Swept
)


def is_lie(cards: tuple[Card, ...], rank: Rank, count: int) -> bool:
    return len(cards) != count or not all(is_true(card, rank) for card in cards)


def seen_by(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """The events that `seat` may know of; None is a spectator."""
    return tuple([e for e in events if not isinstance(e, Private) or e.seat == seat])
