"""Where things hang on the wall: each as near its own place as it can be, but never on a head."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import pygame

from bsgame.ui.toolkit.render import svg

WALL_HEIGHT = 900
# How far a piece may slide along the wall, and in what steps, for a wall of that height.
_REACH, _STEP = 160, 4
_APART = 12
# It may also be hung smaller, by these shares, with its top where it was.
_SHRINKING = (1.0, 0.87, 0.74)
# The share of a piece that may run off the side of the window.
_OVERHANG = 0.1
# Shares of a portrait: what is empty on either side of the head, the clear wall that it needs
# above, and the depth of its eyes.
_BESIDE, CLEAR_ABOVE, _EYES = 0.1, 0.15, 0.45

Portrait = tuple[float, ...]


class Hung(NamedTuple):
    """A part of the room's drawing, its size there, and its box on the wall in pixels."""

    part: str
    extent: tuple[int, int]
    box: tuple[int, ...]


@lru_cache(maxsize=16)
def furnish(
    size: tuple[int, int], portraits: tuple[Portrait, ...] = (), shelf: tuple[int, ...] = ()
) -> tuple[Hung, ...]:
    """For a wall with that shelf and those sitters, in pixels. What finds no room is left out."""
    scale = size[1] / WALL_HEIGHT
    heads = [pygame.FRect([length / scale for length in box]) for box in portraits]
    taken = (
        [pygame.FRect([length / scale for length in shelf]).inflate(2 * _APART, 0)] if shelf else []
    )
    hung = []
    for item in svg.data("room", "themes.toml")["furniture"]:
        for box, solid in _places(item, size[0] / scale):
            on_a_head = any(_sits_on(solid, head, item.get("backdrop", False)) for head in heads)
            if not on_a_head and solid.collidelist(taken) < 0:
                taken.append(solid.inflate(2 * _APART, 0))
                pixels = tuple(round(length * scale) for length in box)
                hung.append(Hung(item["part"], tuple(item["size"]), pixels))
                break
    return tuple(hung)


def _places(item: dict[str, Any], width: float) -> Iterator[tuple[pygame.FRect, pygame.FRect]]:
    """The boxes of the whole piece and of its solid part, from the best place to the worst."""
    # Outwards first, so that a pair stays a pair.
    outwards = 1 if item["x"] > 0.5 else -1
    slides = sorted(range(-_REACH, _REACH + 1, _STEP), key=lambda s: (abs(s), -s * outwards))
    for share, slide in product(_SHRINKING, slides):
        box = pygame.FRect(0, 0, *(length * share for length in item["size"]))
        box.midtop = item["x"] * width + slide, item["y"]
        solid = pygame.FRect([length * share for length in item["solid"]]).move(box.topleft)
        if solid.left > -_OVERHANG * solid.w and solid.right < width + _OVERHANG * solid.w:
            yield box, solid


def _sits_on(solid: pygame.FRect, portrait: pygame.FRect, backdrop: bool) -> bool:
    if backdrop and solid.bottom > portrait.y + _EYES * portrait.h:
        return False
    around = portrait.inflate(-2 * _BESIDE * portrait.w, 0)
    return solid.colliderect(around.union(around.move(0, -CLEAR_ABOVE * portrait.h)))
