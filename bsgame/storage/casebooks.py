"""Each person's tells and guesses, by name."""

import json
from dataclasses import dataclass, field
from typing import Any

from bsgame.model.notebook import Casebook
from bsgame.storage.decoding import as_count, read_json
from bsgame.storage.folder import Folder
from bsgame.storage.values import carried_over, read_fields, written_fields

TELLS = "tells.json"
_FORMAT = 1


@dataclass(slots=True)
class _Casebooks:
    people: dict[str, Casebook] = field(default_factory=dict)


def load_casebook(files: Folder, name: str) -> Casebook:
    return (files.load(TELLS, _parse) or _Casebooks()).people.get(name, Casebook())


def save_casebook(files: Folder, name: str, casebook: Casebook) -> None:
    """Everyone else's stays as it is in the file, which another copy of the game may share."""

    def text(stored: bytes = b'{"format": 1}') -> str:
        books = _parse(stored)
        before = _document(books)
        books.people[name] = casebook
        merged = carried_over(read_json(stored, _FORMAT), before, _document(books))
        return json.dumps(merged, ensure_ascii=False) + "\n"

    files.write(TELLS, files.load(TELLS, text) or text(), text)


def _parse(data: bytes) -> _Casebooks:
    return _Casebooks(**read_fields(_Casebooks, read_json(data, _FORMAT), number=as_count))


def _document(books: _Casebooks) -> dict[str, Any]:
    return {"format": _FORMAT, **written_fields(books)}
