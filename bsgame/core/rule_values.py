"""The kinds of value that a house rule takes: how one is read, and which ones are usual."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from bsgame.core import faults
from bsgame.core.cards import JOKER, Card
from bsgame.core.errors import InputError
from bsgame.core.parsing import (
    SECONDS,
    normal_word,
    read_choice,
    read_count,
    read_switch,
    wrong_value,
)
from bsgame.language import Phrase

_ANY_COUNT = range(2**63)
_MOST_SECONDS = 3600


class Values(NamedTuple):
    """`read` takes a rule's key and a value as typed. A file may hold more than the `usual`."""

    read: Callable[[str, object], object]
    usual: tuple[Any, ...] = ()
    # Whether the number of any seat at the table is usual too.
    or_a_seat: bool = False

    def on_offer(self, seats: int, known: Iterable[Any]) -> list[Any]:
        """Words in their own order, then numbers from the least, with the unusual `known` ones."""
        values = dict.fromkeys([*self.usual, *range(seats if self.or_a_seat else 0), *known])
        words = [value for value in values if isinstance(value, str)]
        return words + sorted(value for value in values if not isinstance(value, str))


SWITCH = Values(read_switch, (False, True))


def choice(kind: type[StrEnum], **nicknames: StrEnum) -> Values:
    """A member of `kind`. One that is written in digits may be given as a number."""
    others: dict[object, StrEnum] = {int(word): word for word in kind if word.isdecimal()}
    others |= nicknames.items()

    def read(key: str, value: object) -> StrEnum:
        word = normal_word(value) if isinstance(value, str) else value
        named = (member for other, member in others.items() if other == word)
        return next(named, None) or read_choice(key, value, kind)

    return Values(read, tuple(kind))


def choice_or_seat(kind: type[StrEnum], seats: int) -> Values:
    def read(key: str, value: object) -> StrEnum | int:
        if isinstance(value, str) and normal_word(value) in list(kind):
            return kind(normal_word(value))
        allowed = faults.WORD_OR_SEAT(words=", ".join(kind), last=seats - 1)
        return read_count(key, value, range(seats), allowed)

    return Values(read, tuple(kind), or_a_seat=True)


def count_between(least: int, most: int) -> Values:
    allowed = range(least, most + 1)

    def read(key: str, value: object) -> int:
        return read_count(key, value, allowed, faults.FROM_TO(least=least, most=most))

    return Values(read, tuple(allowed))


def any_count(described: Phrase, *usual: int) -> Values:
    return Values(lambda key, value: read_count(key, value, _ANY_COUNT, described()), usual)


def seconds(*usual: int) -> Values:
    return Values(_read_seconds, usual)


def cards(most: int) -> Values:
    """A list of cards other than jokers, for a deck of at most `most`."""

    def read(key: str, value: object) -> tuple[Card, ...]:
        listed = _card_words(value) if isinstance(value, str) else value
        if not isinstance(listed, list | tuple):
            raise wrong_value(key, value, faults.A_LIST_OF_CARDS())
        if len(listed) > 2 * most:
            raise InputError(faults.LISTS_TOO_MANY(len(listed), key=key, most=most))
        try:
            found = sorted(c if isinstance(c, Card) else Card.parse(c) for c in listed)
        except InputError as error:
            raise InputError(faults.IN_RULE(key=key, fault=error)) from None
        if JOKER in found:
            raise InputError(faults.LISTS_A_JOKER(key=key))
        return tuple(found)

    return Values(read)


def _card_words(typed: str) -> list[str]:
    """Cards with commas or spaces between, though "two of clubs" is one."""
    return re.findall(r"(?i)\b\w+ of \w+|[^\s,;]+", typed)


def _read_seconds(key: str, value: object) -> int | float:
    if isinstance(value, str) and value.strip().replace(".", "", 1).isdecimal():
        value = float(value)
    if isinstance(value, float) and 0 < value < _MOST_SECONDS and not value.is_integer():
        return value
    if value is False or (isinstance(value, str) and normal_word(value) == "off"):
        return 0
    allowed = faults.SECONDS_OR_OFF(most=_MOST_SECONDS)
    return read_count(key, value, range(_MOST_SECONDS + 1), allowed, SECONDS)
