"""Whether a call pays."""

from dataclasses import dataclass
from math import log

from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.race import Race
from bsgame.bots.reasoning.watchers import shortness, stake
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Claim, View
from bsgame.core.turns import leader_after_call

# How far it counts on the seats behind it to call as it expects.
_RELIANCE = 0.75


@dataclass(slots=True)
class Wager:
    """A call on a claim that is a lie with the chance `lie`.

    Our chance of winning is `right` or `wrong` after the call, `stands` if nobody calls, and
    `waiting` if it is left to the seats behind us. The rest run from 0 to 1: how much the pile
    matters, and how near the claimant and we are to going out. `many` is whether it claims more
    than one card.
    """

    lie: float
    right: float
    wrong: float
    stands: float
    waiting: float
    stake: float
    ending: float
    short: float
    many: bool

    @property
    def calling(self) -> float:
        return self.lie * self.right + (1 - self.lie) * self.wrong

    def appeal(self, w: Weights) -> float:
        """Positive if it pays: the race's verdict, and leanings for what the race leaves out."""
        leaning = self.lie * self.if_right(w) + (1 - self.lie) * self.if_wrong(w)
        return log(self.calling / self.waiting) + leaning

    def if_right(self, w: Weights) -> float:
        return (
            w.right
            + w.right_gain * (self.right - self.stands) / (self.right + self.stands)
            + w.right_stake * self.stake
            + w.right_ending * self.ending
            + w.right_many * self.many
            + w.right_unsure * (1 - self.lie)
        )

    def if_wrong(self, w: Weights) -> float:
        return (
            w.wrong
            + w.wrong_loss * (self.stands - self.wrong) / (self.stands + self.wrong)
            + w.wrong_stake * self.stake
            + w.wrong_ending * self.ending
            + w.wrong_short * self.short
            + w.wrong_many * self.many
        )


def call_backfires(view: View, memory: Memory, claim: Claim) -> bool:
    """Whether catching a sure lie would only hand its one card and the turn back to the liar."""
    leader = leader_after_call(view.rules, memory.seats_in, claim.seat, memory.seat, lie=True)
    if view.pile > 1 or leader != claim.seat:
        return False
    wager = weigh_call(view, memory, claim, 1.0)
    return wager.right < 0.95 * wager.waiting


def weigh_call(view: View, memory: Memory, claim: Claim, lie: float) -> Wager:
    race, weights = Race(view, memory), memory.weights
    seat, claimant, rank, hand = memory.seat, claim.seat, claim.rank, race.hand
    true_pile = memory.tracker.beneath().changed(rank, claim.count)
    stands = race.chance(hand, race.field(race.after_claim(claimant, rank, race.pile.size)))
    caught = race.field(race.after_call(claimant, rank, seat, lie=True), claimant, race.pile)
    right = race.chance(hand, caught)
    cleared = race.field(race.after_call(claimant, rank, seat, lie=False))
    wrong = race.chance(hand.joined(true_pile), cleared)

    # A seat nearer the claimant would take the call from us, so only those behind us can help.
    if_lie = if_true = stands
    may_call = list(memory.stances)
    if behind := may_call[may_call.index(seat) + 1 :]:
        watchers, as_lie, as_truth = memory.watchers, memory.looks.given(1), memory.looks.given(0)
        on_truth = []
        missed = trusted = 1.0
        for other in behind:
            # Only a lie can be disproved, so on a lie the proof is that much likelier.
            stance = memory.stances[other]
            missed *= 1 - watchers.chance(other, as_lie, stance.scaled(1 / lie), weights)
            on_truth.append(watchers.chance(other, as_truth, stance.scaled(0), weights))
            trusted *= 1 - on_truth[-1]
        keenest = behind[on_truth.index(max(on_truth))]
        rash = race.field(race.after_call(claimant, rank, keenest, lie=False), keenest, true_pile)
        if_lie += _RELIANCE * (1 - missed) * (right - stands)
        if_true += _RELIANCE * (1 - trusted) * (race.chance(hand, rash) - stands)
    return Wager(
        lie,
        right,
        wrong,
        stands,
        lie * if_lie + (1 - lie) * if_true,
        stake(view.pile - claim.count),
        shortness(memory.knowledge.sizes[claimant]),
        shortness(hand.size),
        claim.count > 1,
    )
