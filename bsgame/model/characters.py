"""The nine characters, which are data: see assets/characters/. Their words are in `text`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import Any

from bsgame.core import Manner, Sign
from bsgame.resources import asset_path

CHARACTER_IDS = (
    "sly",
    "minerva",
    "duke",
    "clover",
    "bruno",
    "velvet",
    "bandit",
    "truffle",
    "baron",
)


@dataclass(frozen=True, slots=True)
class Temperament:
    """How readily a character lies and calls, from -1 (loth) to 1 (eager)."""

    lying: float = 0.0
    calling: float = 0.0


@dataclass(frozen=True, slots=True)
class Giveaway:
    """At `easy`, the `manners` that go with a lie if `when_lying`, and otherwise with the truth."""

    manners: tuple[Manner, ...]
    when_lying: bool


@dataclass(frozen=True, slots=True)
class Character:
    """`dawdles` is its chance of running out its clock under `jump_in`."""

    id: str
    name: str
    temperament: Temperament
    signs: tuple[Sign, ...]
    giveaway: Giveaway
    dawdles: float


@cache
def characters() -> Mapping[str, Character]:
    """Every character by its id, which is also the id of its face."""
    return MappingProxyType({name: _load(name) for name in CHARACTER_IDS})


@cache
def character_file(character_id: str) -> Mapping[str, Any]:
    path = asset_path("characters", f"{character_id}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _load(name: str) -> Character:
    data = character_file(name)
    giveaway = data["giveaway"]
    return Character(
        id=name,
        name=data["name"],
        temperament=Temperament(**data["temperament"]),
        signs=tuple(map(Sign, data["signs"])),
        giveaway=Giveaway(tuple(map(Manner, giveaway["manners"])), giveaway["when_lying"]),
        dawdles=data["dawdles"],
    )
