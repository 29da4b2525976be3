"""A person's name and face, as they are being chosen."""

from collections.abc import Callable, Collection
from functools import partial

from bsgame.model.seating import ALL_FACES, is_default_name
from bsgame.model.table import MAX_NAME
from bsgame.text import looks
from bsgame.text import people as words
from bsgame.text.names import full_name
from bsgame.ui import art
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.keyboard import KeyboardScene
from bsgame.ui.screens.people.choosing import face_tile
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_cells, cut_right, cut_top, grid
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.text_buffer import TextBuffer
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, fitted_text, heading
from bsgame.ui.toolkit.widgets.text_field import text_field


class Naming:
    """Part of a dialog that has a button called "done". Enter in the field closes the dialog."""

    def __init__(self, scene: Scene, name: str) -> None:
        self._scene = scene
        self._entry = TextBuffer(full_name(name), MAX_NAME, fresh=is_default_name(name))
        self._as_given = self._entry.text

    @property
    def typed(self) -> str | None:
        """None while it is the name that was given, which may be shown translated."""
        return None if self._entry.text == self._as_given else " ".join(self._entry.text.split())

    def draw(
        self,
        ui: GameFrame,
        box: Box,
        note: str,
        face: str | None,
        choose_face: Callable[[str], object],
        worn: Collection[str | None] = (),
    ) -> None:
        heading(ui, words.NAME(), cut_top(box, 26, 4))
        line = cut_top(box, 58, 4)
        letters = cut_right(line, 190, 12)
        hint = words.TYPE_A_NAME()
        text_field(ui, "name", line, self._entry, self._press, label=words.NAME(), hint=hint)
        button(ui, "letters", letters, words.PICK_LETTERS(), self._pick_letters, size=Size.BODY)
        height = ui.paragraph_height(note, box.w, Size.SMALL) + 1 if ui.compact else 0
        fitted_text(ui, note, cut_top(box, max(28, height), 4), Size.SMALL, palette.SKY)
        heading(ui, words.FACE(), cut_top(box, 26, 6))
        if ui.compact:
            places = cut_cells(box, len(ALL_FACES), 104, 100, 6)
        else:
            places = grid(cut_top(box, min(box.h, 250)), 7, 2, 6)
        for each, place in zip(ALL_FACES, places, strict=False):
            label, choose = looks.FACES[each](), partial(choose_face, each)
            chosen, taken = each == face, each != face and each in worn
            face_tile(ui, f"face.{each}", place, each, label, choose, chosen=chosen, taken=taken)

    def _press(self) -> None:
        app = self._scene.app
        if app.input.device is Device.GAMEPAD:
            self._pick_letters()
        elif app.input.device is Device.KEYBOARD:
            app.pop()

    def _pick_letters(self) -> None:
        def move_on() -> None:
            self._scene.controls.focus = "done"

        app = self._scene.app
        app.push(KeyboardScene(app, words.YOUR_NAME(), self._entry, move_on))


def draw_sitter(ui: GameFrame, box: Box, name: str, face: str | None, mood: art.Mood) -> None:
    """Takes its room from the top of `box`."""
    decor.snapshot(ui, cut_top(box, 310, 10), [(face, mood)], horizon=0.82)
    line = cut_top(box, 46, 2)
    ui.text(name, line, Size.HEADING, palette.GOLD, face=Face.DISPLAY, align="centre", may_cut=True)
