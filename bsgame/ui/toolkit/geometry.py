"""Boxes in design units, in which every window is at least 1280 by 800, divided by the zoom."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

import pygame

Box = pygame.FRect
Point = tuple[float, float]
DESIGN_SIZE = (1280, 800)


def box_at(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(box: Box, across: float, down: float | None = None) -> Box:
    return box.inflate(-2 * across, -2 * (across if down is None else down))


def scaled(box: Box, factor: float) -> Box:
    return Box(box.x * factor, box.y * factor, box.w * factor, box.h * factor)


def snug(width: float) -> float:
    """Rounded up to one of a few widths, so that boxes fitted to text can share their pictures."""
    return -(-width // 24) * 24


def columns(box: Box, count: int, gap: float = 12) -> list[Box]:
    width = (box.w - gap * (count - 1)) / max(1, count)
    return [Box(box.x + i * (width + gap), box.y, width, box.h) for i in range(count)]


def rows(box: Box, count: int, gap: float = 12) -> list[Box]:
    height = (box.h - gap * (count - 1)) / max(1, count)
    return [Box(box.x, box.y + i * (height + gap), box.w, height) for i in range(count)]


def grid(box: Box, across: int, down: int, gap: float = 12) -> list[Box]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def cut_top(box: Box, height: float, gap: float = 0) -> Box:
    """Take a strip off `box`, which shrinks. The other `cut_` functions do likewise."""
    strip = Box(box.x, box.y, box.w, height)
    box.update(box.x, box.y + height + gap, box.w, box.h - height - gap)
    return strip


def cut_cells(
    box: Box, count: int, least_width: float, height: float, gap: float = 12
) -> list[Box]:
    """Take `count` cells off the top, with as many in each row as there is room for."""
    fit = max(1, int((box.w + gap) // (least_width + gap)))
    down = ceil(count / fit)
    across = ceil(count / max(1, down))
    strips = [cut_top(box, height, gap) for _ in range(down)]
    return [cell for strip in strips for cell in columns(strip, across, gap)][:count]


@contextmanager
def abreast(box: Box, count: int, least_width: float, gap: float = 24) -> Iterator[list[Box]]:
    """Columns to cut from the top of. Where they would be too narrow, each of them is `box`."""
    parts = columns(box, count, gap)
    if parts[0].w < least_width:
        parts = [box] * count
    yield parts
    cut_top(box, max(part.y for part in parts) - box.y)


def cut_bottom(box: Box, height: float, gap: float = 0) -> Box:
    strip = Box(box.x, box.bottom - height, box.w, height)
    box.h -= height + gap
    return strip


def cut_left(box: Box, width: float, gap: float = 0) -> Box:
    strip = Box(box.x, box.y, width, box.h)
    box.update(box.x + width + gap, box.y, box.w - width - gap, box.h)
    return strip


def cut_right(box: Box, width: float, gap: float = 0) -> Box:
    strip = Box(box.right - width, box.y, width, box.h)
    box.w -= width + gap
    return strip
