"""Advice for one seat, from that seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from bsgame.bots.reasoning.advice import Adviser
from bsgame.core import Call, Claim, Discard, Pass, Play, View
from bsgame.review import reasons
from bsgame.review.deductions import Deductions, deductions
from bsgame.review.story import is_you
from bsgame.text.names import short_name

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
        # In the coach's mouth "you" is always its own seat, whatever another seat is called.
        self._names = [
            f"Player {n}" if is_you(name) else short_name(name) for n, name in enumerate(names, 1)
        ]
        self._adviser = Adviser()

    def advise(self, view: View) -> Advice:
        if view.options.can_call:
            return self._on_claim(view)
        if not view.options.ranks:
            return Advice(None, None, "Wait", "There is nothing for you to decide just now.")
        move = self._adviser.take_turn(view)
        return Advice(move, None, reasons.move_words(move), reasons.for_moving(view, move))

    def _on_claim(self, view: View) -> Advice:
        claim, known = view.phase, self._adviser.known(view)
        assert isinstance(claim, Claim)
        assert view.seat is not None
        call, name = Call(view.seat, claim.number), self._names[claim.seat]
        if proof := reasons.disproof(view, claim, known, name):
            return Advice(call, 1.0, "Call it", proof)
        chance = self._adviser.lie_chance(view)
        if self._adviser.wants_call(view):
            return Advice(
                call, chance, "Call it", reasons.for_calling(view, claim, known, name, chance)
            )
        reason = reasons.for_letting_go(view, claim, deductions(view), name, chance)
        return Advice(None, chance, "Let it go", reason)
