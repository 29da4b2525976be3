"""What the characters say, and what is said of them. The English is in assets/characters/."""

import tomllib
from functools import cache

from bsgame.language import Phrase
from bsgame.model.characters import character_file
from bsgame.resources import asset_path


def lines(character_id: str, occasion: str) -> tuple[str, ...]:
    """`occasion` is a manner, or another key of its file in assets/lines/, such as "caught"."""
    return tuple(_said(character_id, line) for line in lines_file(character_id)[occasion])


@cache
def lines_file(character_id: str) -> dict[str, list[str]]:
    return tomllib.loads(asset_path("lines", f"{character_id}.toml").read_text(encoding="utf-8"))


def blurb(character_id: str) -> str:
    return _said(character_id, character_file(character_id)["blurb"])


def _said(character_id: str, english: str) -> str:
    # The id is the context, so that each character keeps its own voice in translation.
    return Phrase(english, character_id)()
