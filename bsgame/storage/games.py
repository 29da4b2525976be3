"""Games in progress: saving them, resuming them, and filing them at their end."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bsgame.core import InputError
from bsgame.model.record import Record
from bsgame.model.summary import GameSummary
from bsgame.model.table import Table
from bsgame.storage.arrivals import Arrivals
from bsgame.storage.autosave import Autosave
from bsgame.storage.decoding import MAX_JSON_BYTES, cause, too_large
from bsgame.storage.folder import Folder
from bsgame.storage.game_files import UNFINISHED, is_game_id, may_be_a_record, unfinished_file
from bsgame.storage.game_locks import GameLocks
from bsgame.storage.past import PastGames
from bsgame.storage.record_file import parse_record, record_document
from bsgame.storage.summary import parse_summary
from bsgame.storage.table_file import table_from
from bsgame.text import file_faults as words
from bsgame.text import notices

_Value = TypeVar("_Value")


class Games:
    def __init__(self, folder: Folder, past: PastGames) -> None:
        self._folder, self._past = folder, past
        self._locks = GameLocks(folder)
        self.arrivals = Arrivals(folder, past, self._locks)
        self._autosaves: dict[str, Autosave] = {}
        # Games that were finished or abandoned here, which a late save must not bring back.
        self._closed: set[str] = set()
        # Games that were left before the disk took them. They are held until it has.
        self._leaving: set[str] = set()
        # Finished games that are not yet in `games/`, oldest first.
        self.unfiled: dict[str, Record] = {}
        # Why a game in play is not being saved, where trying again would not help.
        self.refusals: dict[str, str] = {}

    def save(self, record: Record) -> None:
        if record.id is not None and record.id not in self._closed:
            self._write(record.id, record)

    def finish(self, record: Record) -> None:
        self.save(record)
        autosave = self._autosaves.get(record.id or "")
        if record.id and autosave and autosave.finished and record.id not in self.refusals:
            self._closed.add(record.id)
            self.unfiled[record.id] = record
            self.catch_up()

    def catch_up(self) -> None:
        """File and let go of the games that were waiting for the disk."""
        for game_id in list(self.unfiled):
            if not self._folder.is_unsaved(file := unfinished_file(game_id)):
                # One that cannot be moved is safe where it is, and is filed at a later look.
                with suppress(OSError):
                    self._past.file(game_id, file)
                    del self.unfiled[game_id]
                    self._past.count_the_latest()
                    self.release(game_id)
        for game_id in list(self._leaving):
            self.release(game_id)

    def unfinished(self) -> list[GameSummary]:
        self.catch_up()
        self.arrivals.take_in_from_the_top()
        self.arrivals.take_in_nested()
        games, strangers = self._look()
        for file in strangers:
            self.arrivals.take_in(file)
        if strangers:
            games, _ = self._look()
        games.sort(key=lambda game: (game.saved, game.started or ""))
        for game in games:
            if game.finished:
                self._closed.discard(game.id)
                # If it cannot be resumed, another copy is filing it or it has been set aside.
                with suppress(InputError):
                    self.finish(self.resume(game.id))
        return [game for game in reversed(games) if not game.finished]

    def table_of(self, game_id: str) -> Table:
        return self._parsed(
            unfinished_file(game_id), lambda data: table_from(record_document(data))
        )

    def resume(self, game_id: str) -> Record:
        file = unfinished_file(game_id)
        if not self._locks.take(game_id):
            raise InputError(words.GAME_HELD())
        try:
            record, stored = self._read(game_id, file)
        except InputError:
            self.release(game_id)
            raise
        self._leaving.discard(game_id)
        self._closed.discard(game_id)
        # Encoded now, so that the first action's save is as quick as the rest.
        self._autosaves[game_id] = Autosave(record, stored)
        self._autosaves[game_id].text(record)
        return record

    def release(self, game_id: str) -> None:
        self._autosaves.pop(game_id, None)
        self.refusals.pop(game_id, None)
        if self._folder.is_unsaved(unfinished_file(game_id)):
            self._leaving.add(game_id)
        else:
            self._leaving.discard(game_id)
            self._locks.release(game_id)

    def abandon(self, game_id: str) -> None:
        file = unfinished_file(game_id)
        if not self._locks.take(game_id):
            self._folder.notify(notices.HELD_NOT_DELETED())
        elif game_id not in self.unfiled:
            with suppress(InputError):
                if not (record := self.resume(game_id)).practice:
                    self.finish(replace(record, abandoned=not self._autosaves[game_id].finished))
            self.arrivals.forget(game_id)
            if game_id not in self.unfiled:
                # Filed by now, or else it counts for nothing.
                self._closed.add(game_id)
                self._folder.remove(file)
                self.release(game_id)

    def load(self, game_id: str) -> Record:
        return self._read(game_id, self._past.file_of(game_id) or unfinished_file(game_id))[0]

    def exists(self, game_id: str) -> bool:
        waiting = f"{game_id}.json" in self._folder.names(UNFINISHED)
        return waiting or self._past.file_of(game_id) is not None

    def summary(self, game_id: str) -> GameSummary | None:
        return self._folder.load(unfinished_file(game_id), partial(parse_summary, game_id))

    def any_summary(self, game_id: str) -> GameSummary | None:
        """Of a game that may have been filed."""
        file = self._past.file_of(game_id)
        return (
            self._folder.load(file, partial(parse_summary, game_id))
            if file
            else self.summary(game_id)
        )

    def _look(self) -> tuple[list[GameSummary], list[str]]:
        """The games in `unfinished/` that no other copy holds, and the files yet to be named."""
        games, strangers = [], []
        for name in sorted(self._folder.names(UNFINISHED)):
            game_id, _, ending = name.rpartition(".")
            if not is_game_id(game_id) or ending not in ("json", "lock"):
                strangers += [f"{UNFINISHED}/{name}"] * may_be_a_record(name)
            # Asking after a lock whose game is gone also clears it away.
            elif game_id in self.unfiled or self._locks.held_elsewhere(game_id):
                continue
            elif ending == "json" and (game := self.summary(game_id)):
                if game_id not in self._locks and self.arrivals.is_misnamed(game):
                    strangers.append(f"{UNFINISHED}/{name}")
                games.append(game)
        return games, strangers

    def _write(self, game_id: str, record: Record) -> None:
        file = unfinished_file(game_id)
        if game_id not in self._autosaves:
            self._autosaves[game_id] = Autosave(record)
        text = self._autosaves[game_id].text(record)
        self._leaving.discard(game_id)
        if not self._locks.take(game_id):
            self._refuse(game_id, words.GAME_HELD())
        elif len(text.encode(errors="replace")) > MAX_JSON_BYTES:
            self._refuse(game_id, too_large(MAX_JSON_BYTES))
        else:
            self.refusals.pop(game_id, None)
            self._folder.write(file, text)

    def _refuse(self, game_id: str, fault: str) -> None:
        self.refusals[game_id] = fault
        self._folder.notify(notices.NO_LONGER_SAVED(fault=fault))

    def _read(self, game_id: str, file: str) -> tuple[Record, bytes]:
        record, data = self._parsed(file, lambda data: (parse_record(data), data))
        return replace(record, id=game_id), data

    def _parsed(self, file: str, parse: Callable[[bytes], _Value]) -> _Value:
        try:
            return self._folder.parse(file, parse)
        except (FileNotFoundError, NotADirectoryError):
            raise InputError(words.GAME_GONE()) from None
        except OSError as error:
            raise InputError(words.GAME_UNREADABLE(fault=cause(error))) from None
        except InputError as error:
            self._folder.give_up_on(file, error)
            raise InputError(words.GAME_DAMAGED(fault=error)) from None
