"""What the coach would do, and what it makes of what a player did."""

from dataclasses import dataclass
from enum import Enum, auto

from bsgame.core import Call, Discard, Pass, Play
from bsgame.model.prospects import Stakes
from bsgame.model.reasons import Reason

# A smaller difference in a seat's chances is within the coach's own error.
LEAST_THAT_MATTERS = 0.01


@dataclass(frozen=True, slots=True)
class Advice:
    # None means do nothing: let the claim go, or wait for a turn.
    action: Play | Pass | Discard | Call | None
    # Of the open claim, if it is another seat's.
    lie_chance: float | None
    # In the order that they are said. Empty when there is nothing to decide.
    reasons: tuple[Reason, ...]
    # Whether the seat has a choice of ranks, so that a play's rank does not go without saying.
    chooses_rank: bool = False


class Response(Enum):
    BLUFFED = auto()
    TOLD_THE_TRUTH = auto()
    PASSED = auto()
    DISCARDED = auto()
    CALLED = auto()
    LET_IT_GO = auto()


@dataclass(frozen=True, slots=True)
class Compared:
    """The seat's `chance` after what it did, after the coach's `best`, and after the best choice
    of any other kind. A discard is not weighed, and leaves all three at 0."""

    response: Response
    agreed: bool
    chance: float = 0.0
    best: float = 0.0
    otherwise: float = 0.0

    @property
    def cost(self) -> float:
        lost = self.best - self.chance
        return lost if lost >= LEAST_THAT_MATTERS and not self.agreed else 0.0


@dataclass(frozen=True, slots=True)
class Forestalled:
    """Another seat called first, so the player never had to choose."""

    caller: int


@dataclass(frozen=True, slots=True)
class Remark:
    advice: Advice
    outcome: Compared | Forestalled
    # Of the claim that was answered; None for a move.
    stakes: Stakes | None = None
