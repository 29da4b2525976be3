"""The seats of a table that is being set, each of which is pressed to change it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import cos, sin, tau

from bsgame.model.table import Player
from bsgame.text import setup as words
from bsgame.text.joining import facts
from bsgame.text.levels import level_name
from bsgame.text.names import full_name
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_cells, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size

Edit = Callable[[int], object]


def draw_seats(ui: GameFrame, box: Box, players: Sequence[Player], edit: Edit) -> None:
    """Round a table. On a compact page they are rows, cut off the top of `box`."""
    count = len(players)
    if ui.compact:
        places = cut_cells(box, count, 104, 118, 8)
    else:
        decor.table(ui, inset(box, 34, 56))
        places = [_round_the_table(box, seat, count) for seat in range(count)]
    for seat, (player, place) in enumerate(zip(players, places, strict=True)):
        _draw_seat(ui, place, seat, player, edit)


def _round_the_table(box: Box, seat: int, count: int) -> Box:
    width, height = (170, 186) if count <= 4 else (150, 160) if count <= 6 else (122, 126)
    # Evenly spaced, two of three would sit where the buttons in the middle end.
    turn = tau * ((0, 0.3, 0.7)[seat] if count == 3 else seat / count)
    x = box.centerx - sin(turn) * (box.w - width) / 2
    y = box.centery + cos(turn) * (box.h - height) / 2
    return box_at((x, y), width, height)


def _draw_seat(ui: GameFrame, box: Box, seat: int, player: Player, edit: Edit) -> None:
    name = full_name(player.name)
    kind = words.PERSON() if player.is_human else level_name(player.level)
    control = Control(
        f"seat.{seat}",
        box,
        partial(edit, seat),
        label=words.CHANGE_SEAT(number=seat + 1),
    )
    control.value = facts(name, kind)
    look = ui.add(control)
    plate = Box(box.x, box.bottom - 50, box.w, 50)
    size = box.h - 40
    ui.portrait(player.face, Box(box.centerx - size / 2, box.y, size, size))
    edge = palette.GOLD if player.is_human else palette.LINE
    ui.panel(plate, palette.HOVER if look.hovered else palette.PANEL, outline=edge)
    inner = inset(plate, 7, 3)
    ui.text(name, cut_top(inner, 24), Size.SMALL, face=Face.BOLD, align="centre", may_cut=True)
    ink = palette.GOLD if player.is_human else palette.MUTED
    ui.text(kind, inner, Size.CAPTION, ink, align="centre")
    if look.focused:
        ui.focus_ring(plate)
    if look.pointed_at:
        ui.tip = (control.label, box)
