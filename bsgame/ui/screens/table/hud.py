"""The corners of the table: the short log, and the row of tools."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bsgame.match.watching import Watching
from bsgame.text import table as words
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.narration import LogLine, log_lines
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_right, cut_top, inset, rows
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import icon_button
from bsgame.ui.toolkit.widgets.buttons import with_key

_LINES, _LINE_HEIGHT = 3, 25
# Enough events to hold that many lines.
_RECENT = 14


class Tool(NamedTuple):
    icon: str
    tip: str
    command: Command
    press: Callable[[], object]
    enabled: bool = True


def draw_short_log(shown: TableFrame, watching: Watching, open_log: Callable[[], object]) -> None:
    basis = (shown.view, watching.marked, watching.stares, shown.ui.attention)
    shown.cache.draw(shown.ui, "short log", basis, partial(_draw_log, shown, watching, open_log))


def _draw_log(shown: TableFrame, watching: Watching, open_log: Callable[[], object]) -> None:
    ui, box = shown.ui, Box(shown.layout.log)
    # At a shared screen the log is the room's, even while a hand is open.
    marked = () if shown.shared else watching.marked(shown.view.seat)
    events, stares = shown.view.history[-_RECENT:], watching.stares
    recent = list(log_lines(events, shown.cast, marked, stares, in_full=False))[-_LINES:]
    latest = recent[-1].sentence if recent else ""
    if ui.compact:
        icon_button(ui, "log", box, "log", open_log, tip=words.WHOLE_GAME(), command=Command.LOG)
        ui.added[-1].value = latest
        return
    box.h -= _LINE_HEIGHT * (_LINES - max(1, len(recent)))
    look = ui.add(
        Control("log", box, open_log, Command.LOG, label=words.WHOLE_GAME(), value=latest)
    )
    ui.panel(box, palette.GLASS, outline=palette.LINE if look.hovered else None)
    shown.cache.draw(ui, "log", (recent,), partial(_draw_lines, shown, box, recent), shown.budget)
    if look.focused:
        ui.focus_ring(box)
    if look.pointed_at:
        ui.tip = (with_key(ui, words.WHOLE_GAME(), Command.LOG), box)


def _draw_lines(shown: TableFrame, box: Box, recent: Sequence[LogLine]) -> None:
    ui, inner = shown.ui, inset(box, 12, 7)
    ui.icon("log", cut_top(cut_right(inner, 18, 4), _LINE_HEIGHT).center, 18, palette.MUTED)
    for entry, line in zip(recent, rows(inner, len(recent), 0), strict=True):
        latest = entry is recent[-1]
        ink, face = (palette.CREAM, Face.BOLD) if latest else (palette.MUTED, Face.TEXT)
        ui.text(entry.sentence, line, Size.SMALL, ink, face=face, may_cut=True)


def draw_tools(shown: TableFrame, tools: Sequence[Tool]) -> None:
    # What a tool does when pressed depends only on the view and the settings.
    basis = (shown.view, [(t.icon, t.tip, t.enabled) for t in tools], shown.ui.attention)
    shown.cache.draw(shown.ui, "tools", basis, partial(_draw_row, shown, tools))


def _draw_row(shown: TableFrame, tools: Sequence[Tool]) -> None:
    room = Box(shown.layout.tools)
    boxes = [cut_right(room, room.h, 7) for _ in tools][::-1]
    for tool, box in zip(tools, boxes, strict=True):
        icon_button(
            shown.ui,
            f"tool.{tool.icon}",
            box,
            tool.icon,
            tool.press,
            tip=tool.tip,
            command=tool.command,
            enabled=tool.enabled,
        )
