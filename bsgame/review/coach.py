"""Advice for one seat, from that seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bsgame.bots.baselines import Planner
from bsgame.core import Call, Claim, Discard, Pass, Play, View
from bsgame.review import reasons
from bsgame.review.deductions import Deductions, deductions
from bsgame.review.story import short_name

__all__ = ["Advice", "Coach", "Deductions", "deductions"]


@dataclass(frozen=True, slots=True)
class Advice:
    # None means do nothing: let the claim go, or wait for a turn.
    action: Play | Pass | Discard | Call | None
    # Of the open claim, if it is another seat's.
    lie_chance: float | None
    headline: str
    reason: str


class Coach:
    """Serves one seat of one game. `names` are the players', by seat."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = [short_name(name) for name in names]

    def advise(self, view: View) -> Advice:
        if view.options.can_call:
            return self._on_claim(view)
        if not view.options.ranks:
            return Advice(None, None, "Wait", "There is nothing for you to decide just now.")
        move = Planner(Random(0)).take_turn(view)
        return Advice(move, None, reasons.move_words(move), reasons.for_moving(view, move))

    def _on_claim(self, view: View) -> Advice:
        claim, seen = view.phase, deductions(view)
        assert isinstance(claim, Claim)
        assert view.seat is not None
        call, name = Call(view.seat, claim.number), self._names[claim.seat]
        if proof := reasons.disproof(view, claim, seen, self._names):
            return Advice(call, 1.0, "Call it", proof)
        chance = claim.count / (view.copies[claim.rank] - len(view.held(claim.rank)) + 1)
        if not view.counts[claim.seat]:
            return Advice(
                call, chance, "Call it", reasons.for_calling(view, claim, seen, name, chance)
            )
        reason = reasons.for_letting_go(view, claim, seen, name, chance)
        return Advice(None, chance, "Let it go", reason)
