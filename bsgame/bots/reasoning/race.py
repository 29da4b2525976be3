"""The race to go out: what a hand is worth, and how dangerous the others are."""

from collections.abc import Sequence
from math import exp, hypot
from operator import mul
from typing import NamedTuple

from bsgame.bots.reasoning import weights
from bsgame.bots.reasoning.knowledge import Holding
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.outlook import Outlook, outlook
from bsgame.core import Rank, View
from bsgame.core.cards import PACK, RANKS
from bsgame.core.turns import leader_after_call
from bsgame.core.view import SET_SIZE


class Risks(NamedTuple):
    """What lies cost a player.

    `forced` is, by rank, the danger of a turn with none to play, and `padding` that of each spare
    card to be slipped in. `room` is, by rank, the largest claim that no other hand can disprove.
    `stake` scales every danger, and `plan` is how far the ranks foreseen can be relied on.
    """

    forced: Sequence[float]
    padding: float
    room: Sequence[float] | None
    stake: float
    plan: float


class Race:
    """One moment of the game, through one seat's eyes.

    A player who needs `turns` to go out has the strength `turns ** -STEEPNESS`, and wins in
    proportion to it. A `threat` is the sum of the strengths of the others.
    """

    def __init__(self, view: View, memory: Memory) -> None:
        self._view = view
        self._memory = memory
        knowledge = memory.knowledge
        self.hand = Holding.of(view.hand)
        self.pile = knowledge.holding(knowledge.pile)
        self.hands = {seat: knowledge.holding(seat) for seat in memory.readings}
        self.suspicion = sum(reading.calls_lies for reading in memory.readings.values())
        self._steadiness = memory.steadiness
        crowding = sum((hand.size / memory.deck_size) ** 2 for hand in self.hands.values())
        forced = weights.FORCED + weights.FORCED_WATCHED * self.suspicion
        # The root of the summed squares is close to the most that any one of them will hold.
        longest = map(hypot, *[hand.counts for hand in self.hands.values()])
        self._risks = Risks(
            [
                forced + weights.FORCED_KNOWN * known + weights.FORCED_SURE * known**3
                for known in knowledge.holds_all(self.hands)
            ],
            weights.PADDING * len(PACK) / memory.deck_size
            + weights.PADDING_WATCHED * self.suspicion
            + weights.PADDING_KNOWN * crowding,
            [copies - 1.1 * most for copies, most in zip(view.copies, longest, strict=True)],
            1.0,
            self._steadiness * weights.OWN_PLAN,
        )

    def outlook(self, seat: int, last: Rank | None, leader: int) -> Outlook:
        """What comes to `seat` if `leader` plays next, after a claim of `last`."""
        seats, view = self._memory.seats_in, self._view
        plays = (seats.index(seat) - seats.index(leader)) % len(seats)
        return outlook(
            view.rules, view.copies, last, plays, len(seats), self._memory.limits.foresight
        )

    def leader(self, claimant: int, caller: int, *, lie: bool) -> int:
        """Who plays after a call."""
        return leader_after_call(self._view.rules, self._memory.seats_in, claimant, caller, lie=lie)

    def chance(self, hand: Holding, ahead: Outlook, threat: float, pile: float) -> float:
        """Our chance to go out first, holding `hand`."""
        return self._chance(hand, ahead, threat, pile, self._risks)

    def strength(
        self, seat: int, hand: Holding, last: Rank | None, leader: int, pile: float
    ) -> float:
        reading = self._memory.readings[seat]
        watched = self.suspicion - reading.calls_lies
        forced = weights.THEIR_FORCED + weights.THEIR_FORCED_WATCHED * watched
        risks = Risks(
            [forced + weights.THEIR_FORCED_KNOWN * void for void in hand.voids],
            weights.THEIR_PADDING / (reading.padding.mean + weights.THEIR_LEAST_PADDING)
            + weights.THEIR_PADDING_WATCHED * watched,
            None,
            exp(weights.THEIR_STAKE * (_stake(pile) - 0.3)),
            self._steadiness * weights.THEIR_PLAN,
        )
        ahead = self.outlook(seat, last, leader)
        chance = min(0.999, self._chance(hand, ahead, weights.USUAL_THREAT, pile, risks))
        # Rash callers and habitual liars are the ones who end up with the pile.
        flaws = weights.RASH * reading.calls_truths + weights.CATCHABLE * reading.padding.mean
        return weights.RESPECT * exp(-flaws) * float((chance / (1 - chance)) ** weights.FOCUS)

    def _chance(
        self, hand: Holding, ahead: Outlook, threat: float, pile: float, risks: Risks
    ) -> float:
        if hand.size < 0.5:
            return 1.0
        stake = _stake(pile)
        if self._view.rules.discard_fours and max(hand.counts) > SET_SIZE - 0.1:
            return _unplanned(_less_sets(hand), ahead, threat, stake, sure_exit=True)
        loose = _unplanned(hand, ahead, threat, stake, sure_exit=False)
        if not risks.plan:
            return loose
        return loose + risks.plan * (_planned(hand, ahead, threat, risks) - loose)


