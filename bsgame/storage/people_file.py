"""The people in JSON: the fields of `People`, nested as they are there."""

import json
from dataclasses import replace
from typing import Any

from bsgame.model.people import People
from bsgame.storage.decoding import as_count, read_json
from bsgame.storage.folder import Folder
from bsgame.storage.values import carried_over, read_fields, written_fields

PEOPLE = "people.json"
_FORMAT = 1


def load_people(files: Folder) -> People:
    return files.load(PEOPLE, _parse) or People()


def save_people(files: Folder, people: People) -> None:
    def text(stored: bytes = b"{}") -> str:
        there = _parse(stored)
        # Another copy of the game may have added somebody, and nobody ever leaves the file.
        ours = replace(people, people=there.people | people.people)
        document = carried_over(read_json(stored, _FORMAT), _document(there), _document(ours))
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"

    files.write(PEOPLE, text(), text)


def _parse(data: bytes) -> People:
    return People(**read_fields(People, read_json(data, _FORMAT), number=as_count))


def _document(people: People) -> dict[str, Any]:
    return {"format": _FORMAT, **written_fields(people)}
