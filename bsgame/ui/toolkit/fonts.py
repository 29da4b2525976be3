"""The text face and the display face, and a system font for letters that they lack."""

from enum import Enum
from functools import cache, lru_cache
from pathlib import Path

import pygame

from bsgame.resources import asset_path

_NEVER_A_LETTER = "\ufdd0"
_FALLBACK_FAMILIES = (
    "notosanscjksc",
    "notosanscjkjp",
    "microsoftyahei",
    "yugothic",
    "malgungothic",
    "pingfangsc",
    "hiraginosansgb",
    "wenquanyimicrohei",
    "droidsansfallback",
    "arialunicodems",
    "nirmalaui",
    "segoeui",
    "notosans",
    "dejavusans",
)


class Face(Enum):
    TEXT = "FiraSans-Regular.ttf"
    BOLD = "FiraSans-SemiBold.ttf"
    ITALIC = "FiraSans-Italic.ttf"
    DISPLAY = "AlfaSlabOne-Regular.ttf"


# Each takes about 0.3 MB, with its glyphs.
@lru_cache(maxsize=28)
def _open(path: Path, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, max(1, pixels))


@lru_cache(maxsize=3)
def _open_system_font(path: Path) -> pygame.Font:
    """One serves every size, as a font with Chinese in it takes megabytes each time it opens."""
    pygame.font.init()
    return pygame.Font(path)


def _sized(path: Path, pixels: int) -> pygame.Font:
    if path in map(_file, Face):
        return _open(path, pixels)
    shared = _open_system_font(path)
    if shared.point_size != max(1, pixels):
        shared.point_size = max(1, pixels)
    return shared


@cache
def _file(face: Face) -> Path:
    return asset_path("fonts", face.value)


def font(face: Face, pixels: int) -> pygame.Font:
    return _open(_file(face), pixels)


def font_for(text: str, face: Face, pixels: int) -> pygame.Font:
    """A font that can show `text`: the face asked for wherever it can.

    Use it at once: the next call may change a system font's size.
    """
    return font(face, pixels) if text.isascii() else _sized(_file_showing(text, face), pixels)


@lru_cache(maxsize=512)
def _file_showing(text: str, face: Face) -> Path:
    for ours in (_file(face), _file(Face.BOLD)):
        if _shows(ours, text):
            return ours
    for family in _FALLBACK_FAMILIES:
        found = pygame.font.match_font(family)
        if found and _shows(Path(found), text):
            return Path(found)
    return _file(face)


def _shows(path: Path, text: str) -> bool:
    return all(_has_glyph(path, letter) for letter in text if not letter.isascii())


@lru_cache(maxsize=2048)
def _has_glyph(path: Path, letter: str) -> bool:
    # Fonts do not say which letters they lack, but draw the same box for all of them.
    def drawn(text: str) -> bytes:
        return pygame.image.tobytes(_sized(path, 16).render(text, True, "white"), "RGBA")

    return not letter.isprintable() or drawn("." + letter) != drawn("." + _NEVER_A_LETTER)
