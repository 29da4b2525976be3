"""The coach's remarks on one person's finished game, worked out a few at a time."""

import time
from collections.abc import Iterator
from dataclasses import replace

from bsgame.core import Call, Called
from bsgame.model.advice import Forestalled, Remark
from bsgame.review.coach import Coach
from bsgame.review.timeline import Timeline


class Remarks:
    def __init__(self, timeline: Timeline, seat: int) -> None:
        self.timeline, self.seat = timeline, seat
        # By moment, for those that the coach has reached.
        self.made: dict[int, Remark] = {}
        self.share, self.done = 0.0, False
        self._steps = self._follow()

    def work_for(self, seconds: float) -> None:
        """At least one decision is judged, however short the time."""
        until = time.monotonic() + seconds
        for _ in self._steps:
            if time.monotonic() >= until:
                return
        self.done = True

    def _follow(self) -> Iterator[None]:
        moments = self.timeline.moments
        coach = Coach(hide_counts=self.timeline.table.options.hide_counts)
        for index, moment in enumerate(moments):
            if not (decision := moment.decision_of(self.seat)):
                continue
            if moment.find(Called):
                # The claim was judged as it was made.
                remark = self.made[index - 1]
            elif decision.action and not isinstance(decision.action, Call):
                remark = coach.judge_move(decision.view, decision.action)
            else:
                call = moments[index + 1].find(Called) if index + 1 < len(moments) else None
                caller = call.caller if call else None
                remark = coach.judge_answer(decision.view, called=caller == self.seat)
                if caller is not None and caller != self.seat:
                    remark = replace(remark, outcome=Forestalled(caller))
            self.made[index], self.share = remark, index / len(moments)
            yield
