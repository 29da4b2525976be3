"""The text face and the display face, and which font draws the letters that they lack."""

import re
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import pygame

from bsgame.resources import asset_path
from bsgame.ui.toolkit import system_fonts

_BEYOND_ASCII = re.compile("[^\0-\x7f]")


class Face(Enum):
    TEXT = "FiraSans-Regular.ttf"
    BOLD = "FiraSans-SemiBold.ttf"
    ITALIC = "FiraSans-Italic.ttf"
    DISPLAY = "AlfaSlabOne-Regular.ttf"


def font(face: Face, pixels: int) -> pygame.Font:
    return _open(file_of(face), pixels)


def sized(path: Path, pixels: int) -> pygame.Font:
    """Use it at once: the next call may change a system font's size."""
    if path in map(file_of, Face):
        return _open(path, pixels)
    shared = _open_system_font(path)
    if shared.point_size != max(1, pixels):
        shared.point_size = max(1, pixels)
    return shared


@cache
def file_of(face: Face) -> Path:
    return asset_path("fonts", face.value)


def has(face: Face, letters: str) -> bool:
    return letters.isascii() or all(_has_letter(face, c) for c in _BEYOND_ASCII.findall(letters))


def face_for(text: str, face: Face) -> Face:
    """The display face has only Latin, and one line looks best in one face."""
    lacking = (letter for letter in text if not has(face, letter))
    return Face.BOLD if any(has(Face.BOLD, letter) for letter in lacking) else face


def file_showing(letters: str, face: Face) -> Path | None:
    """One font that has all of `letters`: `face`, or else one of the system's."""
    if has(face, letters):
        return file_of(face)
    return system_fonts.showing(letters, bold=face in (Face.BOLD, Face.DISPLAY))


@lru_cache(maxsize=2048)
def _has_letter(face: Face, letter: str) -> bool:
    return system_fonts.shows(file_of(face), letter)


# Each takes about 0.3 MB, with its glyphs.
@lru_cache(maxsize=28)
def _open(path: Path, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, max(1, pixels))


@lru_cache(maxsize=6)
def _open_system_font(path: Path) -> pygame.Font:
    """One serves every size, as a font with Chinese in it takes megabytes each time it opens."""
    pygame.font.init()
    return pygame.Font(path)
