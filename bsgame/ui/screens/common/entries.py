"""Cards for a compact page: a picture, and lines that take the room they need at any text size."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_top, inset
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import cut_paragraph

_MARGIN, _GAP, _ICON_ROOM = 10, 8, 28


class Line(NamedTuple):
    words: str
    size: float = Size.SMALL
    colour: Colour = palette.CREAM
    face: Face = Face.TEXT
    icon: str | None = None


def title_line(words: str, colour: Colour = palette.CREAM) -> Line:
    return Line(words, Size.BODY, colour, Face.BOLD)


def cut_entry(
    ui: GameFrame,
    box: Box,
    lines: Sequence[Line],
    picture: float = 0,
    ground: Callable[[Box], object] | None = None,
) -> Box:
    """Takes a card off the top of `box`, and returns a square of side `picture` on its left.

    `ground` draws what it stands on, such as a tile, in place of a plain panel.
    """
    lines, beside = [line for line in lines if line.words], picture + _MARGIN * bool(picture)
    width = box.w - 2 * (_MARGIN + 4) - beside
    height = sum(
        ui.paragraph_height(line.words, width - _ICON_ROOM * bool(line.icon), line.size, line.face)
        for line in lines
    )
    card = cut_top(box, max(height, picture) + 2 * _MARGIN, _GAP)
    if ground:
        ground(card)
    else:
        ui.panel(card, palette.PANEL, outline=palette.LINE, line=1)
    inner = inset(card, _MARGIN + 4, _MARGIN)
    square = box_at(cut_left(inner, picture, beside - picture).center, picture, picture)
    cut_top(inner, (inner.h - height) / 2)
    for said, size, colour, face, icon in lines:
        room = Box(inner)
        if icon:
            ui.icon(icon, (cut_left(room, _ICON_ROOM).x + 10, room.y + size * 0.68), 20, colour)
        cut_paragraph(ui, said, room, size, colour, face=face, gap=0)
        cut_top(inner, room.y - inner.y)
    return square
