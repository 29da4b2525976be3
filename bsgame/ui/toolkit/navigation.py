"""The devices, and the commands that work every screen. An application adds its own."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


class Navigation(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    SELECT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()


DIRECTIONS: Mapping[str, tuple[int, int]] = {
    Navigation.LEFT: (-1, 0),
    Navigation.RIGHT: (1, 0),
    Navigation.UP: (0, -1),
    Navigation.DOWN: (0, 1),
}
