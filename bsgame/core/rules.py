"""House rules: one validated value, of which a preset is an instance."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from bsgame.core.cards import PACK, Card
from bsgame.core.errors import InputError, RulesError
from bsgame.core.parsing import (
    normal_word,
    read_choice,
    read_count,
    read_key,
    read_switch,
    wrong_value,
)
from bsgame.core.words import card_name, counted

MIN_SEATS = 2
MAX_SEATS = 10
MAX_CARDS = 260


class Starter(StrEnum):
    ANY_TWO = "any_two"
    TWO_OF_CLUBS = "two_of_clubs"
    ACE_OF_SPADES = "ace_of_spades"
    DEALER = "dealer"
    MOST_CARDS = "most_cards"


class FirstRank(StrEnum):
    TWO = "2"
    ACE = "A"
    EITHER = "either"


class RankSequence(StrEnum):
    UP = "up"
    DOWN = "down"
    UP_OR_DOWN = "up_or_down"
    SAME_UP_OR_DOWN = "same_up_or_down"


class Passing(StrEnum):
    NEVER = "never"
    WHEN_VOID = "when_void"
    ALWAYS = "always"


class AfterCall(StrEnum):
    NEXT = "next"
    CLAIMANT = "claimant"
    WINNER = "winner"
    LOSER = "loser"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the classic game. Values are read as typed, so "UP" and "10H" will do."""

    packs: int = 1
    missing: tuple[Card, ...] = ()
    extra: tuple[Card, ...] = ()
    aside: int = 0
    starter: Starter | int = Starter.ANY_TWO
    first_rank: FirstRank = FirstRank.TWO
    sequence: RankSequence = RankSequence.UP
    passing: Passing = Passing.NEVER
    after_call: AfterCall = AfterCall.NEXT
    sneak: int = 0
    jump_in: int | float = 0
    discard_fours: bool = False
    play_until: int = 0
    play_limit: int = 300

    def __post_init__(self) -> None:
        try:
            for key, read in _READERS.items():
                object.__setattr__(self, key, read(key, getattr(self, key)))
        except InputError as error:
            raise RulesError(str(error)) from None
        surplus = Counter(self.missing) - Counter(PACK * self.packs + self.extra)
        for card in surplus:
            raise RulesError(f"missing lists the {card_name(card)} more often than the deck has it")
        if (size := len(self.deck())) > MAX_CARDS:
            raise RulesError(f"the deck would have {size} cards, and the most is {MAX_CARDS}")

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "Rules":
        """Rules from a file's keys. A rule left out has its classic value."""
        known: dict[str, Any] = {}
        for typed_key, value in values.items():
            try:
                key = read_key(typed_key, _READERS, "rule")
            except InputError as error:
                raise RulesError(str(error)) from None
            if key in known:
                raise RulesError(f"{key} is given twice")
            known[key] = value
        return cls(**known)

    def to_mapping(self) -> dict[str, Any]:
        """Every rule, in plain values for JSON or TOML."""
        return {field.name: _plain(getattr(self, field.name)) for field in fields(self)}

    def deck(self) -> tuple[Card, ...]:
        """Every card in the game, sorted, those to be set aside included."""
        cards = Counter(PACK * self.packs + self.extra) - Counter(self.missing)
        return tuple(sorted(cards.elements()))

    def check_seats(self, seats: int) -> None:
        """Raise `RulesError` unless these rules can be dealt to that many."""
        check_seat_count(seats)
        dealt = max(0, len(self.deck()) - self.aside)
        if dealt < seats:
            raise RulesError(f"there would be {counted(dealt, 'card')} to deal to {seats} players")
        if isinstance(self.starter, int) and self.starter >= seats:
            raise RulesError(
                f"starter is seat {self.starter}, but this table has only seats 0 to {seats - 1}"
            )


def check_seat_count(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise RulesError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [str(card) for card in value]
    return str(value) if isinstance(value, StrEnum) else value


def _read_cards(key: str, value: object) -> tuple[Card, ...]:
    cards = value.replace(",", " ").split() if isinstance(value, str) else value
    if not isinstance(cards, list | tuple):
        raise wrong_value(key, value, 'a list of cards, like ["2C", "10H"]')
    if len(cards) > 2 * MAX_CARDS:
        raise InputError(f"{key} lists {len(cards)} cards, and a deck has at most {MAX_CARDS}")
    try:
        return tuple(sorted(c if isinstance(c, Card) else Card.parse(c) for c in cards))
    except InputError as error:
        raise InputError(f"in {key}, {error}") from None


def _read_starter(key: str, value: object) -> Starter | int:
    if isinstance(value, str) and normal_word(value) in list(Starter):
        return Starter(normal_word(value))
    described = f"{', '.join(Starter)}, or a seat number from 0 to {MAX_SEATS - 1}"
    return read_count(key, value, range(MAX_SEATS), described)


def _read_first_rank(key: str, value: object) -> FirstRank:
    word = normal_word(value) if isinstance(value, str) else value
    if word in (2, "two"):
        return FirstRank.TWO
    return FirstRank.ACE if word == "ace" else read_choice(key, value, FirstRank)


def _read_seconds(key: str, value: object) -> int | float:
    if isinstance(value, str) and value.strip().replace(".", "", 1).isdecimal():
        value = float(value)
    if isinstance(value, float) and 0 < value < 3600 and not value.is_integer():
        return value
    if value is False or (isinstance(value, str) and normal_word(value) == "off"):
        return 0
    return read_count(key, value, range(3601), "0 for off, or up to 3600 seconds")


_READERS: dict[str, Callable[[str, object], object]] = {
    "packs": lambda key, value: read_count(key, value, range(1, 5), "1 to 4"),
    "missing": _read_cards,
    "extra": _read_cards,
    "aside": lambda key, value: read_count(key, value, range(2**63), "0 or more cards"),
    "starter": _read_starter,
    "first_rank": _read_first_rank,
    "sequence": lambda key, value: read_choice(key, value, RankSequence),
    "passing": lambda key, value: read_choice(key, value, Passing),
    "after_call": lambda key, value: read_choice(key, value, AfterCall),
    "sneak": lambda key, value: read_count(key, value, range(4), "0 to 3"),
    "jump_in": _read_seconds,
    "discard_fours": read_switch,
    "play_until": lambda key, value: read_count(key, value, (0, 2, 3), "0, 2 or 3"),
    "play_limit": lambda key, value: read_count(key, value, range(2**63), "a count, or 0 for none"),
}

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "bullshit": Rules(
            starter=Starter.ACE_OF_SPADES,
            first_rank=FirstRank.ACE,
            passing=Passing.WHEN_VOID,
            after_call=AfterCall.CLAIMANT,
        ),
        "cheat": Rules(
            sequence=RankSequence.SAME_UP_OR_DOWN,
            starter=Starter.DEALER,
            first_rank=FirstRank.EITHER,
        ),
        "quick": Rules(discard_fours=True, sequence=RankSequence.UP_OR_DOWN),
        "duel": Rules(aside=12),
        "party": Rules(packs=2),
        "chaos": Rules(
            sneak=1, jump_in=10, discard_fours=True, sequence=RankSequence.SAME_UP_OR_DOWN
        ),
    }
)


def default_rules(seats: int) -> Rules:
    """With nothing set aside, two players would know each other's whole hand."""
    return PRESETS["duel" if seats == 2 else "classic"]
