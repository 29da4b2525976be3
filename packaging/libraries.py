"""Reads libraries.toml: which native libraries a build holds, and the notice of each."""

import re
import sys
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

_HERE = Path(__file__).parent
_BINARY = re.compile(r"\.(dll|pyd|dylib|so(\.\d+)*)$", re.IGNORECASE)
_FROM_PYGAME = re.compile(r"[\\/]pygame(_ce\.libs|[\\/]\.dylibs)[\\/]|[\\/]pygame[\\/][^\\/]+\.dll")
_OFFER = """\
This program uses {name} {version}, all or part of which is under the GNU Lesser General Public \
License. Its source is at

{source}

and the scripts that built it are in the buildconfig folder of pygame-ce's source. You may change \
it, and use the game with your own version: run the game from its source, or rebuild it as its \
docs/building.md describes."""


class Library(NamedTuple):
    name: str
    files: str
    texts: Sequence[str]
    credit: str = ""
    version: str = ""
    source: str = ""
    spare: bool = False

    def is_in(self, binary: str) -> bool:
        return bool(re.match(self.files, Path(binary).name, re.IGNORECASE))

    def notice(self) -> str:
        offer = _OFFER.format(**self._asdict()) if self.source else ""
        return "\n\n".join(filter(None, (self.credit, offer, *map(text, self.texts))))


@cache
def known() -> list[Library]:
    table = tomllib.loads((_HERE / "libraries.toml").read_text("utf-8"))
    return [Library(name, **fields) for name, fields in table.items()]


def text(name: str) -> str:
    return (_HERE / "licences" / f"{name}.txt").read_text("utf-8-sig", "replace").strip("\n")


def is_binary(name: str) -> bool:
    return bool(_BINARY.search(name))


def is_spare(name: str) -> bool:
    """Never on macOS, which will not load SDL's libraries without all that they name."""
    spare = (library for library in known() if library.spare)
    return sys.platform != "darwin" and any(library.is_in(name) for library in spare)


def among(binaries: Collection[str]) -> list[Library]:
    """Stops the build at a library of pygame's whose licence we have not looked at."""
    for binary in binaries:
        if _FROM_PYGAME.search(binary) and not any(each.is_in(binary) for each in known()):
            sys.exit(f"The build stopped: add {Path(binary).name} to packaging/libraries.toml")
    return [library for library in known() if any(map(library.is_in, binaries))]
