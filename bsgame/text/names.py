"""What the people at a table are called, and sentences that address the viewer as "you"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import category

from bsgame.language import Phrase, Plural
from bsgame.model.characters import characters
from bsgame.model.table import LONE_NAME, NUMBERED_NAMES, Player

_LONGEST_NAME = 16
_YOU = Phrase("You", "the name of a lone player")
_NUMBERED = Phrase("Player {number}")
_SOMEBODY = Phrase("Somebody")
_CHARACTERS = {
    phrase.english: phrase
    for phrase in (
        Phrase("Sly", "character"),
        Phrase("Minerva", "character"),
        Phrase("Duke", "character"),
        Phrase("Clover", "character"),
        Phrase("Bruno", "character"),
        Phrase("Velvet", "character"),
        Phrase("Bandit", "character"),
        Phrase("Truffle", "character"),
        Phrase("Baron", "character"),
    )
}
_PLACES = (
    Phrase("1st", "place"),
    Phrase("2nd", "place"),
    Phrase("3rd", "place"),
    Phrase("4th", "place"),
    Phrase("5th", "place"),
    Phrase("6th", "place"),
    Phrase("7th", "place"),
    Phrase("8th", "place"),
    Phrase("9th", "place"),
    Phrase("10th", "place"),
)


class Who(NamedTuple):
    name: str
    is_viewer: bool = False


@dataclass(frozen=True, slots=True)
class Deed:
    """One sentence in two persons: to the viewer, and about `{name}`."""

    own: Phrase
    other: Phrase

    def __call__(self, who: Who, /, **blanks: object) -> str:
        return (self.own if who.is_viewer else self.other)(name=who.name, **blanks)


@dataclass(frozen=True, slots=True)
class CountedDeed:
    own: Plural
    other: Plural

    def __call__(self, who: Who, count: int, /, **blanks: object) -> str:
        return (self.own if who.is_viewer else self.other)(count, name=who.name, **blanks)


def cast_of(players: Sequence[Player], viewer: int | None) -> tuple[Who, ...]:
    """By seat. Only the seat `viewer` is addressed as "you", whatever anyone is called."""
    return tuple(Who(short_name(p.name), seat == viewer) for seat, p in enumerate(players))


def full_name(name: str) -> str:
    """A stored name, as it is shown. Only those that the game gave are translated."""
    if name in NUMBERED_NAMES:
        return _NUMBERED(number=NUMBERED_NAMES.index(name) + 1)
    if name == LONE_NAME:
        return _YOU()
    return _CHARACTERS[name]() if name in _CHARACTERS else name


def character_name(character_id: str) -> str:
    return full_name(characters()[character_id].name)


def short_name(name: str) -> str:
    """A stored name, leaving room for the rest of a sentence."""
    return shortened(full_name(name), _LONGEST_NAME) or _SOMEBODY()


def shortened(text: str, longest: int) -> str:
    text = " ".join(text.split())
    if len(text) <= longest:
        return text
    cut = longest - 1
    # A letter goes whole, with its marks.
    while cut > 1 and category(text[cut]).startswith("M"):
        cut -= 1
    return text[:cut].rstrip() + "…"


def ordinal(place: int) -> str:
    """Such as "1st". Only a damaged file has a place beyond the table's."""
    return _PLACES[place - 1]() if 0 < place <= len(_PLACES) else str(place)
