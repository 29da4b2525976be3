"""What a person has seen of a character's signs, and their attempts to name its tell."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from bsgame.core import Called, Event, Laid, Manner, Played, Sign
from bsgame.core.events import is_lie
from bsgame.model.level import Level
from bsgame.model.table import Player
from bsgame.model.tells import Tell


@dataclass(slots=True)
class Reveals:
    """Plays whose truth is known, and the lies among them."""

    seen: int = 0
    lies: int = 0

    def add(self, lie: bool) -> None:
        self.seen += 1
        self.lies += lie


@dataclass(slots=True)
class NotebookPage:
    """Games against a character, and its plays that were turned up while its manner told."""

    games: int = 0
    manners: dict[Manner, Reveals] = field(default_factory=dict)


@dataclass(slots=True)
class SignPage:
    """One person's games with a character, and its plays since `tell` became its tell."""

    games: int = 0
    tell: Tell | None = None
    plays: Reveals = field(default_factory=Reveals)
    signs: dict[Sign, Reveals] = field(default_factory=dict)

    def turn_to(self, tell: Tell) -> None:
        """What was seen of another tell would only mislead."""
        if tell != self.tell:
            self.tell, self.plays, self.signs = tell, Reveals(), {}

    def add(self, signs: Iterable[Sign], lie: bool) -> None:
        self.plays.add(lie)
        for sign in signs:
            self.signs.setdefault(sign, Reveals()).add(lie)


@dataclass(slots=True)
class Case:
    """The tell that a character shows one person, who has already tried the `wrong` signs."""

    tell: Tell
    wrong: list[Sign] = field(default_factory=list)
    # Their finished games with the character at the last wrong guess. The next waits for one more.
    guessed_at: int | None = None


class Skill(StrEnum):
    HUNCH = auto()
    STARE = auto()


@dataclass(slots=True)
class Casebook:
    """The part of a person's notebook that their games' records cannot rebuild."""

    cases: dict[str, Case] = field(default_factory=dict)
    # Each is introduced once, and only then has a button.
    met: list[Skill] = field(default_factory=list)
    # The ids of the prizes that have been handed over, so that each is celebrated once.
    prizes_seen: list[str] = field(default_factory=list)

    def take_in(self, other: "Casebook") -> None:
        """Of two cases on one character, the one with more tells cracked stands."""
        for who, case in other.cases.items():
            self.cases[who] = max(self.cases.get(who, case), case, key=lambda c: c.tell.number)
        self.met = list(dict.fromkeys([*self.met, *other.met]))
        self.prizes_seen = list(dict.fromkeys([*self.prizes_seen, *other.prizes_seen]))


def level_of(player: Player) -> str:
    return player.level or Level.MEDIUM


def shows_a_real_tell(player: Player) -> bool:
    return level_of(player) != Level.MASTER


def known_plays(events: Iterable[Event]) -> Iterator[tuple[Played, bool]]:
    """Each play whose cards are among `events`, and whether it was a lie."""
    claim = None
    for event in events:
        if isinstance(event, Played):
            claim = event
        elif claim and isinstance(event, Laid | Called):
            yield claim, is_lie(event.cards, claim.rank, claim.count)
            claim = None
