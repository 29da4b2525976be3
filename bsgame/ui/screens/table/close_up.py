"""A face that comes out of its seat and fills a frame."""

from functools import partial

import pygame

from bsgame.match.timing import STRETCH
from bsgame.ui import art
from bsgame.ui.art.signs import Frames, frames_at
from bsgame.ui.screens.table.beats import Staring
from bsgame.ui.screens.table.figures import face_of, look_of
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, lerp
from bsgame.ui.toolkit.geometry import Box, box_at
from bsgame.ui.toolkit.render import shapes

_STARE_SIZE = 400
_APPROACH_SECONDS = 0.2
# Each size on the way is a picture, and each shade of the room repaints the window.
_STEPS = 3
_DARKNESS = 0.66
_LIT = (74, 62, 84)


def draw_stare(shown: TableFrame, stare: Staring) -> None:
    ui, layout, seconds = shown.ui, shown.layout, shown.beat.seconds
    still = ui.settings.reduced_motion
    near = 1.0 if still else nearness(min(shown.age, seconds - shown.age))
    # Signs keep their own speed at every pace.
    age = max(0.0, shown.age - _APPROACH_SECONDS) * STRETCH[ui.settings.pace]
    signs = frames_at(stare.signs, None if still else age, eager=True) if near == 1 else ()
    box = box_at(layout.status.midtop, _STARE_SIZE, _STARE_SIZE).move(0, -_STARE_SIZE / 2 - 14)
    ui.shade(_DARKNESS * near)
    draw_close_up(shown, stare.seat, box, near, signs)


def nearness(age: float) -> float:
    return round(clamp(age / _APPROACH_SECONDS) * _STEPS) / _STEPS


def draw_close_up(shown: TableFrame, seat: int, box: Box, near: float, signs: Frames = ()) -> None:
    """`near` is how far it has come towards `box`."""
    ui, layout = shown.ui, shown.layout
    if not near:
        return
    start = layout.seats[seat].portrait if seat in layout.seats else layout.own_face
    centre = (lerp(start.centerx, box.centerx, near), lerp(start.centery, box.centery, near))
    mood = look_of(shown, seat, shown.beat.moods.get(seat)).mood
    looks = (face_of(shown, seat), ui.px(lerp(start.w, box.w, near)), mood, signs)
    if near == 1:
        ui.put(
            shown.budget.latest(ui, (seat, "close"), partial(ui.picture, framed, *looks)), centre
        )
    elif coming := shown.budget.picture(ui, partial(ui.picture, framed, *looks)):
        ui.put(coming, centre)


def framed(face: str, size: int, mood: art.Mood, signs: Frames) -> pygame.Surface:
    line, radius = max(2, size // 110), size // 16
    surface = shapes.rounded((size, size), radius, _LIT, palette.GOLD, line)
    width = size - radius
    surface.blit(art.portrait(face, width, mood, signs=signs), (radius // 2, size - line - width))
    return surface
