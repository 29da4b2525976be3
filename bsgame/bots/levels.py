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
    """How a level falls short of the master."""

    forgetting: float  # share of what it knows of the cards that fades with each play
    foresight: int  # own turns that it plans ahead
    misjudging: float  # spread of its error in the log-odds of a lie
    carelessness: float  # spread of its error in the worth of a play
    learning: float  # share of each lesson about an opponent that sinks in
    reads_manner: bool  # whether it learns what manner and tempo mean
    timidity: float  # how far it overrates the cost of a wrong call
    bravado: float  # how far it overrates a lie by choice
    tell: float  # share of a character's plays in which its tell is at work


LIMITS: Mapping[Level, Limits] = MappingProxyType(
    {
        Level.EASY: Limits(
            forgetting=0.25,
            foresight=1,
            misjudging=1.0,
            carelessness=0.05,
            learning=0.2,
            reads_manner=False,
            timidity=0.3,
            bravado=0.05,
            tell=0.7,
        ),
        Level.MEDIUM: Limits(
            forgetting=0.1,
            foresight=3,
            misjudging=0.6,
            carelessness=0.03,
            learning=0.5,
            reads_manner=False,
            timidity=0.2,
            bravado=0.05,
            tell=0.55,
        ),
        Level.HARD: Limits(
            forgetting=0.03,
            foresight=6,
            misjudging=0.4,
            carelessness=0.02,
            learning=1.0,
            reads_manner=True,
            timidity=0.15,
            bravado=0.04,
            tell=0.2,
        ),
        Level.MASTER: Limits(
            forgetting=0.0,
            foresight=13,
            misjudging=0.0,
            carelessness=0.0,
            learning=1.0,
            reads_manner=True,
            timidity=0.0,
            bravado=0.0,
            tell=0.0,
        ),
    }
)
