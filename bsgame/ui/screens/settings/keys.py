"""Remapping the keys."""

from functools import partial

from bsgame.text import keys as words
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import DEFAULT_KEYS, Command, Keymap
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    columns,
    cut_bottom,
    cut_cells,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    beside_title,
    button,
    cut_paragraph,
    dialog,
    fitted_paragraph,
    fitted_text,
    heading,
    page,
    scrolling,
    tile,
)

# These only ever change another key, or belong to the desktop.
_MODIFIERS = ("shift", "ctrl", "alt", "alt gr", "meta", "super", "gui")


class KeysScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # An enlarged page opens at its top, where the table's keys are out of sight.
        first = next(iter(words.command_groups().values())) if app.frame.compact else [Command.CALL]
        self.controls.focus = f"key.{next(iter(first))}"

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.TITLE(), self.app.pop)
        reset = partial(self.app.change_settings, keys={})
        changes = self.app.keymap.changes()
        button(
            ui, "reset", beside_title(ui, body, 280), words.RESET(), reset, enabled=bool(changes)
        )
        groups = words.command_groups()
        if ui.compact:
            self._draw_compact(ui, body, groups)
            return
        fitted_text(ui, words.HOW_TO_CHANGE(), cut_bottom(body, 36, 8), Size.BODY, palette.MUTED)
        for (title, group), column in zip(groups.items(), columns(body, 3), strict=True):
            decor.board(ui, column)
            inner = inset(column, 16, 12)
            heading(ui, title, inset(cut_top(inner, 30, 6), 12, 0))
            with scrolling(ui, f"group.{next(iter(group))}", inner, 50 * len(group) - 6) as content:
                for command, does in group.items():
                    self._draw_key(ui, cut_top(content, 44, 6), command, does)

    def _draw_compact(self, ui: GameFrame, body: Box, groups: dict[str, dict[str, str]]) -> None:
        with scrolling_board(ui, body) as content:
            cut_paragraph(ui, words.HOW_TO_CHANGE(), content, Size.BODY, palette.MUTED)
            for title, group in groups.items():
                heading(ui, title, cut_top(content, 30, 4))
                places = cut_cells(content, len(group), 460, 56, 6)
                for (command, does), place in zip(group.items(), places, strict=True):
                    self._draw_key(ui, place, command, does)

    def _draw_key(self, ui: GameFrame, row: Box, command: str, does: str) -> None:
        label, ask = self.app.keymap.label(command), partial(self._ask, Command(command))
        tile(ui, f"key.{command}", row, ask, label=does, value=label)
        row = inset(row, 12, 0)
        width = 108 if ui.fits(label, 100, Size.SMALL, Face.BOLD) else 128
        key = inset(cut_right(row, width, 8), 0, 6)
        ink = palette.GOLD if command in self.app.keymap.changes() else palette.CREAM
        ui.panel(key, palette.NIGHT, radius=8, outline=palette.LINE, line=1)
        ui.text(label, inset(key, 4), Size.SMALL, ink, face=Face.BOLD, align="centre")
        fitted_text(ui, does, row, Size.BODY)

    def _ask(self, command: Command) -> None:
        self.app.push(KeyPromptScene(self.app, command))


class KeyPromptScene(Scene):
    overlay = True

    def __init__(self, app: App, command: Command) -> None:
        super().__init__(app)
        self._command = command

    def capture_key(self, key: str) -> bool:
        if not key or key.removeprefix("left ").removeprefix("right ") in _MODIFIERS:
            return True
        self.app.pop()
        if key != DEFAULT_KEYS[Command.BACK] or self._command is Command.BACK:
            self._bind(key)
        return True

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 620, 280, words.PRESS_A_KEY(), self.app.pop)
        button(ui, "cancel", cut_bottom(body, 56, 10), words.CANCEL(), self.app.pop, default=True)
        now = self.app.keymap.label(self._command)
        prompt = words.REPLACING(key=now, command=words.command_label(self._command))
        fitted_paragraph(ui, prompt, body, Size.BODY, palette.MUTED)

    def _bind(self, key: str) -> None:
        keymap = Keymap(self.app.settings.keys)
        other = keymap.command_for(key)
        keymap.bind(self._command, key)
        self.app.change_settings(keys=keymap.changes())
        if other not in (None, self._command):
            does = words.command_label(other)
            self.app.notify(words.SWAPPED(command=does, key=keymap.label(other)))
