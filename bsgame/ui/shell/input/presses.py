"""What every device shares: the gesture that a press belongs to, and carrying out a command."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from bsgame.model.settings import Settings
from bsgame.ui.shell.commands import Command, Keymap
from bsgame.ui.shell.layer import Layer
from bsgame.ui.shell.reader.reader import Reader
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.gestures import Gesture, Gestures
from bsgame.ui.toolkit.navigation import DIRECTIONS, Device


class Host(Protocol):
    """What input needs of the app."""

    now: float
    keymap: Keymap
    settings: Settings
    reader: Reader

    @property
    def scene(self) -> Layer: ...
    def scene_for_input(self) -> Layer: ...
    def to_design_units(self, position: Point) -> Point: ...
    def change_settings(self, **changes: Any) -> None: ...
    def redraw(self) -> None: ...


class Presses:
    def __init__(self, app: Host) -> None:
        self._app = app
        self.device = Device.MOUSE
        self.pointer: Point | None = None
        self.gestures = Gestures()

    def press(self, source: Hashable) -> Gesture:
        self._app.scene.controls.interrupt(source)
        return self.gestures.press(source, self._app.now)

    def let_up(self, source: Hashable) -> None:
        self.gestures.go_on(source, self._app.now)
        if self._app.scene.controls.release(source):
            self._app.redraw()

    @contextmanager
    def answering(self, source: Hashable) -> Iterator[Layer]:
        scene = self._app.scene_for_input()
        answers = scene.controls.answers
        yield scene
        if scene.controls.answers > answers:
            self.gestures.answered(source)

    def command(
        self, pressed: Command, source: Hashable, pad: int | None = None, backwards: bool = False
    ) -> None:
        app = self._app
        command = app.scene_for_input().interpret(pressed, pad)
        if command is None:
            # It still belongs to a run of taps, which must not answer what it has brought up.
            self.gestures.press(source, app.now)
            return
        if command in DIRECTIONS or command is Command.NEXT:
            # Someone who moves the focus has seen what is there.
            self.gestures.end(Command.SELECT if pad is None else (pad, Command.SELECT))
        elif command is Command.BACK:
            # Backing out decides nothing, however many screens it goes through.
            self.gestures.end(source)
        gesture = self.press(source)
        with self.answering(source) as scene:
            if command is Command.FULL_SCREEN:
                app.change_settings(full_screen=not app.settings.full_screen)
            elif not (
                app.reader.obey(command, backwards)
                or scene.intercept(command)
                or scene.controls.command(command, gesture, backwards)
            ):
                scene.on_command(command)
