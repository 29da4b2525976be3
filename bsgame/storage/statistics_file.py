"""Statistics in JSON: the fields of `Statistics`, nested as they are there."""

import json
from dataclasses import asdict, fields, is_dataclass
from typing import Any, get_args, get_origin

from bsgame.core import Manner
from bsgame.core.parsing import read_choice
from bsgame.model.statistics import Statistics
from bsgame.storage.decoding import FORMAT, as_count, as_list, as_object, as_text, needed, read_json


def statistics_to_json(statistics: Statistics) -> str:
    return json.dumps({"format": FORMAT, **asdict(statistics)}, ensure_ascii=False) + "\n"


def parse_statistics(data: bytes | str) -> Statistics:
    document = read_json(data)
    needed(document, "counted_to")
    statistics: Statistics = _read("statistics", document, Statistics)
    return statistics


def _read(key: str, value: object, kind: Any) -> Any:
    """`value` as the annotated `kind`. A field left out has its default."""
    if kind is int:
        return as_count(key, value)
    if kind is Manner:
        return read_choice(key, value, Manner)
    if isinstance(kind, type) and is_dataclass(kind):
        given = as_object(key, value)
        known = [field for field in fields(kind) if field.name in given]
        return kind(**{f.name: _read(f.name, given[f.name], f.type) for f in known})
    if get_origin(kind) is list:
        return [_read(key, item, *get_args(kind)) for item in as_list(key, value)]
    if get_origin(kind) is dict:
        keys, items = get_args(kind)
        return {_read(key, k, keys): _read(k, v, items) for k, v in as_object(key, value).items()}
    return as_text(key, value)
