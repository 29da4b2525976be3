"""Values as people type them: any case, stray spaces, numbers in quotes."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TypeVar
from unicodedata import normalize

from bsgame.core import faults
from bsgame.core.errors import InputError, quoted
from bsgame.core.words import one_of

_Word = TypeVar("_Word", bound=str)

# What may follow a number of seconds.
SECONDS = "s|secs?|seconds?"
# A dot is no mark of thousands here: 1.000 is as likely to mean one.
_WHOLE_NUMBER = r"([+-]?(?:\d{1,3}(?:[,_ '’]\d{3})+|\d+))(?:\.00?)?"
_LONGEST_NUMBER = 150


def normal_word(text: str) -> str:
    return "_".join(normalize("NFKC", text).lower().replace("-", " ").split())


def read_key(key: object, known: Collection[str], noun: str) -> str:
    word = normal_word(str(key)[:80])
    if word in known:
        return word
    nearest = get_close_matches(word, known, n=1, cutoff=0)[0]
    raise InputError(faults.UNKNOWN_KEY(noun=noun, key=quoted(key), nearest=nearest))


def read_choice(key: str, value: object, choices: Iterable[_Word]) -> _Word:
    allowed = {normal_word(choice): choice for choice in choices}
    if isinstance(value, str) and (word := normal_word(value.rstrip(". "))) in allowed:
        return allowed[word]
    raise wrong_value(key, value, one_of([str(choice) for choice in allowed.values()]))


def whole_number(typed: str, unit: str = "") -> int | None:
    """Such as "1,000", or with the pattern `unit` "%", "50%"."""
    text = normalize("NFKC", typed[: _LONGEST_NUMBER + 1]).strip().lower()
    found = len(typed) <= _LONGEST_NUMBER and re.fullmatch(rf"{_WHOLE_NUMBER} ?(?:{unit})?", text)
    return int(re.sub(r"[^\d-]", "", found[1])) if found else None


def read_count(
    key: str, value: object, allowed: Collection[int], described: str, unit: str = ""
) -> int:
    count = whole_number(value, unit) if isinstance(value, str) else value
    if isinstance(value, float) and value.is_integer():
        count = int(value)
    if isinstance(count, int) and not isinstance(count, bool) and count in allowed:
        return count
    raise wrong_value(key, value, described)


def read_switch(key: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    word = normal_word(value) if isinstance(value, str) else value
    if word in ("true", "yes", "on", "y", "1", 1):
        return True
    if word in ("false", "no", "off", "n", "0", 0):
        return False
    raise wrong_value(key, value, faults.TRUE_OR_FALSE())


def wrong_value(key: str, value: object, allowed: str) -> InputError:
    return InputError(faults.WRONG_VALUE(key=key, value=quoted(value), allowed=allowed))
