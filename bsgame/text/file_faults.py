"""Why a file cannot be used. Each starts in lower case, to follow the file's name."""

from bsgame.language import Phrase, Plural

IN_FILE = Phrase("{file}: {fault}")
IN_SEAT = Phrase("in seat {seat}, {fault}")
IN_LINE = Phrase("in line {number}, {fault}")
IN_DEAL = Phrase("in the deal, {fault}")
IN_ACTION = Phrase("in action {number}, {fault}")

# The disk.
NO_SUCH_FILE = Phrase("there is no such file")
DISK_FULL = Phrase("the disk is full")
DISK_READ_ONLY = Phrase("the disk is read-only")
FILE_IN_THE_WAY = Phrase("a file is in the way")
SYSTEM_REFUSED = Phrase("the system refused")
IS_A_FOLDER = Phrase("it is a folder, not a file")
IS_A_DEVICE = Phrase("it is a device or pipe, not a file")
NOT_A_FILE_NAME = Phrase("{name} is not a file name")

# Any file's contents.
EMPTY = Phrase("the file is empty")
CUT_OFF = Phrase("the file is cut off")
TOO_DEEP = Phrase("the file is nested too deeply")
OVER_MEGABYTES = Phrase("the file is larger than the limit of {limit} MB")
OVER_KILOBYTES = Phrase("the file is larger than the limit of {limit} KB")
NUMBER_TOO_LONG = Phrase("the file holds a number that is too long")
NOT_TEXT = Phrase("the file is not text")
NOT_JSON = Phrase("the file is not JSON: {fault} at line {line}, column {column}")
NOT_TOML = Phrase("the file is not TOML: {fault}")
TYPED_NOT_JSON = Phrase("the file looks like rules or settings, not a game record")
JSON_NOT_TYPED = Phrase("the file looks like a game record, not rules or settings")
NOT_ONE_OBJECT = Phrase("the file must hold one {{…}} object, not {value}")
NEWER_FORMAT = Phrase(
    "the file is in format {found}, from a newer version of the game; this one reads format {known}"
)
MISSING = Phrase("{key} is missing")

# One line of a typed file.
NOT_A_PAIR = Phrase('{text} does not look like key = "value"')
NOT_A_VALUE = Phrase("{text} is not a value")
VALUE_TOO_DEEP = Phrase("the value is nested too deeply")
VALUE_TOO_LONG = Phrase("there is a number that is too long")
KEY_TAKEN = Phrase("{command} cannot have the same key as {holder}")

# Records and rule sets.
TOO_MANY_CARDS = Phrase("{key} lists {count} cards, and a deck has at most {limit}")
HANDS_AND_SEATS = Plural(
    "{count} hand cannot go to {seats} seats", "{count} hands cannot go to {seats} seats"
)
NO_SUCH_RULES = Phrase("there are no rules called {name}: use {allowed}")
MISSPELT_RULES = Phrase("there are no rules called {name}; did you mean {nearest}?")
UNNAMED_RULES = Phrase("Unnamed rules")

# Stored games.
GAME_HELD = Phrase("that game is open in another window")
NIGHT_WITHOUT_PERSON = Phrase("a night out needs a person in seat 0")
GAME_GONE = Phrase("that game is no longer there")
GAME_UNREADABLE = Phrase("that game cannot be read: {fault}")
GAME_DAMAGED = Phrase("that game cannot be opened: {fault}")
NOT_A_GAME_ID = Phrase("{value} is not the id of a game")

# The part of a file that is wrong, where it has no key.
SEAT = Phrase("seat {seat}", "a part of a file")
HAND = Phrase("hand {seat}", "a part of a file")
AN_ACTION = Phrase("an action", "a part of a file")
SETTING = Phrase("setting", "follows 'unknown'")
COMMAND = Phrase("command", "follows 'unknown'")

# What to use in place of a wrong value.
AN_OBJECT = Phrase("an object in {{…}}")
A_LIST = Phrase("a list in […]")
SOME_TEXT = Phrase("text in quotes")
A_COUNT = Phrase("a whole number, 0 or more")
A_WHOLE_NUMBER = Phrase("a whole number")
A_VERSION = Phrase("a version number, like {example}")
A_SEAT = Phrase("a seat from 0 to {last}")
A_TOML_FILE = Phrase("a TOML file")
A_KEYS_SECTION = Phrase('a [keys] section, with lines like call = "space"')
CALL_SECONDS = Phrase("2 to 60, or 0 to wait for you")
A_VOLUME = Phrase("0 to 100")
A_TEXT_SIZE = Phrase("100, 120, 150 or 200")
A_KEY = Phrase('the name of one key, like "x", "space" or "f2"')
A_NUMBER = Phrase("a number from {least} to {most:,}")
