"""What keys and gamepad buttons mean, and what to call them on screen."""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum, auto

import pygame

from bsgame.core import InputError
from bsgame.core.parsing import normal_word, read_key, wrong_value
from bsgame.text import file_faults
from bsgame.text.keys import Make, button_label, key_label
from bsgame.ui.toolkit.navigation import Device, Navigation


class Command(StrEnum):
    """The values are the names under `keys` in the settings file."""

    LEFT = Navigation.LEFT
    RIGHT = Navigation.RIGHT
    UP = Navigation.UP
    DOWN = Navigation.DOWN
    SELECT = Navigation.SELECT
    CONFIRM = Navigation.CONFIRM
    BACK = Navigation.BACK
    NEXT = Navigation.NEXT
    CALL = auto()
    SELECT_DUE = auto()
    PUT_BACK = auto()
    PASS = auto()
    DISCARD = auto()
    RANK = auto()
    SNEAK = auto()
    MANNER = auto()
    SORT = auto()
    HINT = auto()
    DEDUCTIONS = auto()
    LOG = auto()
    RULES = auto()
    FULL_SCREEN = auto()
    LOOK = auto()
    GO_ON = auto()
    HUNCH = auto()
    STARE = auto()
    NOTEBOOK = auto()
    SAY_HAND = auto()
    SAY_COUNTS = auto()
    SAY_CLAIM = auto()
    SAY_SCREEN = auto()
    PLAYER_1 = auto()
    PLAYER_2 = auto()
    PLAYER_3 = auto()
    PLAYER_4 = auto()
    PLAYER_5 = auto()
    PLAYER_6 = auto()
    PLAYER_7 = auto()
    PLAYER_8 = auto()
    PLAYER_9 = auto()
    PLAYER_10 = auto()
    LET_GO_1 = auto()
    LET_GO_2 = auto()
    LET_GO_3 = auto()
    LET_GO_4 = auto()
    LET_GO_5 = auto()
    LET_GO_6 = auto()
    LET_GO_7 = auto()
    LET_GO_8 = auto()
    LET_GO_9 = auto()
    LET_GO_10 = auto()


PLAYER_COMMANDS = tuple(Command(f"player_{number}") for number in range(1, 11))
LET_GO_COMMANDS = tuple(Command(f"let_go_{number}") for number in range(1, 11))
DEFAULT_KEYS: Mapping[Command, str] = {
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.UP: "up",
    Command.DOWN: "down",
    Command.SELECT: "space",
    Command.CONFIRM: "return",
    Command.BACK: "escape",
    Command.NEXT: "tab",
    Command.CALL: "b",
    Command.SELECT_DUE: "a",
    Command.PUT_BACK: "backspace",
    Command.PASS: "p",
    Command.DISCARD: "d",
    Command.RANK: "r",
    Command.SNEAK: "n",
    Command.MANNER: "m",
    Command.SORT: "s",
    Command.HINT: "h",
    Command.DEDUCTIONS: "k",
    Command.LOG: "l",
    Command.RULES: "f1",
    Command.FULL_SCREEN: "f11",
    Command.LOOK: "v",
    Command.GO_ON: "g",
    Command.HUNCH: "x",
    Command.STARE: "z",
    Command.NOTEBOOK: "c",
    Command.SAY_HAND: "f2",
    Command.SAY_COUNTS: "f3",
    Command.SAY_CLAIM: "f4",
    Command.SAY_SCREEN: "f5",
    **dict(zip(PLAYER_COMMANDS, "1234567890", strict=True)),
    # Each lies below that person's number. R and P are taken, so F and J serve for them.
    **dict(zip(LET_GO_COMMANDS, "qweftyuioj", strict=True)),
}

