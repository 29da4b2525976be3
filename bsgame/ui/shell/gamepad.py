"""Gamepads: opening them as they are plugged in, and reading their events as commands."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from bsgame.ui.shell.commands import GAMEPAD_BUTTONS, Command
from bsgame.ui.toolkit.navigation import DIRECTIONS

_PUSHED, _RELEASED = 20000, 10000
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.09
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._held: Command | None = None
        self._repeat_at = 0.0
        # The pad that gave the last command.
        self.latest: int | None = None
        self._pushed_axes: set[int] = set()

    def connect(self) -> None:
        """Slow on some systems, so it is left until the first frame is up."""
        with suppress(pygame.error):
            controller.init()

    def read(self, event: pygame.Event, now: float) -> Command | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open = [pad for pad in self._open if pad.attached()]
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type in (pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERDEVICEREMOVED):
            self._held = None
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in GAMEPAD_BUTTONS:
            return self._hold(GAMEPAD_BUTTONS[event.button][0], event, now)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK:
            pushed = event.axis in self._pushed_axes
            if pushed and abs(event.value) < _RELEASED:
                self._pushed_axes.remove(event.axis)
                self._held = None
            elif not pushed and abs(event.value) > _PUSHED:
                self._pushed_axes.add(event.axis)
                return self._hold(_STICK[event.axis][event.value > 0], event, now)
        return None

    def release(self) -> None:
        self._held = None

    def repeated(self, now: float) -> Command | None:
        """A direction that has been held long enough to count again."""
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + _NEXT_REPEAT
        return self._held

    def _hold(self, command: Command, event: pygame.Event, now: float) -> Command:
        self.latest = event.instance_id
        self._held = command if command in DIRECTIONS else None
        self._repeat_at = now + _FIRST_REPEAT
        return command
