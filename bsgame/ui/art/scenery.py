"""The card room and its table.

Rendering SVG over a whole window is slow, so the wall is tiled, light is rendered small and
scaled up, and only the table's edge is drawn at full size.
"""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Any

import pygame

from bsgame.ui.art.furniture import WALL_HEIGHT, Hung, furnish
from bsgame.ui.toolkit.render import svg

_RIM_SHARE = 0.022
_LIGHT_PIXELS = (128, 96)
_GRAIN_PIXELS = 128
_BAND_PIXELS = 128
_RIM_STRIPS = 7


def room(
    size: tuple[int, int], theme: str, furniture: Sequence[Hung] | None = None
) -> pygame.Surface:
    """The wall behind the table, opaque, for a window of any shape. See `furnish`."""
    wall = pygame.Surface(size, depth=32)
    width, height = size
    scale = height / WALL_HEIGHT
    colours, parts = colours_of(theme), parts_of(theme)

    def piece(name: str, extent: Sequence[int], pixels: Sequence[int]) -> pygame.Surface:
        markup = svg.paint(parts[name], colours)
        return svg.render(markup, (0, 0, extent[0], extent[1]), (pixels[0], pixels[1]))

    def tile(name: str) -> pygame.Surface:
        extent = _plan()["themes"][theme].get(name, _plan()[name])
        return _opaque(piece(name, extent, [round(length * scale) for length in extent]))

    panel, paper = tile("panel"), tile("paper")
    dado = height - panel.height
    _tile(wall, paper, pygame.Rect(0, 0, width, dado))
    _tile(wall, panel, pygame.Rect(0, dado, width, panel.height))
    for part, extent, box in furnish(size) if furniture is None else furniture:
        x, foot = box[0], box[1] + box[3] - 1
        if part == "feature" and "plinth" in parts and foot < dado:
            wall.blit(piece("plinth", _plan()["plinth"], (box[2], dado - foot)), (x, foot))
        wall.blit(piece(part, extent, box[2:]), box[:2])
    _shine(wall, "wall-light", (0, 0, 100, 100), grain=4)
    return wall


def draw_table(
    surface: pygame.Surface, ellipse: pygame.Rect, theme: str, room_height: int | None = None
) -> None:
    """Draws the table whose outer rim is the ellipse, which may run off the surface.

    The rim's thickness follows the height of the room, which by default is the surface's.
    """
    rim = max(2.0, (room_height or surface.height) * _RIM_SHARE)
    if min(ellipse.size) <= 2 * rim or not ellipse.colliderect(surface.get_rect()):
        return
    colours = colours_of(theme)
    _lay_felt(surface, ellipse, rim, colours["felt"])
    _fit_rim(surface, ellipse, rim, colours)


def _lay_felt(surface: pygame.Surface, ellipse: pygame.Rect, rim: float, colour: str) -> None:
    """Copies lit felt row by row. The rows end under the rim, which hides their steps."""
    seen = ellipse.clip(surface.get_rect())
    felt = pygame.Surface(seen.size, 0, surface)
    felt.fill(colour)
    felt.set_alpha(None)
    across, down = 100 / ellipse.width, 100 / ellipse.height
    left, top = seen.left - ellipse.left, seen.top - ellipse.top
    _shine(felt, "felt-light", (left * across, top * down, seen.w * across, seen.h * down), grain=7)
    for y in range(seen.top, seen.bottom):
        half = round(_half_width(ellipse, rim / 2, y - ellipse.centery))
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
            # A whole ellipse would have the renderer sweep the felt between its two sides.
            quarter = f"A{reach_x} {reach_y} 0 0 1"
            path = f"M0 {-reach_y}{quarter} {reach_x} 0{quarter} 0 {reach_y}"
            shape = f'<path d="{path}" opacity="{ring["alpha"]}"/>'
            markup += svg.stroked(shape, ring["colour"], ring["width"] * rim)
    extent = {"top": -ellipse.height / 2, "bottom": ellipse.height / 2}
    markup = svg.paint(markup, {**colours, **extent})
    x, y = ellipse.center
    for strip in _rim_strips(ellipse, rim, surface.get_rect()):
        right = svg.render(markup, (strip.x, strip.y, strip.w, strip.h), strip.size)
        surface.blit(right, (x + strip.left, y + strip.top))
        surface.blit(pygame.transform.flip(right, True, False), (x - strip.right, y + strip.top))


