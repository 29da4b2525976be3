"""The nine characters, which are data: see assets/characters/."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

from bsgame.core import Manner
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
class Tell:
    """`manners` show more often on a lie if `when_lying`, and otherwise on the truth."""

    manners: tuple[Manner, ...]
    when_lying: bool
    description: str


@dataclass(frozen=True, slots=True)
class Character:
    """`dawdles` is its chance of running out its clock under `jump_in`. `lines` go by occasion."""

    id: str
    name: str
    blurb: str
    temperament: Temperament
    tell: Tell
    dawdles: float
    lines: Mapping[str, tuple[str, ...]]


@cache
def characters() -> Mapping[str, Character]:
    """Every character by its id, which is also the id of its face."""
    return MappingProxyType({name: _load(name) for name in CHARACTER_IDS})


def _load(name: str) -> Character:
    data = tomllib.loads(asset_path("characters", f"{name}.toml").read_text(encoding="utf-8"))
    tell = data["tell"]
    return Character(
        id=name,
        name=data["name"],
        blurb=data["blurb"],
        temperament=Temperament(**data["temperament"]),
        tell=Tell(tuple(map(Manner, tell["manners"])), tell["when_lying"], tell["description"]),
        dawdles=data["dawdles"],
        lines=MappingProxyType({key: tuple(said) for key, said in data["lines"].items()}),
    )
