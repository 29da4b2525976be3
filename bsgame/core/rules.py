"""House rules: one validated value, of which a preset is an instance."""

# `_rule` returns a field, not a shared default.
# ruff: noqa: RUF009

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any, TypeVar

from bsgame.core import faults
from bsgame.core.cards import JOKER, PACK, Card, Rank
from bsgame.core.errors import InputError, RulesError
from bsgame.core.parsing import read_key
from bsgame.core.rule_values import (
    SWITCH,
    Values,
    any_count,
    cards,
    choice,
    choice_or_seat,
    count_between,
    seconds,
)
from bsgame.core.words import card_name

MIN_SEATS = 2
MAX_SEATS = 10
MAX_CARDS = 260

_Value = TypeVar("_Value")


class Starter(StrEnum):
    ANY_TWO = "any_two"
    TWO_OF_CLUBS = "two_of_clubs"
    ACE_OF_SPADES = "ace_of_spades"
    DEALER = "dealer"
    MOST_CARDS = "most_cards"
    DEALERS_LEFT = "dealers_left"


class FirstRank(StrEnum):
    TWO = "2"
    ACE = "A"
    EITHER = "either"
    ANY = "any"


class RankSequence(StrEnum):
    UP = "up"
    DOWN = "down"
    UP_OR_DOWN = "up_or_down"
    SAME_UP_OR_DOWN = "same_up_or_down"
    SAME = "same"


class Passing(StrEnum):
    NEVER = "never"
    WHEN_VOID = "when_void"
    ALWAYS = "always"


class AfterCall(StrEnum):
    NEXT = "next"
    CLAIMANT = "claimant"
    WINNER = "winner"
    LOSER = "loser"
    AFTER_LOSER = "after_loser"


class Callers(StrEnum):
    ANYONE = "anyone"
    NEXT = "next"


def _rule(classic: _Value, values: Values) -> _Value:
    """All that the core says of a rule's values. Its words are in text/house_rules.py."""
    return field(default=classic, metadata={"values": values})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the classic game. Values are read as typed, so "UP" and "10H" will do."""

    packs: int = _rule(1, count_between(1, 4))
    missing: tuple[Card, ...] = _rule((), cards(MAX_CARDS))
    extra: tuple[Card, ...] = _rule((), cards(MAX_CARDS))
    aside: int = _rule(
        0, any_count(faults.ANY_CARDS, 0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 26, 32, 40, 52)
    )
    starter: Starter | int = _rule(Starter.ANY_TWO, choice_or_seat(Starter, MAX_SEATS))
    first_rank: FirstRank = _rule(
        FirstRank.TWO, choice(FirstRank, two=FirstRank.TWO, ace=FirstRank.ACE)
    )
    sequence: RankSequence = _rule(RankSequence.UP, choice(RankSequence))
    passing: Passing = _rule(Passing.NEVER, choice(Passing))
    after_call: AfterCall = _rule(AfterCall.NEXT, choice(AfterCall))
    sneak: int = _rule(0, count_between(0, 3))
    jump_in: int | float = _rule(0, seconds(0, 3, 5, 8, 10, 15, 20, 30, 60))
    discard_fours: bool = _rule(False, SWITCH)
    play_until: int = _rule(0, count_between(0, 3))
    play_limit: int = _rule(
        300, any_count(faults.COUNT_OR_NONE, 0, 50, 100, 150, 200, 300, 500, 1000)
    )
    max_cards: int = _rule(0, count_between(0, 8))
    callers: Callers = _rule(Callers.ANYONE, choice(Callers))
    jokers: int = _rule(0, count_between(0, 8))

    def __post_init__(self) -> None:
        try:
            for key, values in RULE_VALUES.items():
                object.__setattr__(self, key, values.read(key, getattr(self, key)))
        except InputError as error:
            raise RulesError(str(error)) from None
        surplus = Counter(self.missing) - Counter(PACK * self.packs + self.extra)
        for card in surplus:
            raise RulesError(faults.MISSING_TOO_OFTEN(name=card_name(card)))
        if (size := len(self.deck())) > MAX_CARDS:
            raise RulesError(faults.DECK_TOO_BIG(size, most=MAX_CARDS))

    @classmethod
    def from_mapping(cls, values: Mapping[str, Any]) -> "Rules":
        """Rules from a file's keys. A rule left out has its classic value."""
        known: dict[str, Any] = {}
        for typed_key, value in values.items():
            try:
                key = read_key(typed_key, RULE_VALUES, faults.RULE())
            except InputError as error:
                raise RulesError(str(error)) from None
            if key in known:
                raise RulesError(faults.GIVEN_TWICE(key=key))
            known[key] = value
        return cls(**known)

    def to_mapping(self) -> dict[str, Any]:
        """Every rule, in plain values for JSON or TOML."""
        return {key: _plain(getattr(self, key)) for key in RULE_VALUES}

    def deck(self) -> tuple[Card, ...]:
        """Every card in the game, sorted, those to be set aside included."""
        copies = Counter(PACK * self.packs + self.extra) - Counter(self.missing)
        return (JOKER,) * self.jokers + tuple(sorted(copies.elements()))

    def check_seats(self, seats: int) -> None:
        """Raise `RulesError` unless these rules can be dealt to that many."""
        check_seat_count(seats)
        dealt = max(0, len(self.deck()) - self.aside)
        if dealt < seats:
            raise RulesError(faults.TOO_FEW_TO_DEAL(dealt, seats=seats))
        if isinstance(self.starter, int) and self.starter >= seats:
            raise RulesError(faults.NO_SUCH_STARTER(seat=self.starter, last=seats - 1))


def check_seat_count(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise RulesError(faults.SEAT_COUNT(least=MIN_SEATS, most=MAX_SEATS, seats=seats))


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [str(card) for card in value]
    return str(value) if isinstance(value, StrEnum) else value


def _all_of(*ranks: Rank) -> tuple[Card, ...]:
    return tuple(card for card in PACK if card.rank in ranks)


RULE_VALUES: Mapping[str, Values] = {rule.name: rule.metadata["values"] for rule in fields(Rules)}
_ROUNDS = Rules(sequence=RankSequence.SAME, first_rank=FirstRank.ANY, starter=Starter.DEALERS_LEFT)
_MENTIROSO = replace(
    _ROUNDS,
    missing=_all_of(Rank.EIGHT, Rank.NINE, Rank.TEN),
    max_cards=3,
    callers=Callers.NEXT,
    after_call=AfterCall.AFTER_LOSER,
    discard_fours=True,
)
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
        "aces": Rules(first_rank=FirstRank.ACE, starter=Starter.DEALERS_LEFT),
        "bluff": replace(_ROUNDS, passing=Passing.ALWAYS, after_call=AfterCall.WINNER, jokers=2),
        "mentiroso": _MENTIROSO,
        "verish": replace(
            _MENTIROSO,
            missing=_all_of(Rank.TWO, Rank.THREE, Rank.FOUR, Rank.FIVE),
            aside=1,
            play_until=1,
        ),
    }
)


def default_rules(seats: int) -> Rules:
    """With nothing set aside, two players would know each other's whole hand."""
    return PRESETS["duel" if seats == 2 else "classic"]
