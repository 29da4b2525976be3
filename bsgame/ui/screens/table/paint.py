"""The table's own pictures, in pixels. Each is a pure function, so that it can be cached."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from bsgame.ui import art
from bsgame.ui.art import faces
from bsgame.ui.art.signs import Frames
from bsgame.ui.toolkit import icons, palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render import shapes
from bsgame.ui.toolkit.render.text import lettering

Rect = tuple[int, int, int, int]

# How far a seated portrait's body is drawn down, to meet a sloping rim.
_SEATED_HEIGHT = 1.25
# How far down a portrait its body begins.
SHOULDERS = 0.6
MOST_IN_FAN = 24


def backdrop(
    size: tuple[int, int], table: Rect, theme: str, furniture: tuple[art.Hung, ...]
) -> pygame.Surface:
    # Painted afresh: keeping the menus' room as well would crowd the faces out of the cache.
    surface = art.room(size, theme, furniture)
    art.draw_table(surface, pygame.Rect(table), theme)
    return surface


def plain_backdrop(size: tuple[int, int], table: Rect) -> pygame.Surface:
    """For high contrast: a black ground, and the table's edge alone."""
    surface, (x, y, width, height) = pygame.Surface(size, 0, 32), table
    ellipse = f'cx="{x + width / 2}" cy="{y + height / 2}" rx="{width / 2}" ry="{height / 2}"'
    edge = f'{shapes.paint("stroke", palette.RAISED)} stroke-width="{size[1] / 200}"'
    surface.blit(shapes.svg(size, f'<ellipse {ellipse} fill="none" {edge}/>'))
    return surface


def seated_body(face: str, width: int, table: Rect) -> pygame.Surface:
    """From the shoulders down. The table's outline is given from the portrait's own corner."""
    return _trimmed(_behind(table, faces.body(face, width)), SHOULDERS)


def seated(face: str, width: int, table: Rect, look: faces.Look) -> pygame.Surface:
    """What goes over `seated_body`."""
    layer = faces.head_and_arms(face, width, look)
    reaches_table = layer.subsurface(0, width - 1, width, 1).get_bounding_rect()
    return _trimmed(_behind(table, layer) if reaches_table else layer, 0)


def tapping(face: str, width: int, signs: Frames) -> pygame.Surface:
    return _trimmed(faces.tapping_paw(face, width, signs), SHOULDERS)


def _trimmed(layer: pygame.Surface, top: float) -> pygame.Surface:
    """Neighbours whose pictures do not touch are repainted apart. It stays centred across."""
    drawn, y = layer.get_bounding_rect(), round(layer.width * top)
    margin = min(drawn.left, layer.width - drawn.right)
    return layer.subsurface(margin, y, layer.width - 2 * margin, drawn.bottom - y).copy()