def _rim_strips(ellipse: pygame.Rect, rim: float, bounds: pygame.Rect) -> Iterator[pygame.Rect]:
    """Boxes that cover the rim's right half and little felt, measured from the table's centre."""
    seen = ellipse.inflate(4 * rim, 4 * rim).clip(bounds).move(-ellipse.centerx, -ellipse.centery)
    innermost = max(ring["inset"] + ring["width"] for ring in _plan()["rings"]) * rim + 2
    step = math.ceil(seen.height / _RIM_STRIPS)
    for top in range(seen.top, seen.bottom, step):
        bottom = min(top + step, seen.bottom)
        nearest, farthest = max(0, top, -bottom), max(-top, bottom)
        left = math.floor(_half_width(ellipse, innermost, farthest))
        right = min(math.ceil(_half_width(ellipse, -2 * rim, nearest)), max(seen.right, -seen.left))
        if left < right:
            yield pygame.Rect(left, top, right - left, bottom - top)


def _half_width(ellipse: pygame.Rect, inset: float, rise: float) -> float:
    """Of the ellipse shrunk by `inset`, at `rise` above or below its centre."""
    reach_x, reach_y = ellipse.width / 2 - inset, ellipse.height / 2 - inset
    if reach_x <= 0 or abs(rise) >= reach_y:
        return 0
    return reach_x * math.sqrt(1 - (rise / reach_y) ** 2)


def _shine(surface: pygame.Surface, light: str, box: svg.Box, grain: int) -> None:
    """Multiplies a light into the surface. Grain goes on first, and breaks up the light's bands."""
    speckle = bytes(level * grain // 256 for level in range(256))
    levels = random.Random(0).randbytes(_GRAIN_PIXELS**2).translate(speckle)
    noise = pygame.image.frombytes(levels, (_GRAIN_PIXELS, _GRAIN_PIXELS), "P")
    noise.set_palette([(level, level, level) for level in range(256)])
    _tile(surface, _opaque(noise), surface.get_rect(), pygame.BLEND_RGB_ADD)
    small = _opaque(svg.render(_part(light), box, _LIGHT_PIXELS))
    wide = pygame.transform.smoothscale(small, (surface.width, small.height))
    # A band at a time, which spares a second surface as big as the window.
    for left in range(0, surface.width, _BAND_PIXELS):
        band = wide.subsurface(wide.get_rect().clip(left, 0, _BAND_PIXELS, wide.height))
        glow = pygame.transform.smoothscale(band, (band.width, surface.height))
        surface.blit(glow, (left, 0), special_flags=pygame.BLEND_RGB_MULT)


def _opaque(picture: pygame.Surface) -> pygame.Surface:
    surface = pygame.Surface(picture.size, depth=32)
    surface.blit(picture)
    return surface


def _tile(surface: pygame.Surface, tile: pygame.Surface, area: pygame.Rect, blend: int = 0) -> None:
    """Covers the area with tiles, one of them starting at its middle."""
    first = area.left + area.width // 2 % tile.width - tile.width
    columns = range(first, area.right, tile.width)
    rows = range(area.top, area.bottom, tile.height)
    surface.fblits([(tile, (x, y)) for y in rows for x in columns], blend)


def _plan() -> dict[str, Any]:
    return svg.data("room", "themes.toml")


def colours_of(theme: str) -> svg.Colours:
    return svg.with_tones(_plan()["themes"][theme]["colours"])


def parts_of(theme: str) -> dict[str, str]:
    own = _plan()["themes"][theme].get("parts")
    return svg.sheet("room", "parts.svg") | (svg.sheet("room", own) if own else {})


def _part(name: str) -> str:
    return svg.sheet("room", "parts.svg")[name]
