"""Whether a call pays."""

from math import exp, log

from bsgame.bots.reasoning import weights
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.race import Race, after_pickup
from bsgame.core import Claim, View
from bsgame.core.turns import callers


def call_gain(view: View, memory: Memory, claim: Claim, lie: float) -> float:
    """The log of how much a call improves our chance of winning, if `lie` is the chance of one."""
    race = Race(view, memory)
    seat, claimant, rank, pile = memory.seat, claim.seat, claim.rank, race.pile.size
    following = memory.next_seat(claimant)
    after_lie, after_truth = (race.leader(claimant, seat, lie=found) for found in (True, False))
    theirs = race.hands[claimant]
    rest = sum(
        race.strength(other, hand, rank, following, pile)
        for other, hand in race.hands.items()
        if other != claimant
    )
    unchecked = race.strength(claimant, theirs, rank, following, pile)
    caught = race.strength(claimant, theirs.joined(race.pile), rank, after_lie, 0)
    cleared = unchecked
    if after_truth != following:
        cleared = race.strength(claimant, theirs, rank, after_truth, pile)

    ahead = race.outlook(seat, rank, following)
    stands = race.chance(race.hand, ahead, rest + unchecked, pile)
    right = race.chance(race.hand, race.outlook(seat, rank, after_lie), rest + caught, 0)
    wrong = race.chance(
        race.hand.joined(race.pile), race.outlook(seat, rank, after_truth), rest + cleared, 0
    )

    # A seat nearer the claimant would take the call from us, so only those behind us can help.
    if_lie = if_true = stands
    may_call = callers(view.rules, memory.seats_in, claimant)
    if behind := may_call[may_call.index(seat) + 1 :]:
        room = view.copies[rank] + view.rules.jokers - claim.count
        proof = sum(memory.knowledge.holds_more(other, rank, room) for other in behind) / lie
        eager = weights.HELP * memory.lure
        on_lie = eager * sum(memory.readings[other].calls_lies for other in behind)
        on_truth = eager * sum(memory.readings[other].calls_truths for other in behind)
        threat = unchecked + after_pickup(rest, pile, len(race.hands) - 1)
        if_lie = right + (stands - right) * exp(-on_lie - weights.HELP_WITH_PROOF * proof)
        if_true += (race.chance(race.hand, ahead, threat, 0) - stands) * (1 - exp(-on_truth))
    gain = log((lie * right + (1 - lie) * wrong) / (lie * if_lie + (1 - lie) * if_true))
    return gain - _reluctance(memory, race, lie)


def _reluctance(memory: Memory, race: Race, lie: float) -> float:
    """What the race leaves out: chiefly that at a big table a call is a favour to everyone else."""
    padding = sum(reading.padding.mean for reading in memory.readings.values()) / len(race.hands)
    return (
        weights.CALL_COST
        + weights.CALL_COST_DOUBT * (1 - lie)
        + weights.CALL_COST_SEAT * memory.crowd
        + weights.CALL_COST_WATCHED * race.suspicion
        + weights.CALL_COST_PADDERS * padding
        + weights.CALL_COST_CHOOSING * memory.choosing
    )
