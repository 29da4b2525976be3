"""Turns mouse, keyboard and gamepad events into presses of the top scene's controls."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import dist
from typing import Any, Protocol

import pygame

from bsgame.model.settings import Settings
from bsgame.ui.shell.commands import GAMEPAD_BUTTONS, Command, Keymap, key_name
from bsgame.ui.shell.gamepad import Gamepads
from bsgame.ui.shell.layer import Layer
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.gestures import Gesture, Gestures
from bsgame.ui.toolkit.navigation import DIRECTIONS, Device

MOUSE = "mouse"
# In design units: clicks that are further apart than this were aimed afresh.
_STEADY_HAND = 24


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
        self.gestures = Gestures()
        self._click = Gesture(0, 0)
        self._clicked_at: Point = (0, 0)
        # What was pressed last. A hold lasts while that alone is down.
        self._pressing: Hashable = None

    def release_all(self) -> None:
        self._held_keys.clear()
        self.gamepads.release()
        self._app.scene.controls.let_up()

    def follow_focus(self) -> None:
        """Text input is on only in a text field: elsewhere an input method would eat the keys."""
        field = self._app.scene.controls.focused
        if (typing := bool(field and field.on_text)) is not self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def repeat_held(self) -> None:
        if command := self.gamepads.repeated(self._app.now):
            self._command(command, (self.gamepads.latest, command), self.gamepads.latest)
        self._app.scene.controls.keep_holding(self._app.now)

    def would_begin(self, source: Hashable, point: Point | None = None) -> Gesture:
        """The gesture that a press would belong to. A click also has a `point`."""
        moved = point is not None and dist(point, self._clicked_at) > _STEADY_HAND
        return self.gestures.peek(None if moved else source, self._app.now)

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._mouse_down(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._let_up(MOUSE)
                with self._answering(MOUSE) as scene:
                    scene.controls.mouse_up(self._point(event), self._click._replace(now=app.now))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._command(Command.PUT_BACK, Command.PUT_BACK)
            case pygame.MOUSEWHEEL if self.pointer:
                turned = getattr(event, "precise_y", event.y)
                app.scene_for_input().controls.wheel(self.pointer, turned)
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
                self._let_up(app.keymap.command_for(key_name(event)))
            case pygame.TEXTINPUT:
                self._type(event.text)
            case _:
                self._pad(event)

    def _pad(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERBUTTONUP and event.button in GAMEPAD_BUTTONS:
            self._let_up((event.instance_id, GAMEPAD_BUTTONS[event.button][0]))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._let_up((event.instance_id, Command.SELECT))
        if command := self.gamepads.read(event, self._app.now):
            self.device = Device.GAMEPAD
            self._command(command, (event.instance_id, command), event.instance_id)

    def _mouse_down(self, point: Point) -> None:
        if dist(point, self._clicked_at) > _STEADY_HAND:
            self.gestures.end(MOUSE)
        self._clicked_at, self._click = point, self._press(MOUSE)
        scene = self._app.scene_for_input()
        if not scene.intercept(None):
            scene.controls.mouse_down(point, self._click)

    def _press(self, source: Hashable) -> Gesture:
        if source != self._pressing:
            self._app.scene.controls.let_up()
        self._pressing = source
        return self.gestures.press(source, self._app.now)

    def _let_up(self, source: Hashable) -> None:
        self.gestures.go_on(source, self._app.now)
        if source == self._pressing:
            self._app.scene.controls.let_up()
            self._app.redraw()

    @contextmanager
    def _answering(self, source: Hashable) -> Iterator[Layer]:
        scene = self._app.scene_for_input()
        answers = scene.controls.answers
        yield scene
        if scene.controls.answers > answers:
            self.gestures.answered(source)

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
            self._command(command, command, backwards=bool(held & pygame.KMOD_SHIFT))
        elif command:
            self.gestures.go_on(command, self._app.now)

    def _command(
        self, pressed: Command, source: Hashable, pad: int | None = None, backwards: bool = False
    ) -> None:
        app = self._app
        command = app.scene_for_input().interpret(pressed, pad)
        if command is None:
            return
        if command in DIRECTIONS or command is Command.NEXT:
            # Someone who moves the focus has seen what is there.
            self.gestures.end(Command.SELECT if pad is None else (pad, Command.SELECT))
        elif command is Command.BACK:
            # Backing out decides nothing, however many screens it goes through.
            self.gestures.end(source)
        gesture = self._press(source)
        with self._answering(source) as scene:
            if command is Command.FULL_SCREEN:
                app.change_settings(full_screen=not app.settings.full_screen)
            elif not (
                scene.intercept(command) or scene.controls.command(command, gesture, backwards)
            ):
                scene.on_command(command)
