"""Chooses the reasons for a piece of advice: true ones, which the seat can check."""

from typing import assert_never

from bsgame.bots.reasoning.advice import Known
from bsgame.core import Claim, Discard, Pass, Play, Rank, View
from bsgame.core.course import settled_ranks
from bsgame.core.events import is_lie
from bsgame.model import reasons as why
from bsgame.review.deductions import Deductions

_UNLIKELY, _LIKELY, _ALL_BUT_SURE = 0.4, 0.6, 0.85
_NEARLY_OUT = 4
_FAR_BEHIND = 4
_SMALL_PILE = 4
# A rank that is due within this many of a seat's turns is not far off.
_SOON = 3


def disproof(view: View, claim: Claim, known: Known) -> why.TooFewInGame | why.Disproved | None:
    """Why the claim cannot be true, from the fewest facts that prove it."""
    held, in_pile = len(view.held(claim.rank)), known.pile.get(claim.rank, 0)
    in_hands = known.outside(claim.seat, claim.rank) - held - in_pile
    for piled, traced in ((0, 0), (in_pile, 0), (in_pile, in_hands)):
        if view.disproves(claim, piled + traced):
            if claim.count > (copies := view.copies[claim.rank]):
                return why.TooFewInGame(claim, copies)
            return why.Disproved(claim, held, piled, traced)
    return None


def for_calling(view: View, claim: Claim, known: Known, chance: float) -> why.ForCalling:
    left = view.counts[claim.seat]
    if not left:
        return why.GoingOut(claim)
    if chance >= _LIKELY:
        placed = known.outside(claim.seat, claim.rank)
        rest = view.copies[claim.rank] - placed
        if placed and rest <= 2 * claim.count:
            return why.Scarce(claim, placed, rest)
        return why.Unlikely(claim, left + claim.count)
    if left <= _NEARLY_OUT:
        return why.NearlyOut(claim, left, view.pile)
    if view.pile <= _SMALL_PILE:
        return why.CheapCall(view.pile)
    return why.WorthACall(claim, view.pile)


def for_letting_go(
    view: View, claim: Claim, seen: Deductions, chance: float
) -> tuple[why.ForLettingGo, ...]:
    left, hand = view.counts[claim.seat], len(view.hand)
    if chance >= _UNLIKELY:
        likely = chance >= _LIKELY
        if left - hand >= _FAR_BEHIND:
            return (why.FarBehind(claim, likely, left - hand),)
        if chance >= _ALL_BUT_SURE or view.pile <= _SMALL_PILE:
            return (why.LittleGain(claim, likely, view.pile),)
        costly = why.CostlyCall(likely, view.pile)
        return (costly, why.ShortHand(hand)) if hand <= _NEARLY_OUT else (costly,)
    taken = sum(card.rank == claim.rank for card in seen.seats.get(claim.seat, ()))
    if taken >= claim.count:
        return (why.SawPickup(claim, taken),)
    plausible = why.Plausible(claim, left + claim.count)
    return (plausible, why.AtStake(view.pile)) if view.pile > _SMALL_PILE else (plausible,)


def for_moving(view: View, move: Play | Pass | Discard) -> tuple[why.Reason, ...]:
    due = view.options.ranks
    lacking = () if any(map(view.held, due)) else due
    match move:
        case Discard():
            return (why.SafeDiscard(move.rank),)
        case Pass():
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
    false = [card.rank for card in play.cards if card.rank != play.rank]
    ranks = tuple(sorted(set(false)))
    if ahead := settled_ranks(view):
        turns = next((turn for turn, rank in enumerate(ahead, 1) if rank in ranks), None)
        if turns is None or turns > _SOON:
            return why.NotDue(ranks, turns)
    if len(false) == 1 and len(view.held(ranks[0])) == 1:
        return why.OnlyOne(ranks[0])
    return why.Leaves(len(view.hand) - len(play.cards))
