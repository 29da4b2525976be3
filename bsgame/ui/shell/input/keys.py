"""The keyboard. A key goes to a scene that asks for it, a text field, its command or scrolling."""

import pygame

from bsgame.ui.shell.commands import Command, key_name
from bsgame.ui.shell.input.presses import Host, Presses
from bsgame.ui.shell.input.scrolling import PAGE_KEYS, Scroller
from bsgame.ui.shell.input.text_entry import TextEntry
from bsgame.ui.toolkit.navigation import DIRECTIONS, Device


class Keys:
    def __init__(self, app: Host, presses: Presses, scroller: Scroller, text: TextEntry) -> None:
        self._app, self._presses, self._scroller, self._text = app, presses, scroller, text
        self._held: set[int] = set()
        # Those that went to a text field, and so are no part of any gesture.
        self._typed: set[int] = set()

    def release(self) -> None:
        self._held.clear()
        self._typed.clear()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._down(event)
        elif event.type == pygame.KEYUP:
            if event.key not in self._typed:
                self._presses.let_up(self._app.keymap.command_for(key_name(event)))
            self._held.discard(event.key)
            self._typed.discard(event.key)

    def _down(self, event: pygame.Event) -> None:
        repeated = event.key in self._held
        self._held.add(event.key)
        self._presses.device = Device.KEYBOARD
        self._app.reader.stir(still_held=repeated)
        name, held = key_name(event), getattr(event, "mod", 0)
        scene = self._app.scene_for_input()
        if not repeated and scene.capture_key(name):
            return
        if self._text.takes_key(name, held):
            if not repeated:
                self._typed.add(event.key)
            return
        command = self._app.keymap.command_for(name)
        if name == "return" and held & pygame.KMOD_ALT:
            command = Command.FULL_SCREEN
        elif command is None and name in PAGE_KEYS:
            self._scroller.page(name, self._presses.pointer)
        elif held & (pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return
        # A held key moves the focus on, but never plays or calls a second time.
        if command and (not repeated or command in DIRECTIONS):
            self._presses.command(command, command, backwards=bool(held & pygame.KMOD_SHIFT))
        elif command:
            self._presses.gestures.go_on(command, self._app.now)
