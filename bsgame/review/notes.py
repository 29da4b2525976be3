"""The coach's notes on a finished game, worked out only when they are looked at."""

from collections.abc import Sequence
from dataclasses import dataclass

from bsgame.core import Action, Call, Called, Discard, Pass, Play
from bsgame.core.events import is_lie
from bsgame.review.coach import Advice, Coach
from bsgame.review.story import short_name
from bsgame.review.timeline import Decision, Timeline


@dataclass(frozen=True, slots=True)
class Note:
    advice: Advice
    # What the player did instead, or as well.
    deed: str
    # None when another seat called first, so that the player never had to choose.
    agreed: bool | None


class Notes:
    def __init__(self, timeline: Timeline) -> None:
        self._steps = timeline.steps
        self._names: Sequence[str] = [player.name for player in timeline.table.seats]
        self._notes: dict[tuple[int, int], Note] = {}
        # Each seat's coach, and how much history it has seen.
        self._coaches: dict[int, tuple[Coach, int]] = {}

    def note(self, index: int, decision: Decision) -> Note:
        key = (index, decision.seat)
        if key not in self._notes:
            self._notes[key] = self._compare(index, decision, self._advice(decision))
        return self._notes[key]

    def _advice(self, decision: Decision) -> Advice:
        now = len(decision.view.history)
        coach, seen = self._coaches.get(decision.seat, (None, 0))
        # A coach that has seen what came later would be advising with hindsight.
        if coach is None or seen > now:
            coach = Coach(self._names)
        self._coaches[decision.seat] = (coach, now)
        return coach.advise(decision.view)

    def _compare(self, index: int, decision: Decision, advice: Advice) -> Note:
        action = decision.action
        outcome = self._steps[index : index + 2]
        called = next(filter(None, (step.find(Called) for step in outcome)), None)
        if action is None and called:
            if called.caller != decision.seat:
                return Note(advice, f"{short_name(self._names[called.caller])} called first", None)
            action = Call(decision.seat)
        return Note(advice, _deed(action), _gist(action) == _gist(advice.action))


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
