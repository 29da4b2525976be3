"""The evenings and nights that are under way, each in `outings/ID.json`."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import count, takewhile
from typing import Any

from bsgame.core import InputError
from bsgame.core.parsing import read_count
from bsgame.model.outing import MOST_GAMES, Kind, Leg, Outing, outing_id
from bsgame.model.summary import GameSummary, rules_label
from bsgame.storage.decoding import needed, read_json
from bsgame.storage.folder import Folder
from bsgame.storage.game_files import is_game_id
from bsgame.storage.games import Games
from bsgame.storage.table_file import table_fields, table_from, with_unknown_keys
from bsgame.storage.values import read_fields, written_fields
from bsgame.text import file_faults as words
from bsgame.text.file_faults import A_NUMBER

OUTINGS = "outings"
_FORMAT = 1
_PARTS = ("id", "table")
# So that its games' ids are not too long.
_LONGEST_ID = 32


class Outings:
    def __init__(self, folder: Folder, games: Games) -> None:
        self._folder, self._games = folder, games

    def all(self) -> list[Outing]:
        ids = (name.removesuffix(".json") for name in sorted(self._folder.names(OUTINGS)))
        return [outing for each in ids if each == outing_id(each) and (outing := self.load(each))]

    def load(self, name: str) -> Outing | None:
        """One whose game was abandoned has ended, even if the process died before saying so."""
        if not is_game_id(name) or len(name) > _LONGEST_ID:
            return None
        outing = self._folder.load(_file(name), partial(_parse, name))
        if outing and (last := self._last_game(outing)) and last.abandoned:
            self.remove(outing)
            return None
        return outing

    def save(self, outing: Outing) -> None:
        def text(stored: bytes | None = None) -> str:
            document = _document(outing)
            if stored is not None:
                before = _document(_parse(outing.id, stored))
                document = with_unknown_keys(read_json(stored, _FORMAT), before, document)
            return json.dumps(document, ensure_ascii=False) + "\n"

        self._folder.write(_file(outing.id), text(), text)

    def remove(self, outing: Outing) -> None:
        self._folder.remove(_file(outing.id))

    def game_ids(self, outing: Outing) -> list[str]:
        """Of its games so far, finished or not."""
        return list(takewhile(self._games.exists, map(outing.game_id, count(1))))

    def among(self, unfinished: list[GameSummary]) -> list[GameSummary]:
        """Those games, and a line for each outing that is between games, last played first."""
        listed = [*unfinished, *self._resting()]
        return sorted(listed, key=lambda game: game.saved, reverse=True)

    def _last_game(self, outing: Outing) -> GameSummary | None:
        ids = self.game_ids(outing)
        return self._games.any_summary(ids[-1]) if ids else None

    def _resting(self) -> Iterator[GameSummary]:
        for outing in self.all():
            if (last := self._last_game(outing)) and not last.finished:
                continue
            number = min(len(self.game_ids(outing)) + 1, outing.length)
            seats, rules = outing.table.seats, outing.table.rules
            yield GameSummary(
                id=outing.id,
                started=None,
                players=seats[:1] if outing.kind is Kind.NIGHT else seats,
                places=(),
                drawn=False,
                finished=False,
                plays=0,
                helped=False,
                rules=rules_label(rules),
                saved=last.saved if last else 0,
                practice=outing.practice,
                leg=Leg(outing.kind, outing.seed, number, outing.length),
                between_games=True,
            )


def _file(name: str) -> str:
    return f"{OUTINGS}/{name}.json"


def _document(outing: Outing) -> dict[str, Any]:
    return {"format": _FORMAT, **written_fields(outing, but=_PARTS), **table_fields(outing.table)}


def _parse(name: str, data: bytes) -> Outing:
    document = read_json(data, _FORMAT)
    for key in ("kind", "seed"):
        needed(document, key)
    lengths, wanted = range(1, MOST_GAMES + 1), A_NUMBER(least=1, most=MOST_GAMES)
    read_count("length", needed(document, "length"), lengths, wanted)
    outing = Outing(name, table=table_from(document), **read_fields(Outing, document, _PARTS))
    if outing.kind is Kind.NIGHT and not outing.table.seats[0].is_human:
        raise InputError(words.NIGHT_WITHOUT_PERSON())
    return outing
