"""An evening or a night out: a series of games, kept above the rules.

An `Outing` holds only what its games' records cannot. Everything else is worked out from those
records and the seed, so there is nothing to fall out of step, and nothing to reroll.
"""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from random import Random

from bsgame.model.table import Table

MOST_GAMES = 20
# Short enough to pass on to a friend, and never a date.
_SEEDS = 10**7


class Kind(StrEnum):
    EVENING = auto()
    NIGHT = auto()


class Gift(StrEnum):
    LIFE = auto()
    STARE = auto()
    WORD = auto()


@dataclass(frozen=True, slots=True)
class Favour:
    gift: Gift
    # Whose tell a word is about.
    character: str | None = None


@dataclass(frozen=True, slots=True)
class Outing:
    id: str
    kind: Kind
    seed: int
    # A night's has its player first, and then the characters who are out tonight.
    table: Table
    # An evening's games, or a night's tables.
    length: int
    # One for each win, in order.
    favours: tuple[Favour, ...] = ()
    # A night that its player has seen before counts for nothing.
    practice: bool = False

    def game_id(self, number: int) -> str:
        """Counted from 1. One id for each game is what makes it count once."""
        return f"{self.id}-{number}"

    def granted(self, favour: Favour) -> "Outing":
        return replace(self, favours=(*self.favours, favour))


@dataclass(frozen=True, slots=True)
class Leg:
    """A game's part in an outing, with all that the statistics need of the games before it."""

    kind: Kind
    seed: int
    # Which of an evening's games, or of a night's tables.
    number: int
    length: int
    # The places in an evening's earlier games, and the score from a night's earlier tables.
    earlier: tuple[tuple[int, ...], ...] = ()
    score: int = 0

    @property
    def is_last(self) -> bool:
        return self.number == self.length


def todays_seed() -> int:
    """Such as 20261225, by the local calendar."""
    return int(f"{date.today():%Y%m%d}")


def fresh_seed() -> int:
    return Random().randrange(_SEEDS)


def unplayed_seed(person: str, played: Container[str]) -> int:
    """It stays the same all day until it is played, so backing out brings no new doors."""
    rng = Random(f"{todays_seed()}/{person}")
    while str(seed := rng.randrange(_SEEDS)) in played:
        pass
    return seed


def outing_id(game_id: str) -> str:
    """Of the outing that this game would belong to. An outing's own id gives itself."""
    return game_id.partition("-")[0]
