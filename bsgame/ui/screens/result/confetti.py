"""A burst of confetti that is a pure function of time."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

import pygame

from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render.shapes import paint, svg

SECONDS = 2.8

_PIECES = 90
_COLOURS = (palette.GOLD, palette.CORAL, palette.MINT, palette.SKY, palette.LILAC, palette.CREAM)
_POSES = 12
_DRAG, _FALL, _FADE_SECONDS = 2.6, 260, 0.6


class _Piece(NamedTuple):
    across: float
    up: float
    delay: float
    spin: float
    colour: Colour


@cache
def _pieces() -> list[_Piece]:
    rng = Random(0)
    return [
        _Piece(
            rng.triangular(-520, 980, 60),
            rng.uniform(60, 560),
            rng.uniform(0, 0.35),
            rng.uniform(7, 17),
            _COLOURS[index % len(_COLOURS)],
        )
        for index in range(_PIECES)
    ]


def confetti(ui: GameFrame, origin: Point, age: float) -> None:
    """The burst from `origin`, `age` seconds after it went off."""
    if age >= SECONDS:
        return
    ui.redraw_in()
    for index, piece in enumerate(_pieces()):
        if (flown := age - piece.delay) > 0:
            spent = 1 - math.exp(-_DRAG * flown)
            x = origin[0] + piece.across * spent + 14 * math.sin(flown * piece.spin / 3)
            y = origin[1] - piece.up * spent + _FALL * (flown - spent / _DRAG)
            pose = int(index + flown * piece.spin) % _POSES
            scrap = ui.picture(_scrap, ui.px(22), piece.colour, pose)
            ui.put(scrap, (x, y), clamp((SECONDS - age) / _FADE_SECONDS))


def _scrap(side: int, colour: Colour, pose: int) -> pygame.Surface:
    turn = pose / _POSES
    width, height = side * 0.8, side * (0.14 + 0.32 * abs(math.cos(2 * math.pi * turn)))
    return svg(
        (side, side),
        f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="1" '
        f'transform="translate({side / 2} {side / 2}) rotate({180 * turn})" '
        f"{paint('fill', colour)}/>",
    )


def sunburst(side: int, colour: Colour) -> pygame.Surface:
    """Rays in a disc, to stand behind a winner."""
    middle, rays = side / 2, 14

    def rim(turn: float) -> str:
        angle = 2 * math.pi * turn / rays
        return f"{middle * (1 + math.sin(angle)):.1f} {middle * (1 - math.cos(angle)):.1f}"

    path = "".join(f"M{middle} {middle}L{rim(n - 0.27)}L{rim(n + 0.27)}Z" for n in range(rays))
    ink = f"#{bytes(colour[:3]).hex()}"
    return svg(
        (side, side),
        f'<defs><radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{middle}" '
        f'cy="{middle}" r="{middle}"><stop offset="0.1" stop-color="{ink}" stop-opacity="0.7"/>'
        f'<stop offset="1" stop-color="{ink}" stop-opacity="0"/></radialGradient></defs>'
        f'<circle cx="{middle}" cy="{middle}" r="{middle}" fill="url(#light)" opacity="0.4"/>'
        f'<path d="{path}" fill="url(#light)"/>',
    )
