"""Text as a reader sees it: a letter together with its marks is one thing."""

import re
from itertools import accumulate

# Persian and the Indian scripts are spelt with joiners, and French with a space that never breaks.
_JOINERS = "\u200c\u200d\u00a0"
# Latin, Greek, Cyrillic and our punctuation, in which every character stands alone.
_SIMPLE = re.compile("[\0-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2212]*")


def is_shown(character: str) -> bool:
    return character.isprintable() or character in _JOINERS


def is_simple(text: str) -> bool:
    """Whether it runs left to right and needs no shaping."""
    return text.isascii() or bool(_SIMPLE.fullmatch(text))


def letters_of(text: str) -> list[str]:
    if is_simple(text):
        return list(text)
    # Slow to import, and most players never need it.
    import regex

    return regex.findall(r"\X", text)


def boundaries(text: str) -> list[int]:
    """Where the text may be cut, including both ends."""
    return [0, *accumulate(map(len, letters_of(text)))]


def cut_to(text: str, most: int) -> str:
    """The whole letters that fit in `most` characters."""
    return text[: max(end for end in boundaries(text) if end <= max(0, most))]
