"""Lines, bars and rings. Values are shares, from 0 to 1."""

import math
from typing import NamedTuple

import pygame

from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, Point
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render.shapes import paint, svg


class Series(NamedTuple):
    """Evenly spaced heights."""

    shares: tuple[float, ...]
    colour: Colour


def lines(ui: Frame, box: Box, series: tuple[Series, ...], width: float) -> None:
    size = (ui.px(box.w), ui.px(box.h))
    ui.put(ui.picture(_lines, size, round(width * ui.scale, 1), series), box.center)


def bar(ui: Frame, box: Box, share: float, colour: Colour) -> None:
    """A track that fills from its left."""
    ui.panel(box, palette.NIGHT, radius=box.h, outline=palette.LINE, line=1)
    with ui.clipped(Box(box.x, box.y, box.w * share, box.h)):
        ui.panel(box, colour, radius=box.h)


def ring(ui: Frame, centre: Point, side: float, share: float, colour: Colour) -> None:
    """A dial that fills clockwise from its top."""
    ui.put(ui.picture(_ring, ui.px(side), round(share, 3), colour), centre)


def _lines(size: tuple[int, int], width: float, series: tuple[Series, ...]) -> pygame.Surface:
    margin, body = math.ceil(width), ""
    for shares, colour in series:
        stride = size[0] / max(1, len(shares) - 1)
        points = " ".join(
            f"{margin + index * stride:.1f},{margin + (1 - share) * size[1]:.1f}"
            for index, share in enumerate(shares)
        )
        body += (
            f'<polyline points="{points}" fill="none" {paint("stroke", colour)} '
            f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>'
        )
    return svg((size[0] + 2 * margin, size[1] + 2 * margin), body)


def _ring(side: int, share: float, colour: Colour) -> pygame.Surface:
    middle, width = side / 2, side * 0.11
    radius = middle - width / 2 - 1
    stroke = f'fill="none" stroke-width="{width:.1f}" stroke-linecap="round"'
    whole = colour if share >= 1 else palette.RAISED
    body = f'<circle cx="{middle}" cy="{middle}" r="{radius}" {stroke} {paint("stroke", whole)}/>'
    if 0 < share < 1:
        angle = 2 * math.pi * share
        end = f"{middle + radius * math.sin(angle):.2f} {middle - radius * math.cos(angle):.2f}"
        arc = f"M{middle} {middle - radius}A{radius} {radius} 0 {int(share > 0.5)} 1 {end}"
        body += f'<path d="{arc}" {stroke} {paint("stroke", colour)}/>'
    return svg((side, side), body)
