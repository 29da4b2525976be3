"""What a solo player could have remembered: their cards in the pile, and who took what."""

from collections.abc import Sequence

from bsgame.core import View
from bsgame.model.table import Table
from bsgame.review.deductions import deductions
from bsgame.text import table as words
from bsgame.text.names import Who
from bsgame.ui.art.card_row import card_row
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, scrolling

_ROW = 96
_MOST_ROWS = 5


class DeductionsScene(Scene):
    overlay = True

    def __init__(self, app: App, table: Table, cast: Sequence[Who], view: View) -> None:
        super().__init__(app)
        self._table, self._cast = table, cast
        self._known = deductions(view)
        self.controls.focus = "known"

    def draw(self, ui: GameFrame) -> None:
        known = self._known
        count = 1 + len(known.seats)
        body = dialog(
            ui, 940, min(count, _MOST_ROWS) * _ROW + 156, words.WHAT_YOU_KNOW(), self.app.pop
        )
        footnote = words.KNOWN_FROM()
        ui.text(footnote, cut_bottom(body, 30, 12), Size.SMALL, palette.MUTED)
        with scrolling(ui, "known", body, None if ui.compact else count * _ROW) as content:
            badge, row = _row(ui, content, words.THE_PILE(), words.YOU_PUT_IN())
            ui.icon("cards", badge.center, min(44, badge.w), palette.GOLD)
            if known.pile:
                card_row(ui, known.pile, row)
            else:
                ui.text(words.NONE_IN_PILE(), row, Size.BODY, palette.MUTED)
            for seat, cards in known.seats.items():
                stale = self._staleness(known.laid_since[seat])
                badge, row = _row(ui, content, words.TOOK(name=self._cast[seat].name), stale)
                ui.head(self._table.seats[seat].face, badge.center, badge.w)
                card_row(ui, cards, row)

    def _staleness(self, laid: int) -> str:
        if not laid:
            return words.STILL_HOLDS()
        # A tally would do the counting that such a table leaves to its players.
        return words.PLAYED_SINCE() if self._table.options.hide_counts else words.LAID_SINCE(laid)

    def on_command(self, command: Command) -> None:
        if command is Command.DEDUCTIONS:
            self.app.pop()


def _row(ui: GameFrame, content: Box, title: str, detail: str) -> tuple[Box, Box]:
    """Returns the places for a picture and for the cards, which on a compact row go below."""
    box = cut_top(content, _ROW - 8 + 32 * ui.compact, 8)
    ui.panel(box, palette.RAISED)
    inner = inset(box, 12, 8)
    if ui.compact:
        header = cut_top(inner, 30, 4)
        badge = cut_left(header, 30, 8)
        cut_right(header, ui.text(detail, header, Size.SMALL, palette.MUTED, align="right").w, 8)
        ui.text(title, header, Size.BODY, face=Face.BOLD, may_cut=True)
        return badge, inner
    lines = Box(inner.x + 76, inner.y + 6, 244, inner.h - 12)
    ui.text(title, cut_top(lines, 32), Size.BODY, face=Face.BOLD, may_cut=True)
    ui.text(detail, lines, Size.SMALL, palette.MUTED)
    return cut_left(inner, 64, 264), inner
