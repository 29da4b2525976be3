"""A table in JSON: the last table's file, and the opening of every record."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bsgame.core import InputError, Rules, RulesError
from bsgame.core.parsing import normal_word, read_choice
from bsgame.core.rules import check_seat_count
from bsgame.model.level import Level
from bsgame.model.table import NUMBERED_NAMES, Player, Table, TableOptions
from bsgame.storage.decoding import NotUnderstoodError, as_list, as_object, needed, read_json
from bsgame.storage.values import carried_over, read_fields, written_fields
from bsgame.text import file_faults as words

LAST_TABLE = "last-table.json"
TABLE_FORMAT = 1

_FIRST_OPTIONS = ("hide_counts", "tells", "ask_privately")
_PARTS = ("seats", "rules", "options")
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
        "seats": [written_fields(player) for player in table.seats],
        "options": written_fields(table.options, _FIRST_OPTIONS),
        **written_fields(table, but=_PARTS),
    }


def table_from(document: dict[str, Any]) -> Table:
    try:
        rules = Rules.from_mapping(as_object("rules", document.get("rules", {})))
    except RulesError as error:
        raise NotUnderstoodError(str(error)) from None
    seats = as_list("seats", needed(document, "seats"))
    check_seat_count(len(seats))
    options = as_object("options", document.get("options", {}))
    return Table(
        seats=tuple(_player(seat, player) for seat, player in enumerate(seats)),
        rules=rules,
        options=TableOptions(**read_fields(TableOptions, options)),
        **read_fields(Table, document, but=_PARTS),
    )


def table_to_json(table: Table, stored: bytes | None = None) -> str:
    """With whatever the `stored` file holds that this release does not know."""
    document = {"format": TABLE_FORMAT, **table_fields(table)}
    if stored is not None:
        old = read_json(stored, TABLE_FORMAT)
        document = with_unknown_keys(old, table_fields(table_from(old)), document)
    return "{" + json_lines(document) + "}\n"


def parse_table(data: bytes | str) -> Table:
    return table_from(read_json(data, TABLE_FORMAT))


def with_known_levels(table: Table) -> tuple[Table, list[str]]:
    """Medium in place of each level that is none, and the fault of each."""
    seats, faults = list(table.seats), []
    for seat, player in enumerate(seats):
        try:
            read_choice("level", player.level or Level.MEDIUM, Level)
        except InputError as error:
            seats[seat] = replace(player, level=str(Level.MEDIUM))
            faults.append(words.IN_SEAT(seat=seat, fault=error))
    return replace(table, seats=tuple(seats)), faults


def with_unknown_keys(stored: dict[str, Any], before: Any, after: Any) -> dict[str, Any]:
    """No rule is unknown in a file that was read: one that looks so is only spelt another way."""
    document: dict[str, Any] = carried_over({**stored, "rules": {}}, before, after)
    return document


def json_lines(document: dict[str, Any]) -> str:
    """The inside of a JSON object, one key to a line."""
    return ",\n ".join(
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in document.items()
    )


def _player(seat: int, value: object) -> Player:
    """A bot or a level that is none is kept as typed. That matters only to playing on."""
    given = as_object(words.SEAT(seat=seat), value)
    try:
        player = Player(**{"name": NUMBERED_NAMES[seat], **read_fields(Player, given)})
    except InputError as error:
        raise InputError(words.IN_SEAT(seat=seat, fault=error)) from None
    if player.bot and ":" not in player.bot:
        player = replace(player, bot=normal_word(player.bot))
    if player.level:
        with suppress(InputError):
            player = replace(player, level=str(read_choice("level", player.level, Level)))
    return player
