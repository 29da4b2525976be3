"""The few moments of a game that one person has most to learn from."""

from dataclasses import dataclass

from bsgame.core import Played, Stood
from bsgame.model.advice import LEAST_THAT_MATTERS, Compared, Remark, Response
from bsgame.model.reasons import GoingOut, LastPlay
from bsgame.review.remarks import Remarks

MOST_MISTAKES = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    """Each is a moment's index, and none comes twice."""

    costliest: tuple[int, ...]
    best: int | None
    missed_lie: int | None


def verdict_of(remarks: Remarks) -> Verdict:
    moments = remarks.timeline.moments
    # A call's own moment repeats the remark on its claim.
    judged = {
        index: (remark, remark.outcome)
        for index, remark in remarks.made.items()
        if isinstance(remark.outcome, Compared)
        and (moments[index].find(Played) or not remark.stakes)
    }
    costs = {index: made.cost for index, (_, made) in judged.items() if made.cost}
    costliest = sorted(costs, key=costs.__getitem__, reverse=True)[:MOST_MISTAKES]
    missed = _missed_lies(remarks, costliest)
    missed_lie = max(missed, key=missed.__getitem__, default=None)
    merits = {
        index: (made.response in (Response.CALLED, Response.BLUFFED), made.chance - made.otherwise)
        for index, (remark, made) in judged.items()
        if index != missed_lie and _took_skill(remark, made)
    }
    return Verdict(tuple(costliest), max(merits, key=merits.__getitem__, default=None), missed_lie)


def _took_skill(remark: Remark, made: Compared) -> bool:
    """It beat another way, and was not what anyone would have done."""
    if made.cost or made.chance - made.otherwise < LEAST_THAT_MATTERS:
        return False
    if made.response is Response.LET_IT_GO:
        return (remark.advice.lie_chance or 0) >= 0.5
    return not any(isinstance(reason, GoingOut | LastPlay) for reason in remark.advice.reasons)


def _missed_lies(remarks: Remarks, listed: list[int]) -> dict[int, tuple[bool, float]]:
    """Lies that stood unmarked, by whether they showed signs and by what seeing them was worth.

    The tell plays no part, or the choice of lie would give it away.
    """
    missed = {}
    for index, remark in remarks.made.items():
        moment, stakes = remarks.timeline.moments[index], remark.stakes
        unseen = moment.lie and moment.find(Stood) and remarks.seat not in moment.marked_by
        if unseen and stakes and index not in listed:
            gain = max(LEAST_THAT_MATTERS, stakes.right - stakes.let_go)
            missed[index] = bool(moment.signs), stakes.lie * gain
    return missed
