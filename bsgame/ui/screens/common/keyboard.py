"""An on-screen keyboard, so that a mouse or a gamepad alone can enter a name."""

from collections.abc import Callable
from functools import partial

from bsgame.text import keyboard as words
from bsgame.text.widgets import DONE
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.geometry import Box, columns, cut_bottom, cut_left, cut_right, cut_top, grid
from bsgame.ui.toolkit.text_buffer import TextBuffer
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, dialog, segments
from bsgame.ui.toolkit.widgets.text_field import text_field

_ALPHABETS = {
    "abc": "abcdefghijklmnopqrstuvwxyz-’.&0123456789",
    "àéü": "àáâãäåæçčèéêëěğìíîïłñňòóôõöøřśşšßùúûüýżž",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяієїґў-.",
}


class KeyboardScene(Scene):
    """Edits `entry` in place, and a real keyboard still types. `on_done` follows its closing."""

    overlay = True

    def __init__(
        self, app: App, title: str, entry: TextBuffer, on_done: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._title, self._entry, self._on_done = title, entry, on_done
        self._alphabet = next(iter(_ALPHABETS))
        self._shifted = False

    @property
    def _capitals(self) -> bool:
        """A word starts with a capital, and Shift turns the next letter the other way."""
        before = self._entry.text[: self._entry.selection[0]]
        return self._shifted != (not before[-1:].strip())

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 860, 590, self._title, self.app.pop)
        line = cut_top(body, 48, 8) if ui.compact else cut_top(body, 60, 18)
        erase = cut_right(line, 150, 12)
        text_field(
            ui, "text", line, self._entry, self._finish, label=self._title, hint=words.HINT()
        )
        button(ui, "erase", erase, words.ERASE(), self._entry.erase, icon="back")
        footer = cut_bottom(body, 48, 8) if ui.compact else cut_bottom(body, 58, 18)
        with ui.verbatim():
            self._draw_letters(ui, body)
            place, choose = (
                cut_left(footer, min(240, footer.w * 0.31), 12),
                partial(setattr, self, "_alphabet"),
            )
            names = {name: name for name in _ALPHABETS}
            segments(ui, "alphabet", place, names, self._alphabet, choose, label=words.ALPHABET())
        shift, space, done = columns(footer, 3)
        button(ui, "shift", shift, words.SHIFT(), self._shift, icon="up", selected=self._shifted)
        button(ui, "space", space, words.SPACE(), partial(self._type, " "))
        button(ui, "done", done, DONE(), self._finish, style=Style.PRIMARY, icon="check")
        for control in ui.added:
            control.entry = self._entry

    def _draw_letters(self, ui: GameFrame, box: Box) -> None:
        letters = _ALPHABETS[self._alphabet]
        for index, (letter, key) in enumerate(zip(letters, grid(box, 10, 4, 8), strict=True)):
            shown = letter.upper() if self._capitals and len(letter.upper()) == 1 else letter
            button(ui, f"letter.{index}", key, shown, partial(self._type, shown), size=Size.SUBHEAD)

    def _type(self, letter: str) -> None:
        self._entry.type(letter)
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _finish(self) -> None:
        self.app.pop()
        self._on_done()
