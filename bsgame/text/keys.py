"""Keys and gamepad buttons: what they are called, what each command does, and changing them."""

from enum import Enum, auto

from bsgame.core.rules import MAX_SEATS
from bsgame.language import Phrase

TITLE = Phrase("Keys")
RESET = Phrase("Reset to defaults")
HOW_TO_CHANGE = Phrase(
    "Choose an action, then press its new key. If that key is in use, the two swap."
)
PRESS_A_KEY = Phrase("Press a key")
REPLACING = Phrase("The next key that you press replaces {key} for “{command}”.")
CANCEL = Phrase("Cancel")
SWAPPED = Phrase("“{command}” is now {key}.")
KEY = Phrase("Key", "column")
PAD = Phrase("Pad", "column")
ALSO_CLICKED = Phrase("Everything can also be clicked. Keys can be changed in Settings.")

_KEYS = {
    "return": Phrase("Enter", "key"),
    "escape": Phrase("Esc", "key"),
    "left": Phrase("Left", "key"),
    "right": Phrase("Right", "key"),
    "up": Phrase("Up", "key"),
    "down": Phrase("Down", "key"),
    "space": Phrase("Space", "key"),
    "tab": Phrase("Tab", "key"),
    "backspace": Phrase("Backspace", "key"),
    "delete": Phrase("Delete", "key"),
    "insert": Phrase("Insert", "key"),
    "home": Phrase("Home", "key"),
    "end": Phrase("End", "key"),
    "page up": Phrase("Page Up", "key"),
    "page down": Phrase("Page Down", "key"),
    "caps lock": Phrase("Caps Lock", "key"),
}
_BUTTONS = {
    "left": Phrase("Left", "gamepad button"),
    "right": Phrase("Right", "gamepad button"),
    "up": Phrase("Up", "gamepad button"),
    "down": Phrase("Down", "gamepad button"),
    "a": Phrase("A", "gamepad button"),
    "b": Phrase("B", "gamepad button"),
    "x": Phrase("X", "gamepad button"),
    "y": Phrase("Y", "gamepad button"),
    "start": Phrase("Start", "gamepad button"),
    "back": Phrase("Back", "gamepad button"),
    "lb": Phrase("LB", "gamepad button"),
    "rb": Phrase("RB", "gamepad button"),
}


class Make(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    PLAYSTATION_5 = auto()
    NINTENDO = auto()


# In words, as our fonts lack the shapes.
_PLAYSTATION = {
    "a": Phrase("Cross", "gamepad button"),
    "b": Phrase("Circle", "gamepad button"),
    "x": Phrase("Square", "gamepad button"),
    "y": Phrase("Triangle", "gamepad button"),
    "start": Phrase("Options", "gamepad button"),
    "back": Phrase("Share", "gamepad button"),
    "lb": Phrase("L1", "gamepad button"),
    "rb": Phrase("R1", "gamepad button"),
}
_BUTTONS_BY_MAKE = {
    Make.XBOX: _BUTTONS,
    Make.PLAYSTATION: _BUTTONS | _PLAYSTATION,
    Make.PLAYSTATION_5: _BUTTONS | _PLAYSTATION | {"back": Phrase("Create", "gamepad button")},
    # SDL reports A, B, X and Y by what is printed on them.
    Make.NINTENDO: {
        **_BUTTONS,
        "start": Phrase("+", "gamepad button"),
        "back": Phrase("−", "gamepad button"),
        "lb": Phrase("L", "gamepad button"),
        "rb": Phrase("R", "gamepad button"),
    },
}

# Commands go by their names in the settings file.
_EVERYWHERE = Phrase("Everywhere")
_EVERYWHERE_COMMANDS = {
    "left": Phrase("Left", "command"),
    "right": Phrase("Right", "command"),
    "up": Phrase("Up", "command"),
    "down": Phrase("Down", "command"),
    "next": Phrase("Next control", "command"),
    "select": Phrase("Select a card or button", "command"),
    "confirm": Phrase("Play, or let a claim go", "command"),
    "back": Phrase("Back, or pause", "command"),
    "rules": Phrase("Rules", "command"),
    "full_screen": Phrase("Full screen", "command"),
    "say_screen": Phrase("Reader: this screen", "command for a screen reader"),
}
_AT_THE_TABLE = Phrase("At the table")
_TABLE_COMMANDS = {
    "call": Phrase("Call a claim", "command"),
    "hunch": Phrase("Mark a claim as a lie", "command"),
    "stare": Phrase("Stare", "command"),
    "notebook": Phrase("Notebook", "command"),
    "select_due": Phrase("Select the due rank", "command"),
    "put_back": Phrase("Put picked cards back", "command"),
    "rank": Phrase("Choose a rank", "command"),
    "manner": Phrase("Change your manner", "command"),
    "pass": Phrase("Pass", "command"),
    "discard": Phrase("Discard four of a kind", "command"),
    "sneak": Phrase("Sneak cards in", "command"),
    "sort": Phrase("Sort your hand", "command"),
    "hint": Phrase("Hint", "command"),
    "deductions": Phrase("What you know", "command"),
    "log": Phrase("Log of the game", "command"),
    "say_hand": Phrase("Reader: your hand", "command for a screen reader"),
    "say_counts": Phrase("Reader: the counts", "command for a screen reader"),
    "say_claim": Phrase("Reader: the last claim", "command for a screen reader"),
}
_HOT_SEAT = Phrase("Hot-seat")
_HOT_SEAT_COMMANDS = {
    "look": Phrase("Ask for a look", "command"),
    "go_on": Phrase("Nobody calls a bot", "command"),
}
_OWN_COMMANDS = {
    "player": Phrase("Player {number} calls"),
    "let_go": Phrase("Player {number} lets it go"),
}


def key_label(key: str) -> str:
    """A key without a name of its own is called by what is printed on it."""
    return _KEYS[key]() if key in _KEYS else key.title()


def button_label(button: str, make: Make = Make.XBOX) -> str:
    return _BUTTONS_BY_MAKE[make][button]()


def command_groups() -> dict[str, dict[str, str]]:
    """What each command does, under the headings of the lists of keys."""
    return {
        _EVERYWHERE(): {command: does() for command, does in _EVERYWHERE_COMMANDS.items()},
        _AT_THE_TABLE(): {command: does() for command, does in _TABLE_COMMANDS.items()},
        _HOT_SEAT(): {command: does() for command, does in _HOT_SEAT_COMMANDS.items()}
        | {
            f"{command}_{n}": does(number=n)
            for n in range(1, MAX_SEATS + 1)
            for command, does in _OWN_COMMANDS.items()
        },
    }


def command_label(command: str) -> str:
    return next(group[command] for group in command_groups().values() if command in group)
