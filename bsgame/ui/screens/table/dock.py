"""The controls right of the viewer's hand. Calling and playing never share a place or a key."""

from collections.abc import Sequence

from bsgame.core import View
from bsgame.text import table as words
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.offers import Offer, call_offer, main_offer, picking_offer
from bsgame.ui.screens.table.own_corner import draw_acting_and_extras
from bsgame.ui.screens.table.rank_chooser import draw_rank_chooser, labelled_row
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import segments

_MAIN_HEIGHT, _ROW_HEIGHT, _GAP = 84, 50, 6


def draw_dock(shown: TableFrame, moves: Moves) -> None:
    if call := call_offer(shown, moves):
        call.draw(shown.ui, cut_top(Box(shown.layout.actions), 80), Size.HEADING, Face.DISPLAY)
    if main := main_offer(shown, moves):
        main.draw(shown.ui, _main_row(shown))
    if shown.prompt.turn:
        _draw_turn(shown, moves, shown.prompt.turn)
    elif shown.view.seat in shown.prompt.callers:
        draw_timer(shown)


def draw_endings(shown: TableFrame, offers: Sequence[Offer]) -> None:
    *others, main = offers
    main.draw(shown.ui, _main_row(shown))
    for index, offer in enumerate(reversed(others)):
        offer.draw(shown.ui, _middle_row(shown).move(0, -index * (_ROW_HEIGHT + _GAP)))


def draw_timer(shown: TableFrame) -> None:
    """The time that is left to call."""
    ui, clock = shown.ui, shown.prompt.call_clock
    if shown.prompt.curtain or (ui.compact and clock is None):
        return
    strip = box_at(_middle_row(shown).center, shown.layout.actions.w - 12, 24)
    if clock is None:
        ui.panel(strip, (*palette.NIGHT, 190), radius=12)
        ui.text(words.NO_HURRY(), strip, Size.CAPTION, align="centre")
        return
    status = shown.layout.status
    bar = Box(status.x, status.y - 8, status.w, 5) if ui.compact else inset(strip, 0, 6)
    ui.panel(inset(bar, -2), palette.NIGHT, radius=8)
    with ui.clipped(Box(bar.x, bar.y - 1, bar.w * clock.left / clock.seconds, bar.h + 2)):
        ui.panel(bar, palette.GOLD if clock.left > 1 else palette.CORAL, radius=6)


def _main_row(shown: TableFrame) -> Box:
    return cut_bottom(Box(shown.layout.actions), _MAIN_HEIGHT)


def _middle_row(shown: TableFrame) -> Box:
    room = Box(shown.layout.actions)
    cut_bottom(room, _MAIN_HEIGHT, _GAP)
    return cut_bottom(room, _ROW_HEIGHT)


def _draw_turn(shown: TableFrame, moves: Moves, turn: View) -> None:
    ui, picking, row = shown.ui, moves.picking, _middle_row(shown)
    if (play := picking.play(turn)) and len(counts := picking.counts(turn)) > 1:
        box, numbers = (
            labelled_row(ui, row, words.ADMIT(), Command.SNEAK),
            {n: str(n) for n in counts},
        )
        segments(ui, "count", box, numbers, play.count, picking.choose_count, label=words.ADMIT())
    elif offer := picking_offer(moves, turn):
        offer.draw(ui, row, Size.SMALL if picking.picked else Size.BODY)
    draw_rank_chooser(shown, picking, turn)
    draw_acting_and_extras(shown, moves, turn)
