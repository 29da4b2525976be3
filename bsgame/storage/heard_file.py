"""The lines that were said in the latest games. Losing the file costs only their freshness."""

import json

from bsgame.core import InputError
from bsgame.storage.decoding import NewerFormatError, read_json
from bsgame.storage.folder import Folder

HEARD = "heard.json"
MOST_GAMES, MOST_LINES = 30, 400
_FORMAT = 1


def load_heard(files: Folder) -> dict[str, list[str]]:
    """The keys of each game's lines, by its id, latest last."""
    return files.load(HEARD, _parse) or {}


def save_heard(files: Folder, game_id: str, keys: list[str]) -> None:
    def text(games: dict[str, list[str]]) -> str:
        others = {game: its for game, its in games.items() if game != game_id}
        latest = dict([*others.items(), (game_id, keys[-MOST_LINES:])][-MOST_GAMES:])
        return json.dumps({"format": _FORMAT, "games": latest}) + "\n"

    files.write(HEARD, text(load_heard(files)), lambda now: text(_parse(now)), precious=False)


def _parse(data: bytes) -> dict[str, list[str]]:
    """What is damaged is left out, and is worth no notice."""
    try:
        games = read_json(data, _FORMAT).get("games")
    except NewerFormatError:
        raise
    except InputError:
        return {}
    latest = list(games.items())[-MOST_GAMES:] if isinstance(games, dict) else []
    return {
        game: [key for key in keys[-MOST_LINES:] if type(key) is str]
        for game, keys in latest
        if isinstance(keys, list)
    }
