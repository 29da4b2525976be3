"""Shuffling, dealing and choosing who starts."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from bsgame.core import faults
from bsgame.core.cards import Card, Rank, Suit
from bsgame.core.errors import RulesError
from bsgame.core.rules import Rules, Starter, check_seat_count
from bsgame.core.words import card_name


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards of the deck that are in no hand are set aside unseen."""

    hands: tuple[tuple[Card, ...], ...]
    first: int


def deal_cards(rules: Rules, seats: int, dealer: int, rng: Random) -> Deal:
    rules.check_seats(seats)
    deck = list(rules.deck())
    rng.shuffle(deck)
    dealt = deck[rules.aside :]
    hands = tuple(
        tuple(sorted(dealt[(seat - dealer - 1) % seats :: seats])) for seat in range(seats)
    )
    return Deal(hands, _first_seat(rules.starter, hands, dealer % seats))


def _first_seat(starter: Starter | int, hands: tuple[tuple[Card, ...], ...], dealer: int) -> int:
    if isinstance(starter, int):
        return starter

    def merit(seat: int) -> int:
        match starter:
            case Starter.ANY_TWO:
                return any(card.rank is Rank.TWO for card in hands[seat])
            case Starter.TWO_OF_CLUBS:
                return Card(Rank.TWO, Suit.CLUBS) in hands[seat]
            case Starter.ACE_OF_SPADES:
                return Card(Rank.ACE, Suit.SPADES) in hands[seat]
            case Starter.DEALER:
                return seat == dealer
            case Starter.MOST_CARDS:
                return len(hands[seat])
            case Starter.DEALERS_LEFT:
                return 0

    # Of equals, `max` keeps the first: the nearest on the dealer's left.
    return max(((dealer + step) % len(hands) for step in range(1, len(hands) + 1)), key=merit)


def check_deal(rules: Rules, deal: Deal) -> None:
    seats = len(deal.hands)
    check_seat_count(seats)
    if not 0 <= deal.first < seats:
        raise RulesError(faults.NO_SUCH_FIRST_SEAT(last=seats - 1))
    for seat, hand in enumerate(deal.hands):
        if not hand:
            raise RulesError(faults.EMPTY_HAND(seat=seat))
    deck = Counter(rules.deck())
    for card, times in Counter(card for hand in deal.hands for card in hand).items():
        if times > deck[card]:
            fault = faults.DEALT_TOO_OFTEN if deck[card] else faults.DEALT_BUT_ABSENT
            raise RulesError(fault(times, name=card_name(card), card=card, held=deck[card]))
