"""How a game ends when players who know every card could block each other for ever."""

from bsgame.core import Rules
from bsgame.core.course import keeps_course

# A player with no more cards than this is about to go out.
NEARLY_OUT = 3
# Plays without a new shortest hand that make a deadlock. A fixed order brings every rank round to
# each seat in time, so there it takes twice as many.
_PATIENCE = 24
_SMALL_CLAIM = 2
# Rounds for which a seat that breaks the truce is left out of it.
_GRUDGE = 3


class Truce:
    """Once a game is deadlocked, small claims are let go and nobody picks a rank just to block.

    It covers no claim by a player about to go out, and nobody who has lately called a small claim.
    So at most two cards a turn get through, and only for those who allow the same to others.
    """

    def __init__(self, rules: Rules, seats: int) -> None:
        self.holds = False
        self._patience = _PATIENCE * (1 + keeps_course(rules))
        # Four cards may be a set, which goes out unchallenged.
        self._nearly_out = NEARLY_OUT + rules.discard_fours
        self._grudge = _GRUDGE * seats
        self._shortest = len(rules.deck())
        self._plays = self._progress = 0
        self._forgiven = [0] * seats

    def keeps(self, seat: int) -> bool:
        return self.holds and self._plays >= self._forgiven[seat]

    def covers(self, seat: int, count: int, left: float) -> bool:
        """Whether it covers a claim of `count` cards which leaves `seat` with `left`."""
        return count <= _SMALL_CLAIM and left > self._nearly_out and self.keeps(seat)

    def note_breach(self, seat: int) -> None:
        self._forgiven[seat] = self._plays + self._grudge

    def note_play(self, left: int) -> None:
        """A claim has been settled, and its player has `left` cards."""
        self._plays += 1
        if left < self._shortest:
            self._shortest, self._progress = left, self._plays
        self.holds |= self._plays - self._progress >= self._patience

    def note_discard(self) -> None:
        self._progress = self._plays
