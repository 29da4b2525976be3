"""Everything that can be done to a game."""

from dataclasses import dataclass
from enum import StrEnum

from bsgame.core.cards import Card, Rank


class Manner(StrEnum):
    """How a play looks to the table."""

    PLAIN = "plain"
    CONFIDENT = "confident"
    HESITANT = "hesitant"
    CONFUSED = "confused"


class Tempo(StrEnum):
    """How long a player thought, as coarsely as the table can tell."""

    QUICK = "quick"
    STEADY = "steady"
    SLOW = "slow"


class Sign(StrEnum):
    """A small habit that shows as a play is made. The rules take no notice of it."""

    GLANCE = "glance"
    EAR = "ear"
    BLINK = "blink"
    PAW = "paw"
    TAP = "tap"
    SWALLOW = "swallow"


@dataclass(frozen=True, slots=True)
class Play:
    """Lay `cards` face-down, claiming that they are `count` of `rank`."""

    seat: int
    cards: tuple[Card, ...]
    rank: Rank
    count: int
    manner: Manner = Manner.PLAIN
    tempo: Tempo = Tempo.STEADY
    signs: tuple[Sign, ...] = ()


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int


@dataclass(frozen=True, slots=True)
class Discard:
    """Lay four of a kind aside. `cards` may be left out when the seat holds exactly four."""

    seat: int
    rank: Rank
    cards: tuple[Card, ...] | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """`claim` is the number of the claim answered, so that a late call misses the next one."""

    seat: int
    claim: int | None = None


@dataclass(frozen=True, slots=True)
class Stand:
    """Nobody called."""


@dataclass(frozen=True, slots=True)
class Open:
    """The due player took too long, so others may jump in."""


@dataclass(frozen=True, slots=True)
class Stop:
    """The table agrees not to play on after a winner."""


Action = Play | Pass | Discard | Call | Stand | Open | Stop
