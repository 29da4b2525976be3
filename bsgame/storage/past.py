"""Finished games, and the statistics that follow from them.

Filing a game is one rename, to `games/NUMBER-ID.json`, so it has either happened or not. The
statistics remember the last number that they counted and catch up from there, so a game counts
once wherever the process dies.
"""

import re
from contextlib import ExitStack
from functools import partial

from bsgame.model.statistics import Statistics
from bsgame.model.summary import GameSummary
from bsgame.storage.folder import Folder
from bsgame.storage.record_file import parse_record
from bsgame.storage.statistics_file import parse_statistics, statistics_to_json
from bsgame.storage.summary import parse_summary

GAMES = "games"
STATISTICS = "statistics.json"
GAME_ID = "[0-9A-Za-z_-]{1,64}"

_DIGITS = 7
_FILED = re.compile(rf"^[0-9]{{{_DIGITS}}}-{GAME_ID}\.json$", re.MULTILINE)


class PastGames:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def count(self) -> int:
        return len(self._names())

    def summaries(self, offset: int, limit: int) -> list[GameSummary]:
        """Newest first. Only the files asked for are opened."""
        found: list[GameSummary] = []
        for name in sorted(self._names(), reverse=True)[offset : offset + limit]:
            if summary := self._folder.load(f"{GAMES}/{name}", partial(parse_summary, _id(name))):
                found.append(summary)
        return found

    def file_of(self, game_id: str) -> str | None:
        return next((f"{GAMES}/{name}" for name in self._names() if _id(name) == game_id), None)

    def file(self, game_id: str, source: str) -> None:
        """Move a finished game's file here and count it. Raises `OSError`."""
        with self._folder.exclusively():
            if self.file_of(game_id):
                self._folder.remove(source)
                return
            statistics = self._stored_statistics()
            # The player may have deleted the latest games, whose numbers are already counted.
            number = max(statistics.counted_to, _number(max(self._names(), default="0"))) + 1
            self._folder.move(source, f"{GAMES}/{number:0{_DIGITS}}-{game_id}.json")
            self._catch_up(statistics, save=True)

    def statistics(self) -> Statistics:
        statistics = self._stored_statistics()
        if self._uncounted(statistics):
            with ExitStack() as locked:
                try:
                    locked.enter_context(self._folder.exclusively())
                except OSError:
                    self._catch_up(statistics, save=False)
                else:
                    statistics = self._stored_statistics()
                    self._catch_up(statistics, save=True)
        return statistics

    def _names(self) -> list[str]:
        return _FILED.findall("\n".join(self._folder.names(GAMES)))

    def _stored_statistics(self) -> Statistics:
        return self._folder.load(STATISTICS, parse_statistics) or Statistics()

    def _uncounted(self, statistics: Statistics) -> list[str]:
        first = f"{statistics.counted_to + 1:0{_DIGITS}}"
        return sorted(name for name in self._names() if name > first)

    def _catch_up(self, statistics: Statistics, *, save: bool) -> None:
        for name in self._uncounted(statistics):
            if record := self._folder.load(f"{GAMES}/{name}", parse_record):
                statistics.add(record)
            elif self._folder.left_unread(f"{GAMES}/{name}"):
                save = False  # Or the game would stay uncounted once it can be read.
            statistics.counted_to = _number(name)
        if save:
            self._folder.write(STATISTICS, statistics_to_json(statistics))


def _number(name: str) -> int:
    return int(name[:_DIGITS])


def _id(name: str) -> str:
    return name[_DIGITS + 1 : -len(".json")]
