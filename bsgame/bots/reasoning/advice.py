"""A master's opinion, for one seat of one game."""

from math import exp
from random import Random

from bsgame.bots.reasoning.certainty import Certainty, Known
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.core import Claim, Discard, Pass, Play, View
from bsgame.model.level import Level

__all__ = ["Adviser", "Known"]

# The master is too trusting when in doubt, so this much is added there, fading to either side.
_DOUBT, _IN_DOUBT, _DOUBT_WIDTH = 0.12, 0.42, 0.17


class Adviser:
    """The same view always gets the same advice. It is quickest given the seat's views in order."""

    def __init__(self) -> None:
        self._master = Reasoner(Random(0), LIMITS[Level.MASTER])
        self._certainty: Certainty | None = None

    def lie_chance(self, view: View) -> float:
        """The chance that the open claim is a lie. It is 1 only when `known` proves it."""
        claim = view.phase
        assert isinstance(claim, Claim)
        if claim.seat == view.seat:
            return self._master.lie_chance(view)
        if self.known(view).disproves(view, claim):
            return 1.0
        chance = self._master.lie_chance(view)
        chance += _DOUBT * exp(-(((chance - _IN_DOUBT) / _DOUBT_WIDTH) ** 2))
        return min(0.99, max(0.01, chance))

    def wants_call(self, view: View) -> bool:
        return self._master.wants_call(view)

    def take_turn(self, view: View) -> Play | Pass | Discard:
        return self._master.take_turn(view)

    def known(self, view: View) -> Known:
        if self._certainty is None or not self._certainty.bookmark.leads_to(view):
            self._certainty = Certainty(view)
        return self._certainty.known(view)
