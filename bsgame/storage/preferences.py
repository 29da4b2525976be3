"""The part of the store that no game or statistic depends on."""

from functools import partial

from bsgame.core import Rules
from bsgame.model.settings import Settings
from bsgame.model.table import Table
from bsgame.model.window_place import WindowPlace
from bsgame.storage.folder import Folder
from bsgame.storage.heard_file import load_heard, save_heard
from bsgame.storage.rule_sets import RuleSets, read_rules
from bsgame.storage.settings_file import SettingsFile
from bsgame.storage.table_file import LAST_TABLE, parse_table, table_to_json, with_known_levels
from bsgame.storage.window_file import save_window_place
from bsgame.text import notices


class Preferences:
    def __init__(self, files: Folder) -> None:
        self._files = files
        self._settings, self._rule_sets = SettingsFile(files), RuleSets(files)

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        """Only what has changed since they were loaded is written."""
        self._settings.save(settings)

    def save_window_place(self, place: WindowPlace) -> None:
        save_window_place(self._files, place)

    def load_heard(self) -> dict[str, list[str]]:
        """The keys of the lines said in each of the latest games, by its id, latest last."""
        return load_heard(self._files)

    def save_heard(self, game_id: str, keys: list[str]) -> None:
        save_heard(self._files, game_id, keys)

    def load_last_table(self) -> Table | None:
        if (stored := self._files.load(LAST_TABLE, parse_table)) is None:
            return None
        table, faults = with_known_levels(stored)
        for fault in faults[:3]:
            self._files.notify(notices.LEVEL_REPLACED(file=LAST_TABLE, fault=fault))
        return table

    def save_last_table(self, table: Table) -> None:
        if self._files.load(LAST_TABLE, parse_table) != table:
            self._files.write(LAST_TABLE, table_to_json(table), partial(table_to_json, table))

    def rule_sets(self) -> dict[str, Rules]:
        return self._rule_sets.by_name()

    def read_rules(self, name_or_file: str) -> Rules:
        return read_rules(name_or_file, self._files)

    def save_rule_set(self, name: str, rules: Rules) -> None:
        self._rule_sets.save(name, rules)

    def add_rule_set(self, name: str, rules: Rules) -> str:
        """Save a set without replacing any. Returns the name that it goes by."""
        return self._rule_sets.add(name, rules)

    def delete_rule_set(self, name: str) -> None:
        self._rule_sets.delete(name)
