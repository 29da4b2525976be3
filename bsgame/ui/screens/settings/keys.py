"""Remapping the keys."""

from functools import partial

from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.command_words import COMMAND_GROUPS, COMMAND_WORDS
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import DEFAULT_KEYS, Command, Keymap
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import columns, cut_bottom, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, dialog, heading, page, tile

# These only ever change another key, or belong to the desktop.
_MODIFIERS = ("shift", "ctrl", "alt", "alt gr", "meta", "super", "gui")


class KeysScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.controls.focus = f"key.{Command.CALL}"

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, "Keys", self.app.pop)
        footer = cut_bottom(body, 52, 12)
        reset = partial(self.app.change_settings, keys={})
        changes = self.app.keymap.changes()
        place = cut_right(footer, 280, 16)
        button(ui, "reset", place, "Reset to defaults", reset, enabled=bool(changes))
        advice = "Choose an action, then press its new key. If that key is in use, the two swap."
        ui.text(advice, footer, Size.BODY, palette.MUTED)
        for (title, group), column in zip(COMMAND_GROUPS.items(), columns(body, 3), strict=True):
            decor.board(ui, column)
            inner = inset(column, 16, 12)
            heading(ui, title, inset(cut_top(inner, 30, 6), 12, 0))
            for command, words in group.items():
                row = cut_top(inner, 44, 6)
                tile(ui, f"key.{command}", row, partial(self._ask, command))
                row = inset(row, 12, 6)
                key = cut_right(row, 108, 8)
                ink = palette.GOLD if command in changes else palette.CREAM
                ui.panel(key, palette.NIGHT, radius=8, outline=palette.LINE, line=1)
                label = self.app.keymap.label(command)
                ui.text(label, inset(key, 4), Size.SMALL, ink, face=Face.BOLD, align="centre")
                ui.text(words, row, Size.BODY)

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
        body = dialog(ui, 620, 280, "Press a key", self.app.pop)
        button(ui, "cancel", cut_bottom(body, 56, 10), "Cancel", self.app.pop, default=True)
        now = self.app.keymap.label(self._command)
        words = f"The next key that you press replaces {now} for “{COMMAND_WORDS[self._command]}”."
        ui.paragraph(words, body, Size.BODY, palette.MUTED)

    def _bind(self, key: str) -> None:
        keymap = Keymap(self.app.settings.keys)
        other = keymap.command_for(key)
        keymap.bind(self._command, key)
        self.app.change_settings(keys=keymap.changes())
        if other not in (None, self._command):
            self.app.notify(f"“{COMMAND_WORDS[other]}” is now {keymap.label(other)}.")
