"""The coach's remarks on a finished game, worked out only when they are looked at."""

from typing import assert_never

from bsgame.core import Action, Call, Called, Discard, Pass, Play
from bsgame.core.events import is_lie
from bsgame.model.advice import Advice, Compared, Forestalled, Remark, Response
from bsgame.review.coach import Coach
from bsgame.review.timeline import Decision, Timeline

# To go back, a coach must follow the game again from the deal. It remarks on this many moments on
# its way, so that stepping backwards does not pay that price every time.
_RUN_UP = 20


class Remarks:
    def __init__(self, timeline: Timeline) -> None:
        self._moments = timeline.moments
        self._made: dict[tuple[int, int], Remark] = {}
        hidden = timeline.table.options.hide_counts
        self._coaches = [Coach(hide_counts=hidden) for _ in timeline.table.seats]
        self._reached = [0] * len(self._coaches)

    def on(self, index: int, decision: Decision) -> Remark:
        seat = decision.seat
        if (index, seat) not in self._made:
            rewound, self._reached[seat] = index < self._reached[seat], index
            for at in range(max(0, index - _RUN_UP * rewound), index + 1):
                for made in self._moments[at].decisions:
                    if made.seat == seat and (at, seat) not in self._made:
                        advice = self._coaches[seat].advise(made.view)
                        self._made[at, seat] = self._compare(at, made, advice)
        return self._made[index, seat]

    def _compare(self, index: int, decision: Decision, advice: Advice) -> Remark:
        action = decision.action
        outcome = self._moments[index : index + 2]
        called = next(filter(None, (moment.find(Called) for moment in outcome)), None)
        if action is None and called:
            if called.caller != decision.seat:
                return Remark(advice, Forestalled(called.caller))
            action = Call(decision.seat)
        return Remark(advice, Compared(_response(action), _gist(action) == _gist(advice.action)))


def _response(action: Play | Pass | Discard | Call | None) -> Response:
    match action:
        case Play():
            lie = is_lie(action.cards, action.rank, action.count)
            return Response.BLUFFED if lie else Response.TOLD_THE_TRUTH
        case Pass():
            return Response.PASSED
        case Discard():
            return Response.DISCARDED
        case Call():
            return Response.CALLED
        case None:
            return Response.LET_IT_GO
        case _:
            assert_never(action)


def _gist(action: Action | None) -> object:
    """What matters of a move: not its suits, nor how it was acted."""
    if isinstance(action, Play):
        return action.rank, action.count, sorted(card.rank for card in action.cards)
    return (Discard, action.rank) if isinstance(action, Discard) else type(action)