def _behind(table: Rect, layer: pygame.Surface) -> pygame.Surface:
    width, waist = layer.width, layer.width - 2
    surface = pygame.Surface((width, round(width * _SEATED_HEIGHT)), pygame.SRCALPHA)
    surface.blit(layer, (0, 0), (0, 0, width, waist))
    below = (width, surface.height - waist)
    surface.blit(pygame.transform.scale(layer.subsurface(0, waist, width, 1), below), (0, waist))
    surface.blit(_table_mask(surface.size, table), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


@lru_cache(maxsize=10)
def _table_mask(size: tuple[int, int], table: Rect) -> pygame.Surface:
    x, y, width, height = table
    ellipse = f'cx="{x + width / 2}" cy="{y + height / 2}" rx="{width / 2}" ry="{height / 2}"'
    mask = pygame.Surface(size, pygame.SRCALPHA)
    mask.blit(shapes.svg(size, f'<ellipse {ellipse} fill="#000"/>'))
    return mask


def fan(back: pygame.Surface, count: int, widest: int) -> pygame.Surface:
    """An opponent's hand. It depends on the count alone."""
    surface = pygame.Surface((widest + back.width // 2, round(back.height * 1.4)), pygame.SRCALPHA)
    step = min(back.width * 0.3, (widest - back.width * 1.3) / max(1, count - 1))
    for index in range(count):
        offset = (index - (count - 1) / 2) * step
        card = _tilted(back, 2 * round(offset / widest * 22))
        droop = (offset / widest) ** 2 * back.height * 1.1
        centre = (surface.width / 2 + offset, surface.height * 0.46 + droop)
        surface.blit(card, card.get_rect(center=centre))
    return surface


_tilted = lru_cache(maxsize=32)(shapes.rotated)


def edged(face: pygame.Surface, edge: Colour, tint: Colour) -> pygame.Surface:
    """A card that is marked out by a thick edge and a wash of colour."""
    surface = face.copy()
    surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    line = max(3, round(face.width * 0.034))
    surface.blit(shapes.rounded(face.size, round(face.width * 0.075), None, edge, line))
    return surface


def corner_tile(face: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """A card's corner index alone, on a tile."""
    paper = face.get_at((face.width // 2, face.height // 50 + 1))
    surface = shapes.rounded(size, size[1] // 8, (paper.r, paper.g, paper.b), None, 1)
    margin = round(face.width * 0.035)
    index = (margin, margin, face.width * 0.25, face.height * 0.335)
    surface.blit(face, (margin, (size[1] - index[3]) / 2), index)
    return surface


def badge(icon: str, size: int, fill: Colour, ink: Colour) -> pygame.Surface:
    surface = shapes.rounded((size, size), size, fill, palette.INK, max(1, size // 14))
    mark = icons.icon(icon, round(size * 0.62), ink)
    surface.blit(mark, mark.get_rect(center=(size / 2, size / 2)))
    return surface


def pointer(size: int, towards: tuple[int, int], fill: Colour) -> pygame.Surface:
    """A triangle with its base across the middle of the picture."""
    half, (dx, dy) = size / 2, towards
    corners = ((dx, dy), (dy * 0.7, -dx * 0.7), (-dy * 0.7, dx * 0.7))
    points = " ".join(f"{half + x * half},{half + y * half}" for x, y in corners)
    return shapes.svg((size, size), f'<polygon points="{points}" {shapes.paint("fill", fill)}/>')


def dial(size: int, share: float, colour: Colour) -> pygame.Surface:
    """A clock face with `share` of it left."""
    half, turn = size / 2, 2 * pi * min(share, 0.999)
    reach = half * 0.78
    end = f"{half - reach * sin(turn)} {half - reach * cos(turn)}"
    return shapes.svg(
        (size, size),
        f'<circle cx="{half}" cy="{half}" r="{half * 0.94}" {shapes.paint("fill", palette.NIGHT)} '
        f'{shapes.paint("stroke", colour)} stroke-width="{half * 0.1}"/>'
        f'<path d="M{half} {half}V{half - reach}A{reach} {reach} 0 {int(turn > pi)} 0 {end}Z" '
        f"{shapes.paint('fill', colour)}/>",
    )


def stamp(verdict: str, lie: bool, height: int, fill: Colour) -> pygame.Surface:
    """The verdict, told by its word and its sign as well as its colour."""
    word = lettering(verdict, Face.DISPLAY, round(height * 0.62), palette.CREAM)
    word = word.subsurface(word.get_bounding_rect())
    sign = icons.icon("cross" if lie else "check", round(height * 0.52), palette.CREAM)
    pad = height // 3
    size = (word.width + sign.width + round(pad * 2.5), height)
    surface = shapes.rounded(size, height // 6, fill, palette.CREAM, max(2, height // 18))
    surface.blit(sign, sign.get_rect(midleft=(pad, height / 2)))
    surface.blit(word, word.get_rect(midright=(size[0] - pad, height / 2)))
    return surface


def drapes(size: tuple[int, int], radius: int) -> pygame.Surface:
    """The hot-seat curtain: red velvet in folds, with a gold hem."""
    folds = max(8, round(size[0] / size[1] * 4))
    row = pygame.Surface((folds * 8 + 1, 2), pygame.SRCALPHA)
    for x in range(row.width):
        light = 0.5 + 0.38 * sin(x * pi / 4) + 0.12 * sin(x * 1.9)
        row.set_at((x, 0), palette.mix((44, 8, 16), (92, 20, 32), light))
        row.set_at((x, 1), palette.mix((58, 10, 20), (128, 28, 42), light))
    surface = pygame.transform.smoothscale(row, size)
    shape = shapes.rounded(size, radius, (255, 255, 255), None, 1)
    surface.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(shapes.rounded(size, radius, None, palette.GOLD, max(2, radius // 7)))
    return surface
