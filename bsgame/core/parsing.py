"""Values as people type them: any case, stray spaces, numbers in quotes."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TypeVar
from unicodedata import normalize

from bsgame.core import faults
from bsgame.core.errors import InputError, quoted
from bsgame.core.words import one_of

_Word = TypeVar("_Word", bound=str)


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
    if isinstance(value, str) and normal_word(value) in allowed:
        return allowed[normal_word(value)]
    raise wrong_value(key, value, one_of([str(choice) for choice in allowed.values()]))


def read_count(key: str, value: object, allowed: Collection[int], described: str) -> int:
    count = value
    if (isinstance(value, str) and value.strip().isdecimal() and len(value) < 20) or (
        isinstance(value, float) and value.is_integer()
    ):
        count = int(value)
    if isinstance(count, int) and not isinstance(count, bool) and count in allowed:
        return count
    raise wrong_value(key, value, described)


def read_switch(key: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    word = normal_word(value) if isinstance(value, str) else value
    if word in ("true", "yes", "on", 1):
        return True
    if word in ("false", "no", "off", 0):
        return False
    raise wrong_value(key, value, faults.TRUE_OR_FALSE())


def wrong_value(key: str, value: object, allowed: str) -> InputError:
    return InputError(faults.WRONG_VALUE(key=key, value=quoted(value), allowed=allowed))
