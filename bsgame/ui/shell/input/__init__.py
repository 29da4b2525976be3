"""Turns mouse, keyboard and gamepad events into presses of the top scene's controls."""

from collections.abc import Hashable

import pygame

from bsgame.ui.shell import sdl
from bsgame.ui.shell.input.keys import Keys
from bsgame.ui.shell.input.mouse import MOUSE, Mouse
from bsgame.ui.shell.input.pads import Gamepads
from bsgame.ui.shell.input.presses import Host, Presses
from bsgame.ui.shell.input.scrolling import Scroller
from bsgame.ui.shell.input.text_entry import TextEntry
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.gestures import Gesture
from bsgame.ui.toolkit.navigation import Device

__all__ = ["MOUSE", "Input"]


class Input:
    def __init__(self, app: Host) -> None:
        sdl.pass_every_event()
        self._app = app
        self._presses = presses = Presses(app)
        self._text = TextEntry(app)
        scroller = Scroller(app)
        self._mouse = Mouse(app, presses, scroller)
        self._keys = Keys(app, presses, scroller, self._text)
        self.gamepads = Gamepads(app, presses)
        self.gestures = presses.gestures

    @property
    def device(self) -> Device:
        return self._presses.device

    @property
    def pointer(self) -> Point | None:
        return self._presses.pointer

    @pointer.setter
    def pointer(self, point: Point | None) -> None:
        self._presses.pointer = point

    def label(self, command: str, device: Device, pad: int | None = None) -> str:
        """What to call the key, or the button on that pad or else on the one last used."""
        return self._app.keymap.label(command, device, self.gamepads.make(pad))

    def release_all(self) -> None:
        self._text.settle()
        self._keys.release()
        self._mouse.release()
        self.gamepads.release()
        self._app.scene.controls.let_up()

    def follow_focus(self) -> None:
        self._text.follow_focus()

    def repeat_held(self) -> None:
        self.gamepads.repeat()
        self._app.scene.controls.keep_holding(self._app.now)

    def would_begin(self, source: Hashable, point: Point | None = None) -> Gesture:
        """The gesture that a press would belong to. A click also has a `point`."""
        moved = point is not None and self._mouse.aimed_afresh(point)
        return self.gestures.peek(None if moved else source, self._app.now)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN):
            self._text.settle()
            self._app.reader.stir()
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            # A pad that lies on its stick must not fight the other devices for the focus.
            self.gamepads.release()
        for reader in (self._mouse, self._keys, self._text, self.gamepads):
            reader.handle(event)
