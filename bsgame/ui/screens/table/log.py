"""The game's whole public history."""

from collections.abc import Sequence
from math import inf

from bsgame.model.table import Table
from bsgame.text import signs
from bsgame.text import table as words
from bsgame.text.joining import facts
from bsgame.text.reader import by_rank
from bsgame.ui.art.card_row import card_row
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.narration import LogLine
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.canvas import Align
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_left, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_text, scrolling

_ROW = 54


class LogScene(Scene):
    overlay = True

    def __init__(self, app: App, table: Table, entries: Sequence[LogLine]) -> None:
        super().__init__(app)
        self._table = table
        self._entries = entries
        self.controls.scrolled["lines"] = inf
        self.controls.focus = "lines"

    def draw(self, ui: GameFrame) -> None:
        body = dialog(
            ui,
            940,
            min(720, 110 + _ROW * max(4, len(self._entries))),
            words.GAME_SO_FAR(),
            self.app.pop,
        )
        with scrolling(ui, "lines", body, len(self._entries) * _ROW) as content:
            first = int((body.y - content.y) // _ROW)
            for index, entry in enumerate(
                self._entries[first : first + int(body.h // _ROW) + 2], first
            ):
                row = Box(content.x, content.y + index * _ROW, content.w, _ROW)
                if entry.cards:
                    ui.panel(inset(row, 0, 1), palette.RAISED, radius=10)
                self._draw_entry(ui, inset(row, 8, 0), entry)

    def on_command(self, command: Command) -> None:
        if command is Command.LOG:
            self.app.pop()

    def _draw_entry(self, ui: GameFrame, row: Box, entry: LogLine) -> None:
        if entry.seat is not None:
            ui.head(self._table.seats[entry.seat].face, cut_left(row, 42, 12).center, 42)
        if entry.cards:
            width = min(240, 40 * len(entry.cards)) if ui.compact else 240
            card_row(ui, entry.cards, inset(cut_right(row, width), 0, 3))
        # A compact row has a second line for what a wide one has at its right.
        second = ui.compact and (entry.signs is not None or entry.verdict)
        notes = cut_bottom(row, _ROW / 2).move(0, -2) if second else row
        if entry.signs is not None:
            place = cut_right(notes, notes.w - 90 if second else 290, 8)
            fitted_text(
                ui, signs.listed(entry.signs), place, Size.SMALL, palette.GOLD, align="right"
            )
        if entry.verdict:
            place = notes if second else cut_right(row, 100, 8).move(-10, 0)
            align: Align = "left" if second else "right"
            # The cards beside it are too small for someone who needs large text.
            said = facts(entry.verdict, by_rank(sorted(entry.cards)) if second else "")
            ui.text(
                said, place, Size.SMALL, palette.MUTED, face=Face.ITALIC, align=align, may_cut=True
            )
        if ui.compact and not second:
            fitted_text(ui, entry.sentence, row.inflate(0, 1), Size.BODY)
        else:
            ui.text(entry.sentence, row, Size.BODY, may_cut=True)
