"""Whether a call pays."""

from math import log

from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.race import Race
from bsgame.bots.reasoning.watchers import Proof
from bsgame.core import Claim, View
from bsgame.core.turns import leader_after_call

# How far it counts on the seats behind it to call as it expects.
_RELIANCE = 0.75


def call_backfires(view: View, memory: Memory, claim: Claim) -> bool:
    """Whether catching a sure lie would only hand its one card and the turn back to the liar."""
    leader = leader_after_call(view.rules, memory.seats_in, claim.seat, memory.seat, lie=True)
    return view.pile == 1 and leader == claim.seat and call_gain(view, memory, claim, 1.0) < -0.05


def call_gain(view: View, memory: Memory, claim: Claim, lie: float) -> float:
    """The log of how much a call improves our chance of winning, if `lie` is the chance of one."""
    waiting, right, wrong = call_outcomes(view, memory, claim, lie)
    return log((lie * right + (1 - lie) * wrong) / waiting) + call_leaning(memory, claim, lie)


def call_outcomes(
    view: View, memory: Memory, claim: Claim, lie: float
) -> tuple[float, float, float]:
    """Our chance of winning if we let the claim go, call it rightly, and call it wrongly."""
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
    may_call = list(memory.proofs)
    if behind := may_call[may_call.index(seat) + 1 :]:
        watchers, as_lie, as_truth = memory.watchers, memory.looks.given(1), memory.looks.given(0)
        on_truth = [watchers.chance(other, as_truth, weights) for other in behind]
        missed = trusted = 1.0
        for at, other in enumerate(behind):
            # Only a lie can be disproved, so on a lie the proof is that much likelier.
            proof = memory.proofs[other]
            proof = Proof(min(1.0, proof.held / lie), min(1.0, proof.recalled / lie))
            missed *= 1 - watchers.on_lie(other, as_lie, weights, proof)
            trusted *= 1 - on_truth[at]
        keenest = behind[on_truth.index(max(on_truth))]
        rash = race.field(race.after_call(claimant, rank, keenest, lie=False), keenest, true_pile)
        if_lie += _RELIANCE * (1 - missed) * (right - stands)
        if_true += _RELIANCE * (1 - trusted) * (race.chance(hand, rash) - stands)
    return max(1e-9, lie * if_lie + (1 - lie) * if_true), right, wrong


def call_leaning(memory: Memory, claim: Claim, lie: float) -> float:
    """What a call is worth beyond what the race shows, as a log."""
    weights, crowd = memory.weights, log(len(memory.seats_in) / 4)
    # The race values the hand that a player has, not how fast it sheds cards if left unchecked.
    gain = weights.call_padder * lie * max(0.0, memory.readings[claim.seat].padding.mean - 0.7)
    return gain - weights.call_cost - weights.call_doubt * (1 - lie) - weights.call_crowd * crowd
