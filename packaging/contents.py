"""What goes into an executable besides the game's code, and what stays out."""

import json
import subprocess
import sys
from collections.abc import Collection, Iterator
from importlib import metadata
from pathlib import Path

import libraries
import pygame
from PIL import Image

from bsgame.licences import Licence, licences
from bsgame.ui import art

LEFT_OUT_MODULES = (
    *("PIL", "numpy", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest"),
    # Python's own hashes need no OpenSSL.
    *("ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "bz2", "lzma"),
    *(
        f"pygame.{part}"
        for part in ("docs", "examples", "tests", "camera", "midi", "pypm", "gfxdraw")
    ),
)
# A player's own bot can import only what is inside.
MODULES_FOR_BOTS = (
    *("array", "bisect", "cmath", "collections", "copy", "csv", "dataclasses", "datetime"),
    *("decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools", "json"),
    *("logging", "math", "operator", "pickle", "pprint", "random", "statistics", "string"),
)
# Every system has these, and its graphics drivers need its own.
_LEFT_OUT_FILES = (
    *("libstdc++.", "libgcc_s.", "api-ms-win-", "ucrtbase."),
    # pygame's default font, and the library of pygame.midi.
    *("freesansbold.ttf", "portmidi."),
)

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)


def is_wanted(destination: str) -> bool:
    name = Path(destination).name
    return not name.lower().startswith(_LEFT_OUT_FILES) and not libraries.is_spare(name)


def lightened(binary: str, folder: Path) -> str:
    """On Linux, a copy with no debugging symbols, or with no need of the spare libraries."""
    if sys.platform != "linux" or not Path(binary).is_absolute():
        return binary
    from unlink import unlink

    folder.mkdir(exist_ok=True)
    copy = folder / Path(binary).name
    # The libraries in a wheel have been patched in a way that strip can break.
    if "site-packages" in binary:
        return str(copy) if unlink(Path(binary), copy, libraries.is_spare) else binary
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, binary], check=True)
    return str(copy)


def write_icon(folder: Path) -> Path:
    """In the format of this system. Small sizes are drawn afresh, not shrunk."""
    if sys.platform == "win32":
        *smaller, largest = map(_emblem, _ICO_SIZES)
        sizes = [(size, size) for size in _ICO_SIZES]
        largest.save(path := folder / "bsgame.ico", sizes=sizes, append_images=smaller)
    elif sys.platform == "darwin":
        _emblem(1024).save(path := folder / "bsgame.icns")
    else:
        _emblem(256).save(path := folder / "bsgame.png")
    return path


def write_licences(folder: Path, binaries: Collection[str]) -> list[Path]:
    """As `bsgame.licences` reads them. `binaries` are the paths of those that are bundled."""
    folder.mkdir(exist_ok=True)
    found = {each.name: each for each in (*licences(), _bootloader(), *_conda(binaries))}
    for library in libraries.among(binaries):
        found[library.name] = Licence(library.name, library.version, library.notice())
    python = found["Python"]
    found["Python"] = python._replace(text=f"{python.text}\n\n{libraries.text('python-parts')}")
    for name, version, text in found.values():
        (folder / (f"{name} {version}".strip() + ".txt")).write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _emblem(size: int) -> Image.Image:
    return Image.frombytes("RGBA", (size, size), pygame.image.tobytes(art.app_icon(size), "RGBA"))


def _bootloader() -> Licence:
    package = metadata.distribution("pyinstaller")
    (copying,) = (file for file in package.files or () if file.name == "COPYING.txt")
    return Licence("PyInstaller", package.version, copying.read_text("utf-8"))


def _conda(binaries: Collection[str]) -> Iterator[Licence]:
    """Those that came with a conda-forge Python."""
    bundled = {Path(binary).name.lower() for binary in binaries}
    for record in Path(sys.prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        files = {Path(file).name.lower() for file in package["files"]}
        if files & bundled and package["name"] not in ("python", "libpython"):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            paths = (p for p in sorted(folder.glob("*")) if p.suffix not in (".DOCX", ".RTF"))
            text = "\n\n".join(_read(path) for path in paths if path.is_file())
            yield Licence(package["name"], package["version"], text or package["license"])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip("\n")
