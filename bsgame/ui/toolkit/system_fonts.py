"""Finding a font on this machine that has some letters.

Fonts are known by file name and asked what they hold, since each system names them its own way.
"""

import os
import re
import sys
import unicodedata
import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

# How the files of each system's own plain faces begin. They are tried before the rest.
_PLAIN_FACES = (
    *("segoeui", "nirmala", "leelawui", "msyh", "yugoth", "malgun", "ebrima"),
    *("geezapro", "arialhb", "kohinoor", "thonburi", "pingfang", "hiraginosans", "applesdgothic"),
    *("notosanscjk", "wqy", "droidsans", "dejavusans", "arialunicode"),
)
_OTHER_STYLES = re.compile("italic|oblique|thin|light|black|condensed|narrow|mono|serif")
# They have a picture of a box for every letter.
_PLACEHOLDERS = ("lastresort", "adobeblank")
# They steer the shaping, and need no glyph.
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_SHORT_LIST = 24

# Searching every font is slow, so it fails at most once for each script.
_searched_in_vain: set[str] = set()


def shows(path: Path, letters: str) -> bool:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, 16)
        # Coloured emoji come in one large size only.
        return font.scalable and all(font.get_metrics(_UNSEEN.sub("", letters)))
    except (OSError, ValueError, pygame.error):
        return False


@lru_cache(maxsize=1024)
def showing(letters: str, bold: bool) -> Path | None:
    script = _script_name(letters)
    files = _ranked(script, bold)
    if script in _searched_in_vain:
        return _first(files[:_SHORT_LIST], letters)
    found = _first(files, letters) or _first(_registered() - set(files), letters)
    if found is None and len(letters) == 1:
        _searched_in_vain.add(script)
    return found


def forget() -> None:
    """Look at the machine afresh."""
    for remembered in (showing, _ranked, _installed, _registered):
        remembered.cache_clear()
    _searched_in_vain.clear()


def folders() -> list[Path]:
    if sys.platform == "win32":
        system = os.environ.get("WINDIR", "C:/Windows")
        own = os.environ.get("LOCALAPPDATA", system)
        found = [f"{system}/Fonts", f"{own}/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        found = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        found = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    # Unlike Path's, this one does not fail where there is no home.
    return [Path(os.path.expanduser(folder)) for folder in found]  # noqa: PTH111


def _first(files: Iterable[Path], letters: str) -> Path | None:
    return next((path for path in files if shows(path, letters)), None)


def _script_name(letters: str) -> str:
    """Such as "arabic": a letter's name begins with its script, and so do many fonts' names."""
    letter = next(filter(str.isalpha, letters), None)
    return unicodedata.name(letter, "symbol").split()[0].lower() if letter else "symbol"


@lru_cache(maxsize=16)
def _ranked(script: str, bold: bool) -> list[Path]:
    liked = (f"notosans{script}", *_PLAIN_FACES)

    def rank(path: Path) -> tuple[int, bool, bool, bool, int, str]:
        name = _plain_name(path)
        place = next((at for at, start in enumerate(liked) if name.startswith(start)), len(liked))
        odd = bool(_OTHER_STYLES.search(name))
        return place, script not in name, odd, ("bold" in name) != bold, len(name), name

    ranks = {path: rank(path) for path in _installed()}
    # The best of each family first, so that a family of many weights does not fill the short list.
    best = {ranks[path][0]: path for path in sorted(ranks, key=ranks.__getitem__, reverse=True)}
    return sorted(ranks, key=lambda path: (best[ranks[path][0]] != path, ranks[path]))


@cache
def _installed() -> set[Path]:
    walked = (found for folder in folders() for found in os.walk(folder))
    return _usable(Path(inside, name) for inside, _, names in walked for name in names)


@cache
def _registered() -> set[Path]:
    """Those that the system lists, some of which may lie elsewhere. It takes a program to ask."""
    with warnings.catch_warnings(action="ignore"):
        files = map(pygame.font.match_font, pygame.font.get_fonts())
        return _usable(Path(file) for file in files if file)


def _usable(paths: Iterable[Path]) -> set[Path]:
    fonts = (path for path in paths if path.suffix.lower() in (".ttf", ".ttc", ".otf"))
    return {path for path in fonts if not _plain_name(path).startswith(_PLACEHOLDERS)}


def _plain_name(path: Path) -> str:
    return "".join(filter(str.isalnum, path.stem.lower()))
