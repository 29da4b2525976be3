"""The race to go out: who is likely to win from a position, through one seat's eyes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, sqrt

from bsgame.bots.reasoning.hands import Risks, Setting, Worth, appraise, planned
from bsgame.bots.reasoning.holding import WILD, Holding
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.outlook import Outlook
from bsgame.bots.reasoning.watchers import Looks, Stance, stake
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Rank, Turn, View
from bsgame.core.rules import MAX_SEATS
from bsgame.core.turns import callers, leader_after_call, next_seat
from bsgame.core.view import SET_SIZE

# No opponent is ever sure to go out, so that a lost position still has a best move.
_SUREST = 0.97


@dataclass(slots=True)
class Spot:
    """`leader` is to play on `pile` cards, after `claimant` claimed `last` and some `passes`."""

    last: Rank | None
    claimant: int | None
    leader: int
    pile: float
    passes: int = 0


@dataclass(slots=True)
class Field:
    """The opponents at a spot.

    `before` and `after` are the chances that none goes out in the coming round, before our turn
    and after it. `threat` is the sum of their strengths, and `pace` that of their plans' paces.
    """

    spot: Spot
    ahead: Outlook
    before: float
    after: float
    threat: float
    pace: float


class Race:
    """Unless somebody goes out in the coming round, each wins in proportion to its strength."""

    def __init__(self, view: View, memory: Memory) -> None:
        self._memory, self._rules, self._seats = memory, view.rules, memory.seats_in
        knowledge = memory.knowledge
        self.hand = Holding.of(view.hand)
        self.pile = knowledge.holding(knowledge.pile)
        self.hands = {seat: knowledge.holding(seat) for seat in memory.readings}
        self._steadiness = memory.steadiness
        # Those who keep a truce are judged as if we had not steered the rank away from them.
        choosing = isinstance(view.phase, Turn) and len(view.phase.ranks) > 1
        self._unsteered = view.last_claim.rank if choosing and view.last_claim else None
        self._setting = Setting(
            float(max(1, *view.copies)), float(view.rules.max_cards or 99), view.rules.discard_fours
        )
        self._risks = self._table_risks()
        self.use(memory.weights)

    def use(self, weights: Weights) -> None:
        self._weights = weights
        self._appraised: dict[int, Worth] = {}

    def after_claim(self, claimant: int, rank: Rank, pile: float) -> Spot:
        return Spot(rank, claimant, next_seat(self._seats, claimant), pile)

    def after_call(self, claimant: int, rank: Rank, caller: int, *, lie: bool) -> Spot:
        leader = leader_after_call(self._rules, self._seats, claimant, caller, lie=lie)
        return Spot(rank, claimant, leader, 0.0)

    def field(self, spot: Spot, taker: int | None = None, pile: Holding | None = None) -> Field:
        """The opponents at `spot`, once `taker` has picked up `pile`."""
        ours = self._outlook(self._memory.seat, spot)
        before = after = 1.0
        threat = pace = 0.0
        for seat in self.hands:
            ahead = self._outlook(seat, spot)
            worth = self._rival(seat, ahead, pile if seat == taker else None)
            leaving = worth.leaving
            threat += _strength(worth, spot.pile)
            pace += worth.pace
            if ahead.wait < ours.wait:
                before *= 1 - leaving
            else:
                after *= 1 - leaving
        return Field(spot, ours, before, after, threat, pace)

    def chance(self, hand: Holding, field: Field, laid: int = 0) -> float:
        """Our chance to go out first with `hand`, if the pile has `laid` more cards on it."""
        w, risks = self._weights, self._risks[self._memory.seat]
        worth = appraise(hand, field.ahead, risks, self._setting, w)
        if self._steadiness > 0.05:
            # The faster the others' plans, the more ours must give up safety for speed.
            pressed = 0.2 + w.pressed * field.pace / len(self.hands)
            plan = planned(hand, field.ahead, risks, pressed * w.hurry * len(self.hands), w)
            odds = (pressed * plan + w.no_plan) / (1.05 - plan)
            worth.score += w.own_plan * self._steadiness * log(odds)
        leaving, strength = worth.leaving, _strength(worth, field.spot.pile + laid)
        later = field.after * strength / (strength + field.threat)
        return max(1e-9, field.before * (leaving + (1 - leaving) * later))

    def chances(self, spot: Spot) -> list[float]:
        """Each seat's chance to go out first, in the order of the seats that are still in."""
        ours = self.chance(self.hand, self.field(spot))
        worths = {seat: self._rival(seat, self._outlook(seat, spot), None) for seat in self.hands}
        rivals = {seat: (w.leaving, _strength(w, spot.pile)) for seat, w in worths.items()}
        threat = sum([strength for _, strength in rivals.values()])
        shares, reach = {}, 1.0
        for seat in sorted(rivals, key=lambda seat: self._outlook(seat, spot).wait):
            shares[seat] = reach * rivals[seat][0]
            reach -= shares[seat]
        later = max(1e-6, 1 - ours - (1 - reach))
        shares = {seat: share + later * rivals[seat][1] / threat for seat, share in shares.items()}
        scale = (1 - ours) / sum(shares.values())
        return [shares[seat] * scale if seat in shares else ours for seat in self._seats]

    def _outlook(self, seat: int, spot: Spot) -> Outlook:
        seats, memory, last = self._seats, self._memory, spot.last
        if self._unsteered is not None and seat != memory.seat and memory.truce.keeps(seat):
            last = self._unsteered
        turns = (seats.index(seat) - seats.index(spot.leader)) % len(seats)
        unpassed = len(seats) - 1 - spot.passes if seat == spot.claimant else len(seats)
        return memory.course.outlook(last, not spot.pile, turns, max(0, unpassed))

    def _rival(self, seat: int, ahead: Outlook, taken: Holding | None) -> Worth:
        if taken:
            return self._appraise(seat, self.hands[seat].joined(taken), ahead)
        if (key := ahead.key * MAX_SEATS + seat) not in self._appraised:
            self._appraised[key] = self._appraise(seat, self.hands[seat], ahead)
        return self._appraised[key]

    def _appraise(self, seat: int, hand: Holding, ahead: Outlook) -> Worth:
        w, risks, reading = self._weights, self._risks[seat], self._memory.readings[seat]
        worth = appraise(hand, ahead, risks, self._setting, w)
        # A short hand that we cannot see has probably been arranged to go out.
        unseen = 0.0
        for void in hand.voids:
            unseen += void * (1 - void)
        unseen = min(1.0, unseen) / max(1.0, hand.size)
        hidden_set = self._setting.discarding and hand.size == SET_SIZE
        ready = w.ready * unseen * (1.0 if hidden_set else 1 / max(1.0, hand.size))
        worth.leaving = min(_SUREST, worth.leaving + (1 - worth.leaving) * ready)
        worth.score += (
            w.rival
            + w.rival_unseen * unseen
            - w.rival_calling * self._calling[seat]
            - w.rival_lying * (reading.padding.mean + reading.wildness.mean)
        )
        if self._steadiness > 0.05:
            plan = planned(hand, ahead, risks, w.hurry * len(self.hands), w)
            worth.pace = (plan + w.no_plan) / (1.05 - plan)
            worth.score += w.their_plan * self._steadiness * log(worth.pace)
        return worth

    def _table_risks(self) -> dict[int, Risks]:
        """How often each seat's lies would be called, by what the table has shown and remembers."""
        memory, seats = self._memory, self._seats
        hands = {**self.hands, memory.seat: self.hand}
        one = 1 / self._setting.copies

        def calling(doubt: float, share: float, lie: float, recalled: float) -> dict[int, float]:
            looks, stance = Looks.of(doubt, share, 5, 3, lie), Stance(0.0, recalled, doubt, 0.4)
            return {s: memory.watchers.chance(s, looks, stance, memory.weights) for s in seats}

        quiet, glaring = calling(0.2, one, 1, 0), calling(1, one, 1, 0.6)
        padded, self._calling = calling(0.5, 2.5 * one, 1, 0.2), calling(0.3, 1.5 * one, 0, 0)
        voids, risks = memory.hearsay.voids(), {}
        most_true = [float(copies + memory.copies[WILD]) for copies in memory.copies[:WILD]]
        # By rank, the sums over all hands of the chance to hold every true card, and of the
        # squared count, whose root is close to the most that any one of them holds.
        proofs, squares = [0.0] * WILD, [0.0] * WILD
        for hand in hands.values():
            for rank in range(WILD):
                count = hand.counts[rank]
                if (all_true := count + hand.counts[WILD] + 1.0 - most_true[rank]) > 0.0:
                    proofs[rank] = min(1.0, proofs[rank] + all_true * all_true)
                squares[rank] += count * count
        for seat, hand in hands.items():
            watching = callers(self._rules, seats, seat)
            low, high = _any_of(quiet, watching), _any_of(glaring, watching)
            reach = len(watching) / (len(seats) - 1)
            counts, most = hand.counts, self._setting.most
            forced, room = [0.0] * WILD, [0.0] * WILD
            for rank in range(WILD):
                suspected = low + (high - low) * voids[seat][rank] * voids[seat][rank]
                forced[rank] = suspected + (1 - suspected) * reach * proofs[rank]
                others = reach * abs(squares[rank] - counts[rank] * counts[rank])
                unproved = most_true[rank] - 1.1 * sqrt(others)
                room[rank] = unproved if unproved < most else most
            shy = 1 - memory.readings[seat].padding.mean if seat in self.hands else 0.0
            risks[seat] = Risks(
                forced, _any_of(padded, watching), room, shy, memory.truce.keeps(seat)
            )
        return risks


def _strength(worth: Worth, pile: float) -> float:
    return exp(worth.score - worth.exposure * stake(pile))


def _any_of(chances: dict[int, float], seats: Sequence[int]) -> float:
    nobody = 1.0
    for seat in seats:
        nobody *= 1 - chances[seat]
    return 1 - nobody
