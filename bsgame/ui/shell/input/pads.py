"""Gamepads: opening them as they are plugged in, and reading their events as commands."""

import re
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from bsgame.text.keys import Make
from bsgame.ui.shell import sdl
from bsgame.ui.shell.commands import GAMEPAD_BUTTONS, Command
from bsgame.ui.shell.input.presses import Host, Presses
from bsgame.ui.toolkit.navigation import DIRECTIONS, Device

_PUSHED, _RELEASED = 20000, 10000
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.09
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
# By SDL_GameControllerType, and for a pad of a type that SDL does not know, by its name.
_TYPES = {
    **dict.fromkeys((1, 2), Make.XBOX),
    **dict.fromkeys((3, 4), Make.PLAYSTATION),
    7: Make.PLAYSTATION_5,
    **dict.fromkeys((5, 11, 12, 13), Make.NINTENDO),
}
_NAMES = {
    r"\bps5|dualsense": Make.PLAYSTATION_5,
    r"\bps[1-4x]|playstation|dualshock|\bsony": Make.PLAYSTATION,
    r"nintendo|\bswitch|joy-?con": Make.NINTENDO,
}

# A pad's id, and one of its axes or buttons.
_Part = tuple[int, str, int]


class Gamepads:
    def __init__(self, app: Host, presses: Presses) -> None:
        self._app, self._presses = app, presses
        self._open: dict[int, tuple[controller.Controller, Make]] = {}
        # The pad that gave the last command.
        self.latest: int | None = None
        self._leaning: dict[_Part, Command] = {}
        # The directions that one pad holds, of which the last repeats.
        self._held: dict[_Part, Command] = {}
        self._repeat_at = 0.0

    def connect(self) -> None:
        """Slow on some systems, so it is left until the first frame is up."""
        with suppress(pygame.error):
            controller.init()

    def make(self, pad: int | None = None) -> Make:
        """Of that pad, or else of the one last used, or else of any."""
        known = (self._open[id_] for id_ in (pad, self.latest, *self._open) if id_ in self._open)
        return next((make for _, make in known), Make.XBOX)

    def release(self) -> None:
        self._held.clear()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in GAMEPAD_BUTTONS:
                part = (event.instance_id, "button", event.button)
                self._press(part, GAMEPAD_BUTTONS[event.button][0])
            case pygame.CONTROLLERBUTTONUP if event.button in GAMEPAD_BUTTONS:
                self._let_go((event.instance_id, "button", event.button))
                self._presses.let_up((event.instance_id, GAMEPAD_BUTTONS[event.button][0]))
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                self._lean((event.instance_id, "axis", event.axis), event.value)

    def repeat(self) -> None:
        """A direction that has been held long enough counts again."""
        if self._held and self._app.now >= self._repeat_at:
            self._repeat_at = self._app.now + _NEXT_REPEAT
            (pad, _, _), command = next(reversed(self._held.items()))
            self._presses.command(command, (pad, command), pad)

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):
            pad = controller.Controller(index)
            named = (make for name, make in _NAMES.items() if re.search(name, pad.name or "", re.I))
            make = _TYPES.get(sdl.controller_type(index)) or next(named, Make.XBOX)
            self._open[pad.as_joystick().get_instance_id()] = pad, make
            self._app.redraw()

    def _unplug(self, pad: int) -> None:
        self._open.pop(pad, None)
        for parts in (self._leaning, self._held):
            for part in [part for part in parts if part[0] == pad]:
                del parts[part]
        for command, _ in GAMEPAD_BUTTONS.values():
            self._presses.let_up((pad, command))
        self._app.redraw()

    def _lean(self, part: _Part, value: int) -> None:
        way, before = _STICK[part[2]][value > 0], self._leaning.get(part)
        # A quick flick crosses the middle between two reports.
        if before and (way is not before or abs(value) < _RELEASED):
            del self._leaning[part]
            self._let_go(part)
        if part not in self._leaning and abs(value) > _PUSHED:
            self._leaning[part] = way
            self._press(part, way)

    def _press(self, part: _Part, command: Command) -> None:
        pad = self.latest = part[0]
        if command in DIRECTIONS:
            self._held = {p: way for p, way in self._held.items() if p[0] == pad and p != part}
            self._held[part] = command
            self._repeat_at = self._app.now + _FIRST_REPEAT
        else:
            self.release()
        self._presses.device = Device.GAMEPAD
        self._presses.command(command, (pad, command), pad)

    def _let_go(self, part: _Part) -> None:
        if self._held.pop(part, None):
            # Both axes of a stick return at nearly the same time.
            self._repeat_at = max(self._repeat_at, self._app.now + _NEXT_REPEAT)
