"""The big moments, written across the table: a shout, a jump, going out."""

from functools import partial
from math import cos, pi, sin

import pygame

from bsgame.ui.screens.table.beats import Banner
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import ease_out, lerp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render import shapes, text
from bsgame.ui.toolkit.render.pictures import Picture

_SPIKES = 17
_FLIGHT_SECONDS = 0.12
_SMALL = 0.5


def draw_banner(shown: TableFrame, banner: Banner) -> None:
    """It flies from whoever speaks to the middle of the table, and rattles as it lands."""
    ui, layout, box = shown.ui, shown.layout, shown.layout.banner
    flown = ease_out(shown.age / _FLIGHT_SECONDS)
    start, _ = layout.mouth_of(banner.seat)
    x = lerp(start[0], box.centerx, flown) + shown.tremor(10, _FLIGHT_SECONDS)
    y = lerp(start[1], box.centery, flown)

    def picture(zoom: float) -> Picture:
        size = (ui.px(box.w * zoom), ui.px(box.h * zoom))
        ink = palette.CREAM if banner.fill == palette.RED else palette.INK
        shape = ui.picture(burst, size, ui.fill(banner.fill))
        return ui.picture(lettered, shape, banner.words, ink)

    if ready := shown.budget.picture(ui, partial(picture, 1.0 if flown > 0.8 else _SMALL)):
        ui.put(ready, (x, y))


def burst(size: tuple[int, int], fill: Colour) -> pygame.Surface:
    """A jagged balloon with a cream edge."""
    across, down = size[0] / 2, size[1] / 2
    corners = []
    for index in range(2 * _SPIKES):
        turn = pi * (index + 0.4 * sin(index * 2.3)) / _SPIKES
        reach = 0.74 if index % 2 else 0.9 + 0.05 * sin(index * 1.7)
        # Squarer than an ellipse, to hold a long word.
        bulge = (abs(cos(turn)) ** 2.8 + abs(sin(turn)) ** 2.8) ** (-1 / 2.8) * reach
        corners.append((across * (1 + bulge * cos(turn)), down * (1 + bulge * sin(turn))))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return shapes.svg(
        size,
        f'<polygon points="{points}" {shapes.paint("fill", fill)} stroke-linejoin="round" '
        f'{shapes.paint("stroke", palette.CREAM)} stroke-width="{down * 0.05:.1f}"/>',
    )


def lettered(shape: pygame.Surface, words: str, ink: Colour) -> pygame.Surface:
    surface, room = shape.copy(), round(shape.width * 0.66)
    tallest = round(shape.height * 0.38)
    snug = tallest * room // max(1, text.width_of(words, Face.DISPLAY, tallest))
    words, pixels = text.fitted(words, Face.DISPLAY, max(1, min(tallest, snug)), room)
    top = shape.height / 2 - text.middle_of(words, Face.DISPLAY, pixels)
    shadow = palette.INK if ink == palette.CREAM else palette.CREAM
    for colour, drop in ((shadow, pixels * 0.05), (ink, 0.0)):
        word = text.lettering(words, Face.DISPLAY, pixels, colour)
        surface.blit(word, ((shape.width - word.width) / 2, top + drop))
    return surface
