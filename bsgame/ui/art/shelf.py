"""The shelf of keepsakes: where on a crowded wall it hangs, and how it looks."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

import pygame

from bsgame.ui.art.furniture import CLEAR_ABOVE
from bsgame.ui.art.scenery import colours_of
from bsgame.ui.toolkit.geometry import DESIGN_SIZE, Box
from bsgame.ui.toolkit.render import svg

# In the order that they stand in.
KEEPSAKES = ("clover", "truffle", "duke", "velvet", "sly", "minerva", "bruno", "baron", "bandit")

# In the units of the drawing, where a keepsake has a box of 100.
_NICHE, _ROW, _FRAME = 104, 120, 12
# A cabinet, two boards or one: whichever shows the keepsakes largest.
_ACROSS = (3, 5, 9)
# The scales that are tried, in hundredths, for a window of the usual height.
_LARGEST, _SMALLEST, _STEP = 64, 20, 2
_GAP = 8
# How far from the middle of a very wide window it may hang.
_FARTHEST = 960
# It stays above this share of the highest portrait, and so clear of the table.
_LOWEST = 0.75

Rect = tuple[float, ...]


class Shelf(NamedTuple):
    box: Rect
    across: int


@lru_cache(maxsize=16)
def hang_shelf(
    window: tuple[float, float], portraits: tuple[Rect, ...], controls: tuple[Rect, ...]
) -> Shelf:
    """As large as it can be on the right of the wall, then as far right. In design units."""
    width, height = window
    heads = [Box(x, y - CLEAR_ABOVE * h, w, height) for x, y, w, h in portraits]
    taken = [*heads, *(Box(box).inflate(_GAP, _GAP) for box in controls)]
    floor = min(y + _LOWEST * h for _, y, _, h in portraits)
    edge = min(width, width / 2 + _FARTHEST) - 2 * _GAP
    rights = sorted({edge, *(box.left - 1 for box in taken if box.left < edge)}, reverse=True)
    # Level with a tall window's pictures, and not up under its ceiling.
    eye_level = max(3 * _GAP, (height - DESIGN_SIZE[1]) * 0.2)
    tops = sorted({eye_level, *(box.bottom + 1 for box in taken)}, key=lambda y: abs(y - eye_level))
    largest = round(_LARGEST * min(1.4, height / DESIGN_SIZE[1]))
    for scale, across in product(range(largest, _SMALLEST, -_STEP), _ACROSS):
        w, h = (length * scale / 100 for length in _extent(across))
        for right, top in product(rights, tops):
            box = Box(right - w, top, w, h)
            if box.left > width / 2 and box.bottom < floor and box.collidelist(taken) < 0:
                return Shelf(tuple(box), across)
    return Shelf((edge - w, eye_level, w, h), across)


def shelf(size: tuple[int, int], across: int, theme: str, won: Collection[str]) -> pygame.Surface:
    """With the keepsakes that are `won`, and the shadows of the rest."""
    width, height = _extent(across)
    rows = [KEEPSAKES[start : start + across] for start in range(0, len(KEEPSAKES), across)]
    parts = svg.sheet("room", "parts.svg")
    boards = (svg.place(parts["board"], y=_FRAME + _ROW * row) for row in range(len(rows)))
    measures = {"width": width, "height": height, "inside": width - 2 * _FRAME}
    markup = svg.paint(parts["cabinet"] + "".join(boards), {**colours_of(theme), **measures})
    surface, scale = svg.render(markup, (0, 0, width, height), size), size[0] / width
    for row, standing in enumerate(rows):
        for index, who in enumerate(standing):
            picture = keepsake(who, round(96 * scale), who in won)
            x = width / 2 + _NICHE * (index - (len(standing) - 1) / 2)
            foot = round(x * scale), round(_ROW * (row + 1) * scale) + 1
            surface.blit(picture, picture.get_rect(midbottom=foot))
    return surface


def keepsake(name: str, size: int, won: bool = True) -> pygame.Surface:
    """A character's, or the ladder's "cup". Until it is won, only its shape shows."""
    markup = svg.paint(svg.sheet("room", "keepsakes.svg")[name], {})
    picture = svg.render(markup, (-52, -103, 104, 104), (size, size))
    if not won:
        picture.fill((255, 236, 210, 0), special_flags=pygame.BLEND_RGBA_MAX)
        picture.fill((255, 236, 210, 34), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def _extent(across: int) -> tuple[int, int]:
    return across * _NICHE + 2 * _FRAME, ceil(len(KEEPSAKES) / across) * _ROW + _FRAME
