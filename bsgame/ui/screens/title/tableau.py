"""The picture on the title screen: the game's name in lights, over five who wait to play."""

from bsgame.text.shouts import game_title
from bsgame.text.title import MOTTO
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.seating import title_seats, title_sign, title_table
from bsgame.ui.toolkit import easing, palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import box_at, cut_bottom, inset
from bsgame.ui.toolkit.render import text
from bsgame.ui.toolkit.type_scale import Size

# In the order of their seats.
_CAST = (
    ("clover", Mood.NERVOUS),
    ("velvet", Mood.GLOATING),
    ("minerva", Mood.THINKING),
    ("duke", Mood.NEUTRAL),
    ("sly", Mood.CONFIDENT),
)
_FANS = (("? ? ? ?", -1, 11), ("AH AC AS 3D", 1, 12))
_BEAT, _BLINK = 1.6, 0.14
# Who blinks on each beat, and looks another way afterwards.
_BLINKERS = (4, 0, 3, 2, 1, 4, 3, 0, 1, 2)
_GLANCES = ((0, 0), (1, 0), (0, 0), (-1, 0))
_SIGN = (74, 18, 26)
_BULBS_ACROSS, _BULBS_DOWN = 24, 5
# Letters that hang below the line, and would cover the motto.
_TAILED = frozenset("gjpqyçQ¿¡,друфцщДЦЩ")
# At launch they come in one at a time, which spreads their painting over several frames.
_STAGGER, _ARRIVING = 0.025, 0.2


def draw_empty_room(ui: GameFrame) -> None:
    """The tableau before anyone has come in."""
    ui.backdrop()
    with ui.zoomed(1), ui.as_picture():
        _draw_sign(ui)
        decor.table(ui, title_table(ui))


def draw_tableau(ui: GameFrame) -> None:
    ui.backdrop()
    with ui.zoomed(1), ui.as_picture():
        _draw_sign(ui)
        _draw_cast(ui)
        decor.table(ui, title_table(ui))
        _draw_fans(ui)


def _draw_fans(ui: GameFrame) -> None:
    for turn, (cards, side, spread) in enumerate(_FANS, 1):
        if (away := still_to_come(ui, 2 * turn)) < 1:
            x = ui.width / 2 + side * (500 + away * (ui.width / 2 - 360))
            decor.fan(ui, cards, (x, ui.stage.y + 580), 88, spread, 8 * side)


def still_to_come(ui: GameFrame, turn: int) -> float:
    """From 1, before the entrance of whatever comes in `turn`, down to 0."""
    progress = (ui.now - turn * _STAGGER) / _ARRIVING
    if progress >= 1 or not ui.live or ui.settings.reduced_motion:
        return 0
    ui.redraw_in()
    return 1 - easing.ease_out(progress)


def _draw_sign(ui: GameFrame) -> None:
    box = title_sign(ui)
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
    ui.text(MOTTO(), cut_bottom(inner, 32), Size.BODY, face=Face.ITALIC, align="centre")
    name = "? ? ?" if ui.settings.awaits_name else game_title(ui.settings.shout)
    size, lift = (Size.SIGN, 0) if _TAILED.isdisjoint(name) else (Size.SIGN * 0.8, 10)
    title, pixels = text.fitted(name, Face.DISPLAY, ui.px(size), ui.px(inner.w))
    for drop, colour in ((12, palette.NIGHT), (9, palette.RED), (5, palette.GOLD)):
        layer = ui.picture(text.lettering, title, Face.DISPLAY, pixels, colour)
        ui.put(layer, (inner.centerx, inner.centery + drop - lift))


def _draw_cast(ui: GameFrame) -> None:
    """One of them blinks on each beat, so two frames a beat are all that it costs."""
    alive = ui.live and not ui.settings.reduced_motion
    beat, into = divmod(ui.now if alive else _BLINK, _BEAT)
    if alive:
        ui.redraw_in((_BLINK if into < _BLINK else _BEAT) - into)
    rounds, step = divmod(int(beat), len(_BLINKERS))
    for index, ((face, mood), seat) in enumerate(zip(_CAST, title_seats(ui), strict=True)):
        blinks = rounds * _BLINKERS.count(index) + _BLINKERS[: step + 1].count(index)
        gaze = _GLANCES[(blinks + index + 1) % len(_GLANCES)]
        if (sunk := still_to_come(ui, len(_CAST) - 1 - index)) < 1:
            blink = beat > 0 and _BLINKERS[step] == index and into < _BLINK
            ui.portrait(face, seat.move(0, sunk * seat.h), mood, gaze, blink)
