"""Reads the art's sources, and composes, colours and renders their SVG parts."""

import io
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from string import Template
from typing import Any
from xml.etree import ElementTree

import pygame

from bsgame.resources import asset_path

Colours = Mapping[str, str]
Box = tuple[float, float, float, float]

HOUSE_COLOURS = {"ink": "#261c22", "gold": "#ecbd55", "shirt": "#f7efdf"}

# Enough for ten sitters and a deck at two sizes.
_LAYERS_KEPT = 24


@cache
def data(*path: str) -> dict[str, Any]:
    """A TOML file of the art."""
    return tomllib.loads(asset_path(*path).read_text(encoding="utf-8"))


@cache
def sheet(*path: str) -> dict[str, str]:
    """The top-level groups of an SVG file, by id."""
    root = ElementTree.fromstring(asset_path(*path).read_bytes())
    return {part.attrib["id"]: "".join(map(_markup, part)) for part in root}


def _markup(element: ElementTree.Element) -> str:
    """An element as text. One of class "pair" is drawn again, mirrored about x = 0."""
    tag = element.tag.rpartition("}")[2]
    attributes = "".join(f' {name}="{value}"' for name, value in element.items())
    text = f"<{tag}{attributes}>{''.join(map(_markup, element))}</{tag}>"
    return pair(text) if element.get("class") == "pair" else text


def pair(markup: str) -> str:
    """The markup and its mirror image."""
    return markup + mirror(markup)


def mirror(markup: str) -> str:
    return f'<g transform="scale(-1 1)">{markup}</g>'


def place(markup: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scales and turns markup about its origin, then moves that to (x, y)."""
    if not markup or (x, y, scale, turn) == (0, 0, 1, 0):
        return markup
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{markup}</g>'


def pivot(markup: str, turn: float, x: float, y: float) -> str:
    """Turns markup about (x, y)."""
    return place(place(markup, -x, -y), x, y, turn=turn)


def stretch(markup: str, across: float, down: float) -> str:
    return f'<g transform="scale({across} {down})">{markup}</g>'


def filled(markup: str, colour: str) -> str:
    return f'<g fill="{colour}">{markup}</g>'


def stroked(markup: str, colour: str, width: float) -> str:
    return f'<g fill="none" stroke="{colour}" stroke-width="{width}">{markup}</g>'


def mix(colour: str, other: str, share: float) -> str:
    """The colour that lies a share of the way from one to the other."""
    return hex_code(pygame.Color(colour).lerp(other, share))


def hex_code(colour: pygame.Color) -> str:
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


def with_tones(colours: Colours) -> dict[str, str]:
    """Each colour, with its shadow as `name_dark` and its lamplit side as `name_light`."""
    tones = dict(colours)
    for name, colour in colours.items():
        tones[f"{name}_dark"] = mix(colour, "#2a1020", 0.24)
        tones[f"{name}_light"] = mix(colour, "#ffe9c4", 0.16)
    return tones


def paint(markup: str, values: Mapping[str, str | float]) -> str:
    """Fills in every `$name` of the markup with a colour or a measure."""
    return Template(markup).substitute({**HOUSE_COLOURS, **values})


def render(markup: str, box: Box, size: tuple[int, int]) -> pygame.Surface:
    """Draws what lies in the box (left, top, width, height) onto exactly `size` pixels."""
    left, top, box_width, box_height = box
    width, height = max(1, size[0]), max(1, size[1])
    fitted = stretch(place(markup, -left, -top), width / box_width, height / box_height)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{fitted}</g></svg>'
    )
    return load(document.encode(), (width, height))


# For a part that many pictures of one size share. The surface must not be drawn on.
shared_layer = lru_cache(maxsize=_LAYERS_KEPT)(render)


def stacked(lowest: pygame.Surface, *layers: pygame.Surface) -> pygame.Surface:
    """A new picture, of layers of one size."""
    surface = lowest.copy()
    surface.fblits([(layer, (0, 0)) for layer in layers])
    return surface


def load(document: bytes, size: tuple[int, int]) -> pygame.Surface:
    """Renders an SVG file into the byte order of a window, which blits several times faster."""
    image = pygame.image.load_sized_svg(io.BytesIO(document), size)
    reordered = pygame.Surface(image.size, pygame.SRCALPHA)
    image.set_alpha(None)
    reordered.blit(image)
    return reordered
