"""Turns mouse, keyboard and gamepad events into presses of the top scene's controls."""

from typing import Any, Protocol

import pygame

from bsgame.model.settings import Settings
from bsgame.ui.shell.commands import Command, Keymap, key_name
from bsgame.ui.shell.gamepad import Gamepads
from bsgame.ui.shell.layer import Layer
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.navigation import DIRECTIONS, Device


class Host(Protocol):
    """What input needs of the app."""

    now: float
    keymap: Keymap
    settings: Settings

    @property
    def scene(self) -> Layer: ...
    def scene_for_input(self) -> Layer: ...
    def to_design_units(self, position: Point) -> Point: ...
    def change_settings(self, **changes: Any) -> None: ...
    def redraw(self) -> None: ...


class Input:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._held_keys: set[int] = set()
        self._typing: bool | None = None
        self.gamepads = Gamepads()
        self.device = Device.MOUSE
        self.pointer: Point | None = None

    def release_all(self) -> None:
        self._held_keys.clear()
        self.gamepads.release()

    def follow_focus(self) -> None:
        """Text input is on only in a text field: elsewhere an input method would eat the keys."""
        field = self._app.scene.controls.focused
        if (typing := bool(field and field.on_text)) is not self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def repeat_held(self) -> None:
        if command := self.gamepads.repeated(self._app.now):
            self._command(command)

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                point, scene = self._point(event), app.scene_for_input()
                if not scene.intercept(None):
                    scene.controls.mouse_down(point, app.now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                app.scene_for_input().controls.mouse_up(self._point(event), app.now)
            case pygame.MOUSEWHEEL if self.pointer:
                turned = getattr(event, "precise_y", event.y)
                app.scene_for_input().controls.wheel(self.pointer, turned)
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.TEXTINPUT:
                self._type(event.text)
            case _:
                if command := self.gamepads.read(event, app.now):
                    self.device = Device.GAMEPAD
                    self._command(command)

    def _point(self, event: pygame.Event) -> Point:
        self.device = Device.MOUSE
        self.pointer = self._app.to_design_units(event.pos)
        return self.pointer

    def _move(self, event: pygame.Event) -> None:
        controls = self._app.scene.controls
        before = self.device, self.pointer and controls.at(self.pointer)
        point = self._point(event)
        if controls.pressed or before != (self.device, controls.at(point)):
            controls.mouse_moved(point)
            self._app.redraw()

    def _type(self, text: str) -> None:
        field = self._app.scene_for_input().controls.focused
        if field and field.on_text:
            field.on_text(text)

    def _key(self, event: pygame.Event) -> None:
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        self.device = Device.KEYBOARD
        name, scene = key_name(event), self._app.scene_for_input()
        if not repeated and scene.capture_key(name):
            return
        field = scene.controls.focused
        if field and field.on_text and (len(name) == 1 or name in ("space", "backspace")):
            if name == "backspace":
                field.on_text("\b")
            return
        held = getattr(event, "mod", 0)
        command = self._app.keymap.command_for(name)
        if name == "return" and held & pygame.KMOD_ALT:
            command = Command.FULL_SCREEN
        elif held & (pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return
        # A held key moves the focus on, but never plays or calls a second time.
        if command and (not repeated or command in DIRECTIONS):
            self._command(command, backwards=bool(held & pygame.KMOD_SHIFT))

    def _command(self, command: Command, backwards: bool = False) -> None:
        app, scene = self._app, self._app.scene_for_input()
        if command is Command.FULL_SCREEN:
            app.change_settings(full_screen=not app.settings.full_screen)
        elif not (scene.intercept(command) or scene.controls.command(command, app.now, backwards)):
            scene.on_command(command)
