"""The four levels: one bot, with more or fewer of a person's limits."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from bsgame.model.level import Level


@dataclass(frozen=True, slots=True)
class Limits:
    """How a level falls short of the master."""

    forgetting: float  # share of what it knows of the cards that fades with each play
    foresight: int  # plays of the table that it plans ahead
    misjudging: float  # spread of its error in the log-odds of a lie
    carelessness: float  # spread of its error, turn by turn, in the worth of a lie by choice
    learning: float  # share of each lesson about an opponent's lying that sinks in
    reads_manner: bool  # whether it learns what manner and tempo mean
    timidity: float  # how far it overrates the cost of a wrong call
    leniency: float  # how little it cares to fight over a small pile
    bravado: float  # how far it overrates a lie by choice
    recklessness: float  # how much more it dares as the pile grows, when it should dare less
    crowding: float  # how far it saves its lies for big piles, at a table of more than four
    impatience: float  # how much more it dares as its hand gets short
    overlooking: float  # share of the lies that its hand disproves that it misses, on a small pile
    hanging_back: float  # share of its doubts of a short hand that it leaves to somebody else
    pouncing: float  # chance of a lie past which it cannot resist a person whose manner it has read


LIMITS: Mapping[Level, Limits] = MappingProxyType(
    {
        Level.EASY: Limits(
            forgetting=0.28,
            foresight=4,
            misjudging=1.6,
            carelessness=0.25,
            learning=0.3,
            reads_manner=False,
            timidity=1.4,
            leniency=4.0,
            bravado=0.12,
            recklessness=0.65,
            crowding=0.6,
            impatience=0.05,
            overlooking=0.5,
            hanging_back=0.0,
            pouncing=1.0,
        ),
        Level.MEDIUM: Limits(
            forgetting=0.1,
            foresight=24,
            misjudging=0.8,
            carelessness=0.08,
            learning=0.5,
            reads_manner=True,
            timidity=1.6,
            leniency=1.8,
            bravado=0.09,
            recklessness=0.0,
            crowding=0.6,
            impatience=0.42,
            overlooking=0.1,
            hanging_back=0.75,
            pouncing=0.5,
        ),
        Level.HARD: Limits(
            forgetting=0.025,
            foresight=30,
            misjudging=0.5,
            carelessness=0.04,
            learning=1.0,
            reads_manner=True,
            timidity=0.3,
            leniency=0.7,
            bravado=0.08,
            recklessness=0.0,
            crowding=0.5,
            impatience=0.0,
            overlooking=0.0,
            hanging_back=0.3,
            pouncing=0.7,
        ),
        Level.MASTER: Limits(
            forgetting=0.0,
            foresight=130,
            misjudging=0.0,
            carelessness=0.0,
            learning=1.0,
            reads_manner=True,
            timidity=0.0,
            leniency=0.2,
            bravado=0.0,
            recklessness=0.0,
            crowding=0.0,
            impatience=0.0,
            overlooking=0.0,
            hanging_back=0.0,
            pouncing=1.0,
        ),
    }
)
