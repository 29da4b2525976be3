"""How long things take at the table, in seconds."""

from bsgame.core import Tempo
from bsgame.model.settings import Pace

STRETCH = {Pace.RELAXED: 1.45, Pace.NORMAL: 1.0, Pace.FAST: 0.55}

THINKING = {Tempo.QUICK: (0.35, 0.55), Tempo.STEADY: (0.7, 1.1), Tempo.SLOW: (1.9, 2.5)}
FIRST_BOT_CALL = 1.5
LATEST_BOT_CALL = 2.8
# For the room to look back and hear a claim, when no bot needs longer.
PUBLIC_MOMENT = 1.2
# Added to the call timer at a shared screen, where people have been looking away.
LOOKING_BACK = 4
# Counted from the floor's opening: people get the first chance to jump.
BOT_JUMP = (2.5, 3.5)
DAWDLER_WAKES = 5.0
# Bots do not sit out a jump-in clock that is longer than this.
LONGEST_DAWDLE = 20.0

_QUICK_HUMAN, _SLOW_HUMAN = 2.5, 9.0


def tempo_of(seconds: float) -> Tempo:
    """A person's thinking time, as coarsely as the table can tell it."""
    if seconds < _QUICK_HUMAN:
        return Tempo.QUICK
    return Tempo.SLOW if seconds > _SLOW_HUMAN else Tempo.STEADY
