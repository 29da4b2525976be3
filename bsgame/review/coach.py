"""Advice for one seat, from that seat's view alone. `text/coach.py` puts it in words."""

from bsgame.bots.reasoning.advice import Adviser
from bsgame.core import Call, Claim, View
from bsgame.model.advice import Advice
from bsgame.review import reasons
from bsgame.review.deductions import Deductions, deductions

__all__ = ["Coach", "Deductions", "deductions"]


class Coach:
    """Serves one seat of one game. With `hide_counts`, no reason tells of another hand's size."""

    def __init__(self, *, hide_counts: bool = False) -> None:
        self._hide_counts = hide_counts
        self._adviser = Adviser()

    def advise(self, view: View) -> Advice:
        if view.options.can_call:
            return self._on_claim(view)
        if not view.options.ranks:
            return Advice(None, None, ())
        move = self._adviser.take_turn(view)
        return Advice(move, None, reasons.for_moving(view, move), len(view.options.ranks) > 1)

    def _on_claim(self, view: View) -> Advice:
        claim, known = view.phase, self._adviser.known(view)
        assert isinstance(claim, Claim)
        assert view.seat is not None
        call = Call(view.seat, claim.number)
        if proof := reasons.disproof(view, claim, known):
            return Advice(call, 1.0, proof)
        chance, hidden = self._adviser.lie_chance(view), self._hide_counts
        if self._adviser.wants_call(view):
            reason = reasons.for_calling(view, claim, known, chance, hide_counts=hidden)
            return Advice(call, chance, (reason,))
        said = reasons.for_letting_go(view, claim, deductions(view), chance, hide_counts=hidden)
        return Advice(None, chance, said)
