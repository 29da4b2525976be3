"""A face that comes out of its seat and fills a frame."""

from functools import partial

import pygame

from bsgame.match.timing import STRETCH
from bsgame.ui import art
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.faces import Gaze
from bsgame.ui.art.signs import Frames, frames_at
from bsgame.ui.screens.table.beats import Flipping, Poised, Revealing, Stamping, Staring
from bsgame.ui.screens.table.drama import is_deciding
from bsgame.ui.screens.table.figures import face_of, look_of
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, lerp
from bsgame.ui.toolkit.geometry import Box, box_at
from bsgame.ui.toolkit.render import shapes

_SPOTLIGHT = 16
_SINKING_IN = 0.5
_APPROACH_SECONDS = 0.2
# Each size on the way is a picture, and each shade of the room repaints the window.
_STEPS = 3
_DARKNESS = 0.66
_LIT = (74, 62, 84)


def draw_stare(shown: TableFrame, stare: Staring) -> None:
    ui, still = shown.ui, shown.ui.settings.reduced_motion
    near = 1.0 if still else _nearness(min(shown.age, shown.beat.seconds - shown.age))
    # Signs keep their own speed at every pace.
    age = max(0.0, shown.age - _APPROACH_SECONDS) * STRETCH[ui.settings.pace]
    signs = frames_at(stare.signs, None if still else age, eager=True) if near == 1 else ()
    ui.shade(_DARKNESS * near)
    _draw_close_up(shown, stare.seat, shown.layout.stare, near, (0, 0), signs)


def is_face_off(shown: TableFrame) -> bool:
    """From the shout until the verdict has sunk in, when it gives way to what is said of it."""
    motion = shown.beat.motion
    sinking_in = isinstance(motion, Stamping) and shown.progress < _SINKING_IN
    return (sinking_in or isinstance(motion, Poised | Flipping)) and is_deciding(shown.view)


def draw_face_off(shown: TableFrame, motion: Revealing) -> None:
    """The caller and the claimant face each other across the deciding cards."""
    layout, call, count = shown.layout, motion.call, len(motion.cards)
    near = _nearness(shown.age) if isinstance(motion, Poised) else 1.0
    seats = sorted((call.caller, call.claimant), key=lambda seat: layout.portrait_of(seat).centerx)
    for seat, side in zip(seats, (-1, 1), strict=True):
        _draw_close_up(shown, seat, layout.face_off(side), near, (-side, 0))
    lit = (layout.revealed + 2 * _SPOTLIGHT, round(layout.revealed * CARD_ASPECT) + 2 * _SPOTLIGHT)
    first, last = (box_at(layout.in_reveal(index, count).centre, *lit) for index in (0, count - 1))
    shown.ui.glow(first.union(last), (*palette.GOLD, 170), radius=40, blur=30)


def forget_close_ups(shown: TableFrame) -> None:
    """Or the next would show the last one's face, until its own was painted."""
    for facing in (-1, 0, 1):
        shown.budget.forget(("close", facing))


def _nearness(age: float) -> float:
    return round(clamp(age / _APPROACH_SECONDS) * _STEPS) / _STEPS


def _draw_close_up(
    shown: TableFrame, seat: int, box: Box, near: float, gaze: Gaze, signs: Frames = ()
) -> None:
    """`near` is how far it has come from its seat towards `box`."""
    if not near:
        return
    ui, start = shown.ui, shown.layout.portrait_of(seat)
    centre = (lerp(start.centerx, box.centerx, near), lerp(start.centery, box.centery, near))
    mood = look_of(shown, seat, shown.beat.moods.get(seat)).mood
    looks = (face_of(shown, seat), ui.px(lerp(start.w, box.w, near)), mood, gaze, signs)
    ui.put(shown.budget.latest(ui, ("close", gaze[0]), partial(ui.picture, framed, *looks)), centre)


def framed(face: str, size: int, mood: art.Mood, gaze: Gaze, signs: Frames) -> pygame.Surface:
    line, radius = max(2, size // 110), size // 16
    surface = shapes.rounded((size, size), radius, _LIT, palette.GOLD, line)
    bust = art.portrait(face, size - radius, mood, gaze, signs=signs)
    surface.blit(bust, bust.get_rect(midbottom=(size // 2, size - line)))
    return surface
