"""Records that somebody copied into the data folder, under whatever name.

Each is given the place and name that the game would have given it, so nothing else need know of
them. A copy of a game that is here already is dropped only if it holds nothing more.
"""

import json
from contextlib import suppress
from functools import partial

from bsgame.core import InputError
from bsgame.model.summary import GameSummary
from bsgame.storage.folder import Folder
from bsgame.storage.game_files import (
    GAMES,
    UNFINISHED,
    is_game_id,
    may_be_a_record,
    unfinished_file,
)
from bsgame.storage.game_locks import GameLocks
from bsgame.storage.past import STATISTICS, PastGames
from bsgame.storage.people_file import PEOPLE
from bsgame.storage.record_file import parse_record, record_document
from bsgame.storage.summary import parse_summary
from bsgame.storage.table_file import LAST_TABLE
from bsgame.storage.window_file import WINDOW

_OUR_OWN = (LAST_TABLE, PEOPLE, STATISTICS, WINDOW)


class Arrivals:
    def __init__(self, folder: Folder, past: PastGames, locks: GameLocks) -> None:
        self._folder, self._past, self._locks = folder, past, locks
        # Files at the top of the folder are the player's own, so they are copied and not moved.
        # Each one seen, with the id of its game if it is a record.
        self._originals: dict[str, str | None] = {}

    def take_in_from_the_top(self) -> None:
        for name in self._folder.names(""):
            if may_be_a_record(name) and name not in self._originals and name not in _OUR_OWN:
                self._originals[name] = None
                with suppress(OSError, InputError):
                    data = self._folder.read(name)
                    self._originals[name] = self._place(name, data, parse_summary("", data))

    def take_in_nested(self) -> None:
        """A folder that was dropped into its namesake."""
        for nested in (f"{GAMES}/{GAMES}", f"{UNFINISHED}/{UNFINISHED}"):
            for name in filter(may_be_a_record, self._folder.names(nested)):
                self.take_in(f"{nested}/{name}")

    def take_in(self, file: str) -> None:
        if game := self._folder.load(file, partial(parse_summary, "")):
            with suppress(OSError, InputError):
                self._place(file, self._folder.read(file), game)

    def is_misnamed(self, game: GameSummary) -> bool:
        """Whether a file in `unfinished/` with a name that could be an id is not that game's."""
        if game.own_id is not None and is_game_id(game.own_id):
            return game.own_id != game.id
        return game.finished or self._past.file_of(game.id) is not None

    def forget(self, game_id: str) -> None:
        """The game is abandoned, so no original may bring it back."""
        for name, game in self._originals.items():
            if game == game_id:
                self._folder.remove(name)

    def _place(self, file: str, data: bytes, game: GameSummary) -> str:
        game_id = game.own_id if game.own_id and is_game_id(game.own_id) else _fingerprint(data)
        twin = self._file_of(game_id)
        if twin and not _goes_on_from(self._folder.read(twin), data):
            if self._can_replace(game_id, twin, data):
                twin = None
            else:
                twin = self._file_of(game_id := _fingerprint(data))
        if twin is None:
            self._put(file, data, game, game_id)
        elif file not in self._originals:
            self._folder.remove(file)
        return game_id

    def _put(self, file: str, data: bytes, game: GameSummary, game_id: str) -> None:
        if file not in self._originals and game.own_id == game_id:
            if game.finished and self._file_of(game_id) is None:
                self._past.file(game_id, file)
            else:
                self._folder.move(file, unfinished_file(game_id))
            return
        text = json.dumps({**record_document(data), "id": game_id}, ensure_ascii=False)
        if self._folder.write(unfinished_file(game_id), text, precious=False):
            if game.finished:
                self._past.file(game_id, unfinished_file(game_id))
            if file not in self._originals:
                self._folder.remove(file)

    def _file_of(self, game_id: str) -> str | None:
        waiting = f"{game_id}.json" in self._folder.names(UNFINISHED)
        return self._past.file_of(game_id) or (unfinished_file(game_id) if waiting else None)

    def _can_replace(self, game_id: str, twin: str, data: bytes) -> bool:
        in_play = game_id in self._locks or self._locks.held_elsewhere(game_id)
        return not in_play and _goes_on_from(data, self._folder.read(twin))


def _goes_on_from(later: bytes, earlier: bytes) -> bool:
    if later == earlier:
        return True
    one, other = parse_record(later), parse_record(earlier)
    return one.deal == other.deal and one.actions[: len(other.actions)] == other.actions


def _fingerprint(data: bytes) -> str:
    """An id that the same record always gets, whatever its file is called."""
    from hashlib import sha256

    document = record_document(data)
    game = [document.get(key) for key in ("seats", "rules", "deal", "actions")]
    return sha256(json.dumps(game, sort_keys=True).encode()).hexdigest()[:16]
