"""Finished games, and the statistics that follow from them.

Filing a game is one rename, to `games/NUMBER-ID.json`, so it has either happened or not. The
statistics list the ids that they have counted and catch up from there, so a game counts once
wherever the process dies, whichever copy of the game wrote them last, and whatever is copied in.
"""

import re
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from itertools import islice

from bsgame.model.statistics import Statistics
from bsgame.model.summary import GameSummary
from bsgame.storage.folder import Folder
from bsgame.storage.game_files import GAME_ID, GAMES, is_game_id, may_be_a_record, unfinished_file
from bsgame.storage.record_file import parse_record
from bsgame.storage.statistics_file import parse_statistics, statistics_to_json
from bsgame.storage.summary import parse_summary

STATISTICS = "statistics.json"

_DIGITS = 7
_FILED = re.compile(rf"^[0-9]{{{_DIGITS}}}-{GAME_ID}\.json$", re.MULTILINE)
# Any more are left for a screen that can show its progress.
_MOST_COUNTED_AT_FILING = 3


class PastGames:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # The folder's last listing, and what was made of it.
        self._listed: list[str] = []
        self._filed: dict[str, str] = {}
        self._others: set[str] = set()

    def count(self) -> int:
        return len(self._by_id())

    def summaries(self, offset: int, limit: int) -> list[GameSummary]:
        """Newest first. Only the files asked for are opened."""
        found: list[GameSummary] = []
        for name in islice(reversed(self._by_id().values()), offset, offset + limit):
            file = f"{GAMES}/{name}"
            if summary := self._folder.load(file, partial(parse_summary, _id(name))):
                found.append(summary)
                if not summary.finished:
                    self._take_back(file, summary.id)
        return found

    def file_of(self, game_id: str) -> str | None:
        name = self._by_id().get(game_id)
        return name and f"{GAMES}/{name}"

    def strangers(self) -> list[str]:
        """The files here that are not named as the game names them."""
        self._by_id()
        return sorted(f"{GAMES}/{name}" for name in self._others if may_be_a_record(name))

    def file(self, game_id: str, source: str) -> None:
        """Move a finished game's file here, unless the game is here already. Raises `OSError`."""
        filed = self._by_id()
        if game_id in filed:
            self._folder.remove(source)
            return
        # The player may have deleted the latest games, and the first release counts by number.
        last = max(self.stored().counted_to, _number(max(filed.values(), default="0")))
        number = min(last + 1, 10**_DIGITS - 1)
        self._folder.move(source, f"{GAMES}/{number:0{_DIGITS}}-{game_id}.json")

    def count_the_latest(self) -> None:
        statistics = self.stored()
        if len(uncounted := self._uncounted(statistics)) <= _MOST_COUNTED_AT_FILING:
            for name in uncounted:
                self._count(statistics, name)
            self._save(statistics)

    def counting(self) -> Generator[float, None, Statistics]:
        """Catch up a game at a time, yielding the share done. If closed, it keeps that share."""
        statistics = self.stored()
        before = len(statistics.counted or ())
        uncounted = self._uncounted(statistics)
        try:
            for done, name in enumerate(uncounted):
                yield done / len(uncounted)
                self._count(statistics, name)
        finally:
            if len(statistics.counted or ()) != before:
                self._save(statistics)
        return statistics

    def _by_id(self) -> dict[str, str]:
        """Oldest first. Merged folders may hold one game under two numbers: one of them stands."""
        if (listed := self._folder.names(GAMES)) != self._listed:
            names = sorted(_FILED.findall("\n".join(listed)))
            self._listed, self._others = listed, set(listed).difference(names)
            self._filed = {_id(name): name for name in names}
        return self._filed

    def stored(self) -> Statistics:
        return self._folder.load(STATISTICS, parse_statistics) or Statistics()

    def _save(self, statistics: Statistics) -> None:
        text = partial(statistics_to_json, statistics)
        self._folder.write(STATISTICS, text(), text, precious=False)

    def _uncounted(self, statistics: Statistics) -> list[str]:
        filed = self._by_id()
        if statistics.counted is None:
            self._list_the_counted(statistics, sorted(filed.values()))
        return sorted(filed[game] for game in filed.keys() - (statistics.counted or ()))

    def _list_the_counted(self, statistics: Statistics, names: list[str]) -> None:
        """The first release noted only the last number that it had counted."""
        names = [name for name in names if 0 < _number(name) <= statistics.counted_to]
        numbers = set(map(_number, names))
        if len(names) > len(numbers) == statistics.counted_to:
            # Other games were merged in, but none was deleted: counting afresh loses nothing.
            statistics.clear()
            names = []
        elif len(names) > len(numbers):
            # Of two games with one number, the counted one is the one that was here first.
            names.sort(key=self._arrival, reverse=True)
        statistics.counted = sorted({_number(name): _id(name) for name in names}.values())

    def _arrival(self, name: str) -> int:
        with suppress(OSError):
            return (self._folder.path / GAMES / name).stat().st_ctime_ns
        return 0

    def _count(self, statistics: Statistics, name: str) -> None:
        """A game that cannot be read now stays uncounted, for when it can."""
        assert statistics.counted is not None
        if (record := self._folder.load(f"{GAMES}/{name}", parse_record)) is None:
            return
        # A copy that somebody named in our way still has the id of its original inside.
        copied = record.id != _id(name) and record.id in statistics.counted
        if not copied and not statistics.add(record):
            self._take_back(f"{GAMES}/{name}", _id(name))
            return
        statistics.counted += filter(is_game_id, {_id(name), record.id or ""})
        statistics.counted_to = max(statistics.counted_to, _number(name))

    def _take_back(self, file: str, game_id: str) -> None:
        """An unfinished game was put here, or a power cut took the end of one."""
        with suppress(OSError):
            if not (self._folder.path / unfinished_file(game_id)).exists():
                self._folder.move(file, unfinished_file(game_id))


def _number(name: str) -> int:
    return int(name[:_DIGITS])


def _id(name: str) -> str:
    return name[_DIGITS + 1 : -len(".json")]
