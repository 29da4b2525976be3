"""The game's licence, and those of everything that it is built on."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bsgame import __version__
from bsgame.resources import asset_path

# pygame keeps its licence among its documentation, as LGPL.txt.
_LICENCE_FILE = re.compile(
    r"(licen[cs]e|copying|notice|lgpl|ofl)[\w-]*(\.txt|\.md|\.rst|\.chromium)?", re.I
)


class Licence(NamedTuple):
    name: str
    version: str
    text: str


def licences() -> list[Licence]:
    """An executable has no package metadata, so its build puts `NAME VERSION.txt` in the assets."""
    folder = asset_path("licences")
    if folder.is_dir():
        found = [_shipped(path) for path in folder.glob("*.txt")]
    else:
        found = [_own(), _python(), *map(_installed, _dependencies("bsgame", set()))]
        found += map(_shipped, asset_path().glob("*/*.txt"))
    return sorted(found, key=lambda licence: (licence.name != "bsgame", licence.name.casefold()))


def _shipped(path: Path) -> Licence:
    name, _, version = path.stem.rpartition(" ")
    return Licence(name or version, version if name else "", _read(path))


def _dependencies(name: str, seen: set[str]) -> Iterator[metadata.Distribution]:
    """Those that are installed: one meant for another system is not."""
    with suppress(metadata.PackageNotFoundError):
        for requirement in metadata.requires(name) or ():
            needed = re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
            if needed not in seen and not re.search(r"\bextra\s*==", requirement):
                seen.add(needed)
                with suppress(metadata.PackageNotFoundError):
                    yield metadata.distribution(needed)
                yield from _dependencies(needed, seen)


def _installed(package: metadata.Distribution) -> Licence:
    files = (file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name))
    texts = dict.fromkeys(_read(Path(str(file.locate()))) for file in files)
    declared = (package.metadata.get_all(key, []) for key in ("License-Expression", "License"))
    text = "\n\n".join(texts or chain(*declared)).strip()
    return Licence(package.name, package.version, text)


def _own() -> Licence:
    """It lies beside the assets, in a checkout and in a wheel alike."""
    return Licence("bsgame", __version__, _read(asset_path().with_name("LICENSE")))


def _python() -> Licence:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    texts = (_read(Path(folder, "LICENSE.txt")) for folder in folders)
    text = next(filter(None, texts), "Python Software Foundation License, version 2.")
    return Licence("Python", platform.python_version(), text)


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").strip("\n")
    except OSError:
        return ""
