"""The lies of a game that are worth another look, by the index of their moment."""

from bsgame.core import Stood, WentOut
from bsgame.core.cards import is_true
from bsgame.review.timeline import Moment, Timeline

# A card shed falsely is as daring as this many cards in the pile.
_FALSE_CARD_WORTH = 4


def false_cards(moment: Moment) -> int:
    """How many of the cards laid were not what the claim said."""
    if moment.claim is None:
        return 0
    true = sum(is_true(card, moment.claim.rank) for card in moment.laid)
    return len(moment.laid) - min(true, moment.claim.count)


def best_bluffs(timeline: Timeline) -> dict[int, int]:
    """By seat, its most daring lie that stood. The best of all comes first."""
    moments = timeline.moments
    bluffs = [index for index, moment in enumerate(moments) if moment.lie and moment.find(Stood)]
    best: dict[int, int] = {}
    for index in sorted(bluffs, key=lambda index: daring(moments[index]), reverse=True):
        if claim := moments[index].claim:
            best.setdefault(claim.seat, index)
    return best


def best_bluff(timeline: Timeline) -> int | None:
    return next(iter(best_bluffs(timeline).values()), None)


def liars(timeline: Timeline) -> set[int]:
    return {moment.claim.seat for moment in timeline.moments if moment.claim and moment.lie}


def daring(moment: Moment) -> tuple[bool, int]:
    return moment.find(WentOut) is not None, _FALSE_CARD_WORTH * false_cards(moment) + moment.pile
