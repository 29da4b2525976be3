"""The coach's notes on a finished game, worked out only when they are looked at."""

from collections.abc import Sequence
from dataclasses import dataclass

from bsgame.core import Action, Call, Called, Discard, Pass, Play
from bsgame.core.events import is_lie
from bsgame.review.coach import Advice, Coach
from bsgame.review.timeline import Decision, Timeline
from bsgame.text.names import short_name

# To go back, a coach must follow the game again from the deal. It notes this many steps on its
# way, so that stepping backwards does not pay that price every time.
_RUN_UP = 20


@dataclass(frozen=True, slots=True)
class Remark:
    advice: Advice
    # What the player did instead, or as well.
    deed: str
    # None when another seat called first, so that the player never had to choose.
    agreed: bool | None


class Remarks:
    def __init__(self, timeline: Timeline) -> None:
        self._steps = timeline.steps
        self._names: Sequence[str] = [player.name for player in timeline.table.seats]
        self._notes: dict[tuple[int, int], Remark] = {}
        self._coaches = [Coach(self._names) for _ in self._names]
        self._reached = [0] * len(self._names)

    def note(self, index: int, decision: Decision) -> Remark:
        seat = decision.seat
        if (index, seat) not in self._notes:
            rewound, self._reached[seat] = index < self._reached[seat], index
            for at in range(max(0, index - _RUN_UP * rewound), index + 1):
                for made in self._steps[at].decisions:
                    if made.seat == seat and (at, seat) not in self._notes:
                        advice = self._coaches[seat].advise(made.view)
                        self._notes[at, seat] = self._compare(at, made, advice)
        return self._notes[index, seat]

    def _compare(self, index: int, decision: Decision, advice: Advice) -> Remark:
        action = decision.action
        outcome = self._steps[index : index + 2]
        called = next(filter(None, (step.find(Called) for step in outcome)), None)
        if action is None and called:
            if called.caller != decision.seat:
                return Remark(
                    advice, f"{short_name(self._names[called.caller])} called first", None
                )
            action = Call(decision.seat)
        return Remark(advice, _deed(action), _gist(action) == _gist(advice.action))


def _deed(action: Play | Pass | Discard | Call | None) -> str:
    match action:
        case Play():
            lie = is_lie(action.cards, action.rank, action.count)
            return "You bluffed" if lie else "You told the truth"
        case Pass():
            return "You passed"
        case Discard():
            return "You laid four aside"
        case Call():
            return "You called"
        case None:
            return "You let it go"


def _gist(action: Action | None) -> object:
    """What matters of a move: not its suits, nor how it was acted."""
    if isinstance(action, Play):
        return action.rank, action.count, sorted(card.rank for card in action.cards)
    return (Discard, action.rank) if isinstance(action, Discard) else type(action)
