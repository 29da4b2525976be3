"""The reasons for a piece of advice, taken from the proof or the sums behind it."""

from collections import Counter
from collections.abc import Sequence

from bsgame.bots.reasoning.advice import Known
from bsgame.core import Claim, Play, Rank, View
from bsgame.core.cards import JOKER, is_true
from bsgame.core.course import settled_ranks
from bsgame.model import reasons as why
from bsgame.model.prospects import Prospect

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


def for_moving(view: View, prospects: Sequence[Prospect]) -> tuple[why.ForMoving, ...]:
    """Why the first of `prospects` is the move to make."""
    best, due = prospects[0], view.options.ranks
    lacking = () if any(map(view.true_cards, due)) else due
    other = next((each for each in prospects if not each.is_like(best)), None)
    if isinstance(play := best.move, Play):
        if len(play.cards) == len(view.hand):
            return (why.LastPlay(not best.bluffs, lacking),)
        if lacking and other is None:
            return why.ForcedLie(lacking, best.stands), *not_due(view, play)
    return (why.Preferred(best, other),)


def not_due(view: View, play: Play) -> tuple[why.NotDue, ...]:
    """Only if a bluff sheds the very ranks that the hand would have waited longest to play."""
    ahead = settled_ranks(view)
    shed = {card.rank for card in play.cards if not is_true(card, play.rank)}
    kept = {card.rank for card in view.hand if not card.is_joker} - shed
    if not ahead or not shed:
        return ()

    def wait(rank: Rank) -> int:
        return ahead.index(rank) + 1 if rank in ahead else len(ahead) + 1

    turns = min(map(wait, shed))
    if turns <= _SOON or any(wait(rank) > turns for rank in kept):
        return ()
    return (why.NotDue(tuple(sorted(shed)), turns if turns <= len(ahead) else None),)
