"""Where the title's buttons go, and the big ones that start a game."""

from collections.abc import Callable
from typing import NamedTuple

from bsgame.text.joining import facts
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.sight_button import BARE_WIDTH
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, blank_button

_WIDTH = 780


class Places(NamedTuple):
    # Round all of the others, in a compact menu.
    board: Box
    deals: Box
    links: list[Box]
    tools: list[Box]
    who: Box


def menu_places(ui: GameFrame) -> Places:
    stage = ui.stage
    if ui.compact:
        board = at_the_foot(ui, 296)
        menu = inset(board, 10, 8)
        deals, links = cut_top(menu, 90, 6), grid(cut_top(menu, 135, 6), 3, 3, 6)
        tools = columns(cut_right(menu, 3 * menu.h + 16), 3, 8)
        return Places(board, deals, links, tools, cut_left(menu, 2 * links[0].w + 6))
    menu = box_at((stage.centerx, stage.y + 580), _WIDTH, 196)
    deals, ways = cut_top(menu, 108, 16), cut_top(menu, 64)
    pages = box_at((stage.centerx, stage.bottom - 56), _WIDTH, 52)
    links = [*columns(ways, 4, 10), *columns(pages, 4, 10)]
    tools = columns(Box(stage.right - 200, pages.y, 176, 52), 3, 10)
    return Places(stage, deals, links, tools, Box(stage.x + 24, pages.y, 200, 52))


def sight_place(ui: GameFrame) -> Box:
    """Over the tools, or in a corner that a compact menu leaves free."""
    if ui.compact:
        return Box(ui.stage.x + 12, ui.stage.y + 12, BARE_WIDTH, 52)
    return Box(ui.stage.right - 24 - BARE_WIDTH, ui.stage.bottom - 140, BARE_WIDTH, 50)


def at_the_foot(ui: GameFrame, height: float) -> Box:
    """For a compact board, which leaves as much of the picture as it can."""
    width = min(_WIDTH, ui.stage.w - 12)
    return box_at((ui.stage.centerx, ui.stage.bottom - 6 - height / 2), width, height)


def big_button(
    ui: GameFrame,
    name: str,
    box: Box,
    label: str,
    lines: list[str],
    on_press: Callable[[], object],
    style: Style,
) -> None:
    control = Control(name, box, on_press, label=label, value=facts(*lines))
    control.default = style is Style.PRIMARY
    face, ink = blank_button(ui, control, style)
    inner = inset(face, 2, 3 if ui.compact else 7)
    if box.w > 500:
        lines = [control.value]
    size = Size.HERO if len(lines) == 1 else Size.HEADING
    height = inner.h - 23 * len(lines) - 2 if ui.compact else size * 1.3
    ui.text(label, cut_top(inner, height), size, ink, face=Face.DISPLAY, align="centre")
    for line in lines:
        ui.text(
            line, cut_top(inner, 23), Size.SMALL, ink, face=Face.BOLD, align="centre", may_cut=True
        )
