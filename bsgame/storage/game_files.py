"""Where a game is kept: `unfinished/ID.json`, and at its end `games/NUMBER-ID.json`."""

import re

from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.text import file_faults as words

UNFINISHED = "unfinished"
GAMES = "games"
GAME_ID = "[0-9A-Za-z_-]{1,64}"


def is_game_id(text: str) -> bool:
    return re.fullmatch(GAME_ID, text) is not None


def unfinished_file(game_id: str) -> str:
    if not is_game_id(game_id):
        raise InputError(words.NOT_A_GAME_ID(value=quoted(game_id)))
    return f"{UNFINISHED}/{game_id}.json"


def may_be_a_record(name: str) -> bool:
    """Names that start with a dot are the system's, such as macOS's "._friend.json"."""
    return name.lower().endswith((".json", ".json.txt")) and not name.startswith(".")
