"""The four levels: one bot, with more or fewer of a person's limits."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


@dataclass(frozen=True, slots=True)
class Limits:
    memory: float
    foresight: int
    misjudgement: float
    tell: float


LIMITS: Mapping[Level, Limits] = MappingProxyType(
    {
        Level.EASY: Limits(memory=0.6, foresight=1, misjudgement=1.0, tell=0.7),
        Level.MEDIUM: Limits(memory=0.9, foresight=3, misjudgement=0.6, tell=0.5),
        Level.HARD: Limits(memory=0.98, foresight=6, misjudgement=0.3, tell=0.2),
        Level.MASTER: Limits(memory=1.0, foresight=13, misjudgement=0.0, tell=0.0),
    }
)
