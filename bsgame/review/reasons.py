"""Chooses the reasons for a piece of advice: true ones, which the seat can check."""

from collections import Counter
from typing import assert_never

from bsgame.bots.reasoning.advice import Known
from bsgame.core import Claim, Discard, Pass, Play, Rank, View
from bsgame.core.cards import JOKER, is_true
from bsgame.core.course import settled_ranks
from bsgame.core.events import is_lie
from bsgame.core.turns import pass_sweeps
from bsgame.model import reasons as why
from bsgame.review.deductions import Deductions

_UNLIKELY, _LIKELY, _ALL_BUT_SURE = 0.4, 0.6, 0.85
_NEARLY_OUT = 4
_FAR_BEHIND = 4
_SMALL_PILE = 4
# A rank that is due within this many of a seat's turns is not far off.
_SOON = 3


def disproof(view: View, claim: Claim, known: Known) -> tuple[why.Proof, ...]:
    """Why the claim cannot be true, from the fewest facts that prove it. Empty if it can be."""
    assert view.seat is not None
    rank, wild = claim.rank, view.rules.jokers
    if claim.count > (copies := view.copies[rank] + wild):
        return (why.TooFewInGame(claim, copies, wild),)
    others = (hand for seat, hand in enumerate(known.hands) if seat not in (view.seat, claim.seat))
    elsewhere = sum(map(Counter, others), Counter[Rank]())
    places = (known.hands[view.seat], known.pile, elsewhere, known.swept)
    counts, jokers = [0] * len(places), 0
    for index, place in enumerate(places):
        jokers += place.get(JOKER.rank, 0)
        counts[index] = place.get(rank, 0) + place.get(JOKER.rank, 0)
        held, piled, traced, swept = counts
        if view.disproves(claim, piled + traced + swept):
            proof = (
                why.AccountedFor(claim, sum(counts), jokers)
                if jokers or swept
                else why.Disproved(claim, held, piled, traced)
            )
            return (proof, why.EvenWithJokers(wild - jokers)) if wild > jokers else (proof,)
    return ()


def for_calling(
    view: View, claim: Claim, known: Known, chance: float, *, hide_counts: bool = False
) -> why.ForCalling:
    left = view.counts[claim.seat]
    if not left:
        return why.GoingOut(claim)
    if chance >= _LIKELY:
        placed, jokers = (known.outside(claim.seat, rank) for rank in (claim.rank, JOKER.rank))
        rest = view.copies[claim.rank] - placed
        # With a joker unseen, the claim would not need the rest of the rank.
        if placed and rest <= 2 * claim.count and jokers == view.rules.jokers:
            return why.Scarce(claim, placed + jokers, rest, jokers)
        return why.Unlikely(claim, None if hide_counts else left + claim.count)
    if left <= _NEARLY_OUT and not hide_counts:
        return why.NearlyOut(claim, left, view.pile)
    if view.pile <= _SMALL_PILE:
        return why.CheapCall(view.pile)
    return why.WorthACall(claim, view.pile)


def for_letting_go(
    view: View, claim: Claim, seen: Deductions, chance: float, *, hide_counts: bool = False
) -> tuple[why.ForLettingGo, ...]:
    left, hand = view.counts[claim.seat], len(view.hand)
    if chance >= _UNLIKELY:
        likely = chance >= _LIKELY
        if left - hand >= _FAR_BEHIND and not hide_counts:
            return (why.FarBehind(claim, likely, left - hand),)
        if chance >= _ALL_BUT_SURE or view.pile <= _SMALL_PILE:
            return (why.LittleGain(claim, likely, view.pile),)
        costly = why.CostlyCall(likely, view.pile)
        return (costly, why.ShortHand(hand)) if hand <= _NEARLY_OUT else (costly,)
    taken = sum(card.rank == claim.rank for card in seen.seats.get(claim.seat, ()))
    if taken >= claim.count:
        return (why.SawPickup(claim, taken),)
    plausible = why.Plausible(claim, None if hide_counts else left + claim.count)
    return (plausible, why.AtStake(view.pile)) if view.pile > _SMALL_PILE else (plausible,)


def for_moving(view: View, move: Play | Pass | Discard) -> tuple[why.Reason, ...]:
    due = view.options.ranks
    lacking = () if any(map(view.true_cards, due)) else due
    match move:
        case Discard():
            return (why.SafeDiscard(move.rank),)
        case Pass():
            if pass_sweeps(view.rules, len(view.seats_in), view.passes):
                return (why.SweepingPass(view.pile),)
            return (why.SafePass(lacking),)
        case Play():
            return _for_playing(view, move, lacking)
        case _:
            assert_never(move)


def _for_playing(view: View, play: Play, lacking: tuple[Rank, ...]) -> tuple[why.Reason, ...]:
    true = not is_lie(play.cards, play.rank, play.count)
    if len(play.cards) == len(view.hand):
        return (why.LastPlay(true, lacking),)
    if true:
        return (why.Truth(view.pile + play.count),)
    if lacking:
        return why.ForcedLie(lacking), _for_shedding(view, play)
    if len(play.cards) > play.count:
        return (why.Sneak(play.count, len(play.cards)),)
    return why.ChosenLie(view.pile, view.pile <= _SMALL_PILE), _for_shedding(view, play)


def _for_shedding(view: View, play: Play) -> why.ForShedding:
    false = [card.rank for card in play.cards if not is_true(card, play.rank)]
    ranks = tuple(sorted(set(false)))
    if ahead := settled_ranks(view):
        turns = next((turn for turn, rank in enumerate(ahead, 1) if rank in ranks), None)
        if turns is None or turns > _SOON:
            return why.NotDue(ranks, turns)
    if len(false) == 1 and len(view.held(ranks[0])) == 1:
        return why.OnlyOne(ranks[0])
    return why.Leaves(len(view.hand) - len(play.cards))
