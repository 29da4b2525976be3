"""The people in JSON: the fields of `People`, nested as they are there."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from typing import Any

from bsgame.core.parsing import normal_word
from bsgame.model.adoption import adopt, is_adopted
from bsgame.model.people import People
from bsgame.model.statistics import Statistics
from bsgame.storage.decoding import as_count, read_json
from bsgame.storage.folder import Folder
from bsgame.storage.past import PastGames
from bsgame.storage.table_file import LAST_TABLE, parse_table
from bsgame.storage.values import carried_over, read_fields, written_fields

PEOPLE = "people.json"
_FORMAT = 1
# It happens once, while the title waits.
_GAMES_READ_TO_ADOPT = 200


class PeopleFile:
    def __init__(self, files: Folder, past: PastGames) -> None:
        self._files, self._past = files, past

    def load(self) -> People:
        """A folder that has statistics and no people is given them."""
        people = self._stored()
        return people if people.people else self.adopting(self._past.stored())

    @contextmanager
    def changing(self) -> Iterator[People]:
        people = self.load()
        before = deepcopy(people)
        yield people
        if people != before:
            self._save(people)

    def adopting(self, statistics: Statistics) -> People:
        """With a person for every id in `statistics`."""
        people = self._stored()
        if not is_adopted(people, statistics):
            last = self._files.load(LAST_TABLE, parse_table)
            tables = [game.players for game in self._past.summaries(0, _GAMES_READ_TO_ADOPT)]
            adopt(people, statistics, [last.seats, *tables] if last else tables)
            self._save(people)
        return people

    def _stored(self) -> People:
        return self._files.load(PEOPLE, _parse) or People()

    def _save(self, people: People) -> None:
        def text(stored: bytes = b"{}") -> str:
            there = _parse(stored)
            # Another copy of the game may have added somebody, and nobody ever leaves the file.
            ours = replace(people, people=there.people | people.people)
            document = carried_over(read_json(stored, _FORMAT), _document(there), _document(ours))
            return json.dumps(document, ensure_ascii=False, indent=1) + "\n"

        self._files.write(PEOPLE, text(), text)


def _parse(data: bytes) -> People:
    people = People(**read_fields(People, read_json(data, _FORMAT), number=as_count))
    for who, person in people.people.items():
        person.name, person.face = person.name or who, normal_word(person.face)
    return people


def _document(people: People) -> dict[str, Any]:
    return {"format": _FORMAT, **written_fields(people)}
