"""Statistics in JSON: the fields of `Statistics`, nested as they are there."""

import json
from dataclasses import asdict
from typing import Any

from bsgame.model.statistics import Statistics
from bsgame.storage.decoding import as_count, needed, read_json
from bsgame.storage.values import carried_over, read_fields

STATISTICS_FORMAT = 1


def statistics_to_json(statistics: Statistics, stored: bytes | None = None) -> str:
    """With whatever the `stored` file holds that this release does not know."""
    document = _document(statistics)
    if stored is not None:
        before = _document(parse_statistics(stored))
        document = carried_over(read_json(stored, STATISTICS_FORMAT), before, document)
    return json.dumps(document, ensure_ascii=False) + "\n"


def parse_statistics(data: bytes | str) -> Statistics:
    document = read_json(data, STATISTICS_FORMAT)
    needed(document, "counted_to")
    return Statistics(**read_fields(Statistics, document, number=as_count))


def _document(statistics: Statistics) -> Any:
    # Through JSON and back, so that every key is text, as in a file.
    return json.loads(json.dumps({"format": STATISTICS_FORMAT, **asdict(statistics)}))
