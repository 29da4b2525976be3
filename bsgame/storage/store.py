"""Everything that a player keeps, behind one object that never raises for a disk problem."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from bsgame.core import InputError, Rules
from bsgame.core.errors import quoted
from bsgame.model.record import Record, new_record
from bsgame.model.settings import Settings
from bsgame.model.statistics import Statistics
from bsgame.model.summary import GameSummary
from bsgame.model.table import Table
from bsgame.model.window_place import WindowPlace
from bsgame.storage.autosave import Autosave
from bsgame.storage.decoding import NewerFormatError, cause
from bsgame.storage.folder import Folder, default_folder
from bsgame.storage.game_locks import UNFINISHED, GameLocks
from bsgame.storage.past import GAME_ID, PastGames
from bsgame.storage.record_file import parse_record
from bsgame.storage.rule_sets import RuleSets, read_rules
from bsgame.storage.settings_file import SETTINGS, parse_settings, settings_to_toml
from bsgame.storage.summary import parse_summary
from bsgame.storage.table_file import parse_table, table_to_json
from bsgame.storage.window_file import save_window_place
from bsgame.text import file_faults as words
from bsgame.text import notices

LAST_TABLE = "last-table.json"


class Store:
    """What cannot be saved lasts in memory, and `take_notices` says so. Making one is free."""

    new_record = staticmethod(new_record)

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = default_folder() if folder is None else Path(folder)
        self._files = Folder(self.folder)
        self._rule_sets = RuleSets(self._files)
        self._past = PastGames(self._files)
        self._locks = GameLocks(self._files)
        self._autosaves: dict[str, Autosave] = {}
        # Games that were finished or abandoned here, which a late save must not bring back.
        self._closed: set[str] = set()
        # Finished games that the disk would not take, oldest first.
        self._unfiled: dict[str, Record] = {}
        self._looked = False

    def take_notices(self) -> list[str]:
        """Sentences for the player. Each is given once."""
        return self._files.take_notices()

    def load_settings(self) -> Settings:
        settings, faults = self._files.load(SETTINGS, parse_settings) or (Settings(), [])
        for fault in faults[:3]:
            self._files.notify(notices.LINE_IGNORED(file=SETTINGS, fault=fault))
        return settings

    def save_settings(self, settings: Settings) -> None:
        _, faults = self._files.load(SETTINGS, parse_settings) or (None, [])
        if faults:
            self._files.set_aside(SETTINGS, faults[0])
        self._files.write(SETTINGS, settings_to_toml(settings))

    def save_window_place(self, place: WindowPlace) -> None:
        save_window_place(self._files, place)

    def load_last_table(self) -> Table | None:
        return self._files.load(LAST_TABLE, parse_table)

    def save_last_table(self, table: Table) -> None:
        # Loading also protects a damaged or newer file from the write.
        if self.load_last_table() != table:
            self._files.write(LAST_TABLE, table_to_json(table))

    def rule_sets(self) -> dict[str, Rules]:
        return self._rule_sets.by_name()

    def read_rules(self, name_or_file: str) -> Rules:
        return read_rules(name_or_file, self._files)

    def save_rule_set(self, name: str, rules: Rules) -> None:
        self._rule_sets.save(name, rules)

    def delete_rule_set(self, name: str) -> None:
        self._rule_sets.delete(name)

    def save_game(self, record: Record) -> None:
        """Quick enough to follow every action. It holds the game until `release` or its end.

        A record with no id, such as a lesson's, is not kept.
        """
        if record.id is not None and record.id not in self._closed:
            self._write(record.id, record, durable=False)

    def finish_game(self, record: Record) -> None:
        """File a finished game and count its result, once however often this is called."""
        game_id = record.id
        if game_id is None or (game_id in self._closed and game_id not in self._unfiled):
            return
        on_disk = self._write(game_id, record, durable=True)
        if not self._autosaves[game_id].finished:
            return
        self._closed.add(game_id)
        self._unfiled[game_id] = record
        try:
            if on_disk:
                self._past.file(game_id, _file(game_id))
                del self._unfiled[game_id]
                self.release(game_id)
        except OSError as error:
            self._files.cannot_save(error)

    def unfinished(self) -> list[GameSummary]:
        """The games that can be resumed, last played first. Any found finished are filed."""
        self._looked = True
        for record in list(self._unfiled.values()):
            self.finish_game(record)
        games = []
        # Asking after a lock whose game is gone also clears it away.
        for game_id in {name.partition(".")[0] for name in self._files.names(UNFINISHED)}:
            if not re.fullmatch(GAME_ID, game_id) or game_id in self._unfiled:
                continue
            if not self._locks.held_elsewhere(game_id) and (game := self._summary(game_id)):
                games.append(game)
        games.sort(key=lambda game: (game.saved, game.started or ""))
        for game in games:
            if game.finished:
                self._file_found(game.id)
        return [game for game in reversed(games) if not game.finished]

    def resume(self, game_id: str) -> Record:
        """Take up an unfinished game, and hold it. Raises `InputError` with the cause."""
        file = _file(game_id)
        if not self._locks.take(game_id):
            raise InputError(words.GAME_HELD())
        try:
            record = self._read(game_id, file)
        except InputError:
            self.release(game_id)
            raise
        # Encoded now, so that the first action's save is as quick as the rest.
        self._autosaves[game_id] = Autosave(record)
        self._autosaves[game_id].text(record)
        return record

    def release(self, game_id: str) -> None:
        """Leave a game saved, for any copy to resume."""
        self._autosaves.pop(game_id, None)
        self._locks.release(game_id)

    def abandon(self, game_id: str) -> None:
        """Delete an unfinished game, at the player's wish. It counts for nothing."""
        file = _file(game_id)
        if not self._locks.take(game_id):
            self._files.notify(notices.HELD_NOT_DELETED())
        elif game_id not in self._unfiled:
            self._closed.add(game_id)
            self._files.remove(file)
            self.release(game_id)

    def past_count(self) -> int:
        self._look_once()
        return len(self._unfiled) + self._past.count()

    def past_games(self, offset: int = 0, limit: int = 20) -> list[GameSummary]:
        """A page of finished games, newest first."""
        self._look_once()
        unfiled = list(reversed(self._unfiled))
        page = unfiled[offset : offset + limit]
        filed = self._past.summaries(max(0, offset - len(unfiled)), limit - len(page))
        return [*filter(None, map(self._summary, page)), *filed]

    def load_game(self, game_id: str) -> Record:
        """A past or unfinished game, to look at. Raises `InputError` with the cause."""
        return self._read(game_id, self._past.file_of(game_id) or _file(game_id))

    def statistics(self) -> Statistics:
        self._look_once()
        statistics = self._past.statistics()
        for record in self._unfiled.values():
            statistics.add(record)
        return statistics

    def _write(self, game_id: str, record: Record, *, durable: bool) -> bool:
        file = _file(game_id)
        if game_id not in self._autosaves:
            self._autosaves[game_id] = Autosave(record)
        text = self._autosaves[game_id].text(record)
        if self._locks.take(game_id):
            return self._files.write(file, text, durable=durable)
        self._files.notify(notices.HELD_NOT_SAVED())
        self._files.keep_in_memory(file, text)
        return False

    def _read(self, game_id: str, file: str) -> Record:
        try:
            return replace(parse_record(self._files.read(file)), id=game_id)
        except (FileNotFoundError, NotADirectoryError):
            raise InputError(words.GAME_GONE()) from None
        except OSError as error:
            raise InputError(words.GAME_UNREADABLE(fault=cause(error))) from None
        except InputError as error:
            if not isinstance(error, NewerFormatError):
                self._files.set_aside(file, str(error))
            raise InputError(words.GAME_DAMAGED(fault=error)) from None

    def _summary(self, game_id: str) -> GameSummary | None:
        return self._files.load(_file(game_id), partial(parse_summary, game_id))

    def _file_found(self, game_id: str) -> None:
        self._closed.discard(game_id)
        # If it cannot be resumed, another copy is filing it or it has been set aside.
        with suppress(InputError):
            self.finish_game(self.resume(game_id))

    def _look_once(self) -> None:
        if not self._looked:
            self.unfinished()


def _file(game_id: str) -> str:
    if not re.fullmatch(GAME_ID, game_id):
        raise InputError(words.NOT_A_GAME_ID(value=quoted(game_id)))
    return f"{UNFINISHED}/{game_id}.json"
