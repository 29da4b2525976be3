"""Named house rules: the presets, the player's saved sets, and TOML files."""

# Unlike `Path.exists`, `os.path.exists` never raises.
# ruff: noqa: PTH110

import re
import zlib
from os.path import exists
from pathlib import Path

from bsgame.core import PRESETS, InputError, Rules
from bsgame.core.errors import quoted
from bsgame.core.parsing import normal_word
from bsgame.core.words import one_of
from bsgame.storage.decoding import (
    FORMAT,
    MAX_TOML_BYTES,
    as_text,
    cause,
    read_named_file,
    read_toml,
)
from bsgame.storage.folder import Folder
from bsgame.storage.table_file import rule_fields
from bsgame.text import file_faults as words
from bsgame.text import notices

RULES = "rules"


def parse_rule_set(data: bytes | str) -> tuple[str | None, Rules]:
    """The set's name, if the file gives one, and its rules."""
    values = read_toml(data)
    names = [values.pop(key) for key in list(values) if normal_word(key) == "name"]
    return as_text("name", names[0]) if names else None, Rules.from_mapping(values)


def rule_set_to_toml(name: str, rules: Rules) -> str:
    import tomli_w

    return tomli_w.dumps({"format": FORMAT, "name": name, **rule_fields(rules)})


def read_rules(name_or_file: str, folder: Folder) -> Rules:
    """A preset, else a saved set, else a TOML file. Raises `InputError` with the cause."""
    word = normal_word(name_or_file)
    if word in PRESETS:
        return PRESETS[word]
    saved = RuleSets(folder).by_name()
    for name in sorted(saved, key=lambda name: name != name_or_file):
        if normal_word(name) == word:
            return saved[name]
    path: str | Path = name_or_file
    if re.fullmatch(r"[\w -]{0,80}", name_or_file) and not (word and exists(path)):
        # A set that was left out of `saved` for a fault is read again, to report the fault.
        path = folder.path / RULES / f"{name_or_file}.toml"
        if not exists(path):
            known = one_of([*PRESETS, *map(quoted, list(saved)[:10]), words.A_TOML_FILE()])
            raise InputError(words.NO_SUCH_RULES(name=quoted(name_or_file), allowed=known))
    return read_named_file(path, MAX_TOML_BYTES, parse_rule_set)[1]


class RuleSets:
    """One file for each set, so that two copies of the game cannot lose each other's."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def by_name(self) -> dict[str, Rules]:
        sets = dict(self._by_file().values())
        return dict(sorted(sets.items(), key=lambda named: named[0].casefold()))

    def save(self, name: str, rules: Rules) -> None:
        file = next(iter(self._files_of(name)), None) or self._new_file(name)
        self._folder.write(file, rule_set_to_toml(name, rules))

    def delete(self, name: str) -> None:
        for file in self._files_of(name):
            self._folder.remove(file)

    def _files_of(self, name: str) -> list[str]:
        """The file that `by_name` uses comes first."""
        return [file for file, (own, _) in reversed(self._by_file().items()) if own == name]

    def _new_file(self, name: str) -> str:
        letters = "-".join(re.findall("[a-z0-9]+", name.lower()))[:30] or "rules"
        stem = f"{letters}-{zlib.crc32(name.encode(errors='replace')):08x}"
        taken = self._folder.names(RULES)
        while f"{stem}.toml" in taken:
            stem += "-new"
        return f"{RULES}/{stem}.toml"

    def _by_file(self) -> dict[str, tuple[str, Rules]]:
        """People edit these files, so a wrong one stays where they can mend it."""
        sets = {}
        for bare in sorted(self._folder.names(RULES)):
            file = f"{RULES}/{bare}"
            if not bare.lower().endswith(".toml") or bare.startswith("."):
                continue
            try:
                name, rules = parse_rule_set(self._folder.read(file))
            except (InputError, OSError) as error:
                why = cause(error) if isinstance(error, OSError) else error
                self._folder.notify(notices.RULE_SET_LEFT_OUT(file=file, fault=why))
            else:
                sets[file] = (Path(bare).stem if name is None else name, rules)
        return sets
