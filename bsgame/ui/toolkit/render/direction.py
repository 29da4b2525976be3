"""Which parts of a line run from right to left.

The line is in a left-to-right language, and its Arabic or Hebrew is a name. So each such stretch
is isolated, as by Unicode's FSI and PDI. The bare bidirectional algorithm would carry off what
follows the name: "NAME: 3 cards" would show as "3 :NAME cards", and two names would swap.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import TypeVar
from unicodedata import bidirectional, category

T = TypeVar("T")

# The patterns are over one sign for each letter: see `_kind`.
_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "1", "AN": "1", "ET": "%", "ES": ".", "CS": "."}
_OF_THE_SENTENCE = ",:;·—"
_INSIDE = r"(?:[R1%. ]|\([R1%. ]*\))"
_NAME = re.compile(rf"R(?:{_INSIDE}*(?:R|\([1%. ]*R[R1%. ]*\)))?…?")
_NUMBER = re.compile(r"%*1+(?:\.1+)*%*")


def levels(letters: list[str]) -> list[int]:
    """For each letter: 0 in the sentence, 1 in a right-to-left name, 2 in a number inside one."""
    kinds = "".join(map(_kind, letters))
    names = [(0, len(kinds))] if _is_one_name(kinds) else [m.span() for m in _NAME.finditer(kinds)]
    found = [0] * len(kinds)
    for start, end in names:
        found[start:end] = [1] * (end - start)
        for number in _NUMBER.finditer(kinds, start, end):
            found[number.start() : number.end()] = [2] * len(number[0])
    return found


def runs_leftwards(text: str) -> bool:
    """Whether the whole of it does."""
    return _is_one_name("".join(_kind(c) for c in text if not category(c).startswith("M")))


def left_to_right(parts: list[tuple[int, T]]) -> Iterator[T]:
    """Parts with their levels, from the order of reading into the order of drawing."""
    for in_name, stretch in groupby(parts, lambda part: part[0] > 0):
        pieces = [[part for _, part in same] for _, same in groupby(stretch, _piece)]
        for piece in reversed(pieces) if in_name else pieces:
            yield from piece


def _piece(part: tuple[int, object]) -> object:
    """The parts of a number stay in order, and every other stands alone."""
    return 2 if part[0] == 2 else object()


def _is_one_name(kinds: str) -> bool:
    return "R" in kinds and not {"L", ","} & set(kinds)


def _kind(letter: str) -> str:
    first = letter[0]
    if first in _OF_THE_SENTENCE:
        return ","
    if first == "…":
        return first
    return {"Ps": "(", "Pe": ")"}.get(category(first)) or _KINDS.get(bidirectional(first), " ")
