"""Which ranks will come round to a seat."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from bsgame.core import Passing, Rank, Rules
from bsgame.core.cards import RANKS
from bsgame.core.course import one_way, plays_in_turn, ranks_ahead
from bsgame.core.sequence import due_ranks, in_rounds

# Rough chances, for each turn that comes between: of a pass where that is allowed, of a call that
# ends a round, and that the lead then falls to a given seat before its turn.
_PASS, _ROUND_ENDS, _GETS_LEAD = 0.4, 0.3, 0.4


@dataclass(slots=True)
class Outlook:
    """What a seat can expect of its coming turns.

    `key` tells it from the other outlooks of its course. `wait` is the share of a round until the
    first turn, `next_turn` lists what may be due on it as (chance, ranks), and `lead` is the chance
    that it may then name any rank. `ranks` are those of the turns foreseen, if they come in order.
    By rank, `distance` runs from 0 for the nearest to 1, and `furthest_first` sorts them by it.
    """

    key: int
    wait: float
    next_turn: list[tuple[float, list[int]]]
    lead: float
    ranks: list[int]
    distance: list[float]
    furthest_first: list[int]


class Course:
    """The outlooks of a game with these ranks and this many seats left."""

    def __init__(self, rules: Rules, copies: tuple[int, ...], seats: int, foresight: int) -> None:
        self._rules, self._copies, self._seats, self._foresight = rules, copies, seats, foresight
        self._passing = _PASS * (rules.passing is not Passing.NEVER)
        self._rounds = in_rounds(rules)
        self._outlooks: dict[int, Outlook] = {}

    def due(self, last: Rank | None, *, bare: bool) -> tuple[Rank, ...]:
        """The ranks that follow a claim of `last`, if the pile is `bare` or not."""
        return due_ranks(self._rules, last, self._copies, empty_pile=bare)

    def outlook(self, last: Rank | None, bare: bool, turns: int, unpassed: int) -> Outlook:
        """For the seat that is due after `turns` other turns.

        If it made the last claim, `unpassed` more seats must pass for it to win a round, else all.
        """
        if not self._rounds:
            bare, unpassed = False, 0
        key = (((-1 if last is None else int(last)) * 2 + bare) * 16 + turns) * 16 + unpassed
        if key not in self._outlooks:
            foresee = self._in_round if self._rounds else self._in_sequence
            next_turn, lead, ranks, distance = foresee(last, bare, turns, unpassed)
            self._outlooks[key] = Outlook(
                key,
                turns / self._seats,
                [(chance, [int(rank) for rank in due]) for due, chance in next_turn.items()],
                lead,
                ranks,
                distance,
                sorted(range(len(RANKS)), key=distance.__getitem__, reverse=True),
            )
        return self._outlooks[key]

    def _in_round(self, last: Rank | None, bare: bool, turns: int, unpassed: int) -> "_Foresight":
        free = self.due(last, bare=True)
        lasts = (1 - _ROUND_ENDS) ** turns
        lead = float(bare) if not turns else (1 - lasts) * _GETS_LEAD
        if self._passing and not bare and unpassed < self._seats:
            lead = max(lead, (1.4 * self._passing) ** unpassed)
        same = 0.0 if bare else min(lasts, 1 - lead)
        next_turn = {free: lead} if lead else {}
        for rank in RANKS:
            chance = (1 - lead - same) * (rank in free) / len(free) + same * (rank == last)
            if chance > 1e-6:
                next_turn[rank,] = next_turn.get((rank,), 0.0) + chance
        return next_turn, lead, [], [1 - same * (rank == last) for rank in RANKS]

    def _in_sequence(self, last: Rank | None, bare: bool, turns: int, _: int) -> "_Foresight":
        chances: dict[Rank | None, float] = {last: 1.0}
        for _ in range(turns):
            before, chances = chances, defaultdict(float)
            for claimed, chance in before.items():
                if self._passing:
                    chances[claimed] += chance * self._passing
                for rank in (due := self.due(claimed, bare=False)):
                    chances[rank] += chance * (1 - self._passing) / len(due)
        next_turn: dict[tuple[Rank, ...], float] = defaultdict(float)
        for claimed, chance in chances.items():
            next_turn[self.due(claimed, bare=False)] += chance
        rules, copies = self._rules, self._copies
        if not one_way(rules):
            return next_turn, 0.0, [], self._steps_from(last)
        first = max(next_turn, key=next_turn.__getitem__)[0]
        turn_by_turn = [*dict.fromkeys((first, *ranks_ahead(rules, copies, first, self._seats)))]
        order = turn_by_turn
        if not plays_in_turn(rules):
            soonest = self.due(last, bare=False)[0]
            order = [*dict.fromkeys((soonest, *ranks_ahead(rules, copies, soonest, 1)))]
        order = order[: self._foresight]
        distance = [order.index(rank) / len(order) if rank in order else 1.0 for rank in RANKS]
        return next_turn, 0.0, [int(rank) for rank in turn_by_turn[: self._foresight]], distance

    def _steps_from(self, last: Rank | None) -> list[float]:
        """How many claims away each rank is, for players who choose among neighbours."""
        steps: dict[Rank, int] = {}
        reached: list[Rank | None] = [last]
        for step in range(min(self._foresight, len(RANKS) // 2)):
            new = {rank for near in reached for rank in self.due(near, bare=False)} - set(steps)
            steps |= dict.fromkeys(new, step)
            reached = [*new]
        return [steps.get(rank, len(RANKS) // 2) / (len(RANKS) // 2) for rank in RANKS]


_Foresight = tuple[dict[tuple[Rank, ...], float], float, list[int], list[float]]

course_of = lru_cache(maxsize=512)(Course)
