"""Smooth shapes and transformed pictures, in pixels."""

from functools import lru_cache

import pygame

from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render.svg import load


def svg(size: tuple[int, int], body: str) -> pygame.Surface:
    """Render SVG shapes whose coordinates are pixels."""
    width, height = max(1, size[0]), max(1, size[1])
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return load(text.encode(), (width, height))


def paint(kind: str, colour: Colour | None) -> str:
    """SVG attributes for a "fill" or a "stroke"."""
    if colour is None:
        return f'{kind}="none"'
    opacity = colour[3] / 255 if len(colour) == 4 else 1
    return f'{kind}="#{bytes(colour[:3]).hex()}" {kind}-opacity="{opacity:.3f}"'


def rounded(
    size: tuple[int, int], radius: int, fill: Colour | None, outline: Colour | None, line: int
) -> pygame.Surface:
    corner = min(max(radius, line), size[0] // 2, size[1] // 2)
    return _stretched(_rounded_tile(corner, fill, outline, line), corner, size)


@lru_cache(maxsize=128)
def _rounded_tile(
    corner: int, fill: Colour | None, outline: Colour | None, line: int
) -> pygame.Surface:
    side = 2 * corner + 1
    edge = line / 2 if outline else 0
    return svg(
        (side, side),
        f'<rect x="{edge}" y="{edge}" width="{side - 2 * edge}" height="{side - 2 * edge}" '
        f'rx="{max(0, corner - edge)}" {paint("fill", fill)} {paint("stroke", outline)} '
        f'stroke-width="{line}"/>',
    )


def glow(size: tuple[int, int], radius: int, blur: int, colour: Colour) -> pygame.Surface:
    """A soft rounded box that reaches `blur` beyond `size` on each side."""
    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    corner = min(radius + 2 * blur, whole[0] // 2, whole[1] // 2)
    return _stretched(_glow_tile(corner, radius, blur, colour), corner, whole)


@lru_cache(maxsize=32)
def _glow_tile(corner: int, radius: int, blur: int, colour: Colour) -> pygame.Surface:
    tile = pygame.Surface((2 * corner + 1,) * 2, pygame.SRCALPHA)
    tile.fill((*colour[:3], 0))
    inner = tile.get_rect().inflate(-2 * blur, -2 * blur)
    pygame.draw.rect(tile, colour, inner, border_radius=radius)
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(1, blur // 2))
    return tile


def _stretched(tile: pygame.Surface, corner: int, size: tuple[int, int]) -> pygame.Surface:
    """Keep the tile's corners, and stretch its middle row and column to fill `size`."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    across, down = (
        [
            (0, corner, 0, corner),
            (corner, 1, corner, n - 2 * corner),
            (corner + 1, corner, n - corner, corner),
        ]
        for n in size
    )
    for tile_x, tile_width, x, width in across:
        for tile_y, tile_height, y, height in down:
            if width and height:
                piece = tile.subsurface(tile_x, tile_y, tile_width, tile_height)
                if piece.get_size() == (1, 1):
                    surface.fill(piece.get_at((0, 0)), (x, y, width, height))
                else:
                    place = surface.subsurface(x, y, width, height)
                    pygame.transform.scale(piece, place.size, place)
    return surface


def rotated(surface: pygame.Surface, degrees: float, zoom: float = 1.0) -> pygame.Surface:
    """Turned clockwise, with smooth edges."""
    padded = pygame.Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA)
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, zoom)


def scaled(surface: pygame.Surface, width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(surface, (max(1, width), max(1, height)))
