"""Typing into the focused text field: its keys, the clipboard and the system's input method."""

from contextlib import suppress
from math import inf

import pygame

from bsgame.ui.shell.input.presses import Host
from bsgame.ui.toolkit.control import Role
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.text_buffer import Reach, TextBuffer

# An input method's events for one key press all come within this time.
_ECHO_SECONDS = 0.1
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "gui")


class TextEntry:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._entry: TextBuffer | None = None
        self._listening: bool | None = None
        self._caret: pygame.Rect | None = None
        # The key that ends a composition comes before its end on some systems, and after on others.
        self._ending_key_came = False
        self._ending_key_due = -inf
        self._settled = ("", -inf)

    def follow_focus(self) -> None:
        """Text input is on only in a text field: elsewhere an input method would eat the keys."""
        controls = self._app.scene.controls
        entry = controls.focused.entry if controls.focused else None
        if entry is not self._entry:
            self.settle()
            self._entry, self._caret = entry, None
        if entry and controls.caret and (caret := self._in_window(controls.caret)) != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect(caret)
        if (listening := entry is not None) is not self._listening:
            self._listening = listening
            (pygame.key.start_text_input if listening else pygame.key.stop_text_input)()

    def settle(self) -> None:
        """The player has turned to something else: what they were composing is typed as it is."""
        if self._entry and (composed := self._entry.composing):
            self._entry.type(composed)
            self._settled = composed, self._app.now + _ECHO_SECONDS
            # This makes the input method start afresh.
            pygame.key.stop_text_input()
            pygame.key.start_text_input()
            self._app.redraw()

    def handle(self, event: pygame.Event) -> None:
        if event.type not in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            return
        self._app.scene_for_input()
        if (entry := self._entry) is None:
            return
        was_composing = bool(entry.composing)
        if event.type == pygame.TEXTEDITING:
            # On Linux, SDL sends a long composition in pieces, each with its place and its length.
            before = entry.composing[: event.start] if event.length == len(event.text) > 0 else ""
            entry.compose(before + event.text, event.start + event.length)
        elif event.text != self._settled[0] or self._app.now > self._settled[1]:
            entry.type(event.text)
        if entry.composing:
            self._ending_key_came = False
        elif was_composing and not self._ending_key_came:
            self._ending_key_due = self._app.now + _ECHO_SECONDS

    def takes_key(self, name: str, held: int) -> bool:
        entry, focused = self._entry, self._app.scene.controls.focused
        if entry is None or focused is None or name.endswith(_MODIFIERS):
            return False
        echo, self._ending_key_due = self._app.now <= self._ending_key_due, -inf
        if entry.composing or (echo and name in ("return", "escape", "backspace")):
            self._ending_key_came = True
            return True
        # On the keyboard that is drawn, the arrows go from letter to letter.
        if name in ("left", "right") and focused.role is not Role.TEXT_FIELD:
            return False
        # What a key types arrives by itself, as text.
        return _edit(entry, name, held) or len(name) == 1 or name == "space"

    def _in_window(self, box: Box) -> pygame.Rect:
        unit = self._app.to_design_units((1, 1))[0]
        return pygame.Rect([round(length / unit) for length in (box.x, box.y, box.w, box.h)])


def _edit(entry: TextBuffer, name: str, held: int) -> bool:
    """The habits of every system at once, as they hardly clash."""
    shift = bool(held & pygame.KMOD_SHIFT)
    # Windows reports AltGr as Ctrl and Alt, and Polish types ą with it.
    shortcut = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not held & pygame.KMOD_ALT
    by_word = held & (pygame.KMOD_CTRL | pygame.KMOD_ALT)
    reach = Reach.LINE if held & pygame.KMOD_GUI else Reach.WORD if by_word else Reach.LETTER
    match name, bool(shortcut), shift:
        case "a", True, _:
            entry.select_all()
        case "c" | "insert", True, _:
            _copy(entry)
        case ("x", True, _) | ("delete", False, True):
            if _copy(entry):
                entry.erase()
        case ("v", True, _) | ("insert", False, True):
            with suppress(pygame.error, UnicodeError):
                entry.paste(pygame.scrap.get_text())
        case "z", True, False:
            entry.undo()
        case "z" | "y", True, _:
            entry.redo()
        case "left" | "right", _, _:
            entry.move((name == "right") != entry.runs_leftwards, reach, shift)
        case "home" | "end", _, _:
            entry.move(name == "end", Reach.LINE, shift)
        case "backspace" | "delete", _, _:
            entry.erase(name == "delete", reach)
        case _:
            return False
    return True


def _copy(entry: TextBuffer) -> bool:
    with suppress(pygame.error):
        if entry.selected:
            pygame.scrap.put_text(entry.selected)
            return True
    return False
