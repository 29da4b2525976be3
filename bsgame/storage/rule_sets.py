"""Named house rules: the presets, the player's saved sets, and TOML files."""

import os
import re
import zlib
from collections.abc import Callable
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from typing import Any

from bsgame.core import PRESETS, InputError, Rules, RulesError
from bsgame.core.errors import quoted
from bsgame.core.faults import GIVEN_TWICE
from bsgame.core.parsing import normal_word
from bsgame.core.words import one_of
from bsgame.storage.decoding import MAX_TOML_BYTES, as_text, cause, find_file, read_named_file
from bsgame.storage.folder import Folder
from bsgame.storage.table_file import rule_fields
from bsgame.storage.typed import read_typed
from bsgame.text import file_faults as words
from bsgame.text import notices

RULES = "rules"
# A player may have had rules of these names before they were presets, so those are found first.
_LATER_PRESETS = ("aces", "bluff", "mentiroso", "verish")
RULE_SET_FORMAT = 1
# Notepad adds its own ending to the one that was typed.
_ENDINGS = (".toml", ".toml.txt")


def parse_rule_set(data: bytes | str) -> tuple[str | None, Rules]:
    """The set's name, if the file gives one, and its rules.

    Any wrong line refuses the file: without it, the game would not be the one that was meant.
    """
    pairs, faults = read_typed(data, RULE_SET_FORMAT)
    if faults:
        raise InputError(faults[0])
    values: dict[str, Any] = {}
    for key, value in pairs:
        in_section = isinstance(value, dict) and normal_word(key) == RULES
        for inner, item in value.items() if in_section else [(key, value)]:
            if values.setdefault(inner, item) is not item and values[inner] != item:
                raise RulesError(GIVEN_TWICE(key=quoted(inner)))
    names = [values.pop(key) for key in list(values) if normal_word(key) == "name"]
    names = [str(name) if type(name) is int and name < 2**63 else name for name in names]
    name = as_text("name", names[0]).replace("\u00a0", " ") if names else None
    return name, Rules.from_mapping(values)


def rule_set_to_toml(name: str, rules: Rules) -> str:
    import tomli_w

    return tomli_w.dumps({"format": RULE_SET_FORMAT, "name": name, **rule_fields(rules)})


def read_rule_set(path: str | Path) -> tuple[str, Rules]:
    """A file that the player named, and the name that its set goes by. Raises `InputError`."""
    name, rules = read_named_file(path, MAX_TOML_BYTES, parse_rule_set)
    return _stem(Path(path).name) if name is None else name, rules


def is_named_as_rules(name: str) -> bool:
    return name.lower().endswith(_ENDINGS) and not name.startswith(".")


def read_rules(name_or_file: str, folder: Folder) -> Rules:
    """A preset, else a saved set, else a TOML file. Raises `InputError` with the cause."""
    word = normal_word(name_or_file)
    if word in PRESETS and word not in _LATER_PRESETS:
        return PRESETS[word]
    saved = RuleSets(folder).by_name()
    for name in sorted(saved, key=lambda name: name != name_or_file):
        if normal_word(name) == word:
            return saved[name]
    path = find_file(name_or_file, _ENDINGS)
    if path is None and word and not os.path.dirname(name_or_file):  # noqa: PTH120 (as typed)
        # This also finds a set that was left out of `saved` for a fault, to report the fault.
        path = find_file(str(folder.path / RULES / name_or_file), _ENDINGS)
    if path is None and word in PRESETS:
        return PRESETS[word]
    if path is None and re.fullmatch(r"[\w -]{0,80}", name_or_file):
        here = [_stem(name) for name in Folder(Path()).names("") if is_named_as_rules(name)]
        names = {normal_word(name): name for name in (*here, *saved, *PRESETS)}
        for nearest in get_close_matches(word, names, n=1, cutoff=0.75):
            raise InputError(
                words.MISSPELT_RULES(name=quoted(name_or_file), nearest=quoted(names[nearest]))
            )
        known = one_of([*PRESETS, *map(quoted, list(saved)[:10]), words.A_TOML_FILE()])
        raise InputError(words.NO_SUCH_RULES(name=quoted(name_or_file), allowed=known))
    return read_rule_set(path or name_or_file)[1]


class RuleSets:
    """One file for each set, so that two copies of the game cannot lose each other's."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def by_name(self) -> dict[str, Rules]:
        sets = sorted(self._sets().items(), key=lambda named: named[0].casefold())
        return {name: rules for name, (_, rules) in sets}

    def save(self, name: str, rules: Rules) -> None:
        file = found[0] if (found := self._sets().get(name)) else self._new_file(name)
        self._folder.write(file, rule_set_to_toml(name, rules))

    def add(self, name: str, rules: Rules) -> str:
        saved = self.by_name()
        name = " ".join(name.split())[:80] or words.UNNAMED_RULES()
        others = {other.casefold() for other in saved if saved[other] != rules}
        name = free_name(name, lambda free: free.casefold() in others | PRESETS.keys())
        if name not in saved:
            self.save(name, rules)
        return name

    def delete(self, name: str) -> None:
        if found := self._sets().get(name):
            self._folder.remove(found[0])

    def _new_file(self, name: str) -> str:
        letters = "-".join(re.findall("[a-z0-9]+", name.lower()))[:30] or "rules"
        stem = f"{letters}-{zlib.crc32(name.encode(errors='replace')):08x}"
        taken = self._folder.names(RULES)
        while f"{stem}.toml" in taken:
            stem += "-new"
        return f"{RULES}/{stem}.toml"

    def _sets(self) -> dict[str, tuple[str, Rules]]:
        """Each set's file and rules. People edit these, so a wrong one stays to be mended."""
        found = []
        # By length first, so that a file keeps its set's name when a copy is made of it.
        names = sorted(self._folder.names(RULES), key=lambda name: (len(name), name))
        for bare in filter(is_named_as_rules, names):
            file = f"{RULES}/{bare}"
            try:
                name, rules = self._folder.parse(file, parse_rule_set)
            except (InputError, OSError) as error:
                why = cause(error) if isinstance(error, OSError) else error
                self._folder.notify(notices.RULE_SET_LEFT_OUT(file=file, fault=why))
            else:
                found.append((_stem(bare) if name is None else name, file, rules))
        sets: dict[str, tuple[str, Rules]] = {}
        given = {name for name, _, _ in found}
        for name, file, rules in found:
            if name in sets:
                name = free_name(name, (given | sets.keys()).__contains__)
            sets[name] = file, rules
        return sets


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """`name`, else "name (2)" and so on."""
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(free for free in names if not is_taken(free))


def _stem(file_name: str) -> str:
    return as_text("name", re.sub(r"(?i)(\.toml)?(\.txt)?$", "", file_name, count=1))
