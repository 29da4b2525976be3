"""Measuring, fitting and rendering text, in pixels."""

from functools import lru_cache

import pygame

from bsgame.ui.toolkit.fonts import Face, font_for
from bsgame.ui.toolkit.palette import Colour

ELLIPSIS = "…"
_SMALLEST_SHARE = 0.72


def lettering(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, pixels):
        # Such as a lone accent, which SDL refuses to render.
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return font_for(text, face, pixels).render(text, True, colour)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    return font_for(text, face, pixels).size(text)[0]


@lru_cache(maxsize=2048)
def middle_of(text: str, face: Face, pixels: int) -> int:
    """How far down the rendered text the middle of a capital letter lies."""
    chosen = font_for(text, face, pixels)
    capital = chosen.metrics("H")[0]
    return chosen.get_ascent() - (capital[3] if capital else pixels * 7 // 10) // 2


def printable(text: str) -> str:
    """A player's text, safe to render on one line."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=2048)
def fitted(text: str, face: Face, pixels: int, room: int) -> tuple[str, int]:
    """The text and size that fit in `room`: smaller if that is enough, otherwise cut short."""
    text = printable(text[:400])
    smallest = max(1, round(pixels * _SMALLEST_SHARE))
    width = width_of(text, face, pixels)
    while width > room and pixels > smallest:
        pixels = max(smallest, min(pixels - 1, pixels * room // width))
        width = width_of(text, face, pixels)
    if width <= room:
        return text, pixels
    kept = max(0, len(text) * room // width)
    while kept and width_of(text[:kept] + ELLIPSIS, face, pixels) > room:
        kept -= 1
    return text[:kept].rstrip() + ELLIPSIS, pixels


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in printable(paragraph).split(" "):
            longer = f"{line} {word}" if line else word
            if line and font_for(longer, face, pixels).size(longer)[0] > room:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)
