"""The ladder's set tables, which are data: see assets/ladder.toml."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from random import Random

from bsgame.core import Rules
from bsgame.model.level import Level
from bsgame.model.table import Player, table_of
from bsgame.resources import asset_path


@dataclass(frozen=True, slots=True)
class Rung:
    id: str
    opponents: tuple[Player, ...]
    rules: Rules


@cache
def ladder() -> tuple[Rung, ...]:
    rungs = []
    for table in tomllib.loads(asset_path("ladder.toml").read_text(encoding="utf-8"))["tables"]:
        rules = Rules.from_mapping(table.get("rules", {}))
        _, *opponents = table_of([None, *table["seats"]], Level.MEDIUM, rules, Random(0)).seats
        rungs.append(Rung(table["id"], tuple(opponents), rules))
    return tuple(rungs)


def highest_open(won: Collection[str]) -> int:
    """The index of the highest table that may be played: a win opens the one above it."""
    above = [index + 1 for index, rung in enumerate(ladder()) if rung.id in won]
    return min(max(above, default=0), len(ladder()) - 1)
