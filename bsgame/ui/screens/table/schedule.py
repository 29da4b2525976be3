"""What a seat can tell about the ranks and turns to come."""

from itertools import islice

from bsgame.core import (
    Card,
    FirstRank,
    Passed,
    Played,
    Rank,
    Received,
    Turn,
    View,
)
from bsgame.core.cards import JOKER, RANKS
from bsgame.core.course import turns_ahead
from bsgame.core.sequence import in_rounds
from bsgame.model.settings import HandOrder


def own_ranks(view: View, most: int = len(RANKS)) -> list[Rank]:
    """The ranks of the viewer's coming turns, this one included."""
    return list(islice((rank for seat, rank in turns_ahead(view) if seat == view.seat), most))


def ordered_hand(view: View, order: HandOrder) -> list[Card]:
    if order is HandOrder.RANK:
        return list(view.hand)
    coming = [JOKER.rank, *own_ranks(view), *RANKS]
    return sorted(view.hand, key=lambda card: coming.index(card.rank))


def picked_up(view: View) -> list[Card]:
    """The cards that the viewer has picked up since they last played or passed."""
    cards: list[Card] = []
    for event in reversed(view.history):
        if isinstance(event, Played | Passed) and event.seat == view.seat:
            break
        if isinstance(event, Received):
            cards += event.cards
    return cards


def is_lead(view: View) -> bool:
    """Whether whoever is due may name any rank at all."""
    free = (
        view.rules.first_rank is FirstRank.ANY if view.last_claim is None else in_rounds(view.rules)
    )
    return free and isinstance(view.phase, Turn) and not view.pile
