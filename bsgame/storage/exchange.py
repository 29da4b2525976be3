"""Rule sets to and from other people, by way of the folders where files arrive."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bsgame.core import InputError, Rules
from bsgame.storage.decoding import KB, as_written, read_bytes
from bsgame.storage.folder import Folder
from bsgame.storage.rule_sets import free_name, is_named_as_rules, read_rule_set, rule_set_to_toml
from bsgame.text import file_faults as words

_MOST_LOOKED_AT = 50
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]+')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


class Found(NamedTuple):
    path: Path
    name: str
    rules: Rules


def holds_rules(path: str | Path) -> bool:
    """Whether a file that could be either is meant as a rule set and not as a record."""
    name = Path(path).name.lower()
    if name.endswith((".toml", ".json")):
        return name.endswith(".toml")
    with suppress(OSError, ValueError):
        start = as_written(read_bytes(Path(path), KB)[:KB], KB).lstrip()
        return bool(start) and not start.startswith("{")
    return False


def rule_sets_to_hand() -> list[Found]:
    """Those in Downloads and on the desktop, newest first. Other TOML files are passed over."""
    from platformdirs import user_desktop_path, user_downloads_path

    paths = [
        folder / name
        for folder in dict.fromkeys((user_downloads_path(), user_desktop_path()))
        for name in filter(is_named_as_rules, Folder(folder).names(""))
    ]
    found = []
    for path in sorted(paths, key=_changed, reverse=True)[:_MOST_LOOKED_AT]:
        with suppress(InputError):
            found.append(Found(path, *read_rule_set(path)))
    return found


def export_rule_set(name: str, rules: Rules) -> Path:
    """A new file in Downloads, or else in the home folder. Raises `InputError` with the cause."""
    from platformdirs import user_downloads_path

    downloads = user_downloads_path()
    folder = Folder(downloads if os.path.isdir(downloads) else downloads.parent)  # noqa: PTH112
    stem = _NOT_IN_A_FILE_NAME.sub(" ", name)[:50].strip(" .")
    if not stem or _WINDOWS_DEVICE.match(stem):
        stem = f"rules {stem}".strip()
    taken = {other.casefold() for other in folder.names("")}
    file = free_name(stem, lambda free: f"{free}.toml".casefold() in taken) + ".toml"
    folder.write(file, rule_set_to_toml(name, rules))
    if fault := folder.flush():
        raise InputError(words.IN_FILE(file=folder.path / file, fault=fault))
    return folder.path / file


def _changed(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
