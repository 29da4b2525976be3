"""The characters' lines and their conditions, which are data: see assets/lines/."""

import operator
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

from bsgame.language import Phrase, Plural
from bsgame.resources import asset_path
from bsgame.talk.facts import WEIGHTS, Facts

_CONDITION = re.compile(r"(?P<negated>not )?(?P<fact>\w+)(?: (?P<test>=|>=|<=) (?P<value>\w+))?")
_TESTS = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}
_BLANK = re.compile(r"\{(\w+)\}")
# `{you}` addresses someone, by a pet name if they have no other. `{name}` needs a real one.
_NAMES = ("you", "name")


class Occasion(StrEnum):
    """Each comment says whom the line concerns."""

    GREET = "greet"  # A person, at the deal.
    CLAIM = "claim"
    WATCH = "watch"  # Whoever has just claimed.
    READ = "read"  # A person whose way of claiming has made the speaker suspicious.
    CALL = "call"  # The claimant, before the reveal.
    CAUGHT = "caught"  # The caller.
    VINDICATED = "vindicated"  # The caller.
    GOOD_CALL = "good_call"  # The claimant.
    BAD_CALL = "bad_call"  # The claimant.
    NEEDLE = "needle"  # Whoever takes the pile.
    RETORT = "retort"  # The character who has just named the speaker.
    PASS = "pass"
    DISCARD = "discard"
    JUMP = "jump"
    DAWDLE = "dawdle"
    STARED = "stared"  # The person who stares.
    TELL_NAMED = "tell_named"
    TELL_MISSED = "tell_missed"
    WIN = "win"  # Any other player.
    LOSE = "lose"  # The winner.


class Condition(NamedTuple):
    fact: str
    test: Callable[[Any, Any], bool]
    value: int | str

    def holds(self, facts: Facts) -> bool:
        return self.fact in facts and self.test(facts[self.fact], self.value)


@dataclass(frozen=True, slots=True)
class Line:
    character: str
    occasion: Occasion
    english: str
    when: str
    conditions: tuple[Condition, ...]
    blanks: frozenset[str]
    # How specific it is.
    weight: int
    # Short and stable, for the list of what has been heard.
    key: str

    @property
    def number(self) -> str | None:
        """The fact that it quotes. Its conditions keep that above one, so English has one form."""
        return next(iter(self.blanks.difference(_NAMES)), None)

    def fits(self, facts: Facts) -> bool:
        return all(c.holds(facts) for c in self.conditions) and self.blanks <= facts.keys()

    def said(self, facts: Facts) -> str:
        # The id is the context, so that each character keeps its own voice in translation.
        blanks = {blank: facts[blank] for blank in self.blanks}
        if self.number is None:
            return Phrase(self.english, self.character)(**blanks)
        plural = Plural(self.english, self.english, self.character)
        return plural(int(facts[self.number]), **blanks)


class Voice(NamedTuple):
    # What it calls a person who has given no name.
    pet_name: Phrase
    lines: Mapping[Occasion, tuple[Line, ...]]


@cache
def voice_of(character: str) -> Voice:
    text = asset_path("lines", f"{character}.toml").read_text(encoding="utf-8")
    return parse_voice(character, text)


def parse_voice(character: str, text: str) -> Voice:
    data = tomllib.loads(text)
    lines = {at: tuple(_lines(character, at, data[at])) for at in Occasion}
    return Voice(Phrase(data["pet_name"], character), lines)


def _lines(character: str, at: Occasion, groups: Mapping[str, list[str]]) -> Iterator[Line]:
    for when, texts in groups.items():
        conditions = () if when == "always" else tuple(map(_condition, when.split(", ")))
        weight = sum(WEIGHTS[condition.fact] for condition in conditions)
        for text in texts:
            key = f"{crc32(f'{character}/{text}'.encode()):08x}"
            blanks = frozenset(_BLANK.findall(text))
            yield Line(character, at, text, when, conditions, blanks, weight, key)


def _condition(text: str) -> Condition:
    """Such as "taken >= 12", "they = duke", "lied" or "not lied"."""
    found = _CONDITION.fullmatch(text)
    if not found or found["fact"] not in WEIGHTS or (found["negated"] and found["test"]):
        raise ValueError(f"not a condition: {text!r}")
    if not (value := found["value"]):
        return Condition(found["fact"], operator.eq, not found["negated"])
    return Condition(found["fact"], _TESTS[found["test"]], int(value) if value.isdigit() else value)
