"""A running game's file, kept up to date at the cost of one action rather than the whole game."""

import json
import time
from dataclasses import replace
from typing import Any

from bsgame.core import Over
from bsgame.core.engine import apply, new_game, view
from bsgame.model.record import Record
from bsgame.storage.record_file import action_fields, joined, opening_fields, record_document
from bsgame.storage.summary import progress
from bsgame.storage.table_file import json_lines, with_unknown_keys
from bsgame.storage.values import carried_over


class Autosave:
    def __init__(self, record: Record, stored: bytes | None = None) -> None:
        """Whatever `stored`, the record's file, holds that this release does not know is kept."""
        self._stored: dict[str, Any] = record_document(stored) if stored else {}
        self._stored.pop("progress", None)
        self._stored_actions = self._stored.pop("actions", [])
        self._resumed = record
        self._start(record)

    def _start(self, record: Record) -> None:
        self._record = replace(record, actions=())
        self._state = new_game(record.table.rules, record.deal)
        self._opening = self._opening_of(record)
        self._lines: list[str] = []

    @property
    def finished(self) -> bool:
        return self._record.abandoned or isinstance(view(self._state, None).phase, Over)

    def text(self, record: Record) -> str:
        """The file for `record`, which is usually the last one with an action added."""
        done = len(self._record.actions)
        if replace(record, actions=record.actions[:done]) != self._record:
            self._start(record)
            done = 0
        state = self._state
        for action in record.actions[done:]:
            state, _ = apply(state, action)
        self._lines += (self._line(record, number) for number in range(done, len(record.actions)))
        self._record, self._state = record, state
        noted = json_lines({"progress": progress(state, saved=time.time_ns() // 10**6)})
        return joined(f"{self._opening},\n {noted}", self._lines)

    def _opening_of(self, record: Record) -> str:
        before, after = opening_fields(self._resumed), opening_fields(record)
        return json_lines(with_unknown_keys(self._stored, before, after))

    def _line(self, record: Record, number: int) -> str:
        fields = action_fields(action := record.actions[number])
        if number < len(self._stored_actions) and action == self._resumed.actions[number]:
            fields = carried_over(self._stored_actions[number], fields, fields)
        return json.dumps(fields)
