"""A running game's file, kept up to date at the cost of one action rather than the whole game."""

import time
from dataclasses import replace

from bsgame.core import Over
from bsgame.core.engine import apply, new_game, view
from bsgame.model.record import Record
from bsgame.storage.record_file import action_json, joined, opening_json
from bsgame.storage.summary import progress
from bsgame.storage.table_file import json_lines


class Autosave:
    def __init__(self, record: Record) -> None:
        self._start(record)

    def _start(self, record: Record) -> None:
        self._record = replace(record, actions=())
        self._state = new_game(record.table.rules, record.deal)
        self._opening = opening_json(record)
        self._lines: list[str] = []

    @property
    def finished(self) -> bool:
        return isinstance(view(self._state, None).phase, Over)

    def text(self, record: Record) -> str:
        """The file for `record`, which is usually the last one with an action added."""
        done = len(self._record.actions)
        if replace(record, actions=record.actions[:done]) != self._record:
            self._start(record)
            done = 0
        state = self._state
        for action in record.actions[done:]:
            state, _ = apply(state, action)
        self._lines += map(action_json, record.actions[done:])
        self._record, self._state = record, state
        noted = json_lines({"progress": progress(state, saved=time.time_ns() // 10**6)})
        return joined(f"{self._opening},\n {noted}", self._lines)
