"""Measuring, fitting and rendering text, in pixels."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from bsgame.ui.toolkit import fonts
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.letters import boundaries, cut_to, is_shown, is_simple
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render.runs import Run, runs_of

ELLIPSIS = "…"
SMALLEST_SHARE = 0.72


class Span(NamedTuple):
    """A letter's place in the text, and the x at which its reader enters and leaves it."""

    start: int
    end: int
    enters: float
    leaves: float


def lettering(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    if (plain := _plain_font(text, face, pixels)) and width_of(text, face, pixels):
        return plain.render(text, True, colour)
    ascent, left = _ascent(text, face, pixels), 0
    pieces = []
    for run in runs_of(text, face):
        # SDL refuses to render what has no width, such as a lone accent.
        if width := run.width(pixels):
            with run.font(pixels) as font:
                piece = font.render(run.text, True, colour)
                pieces.append((piece, (left, ascent - font.get_ascent())))
            left += width
    height = max((top + piece.height for piece, (_, top) in pieces), default=1)
    line = pygame.Surface((max(1, left), height), pygame.SRCALPHA)
    line.blits(pieces)
    return line


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    return _measured(text, face, pixels)


@lru_cache(maxsize=2048)
def middle_of(text: str, face: Face, pixels: int) -> int:
    """How far down the rendered text the middle of a capital letter lies."""
    plain = _plain_font(text, face, pixels)
    capital = (plain or fonts.font(fonts.face_for(text, face), pixels)).metrics("H")[0]
    ascent = plain.get_ascent() if plain else _ascent(text, face, pixels)
    return ascent - (capital[3] if capital else pixels * 7 // 10) // 2


@lru_cache(maxsize=16)
def spans(text: str, face: Face, pixels: int) -> tuple[Span, ...]:
    """Every letter, in the order of reading."""
    found, left = [], 0
    for run in runs_of(text, face):
        width, cuts = run.width(pixels), boundaries(run.text)
        reached = [0, *(min(width, _width_until(run, cut, pixels)) for cut in cuts[1:-1]), width]
        edges = [left + (width - far if run.leftwards else far) for far in sorted(reached)]
        for (start, end), sides in zip(pairwise(cuts), pairwise(edges), strict=False):
            found.append(Span(run.start + start, run.start + end, *sides))
        left += width
    return tuple(sorted(found))


def printable(text: str) -> str:
    """A player's text, safe to render on one line."""
    return text if text.isprintable() else "".join(c if is_shown(c) else " " for c in text)


@lru_cache(maxsize=2048)
def fitted(
    text: str, face: Face, pixels: int, room: int, least: float = SMALLEST_SHARE
) -> tuple[str, int]:
    """The text and size that fit in `room`: smaller if that is enough, otherwise cut short."""
    text = printable(text[:400])
    smallest = max(1, round(pixels * least))
    width = width_of(text, face, pixels)
    while width > room and pixels > smallest:
        pixels = max(smallest, min(pixels - 1, pixels * room // width))
        width = width_of(text, face, pixels)
    if width <= room:
        return text, pixels
    kept = cut_to(text, len(text) * room // width)
    while kept and width_of(kept + ELLIPSIS, face, pixels) > room:
        kept = cut_to(kept, len(kept) - 1)
    return kept.rstrip() + ELLIPSIS, pixels


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in printable(paragraph).split(" "):
            longer = f"{line} {word}" if line else word
            if line and _measured(longer, face, pixels) > room:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)


def _plain_font(text: str, face: Face, pixels: int) -> pygame.Font | None:
    """Nearly all text needs only the face that was asked for, and no runs."""
    return fonts.font(face, pixels) if is_simple(text) and fonts.has(face, text) else None


def _measured(text: str, face: Face, pixels: int) -> int:
    if plain := _plain_font(text, face, pixels):
        return plain.size(text)[0]
    return sum(run.width(pixels) for run in runs_of(text, face))


def _ascent(text: str, face: Face, pixels: int) -> int:
    return max(fonts.sized(run.file, pixels).get_ascent() for run in runs_of(text, face))


def _width_until(run: Run, end: int, pixels: int) -> int:
    # Without a joiner, the last Arabic letter would be measured in its final form.
    joiner = "\u200d" if run.script == "Arab" else ""
    return run._replace(text=run.text[:end] + joiner).width(pixels)
