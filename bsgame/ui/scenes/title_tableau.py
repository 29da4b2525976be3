"""The picture on the title screen: the game's name in lights, over five who wait to play."""

from bsgame.ui import decor, palette
from bsgame.ui.art import Mood
from bsgame.ui.fonts import Face
from bsgame.ui.frame import Frame
from bsgame.ui.geometry import Box, box_at, cut_bottom, inset
from bsgame.ui.render import text
from bsgame.ui.shouts import game_title

# Each with its distance from the middle, and the outer ones first so that they sit behind.
_CAST = (
    ("clover", Mood.NERVOUS, -470),
    ("velvet", Mood.GLOATING, 470),
    ("minerva", Mood.THINKING, -240),
    ("duke", Mood.NEUTRAL, 240),
    ("sly", Mood.CONFIDENT, 0),
)
_PORTRAIT = 236
_BEAT, _BLINK = 1.6, 0.14
# Who blinks on each beat, and looks another way afterwards.
_BLINKERS = (4, 0, 3, 2, 1, 4, 3, 0, 1, 2)
_GLANCES = ((0, 0), (1, 0), (0, 0), (-1, 0))
_SIGN = (74, 18, 26)
_BULBS_ACROSS, _BULBS_DOWN = 24, 5


def draw_tableau(ui: Frame) -> None:
    ui.room()
    middle, top = ui.width / 2, ui.stage.y
    _draw_sign(ui, box_at((middle, top + 104), 780, 176))
    ellipse = Box(middle - 900, top + 420, 1800, max(800, 2 * (ui.height - top - 420)))
    _draw_cast(ui, ellipse)
    decor.table(ui, ellipse)
    decor.fan(ui, "? ? ? ?", (middle - 500, top + 616), 88, 11, -8)
    decor.fan(ui, "AH AC AS 3D", (middle + 500, top + 616), 88, 12, 8)


def _draw_sign(ui: Frame, box: Box) -> None:
    ui.glow(box, (*palette.GOLD, 70), radius=24, blur=26)
    ui.panel(box, _SIGN, radius=24, outline=palette.GOLD, line=3)
    wire = inset(box, 17)
    for column in range(_BULBS_ACROSS + 1):
        for row in range(_BULBS_DOWN + 1):
            if column in (0, _BULBS_ACROSS) or row in (0, _BULBS_DOWN):
                x = wire.x + wire.w * column / _BULBS_ACROSS
                bulb = box_at((x, wire.y + wire.h * row / _BULBS_DOWN), 10, 10)
                ui.panel(bulb, palette.CREAM, radius=5, outline=palette.GOLD)
    inner = inset(box, 30, 24)
    motto = "The card game of barefaced lies"
    ui.text(motto, cut_bottom(inner, 32), 21, face=Face.ITALIC, align="centre")
    title = game_title(ui.settings.shout)
    for drop, colour in ((12, palette.NIGHT), (9, palette.RED), (5, palette.GOLD)):
        layer = ui.picture(text.lettering, title, Face.DISPLAY, ui.px(96), colour)
        ui.put(layer, (inner.centerx, inner.centery + drop))


def _draw_cast(ui: Frame, ellipse: Box) -> None:
    """One of them blinks on each beat, so two frames a beat are all that it costs."""
    alive = ui.live and not ui.settings.reduced_motion
    beat, into = divmod(ui.now if alive else _BLINK, _BEAT)
    if alive:
        ui.redraw_in((_BLINK if into < _BLINK else _BEAT) - into)
    rounds, step = divmod(int(beat), len(_BLINKERS))
    for index, (face, mood, across) in enumerate(_CAST):
        blinks = rounds * _BLINKERS.count(index) + _BLINKERS[: step + 1].count(index)
        gaze = _GLANCES[(blinks + index + 1) % len(_GLANCES)]
        seat = decor.seat_behind(ellipse, ellipse.centerx + across, _PORTRAIT)
        ui.portrait(face, seat, mood, gaze, _BLINKERS[step] == index and into < _BLINK)
