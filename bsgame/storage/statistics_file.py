"""Statistics in JSON: the fields of `Statistics`, nested as they are there."""

import json
from dataclasses import asdict, replace
from typing import Any

from bsgame.model.statistics import Statistics
from bsgame.storage.decoding import as_count, as_list, needed, read_json
from bsgame.storage.values import carried_over, read_fields

STATISTICS_FORMAT = 1


def statistics_to_json(statistics: Statistics, stored: bytes | None = None) -> str:
    """With whatever the `stored` file holds that this release does not know."""
    document = _totals(statistics)
    if stored is not None:
        old = read_json(stored, STATISTICS_FORMAT)
        document = carried_over(old, _totals(_statistics(old)), document)
    return json.dumps({**document, "counted": statistics.counted}, ensure_ascii=False) + "\n"


def parse_statistics(data: bytes | str) -> Statistics:
    return _statistics(read_json(data, STATISTICS_FORMAT))


def _statistics(document: dict[str, Any]) -> Statistics:
    needed(document, "counted_to")
    statistics = Statistics(**read_fields(Statistics, document, ["counted"], as_count))
    # There can be thousands, and a game's last frame waits for them.
    if (counted := document.get("counted")) is not None:
        statistics.counted = [game for game in as_list("counted", counted) if type(game) is str]
    return statistics


def _totals(statistics: Statistics) -> Any:
    fields = {"format": STATISTICS_FORMAT, **asdict(replace(statistics, counted=None))}
    # Through JSON and back, so that every key is text, as in a file.
    return json.loads(json.dumps(fields))
