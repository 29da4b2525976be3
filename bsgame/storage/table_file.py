"""A table in JSON: the last table's file, and the opening of every record."""

import json
from dataclasses import asdict, fields
from typing import Any

from bsgame.core import InputError, Rules
from bsgame.core.parsing import read_switch
from bsgame.core.rules import check_seat_count
from bsgame.model.table import NUMBERED_NAMES, Player, Table, TableOptions
from bsgame.storage.decoding import FORMAT, as_list, as_object, needed, optional_text, read_json
from bsgame.text import file_faults as words

# The first release refuses a rule that it does not know, so these are all that it may be shown.
_FIRST_RULES = frozenset(
    {"packs", "missing", "extra", "aside", "starter", "first_rank", "sequence", "passing"}
    | {"after_call", "sneak", "jump_in", "discard_fours", "play_until", "play_limit"}
)


def rule_fields(rules: Rules) -> dict[str, Any]:
    """The rules as any file holds them: a later rule only if it is not at its classic value."""
    classic = Rules().to_mapping()
    return {
        key: value
        for key, value in rules.to_mapping().items()
        if key in _FIRST_RULES or value != classic[key]
    }


def table_fields(table: Table) -> dict[str, Any]:
    return {
        "rules": rule_fields(table.rules),
        "seats": [without_none(asdict(player)) for player in table.seats],
        "options": asdict(table.options),
        **without_none({"ladder": table.ladder}),
    }


def table_from(document: dict[str, Any]) -> Table:
    seats = as_list("seats", needed(document, "seats"))
    check_seat_count(len(seats))
    options = as_object("options", document.get("options", {}))
    known = [field.name for field in fields(TableOptions) if field.name in options]
    return Table(
        seats=tuple(_player(seat, player) for seat, player in enumerate(seats)),
        rules=Rules.from_mapping(as_object("rules", document.get("rules", {}))),
        options=TableOptions(**{key: read_switch(key, options[key]) for key in known}),
        ladder=optional_text(document, "ladder"),
    )


def table_to_json(table: Table) -> str:
    return "{" + json_lines({"format": FORMAT, **table_fields(table)}) + "}\n"


def parse_table(data: bytes | str) -> Table:
    return table_from(read_json(data))


def json_lines(document: dict[str, Any]) -> str:
    """The inside of a JSON object, one key to a line."""
    return ",\n ".join(
        f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in document.items()
    )


def without_none(document: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in document.items() if value is not None}


def _player(seat: int, value: object) -> Player:
    player = as_object(words.SEAT(seat=seat), value)
    try:
        name, bot, level, face = (optional_text(player, field.name) for field in fields(Player))
    except InputError as error:
        raise InputError(words.IN_SEAT(seat=seat, fault=error)) from None
    return Player(NUMBERED_NAMES[seat] if name is None else name, bot, level, face)
