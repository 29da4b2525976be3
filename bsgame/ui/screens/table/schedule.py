"""What a seat can tell about the ranks and turns to come."""

from itertools import islice

from bsgame.core import (
    Card,
    Passed,
    Played,
    Rank,
    Received,
    View,
)
from bsgame.core.cards import RANKS
from bsgame.core.course import turns_ahead
from bsgame.model.settings import HandOrder


def own_ranks(view: View, most: int = len(RANKS)) -> list[Rank]:
    """The ranks of the viewer's coming turns, this one included."""
    return list(islice((rank for seat, rank in turns_ahead(view) if seat == view.seat), most))


def ranks_until_next_turn(view: View) -> list[Rank]:
    """What the others must claim between the viewer's coming turn and the one after."""
    turns = list(islice(turns_ahead(view), len(view.seats_in)))
    return [rank for _, rank in turns[1:]] if turns and turns[0][0] == view.seat else []


def ordered_hand(view: View, order: HandOrder) -> list[Card]:
    if order is HandOrder.RANK:
        return list(view.hand)
    coming = [*own_ranks(view), *RANKS]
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
