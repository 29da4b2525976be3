"""The card room and its table.

Rendering SVG over a whole window is slow, so the wall is tiled, light is rendered small and
scaled up, and only the table's edge is drawn at full size.
"""

import math
import random
from typing import Any

import pygame

from bsgame.ui.art import svg

THEMES = {
    "emerald": "Emerald club",
    "sapphire": "Sapphire lounge",
    "claret": "Claret parlour",
}

_WALL_HEIGHT = 900
_RIM_SHARE = 0.022
_LIGHT_PIXELS = (128, 96)
_GRAIN_PIXELS = 128


def room(size: tuple[int, int], theme: str) -> pygame.Surface:
    """The wall behind the table, opaque, for a window of any shape."""
    wall = pygame.Surface(size, depth=32)
    width, height = size
    scale = height / _WALL_HEIGHT
    colours = _colours(theme)

    def piece(name: str, extent: list[int]) -> pygame.Surface:
        pixels = (round(extent[0] * scale), round(extent[1] * scale))
        return svg.render(svg.paint(_part(name), colours), (0, 0, extent[0], extent[1]), pixels)

    panel = piece("panel", _plan()["panel"])
    dado = height - panel.height
    _tile(wall, piece("paper", _plan()["paper"]), pygame.Rect(0, 0, width, dado))
    _tile(wall, panel, pygame.Rect(0, dado, width, panel.height))
    for item in _plan()["furniture"]:
        sprite = piece(item["part"], item["size"])
        wall.blit(sprite, sprite.get_rect(midtop=(item["x"] * width, item["y"] * scale)))
    _shine(wall, "wall-light", (0, 0, 100, 100), grain=4)
    return wall


def draw_table(surface: pygame.Surface, ellipse: pygame.Rect, theme: str) -> None:
    """Draws the table whose outer rim is the ellipse, which may run off the surface."""
    rim = max(2.0, surface.height * _RIM_SHARE)
    if min(ellipse.size) <= 2 * rim or not ellipse.colliderect(surface.get_rect()):
        return
    colours = _colours(theme)
    _lay_felt(surface, ellipse, rim, colours["felt"])
    _fit_rim(surface, ellipse, rim, colours)


def _lay_felt(surface: pygame.Surface, ellipse: pygame.Rect, rim: float, colour: str) -> None:
    """Copies lit felt row by row. The rows end under the rim, which hides their steps."""
    seen = ellipse.clip(surface.get_rect())
    felt = pygame.Surface(seen.size, depth=32)
    felt.fill(colour)
    across, down = 100 / ellipse.width, 100 / ellipse.height
    left, top = seen.left - ellipse.left, seen.top - ellipse.top
    _shine(felt, "felt-light", (left * across, top * down, seen.w * across, seen.h * down), grain=7)
    reach_x, reach_y = (ellipse.width - rim) / 2, (ellipse.height - rim) / 2
    for y in range(seen.top, seen.bottom):
        rise = (y - ellipse.centery) / reach_y
        if abs(rise) < 1:
            half = round(reach_x * math.sqrt(1 - rise * rise))
            row = pygame.Rect(ellipse.centerx - half, y, 2 * half, 1).clip(seen)
            surface.blit(felt, row, row.move(-seen.left, -seen.top))


def _fit_rim(
    surface: pygame.Surface, ellipse: pygame.Rect, rim: float, colours: svg.Colours
) -> None:
    """Draws the rings of the rim, its shadows and the inlay: the right half, then its mirror."""
    markup = _part("wood")
    for ring in _plan()["rings"]:
        inset = ring["inset"] * rim
        reach_x, reach_y = ellipse.width / 2 - inset, ellipse.height / 2 - inset
        if min(reach_x, reach_y) > 0:
            shape = f'<ellipse rx="{reach_x}" ry="{reach_y}" opacity="{ring["alpha"]}"/>'
            markup += svg.stroked(shape, ring["colour"], ring["width"] * rim)
    seen = ellipse.inflate(4 * rim, 4 * rim).clip(surface.get_rect())
    width = max(seen.right - ellipse.centerx, ellipse.centerx - seen.left)
    box = (0, seen.top - ellipse.centery, width, seen.height)
    extent = {"top": -ellipse.height / 2, "bottom": ellipse.height / 2}
    half = svg.render(svg.paint(markup, {**colours, **extent}), box, (width, seen.height))
    surface.blit(half, (ellipse.centerx, seen.top))
    surface.blit(pygame.transform.flip(half, True, False), (ellipse.centerx - width, seen.top))


def _shine(surface: pygame.Surface, light: str, box: svg.Box, grain: int) -> None:
    """Multiplies a light into the surface. Grain goes on first, and breaks up the light's bands."""
    speckle = bytes(level * grain // 256 for level in range(256))
    levels = random.Random(0).randbytes(_GRAIN_PIXELS**2).translate(speckle)
    noise = pygame.image.frombytes(levels, (_GRAIN_PIXELS, _GRAIN_PIXELS), "P")
    noise.set_palette([(level, level, level) for level in range(256)])
    tile = pygame.Surface(noise.size, depth=32)
    tile.blit(noise)
    _tile(surface, tile, surface.get_rect(), pygame.BLEND_RGB_ADD)
    small = pygame.Surface(_LIGHT_PIXELS, depth=32)
    small.blit(svg.render(_part(light), box, _LIGHT_PIXELS))
    glow = pygame.transform.smoothscale(small, surface.size)
    surface.blit(glow, special_flags=pygame.BLEND_RGB_MULT)


def _tile(surface: pygame.Surface, tile: pygame.Surface, area: pygame.Rect, blend: int = 0) -> None:
    """Covers the area with tiles, one of them starting at its middle."""
    first = area.left + area.width // 2 % tile.width - tile.width
    columns = range(first, area.right, tile.width)
    rows = range(area.top, area.bottom, tile.height)
    surface.fblits([(tile, (x, y)) for y in rows for x in columns], blend)


def _plan() -> dict[str, Any]:
    return svg.data("room", "themes.toml")


def _colours(theme: str) -> svg.Colours:
    return svg.with_tones(_plan()["themes"][theme]["colours"])


def _part(name: str) -> str:
    return svg.sheet("room", "parts.svg")[name]
