"""Advice for one seat, from that seat's view alone. `text/coach.py` puts it in words."""

from bsgame.bots.reasoning.advice import Adviser
from bsgame.core import Action, Call, Claim, Discard, Pass, Play, View
from bsgame.core.events import is_lie
from bsgame.model import reasons as why
from bsgame.model.advice import Advice, Compared, Remark, Response
from bsgame.model.prospects import Prospect, Stakes
from bsgame.review import reasons


class Coach:
    """Serves one seat of one game. With `hide_counts`, it does not know another hand's size."""

    def __init__(self, *, hide_counts: bool = False) -> None:
        self._adviser = Adviser(hide_counts=hide_counts)

    def advise(self, view: View) -> Advice:
        if view.options.can_call:
            return self._on_claim(view)[0]
        return self._on_turn(view)[0] if view.options.ranks else Advice(None, None, ())

    def judge_answer(self, view: View, *, called: bool) -> Remark:
        advice, stakes = self._on_claim(view)
        chances = {True: stakes.calling, False: stakes.let_go}
        advised = advice.action is not None
        response = Response.CALLED if called else Response.LET_IT_GO
        weighed = chances[called], chances[advised], chances[not called]
        return Remark(advice, Compared(response, called == advised, *weighed), stakes)

    def judge_move(self, view: View, move: Play | Pass | Discard) -> Remark:
        advice, prospects = self._on_turn(view)
        agreed = _gist(move) == _gist(advice.action)
        if isinstance(move, Discard) or not prospects:
            return Remark(advice, Compared(_response(move), agreed))
        made = prospects[0] if agreed else self._adviser.prospect(view, move)
        otherwise = next((each for each in prospects if not each.is_like(made)), made)
        weighed = made.chance, prospects[0].chance, otherwise.chance
        return Remark(advice, Compared(_response(move), agreed, *weighed))

    def _on_claim(self, view: View) -> tuple[Advice, Stakes]:
        claim, stakes = view.phase, self._adviser.stakes(view)
        assert isinstance(claim, Claim)
        assert view.seat is not None
        said: tuple[why.OnClaim, ...]
        if not view.counts[claim.seat] and stakes.lie < 1:
            calls, said = True, (why.GoingOut(claim),)
        elif stakes.in_truce:
            calls, said = False, (why.Truce(),)
        elif proof := reasons.disproof(view, claim, self._adviser.known(view)):
            calls, said = True, proof
        else:
            calls, said = stakes.calling > stakes.let_go, (stakes,)
        return Advice(Call(view.seat, claim.number) if calls else None, stakes.lie, said), stakes

    def _on_turn(self, view: View) -> tuple[Advice, list[Prospect]]:
        if discard := self._adviser.discard(view):
            return Advice(discard, None, (why.SafeDiscard(discard.rank),)), []
        prospects = self._adviser.prospects(view)
        said = reasons.for_moving(view, prospects)
        return Advice(prospects[0].move, None, said, len(view.options.ranks) > 1), prospects


def _response(move: Play | Pass | Discard) -> Response:
    if isinstance(move, Play):
        lie = is_lie(move.cards, move.rank, move.count)
        return Response.BLUFFED if lie else Response.TOLD_THE_TRUTH
    return Response.PASSED if isinstance(move, Pass) else Response.DISCARDED


def _gist(action: Action | None) -> object:
    """What matters of a move: not its suits, nor how it was acted."""
    if isinstance(action, Play):
        return action.rank, action.count, sorted(card.rank for card in action.cards)
    return (Discard, action.rank) if isinstance(action, Discard) else type(action)
