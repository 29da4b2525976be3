"""A line of text as runs, each with one font, script and direction, for SDL_ttf to shape."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from bsgame.ui.toolkit import fonts
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.letters import is_simple, letters_of
from bsgame.ui.toolkit.render import direction

_ANY_SCRIPT = "Zzzz"
# The living scripts whose letters join, stack or change places, as ISO 15924 names them.
_SHAPED_SCRIPTS = (
    *("Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg", "Mand", "Mong", "Tibt", "Hang"),
    *("Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym", "Sinh", "Mtei"),
    *("Thai", "Laoo", "Mymr", "Khmr", "Java", "Bali", "Sund", "Lana", "Cakm", "Cham", "Tfng"),
)
_SCRIPT = "|".join(rf"(?P<{script}>\p{{scx={script}}})" for script in _SHAPED_SCRIPTS)


class Run(NamedTuple):
    text: str
    # Where it begins in the line.
    start: int
    file: Path
    script: str = _ANY_SCRIPT
    leftwards: bool = False

    @contextmanager
    def font(self, pixels: int) -> Iterator[pygame.Font]:
        font = fonts.sized(self.file, pixels)
        if self.script == _ANY_SCRIPT and not self.leftwards:
            yield font
            return
        font.set_script(self.script)
        font.set_direction(pygame.DIRECTION_RTL if self.leftwards else pygame.DIRECTION_LTR)
        try:
            yield font
        finally:
            font.set_script(_ANY_SCRIPT)
            font.set_direction(pygame.DIRECTION_LTR)

    def width(self, pixels: int) -> int:
        with self.font(pixels) as font:
            return font.size(self.text)[0]


@lru_cache(maxsize=1024)
def runs_of(text: str, face: Face) -> tuple[Run, ...]:
    """From left to right."""
    face = fonts.face_for(text, face)
    if is_simple(text) and fonts.has(face, text):
        return (Run(text, 0, fonts.file_of(face)),)
    letters = letters_of(text)
    placed: list[tuple[int, Run]] = []
    start = 0
    for (level, script, _), alike in groupby(
        zip(direction.levels(letters), letters, strict=True),
        lambda pair: (pair[0], _script(pair[1]), fonts.has(face, pair[1])),
    ):
        for file, part in _by_font([letter for _, letter in alike], face):
            placed.append((level, Run(part, start, file, script, level % 2 == 1)))
            start += len(part)
    return tuple(direction.left_to_right(placed))


def _script(letter: str) -> str:
    if is_simple(letter[0]):
        return _ANY_SCRIPT
    import regex

    found = regex.match(_SCRIPT, letter)
    return (found and found.lastgroup) or _ANY_SCRIPT


def _by_font(letters: list[str], face: Face) -> Iterator[tuple[Path, str]]:
    """In one font if any has them all, as letters join only within a font."""

    def file_for(letter: str) -> Path:
        found = fonts.file_showing(letter[0], face)
        return (found and (fonts.file_showing(letter, face) or found)) or fonts.file_of(face)

    word = "".join(letters)
    files = list(map(file_for, letters))
    if len(set(files)) > 1 and fonts.file_of(face) not in files:
        files = [fonts.file_showing(word, face) or file for file in files]
    for file, part in groupby(zip(files, letters, strict=True), lambda pair: pair[0]):
        yield file, "".join(letter for _, letter in part)
