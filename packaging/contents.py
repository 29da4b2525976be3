"""What goes into an executable besides the game's code, and what stays out."""

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import pygame
from PIL import Image

from bsgame.licences import Licence, licences
from bsgame.ui import art

LEFT_OUT_MODULES = (
    *("PIL", "numpy", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest"),
    # The game uses no network, and Python's own hashes need no OpenSSL.
    *("ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "bz2", "lzma"),
    *(f"pygame.{part}" for part in ("docs", "examples", "tests", "camera", "midi", "pypm")),
)
# A player's own bot can import only what is inside.
MODULES_FOR_BOTS = (
    *("array", "bisect", "cmath", "collections", "copy", "csv", "dataclasses", "datetime"),
    *("decimal", "enum", "fractions", "functools", "graphlib", "heapq", "itertools", "json"),
    *("logging", "math", "operator", "pickle", "pprint", "random", "statistics", "string"),
)
# Every system has these, and its graphics drivers need its own. The font is pygame's default.
_LEFT_OUT_FILES = ("libstdc++.", "libgcc_s.", "api-ms-win-", "ucrtbase.", "freesansbold.ttf")

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_WITHOUT_TEXT = """\
These may also come with pygame-ce, whose packages carry no licence text for them.
Each project publishes its licence with its source.

SDL_ttf (zlib), HarfBuzz (MIT), Brotli (MIT), libxmp (MIT), WavPack (BSD 3-clause),
libsndfile (LGPL 2.1 or later) and alsa-lib (LGPL 2.1 or later).

The text of the LGPL is under pygame-ce."""


def is_wanted(destination: str) -> bool:
    return not Path(destination).name.lower().startswith(_LEFT_OUT_FILES)


def lightened(library: str, folder: Path) -> str:
    """A copy without debugging symbols, which are half of what each launch would unpack."""
    # The libraries in a wheel have been patched in a way that strip can break.
    if sys.platform != "linux" or "site-packages" in library or not Path(library).is_absolute():
        return library
    folder.mkdir(exist_ok=True)
    copy = str(folder / Path(library).name)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, library], check=True)
    return copy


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


def write_licences(folder: Path, libraries: Iterable[str]) -> list[Path]:
    """As `bsgame.licences` reads them. `libraries` are the paths of the bundled binaries."""
    folder.mkdir(exist_ok=True)
    for name, version, text in (*licences(), _bootloader(), _with_pygame(), *_conda(libraries)):
        (folder / f"{name} {version}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _emblem(size: int) -> Image.Image:
    return Image.frombytes("RGBA", (size, size), pygame.image.tobytes(art.app_icon(size), "RGBA"))


def _bootloader() -> Licence:
    package = metadata.distribution("pyinstaller")
    (copying,) = (file for file in package.files or () if file.name == "COPYING.txt")
    return Licence("PyInstaller", package.version, copying.read_text("utf-8"))


def _with_pygame() -> Licence:
    """pygame-ce's wheels leave these out; they are the docs/licenses of its source release."""
    paths = sorted(Path(__file__).with_name("pygame-licences").iterdir())
    first_sdl = sorted(paths, key=lambda path: not path.name.startswith("sdl"))
    texts = [f"== {path.stem} ==\n\n{_read(path)}" for path in first_sdl]
    version = ".".join(map(str, pygame.get_sdl_version()))
    return Licence("SDL and libraries", version, "\n\n".join([*texts, _WITHOUT_TEXT]))


def _conda(libraries: Iterable[str]) -> Iterator[Licence]:
    """Those that came with a conda-forge Python."""
    bundled = {Path(library).name.lower() for library in libraries}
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