def _stake(pile: float) -> float:
    return pile / (pile + weights.BIG_PILE)


def _planned(hand: Holding, ahead: Outlook, threat: float, risks: Risks) -> float:
    """Try each turn foreseen as the last. That play is sure to be called, so it must be true."""
    counts, voids, left = hand
    best = forced_lies = danger = places = 0.0
    for turn, rank in enumerate(ahead.ranks[: int(hand.size + 0.5)]):
        void = voids[rank]
        if void < 0.98:
            spare = left - counts[rank] / (1 - void) - forced_lies
            if not turn:
                safe = max(0.0, min(1.0, 1 - spare))
            else:
                if spare > 0:
                    shedding = spare * risks.padding * (1 + weights.HASTE * spare / turn)
                    if places:
                        shedding += weights.CRAMMING * spare * spare / places
                else:
                    shedding = -spare * weights.SPLITTING
                safe = (
                    1 + risks.stake * (danger + shedding) / weights.RECOVERY
                ) ** -weights.RECOVERY
            chance = safe / (
                1 + threat * (turn + ahead.wait + weights.LAST_TURN) ** weights.STEEPNESS
            )
            low, high = (chance, best) if chance < best else (best, chance)
            best += (1 - void) * (high - best + weights.SECOND_WAY * low * (1 - high))
        left -= counts[rank]
        forced_lies += void
        if risks.room:
            places += weights.LEAST_ROOM + max(0.0, risks.room[rank] - counts[rank] - void)
        danger += void * risks.forced[rank] + weights.DRIFT
    return best


def _unplanned(
    hand: Holding, ahead: Outlook, threat: float, stake: float, *, sure_exit: bool
) -> float:
    """Without a plan, a hand is as good as it is short, of few ranks, and near the ranks due."""
    pace = weights.FIXED_PACE if ahead.ranks else weights.CHOOSING_PACE
    ranks = len(RANKS) - sum(hand.voids)
    near = sum(ahead.soon) - sum(map(mul, hand.voids, ahead.soon))
    turns = ahead.wait + pace.least + pace.per_rank * ranks + pace.per_card * hand.size
    turns = max(turns / 2, turns - pace.per_near_rank * near)
    if sure_exit:
        clean = 1.0
    elif ranks < 1.05:
        clean = min(1.0, sum(ahead.next_turn) - sum(map(mul, hand.voids, ahead.next_turn)))
        if hand.size > 1.5:
            clean += (1 - clean) * pace.clean_exit
    else:
        clean = min(1.0, pace.clean_exit + pace.clean_exit_near * min(near, 2.0))
    late = turns + pace.missed_exit + pace.missed_exit_pile * stake
    on_time: float = clean / (1 + threat * turns**weights.STEEPNESS)
    delayed: float = (1 - clean) / (1 + threat * late**weights.STEEPNESS)
    return on_time + delayed


def _less_sets(hand: Holding) -> Holding:
    """Sets of four cost no turn, and one kept to the end goes out beyond any call."""
    counts = [count - SET_SIZE if count > SET_SIZE - 0.1 else count for count in hand.counts]
    voids = [
        1.0 if count < 0.5 and void < 0.01 else void
        for count, void in zip(counts, hand.voids, strict=True)
    ]
    return Holding(counts, voids, max(0.0, hand.size - sum(hand.counts) + sum(counts)))


def after_pickup(threat: float, pile: float, among: int) -> float:
    """The threat once one of `among` opponents has taken the pile."""
    return threat * (1 - (1 - exp(-weights.SETBACK * pile)) / among)
