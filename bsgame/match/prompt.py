"""What the table is waiting for, as one pair of eyes may know it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bsgame.core import Claim, View
from bsgame.match.curtains import Curtain
from bsgame.model.notebook import Skill


class Waiting(Enum):
    # Nothing is asked: the bots are at work, or the game is over.
    NOBODY = auto()
    TURN = auto()
    JUMP = auto()
    CALL = auto()
    # For the person whom the curtain names to take the screen, and then to finish a look.
    HAND_OVER = auto()
    LOOK = auto()
    PLAY_ON = auto()


class Countdown(NamedTuple):
    seconds: float
    left: float
    running: bool


@dataclass(frozen=True, slots=True)
class Prompt:
    waiting_for: Waiting
    # The view to play from. While the claim before it is open, it is that of the claim standing.
    turn: View | None = None
    curtain: Curtain | None = None
    # The open claim, the people who may call it, and those whose letting go it waits for.
    claim: Claim | None = None
    callers: tuple[int, ...] = ()
    undecided: tuple[int, ...] = ()
    # The person until whose play the claim stays open.
    next_person: int | None = None
    # The people who may ask for a look at their hand, and those who may jump in.
    lookers: tuple[int, ...] = ()
    jumpers: tuple[int, ...] = ()
    # Until the claim stands, and until the floor opens. None where there is no such clock.
    call_clock: Countdown | None = None
    jump_clock: Countdown | None = None
    # A bot that is running its clock out.
    dawdler: int | None = None
    can_hurry: bool = False
    # Every person is out, so the rest need not be watched.
    can_skip: bool = False
    # The hunch and the stare, where the open claim offers them.
    skills: tuple[Skill, ...] = ()