GAMEPAD_BUTTONS: Mapping[int, tuple[Command, str]] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Command.LEFT, "left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Command.RIGHT, "right"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Command.UP, "up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Command.DOWN, "down"),
    pygame.CONTROLLER_BUTTON_A: (Command.SELECT, "a"),
    pygame.CONTROLLER_BUTTON_B: (Command.BACK, "b"),
    pygame.CONTROLLER_BUTTON_X: (Command.CONFIRM, "x"),
    pygame.CONTROLLER_BUTTON_Y: (Command.CALL, "y"),
    pygame.CONTROLLER_BUTTON_START: (Command.BACK, "start"),
    pygame.CONTROLLER_BUTTON_BACK: (Command.RULES, "back"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Command.SELECT_DUE, "lb"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Command.MANNER, "rb"),
}

# The first scancodes are the letters in alphabetical order, and then the digit row.
_PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_BEYOND_LATIN = range(0x250, 0x110000)
# What is printed on keys that pygame knows by another name.
_ALSO_CALLED = {
    "esc": "escape",
    "del": "delete",
    "ins": "insert",
    "spacebar": "space",
    "space bar": "space",
    "pgup": "page up",
    "pgdn": "page down",
    "←": "left",
    "→": "right",
    "↑": "up",
    "↓": "down",
}


def key_name(event: pygame.Event) -> str:
    """The name that a key press is bound by: what is printed on the key."""
    place = _PLACES.get(getattr(event, "scancode", 0), "")
    # AZERTY types "&" on the key marked 1, and Cyrillic keys carry Latin letters as well.
    if place.isdigit() or (place and event.key in _BEYOND_LATIN):
        return place
    if event.key == pygame.K_KP_ENTER:
        return "return"
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False)
    # The keypad's digits are named "[1]" and so on.
    return name[1] if len(name) == 3 and name[1].isdigit() and name[0] == "[" else name.lower()


def _typed_key(command: str, typed: str) -> str:
    """The name by which a key that somebody typed, such as "Esc" or "Left Arrow", is bound."""
    name = typed.strip().lower() or typed.replace(" ", "space", 1)
    if len(name) == 1 and name not in _ALSO_CALLED:
        return name
    parts = [part for part in normal_word(name).split("_") if part not in ("key", "arrow")]
    for spelling in (name, " ".join(parts), "".join(parts)):
        with suppress(ValueError):
            if code := pygame.key.key_code(_ALSO_CALLED.get(spelling, spelling)):
                return key_name(pygame.Event(pygame.KEYDOWN, key=code))
    raise wrong_value(command, typed, file_faults.A_KEY())


class Keymap:
    """The default keys with a player's changes. No two commands share a key."""

    def __init__(self, changes: Mapping[str, str]) -> None:
        self.keys = dict(DEFAULT_KEYS)
        # Changes that mean nothing here may do so to a later release, so they are passed on.
        self._not_understood: dict[str, str] = {}
        self.faults: list[str] = []
        taken: dict[str, Command] = {}
        for typed, key in changes.items():
            try:
                command = Command(read_key(typed, list(Command), file_faults.COMMAND()))
                wanted = _typed_key(command, key)
                if (holder := taken.setdefault(wanted, command)) is not command:
                    raise InputError(file_faults.KEY_TAKEN(command=command, holder=holder))
                self.bind(command, wanted)
            except InputError as error:
                self._not_understood[typed] = key
                self.faults.append(str(error))

    def bind(self, command: Command, key: str) -> None:
        """Whichever command had `key` gets this command's old one."""
        key = "return" if key == "enter" else key
        if (other := self.command_for(key)) is not None:
            self.keys[other] = self.keys[command]
        self.keys[command] = key

    def changes(self) -> dict[str, str]:
        changed = {str(c): key for c, key in self.keys.items() if key != DEFAULT_KEYS[c]}
        return self._not_understood | changed

    def command_for(self, key: str) -> Command | None:
        return next((command for command, bound in self.keys.items() if bound == key), None)

    def label(self, command: str, device: Device = Device.KEYBOARD, make: Make = Make.XBOX) -> str:
        """Empty for a command that has no gamepad button of its own."""
        if device is Device.GAMEPAD:
            buttons = (button for does, button in GAMEPAD_BUTTONS.values() if does == command)
            return next((button_label(button, make) for button in buttons), "")
        return key_label(self.keys[Command(command)])
