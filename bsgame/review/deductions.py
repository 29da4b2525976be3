"""Where one seat has seen cards go."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import assert_never

from bsgame.core import (
    Called,
    Card,
    Dealt,
    Discarded,
    Ended,
    Laid,
    Opened,
    Passed,
    PickedUp,
    Played,
    Received,
    Started,
    Stood,
    Swept,
    View,
    WentOut,
)


@dataclass(frozen=True, slots=True)
class Deductions:
    """`seats` and `laid_since` have the same keys: other seats that were seen to take cards."""

    # What this seat put in the pile that is still there.
    pile: tuple[Card, ...]
    # Cards seen going into each hand, and not seen leaving it.
    seats: Mapping[int, tuple[Card, ...]]
    # Cards claimed from each hand since then and never seen again, which may be among those.
    laid_since: Mapping[int, int]


@dataclass(slots=True)
class _Watched:
    cards: Counter[Card] = field(default_factory=Counter)
    # Unseen cards that have left the hand: those in the pile, and those that others took.
    in_pile: int = 0
    taken: int = 0

    def lose(self, cards: Iterable[Card]) -> None:
        self.cards -= Counter(cards)

    def gain(self, cards: Iterable[Card]) -> None:
        if self.taken >= self.cards.total():
            # Every older card may be gone, and would only blur the fresh ones.
            self.cards, self.taken = Counter(), 0
        self.cards.update(cards)


def deductions(view: View) -> Deductions:
    watched = {seat: _Watched() for seat in range(len(view.counts)) if seat != view.seat}
    own: list[Card] = []
    revealed: tuple[Card, ...] = ()
    for event in view.history:
        match event:
            case Laid(_, cards):
                own += cards
            case Played() if event.seat in watched:
                watched[event.seat].in_pile += event.count
            case Discarded(seat, cards) if seat in watched:
                watched[seat].lose(cards)
            case Called() if event.claimant in watched:
                revealed = event.cards
                watched[event.claimant].in_pile -= event.count
                _seen_elsewhere(watched, revealed, event.claimant)
            case PickedUp(seat) if seat in watched:
                watched[seat].in_pile = 0
                for hand in watched.values():
                    hand.taken, hand.in_pile = hand.taken + hand.in_pile, 0
                watched[seat].gain((*own, *revealed))
                own, revealed = [], ()
            case Received(_, cards):
                news = Counter(cards) - Counter((*own, *revealed))
                _seen_elsewhere(watched, tuple(news.elements()), None)
                for hand in watched.values():
                    hand.in_pile = 0
                own, revealed = [], ()
            case Swept():
                for hand in watched.values():
                    hand.taken, hand.in_pile = hand.taken + hand.in_pile, 0
                own = []
            case Played() | Discarded() | Called() | PickedUp():
                pass  # This seat's own, whose cards it sees for itself.
            case Started() | Dealt() | Stood() | Passed() | Opened() | WentOut() | Ended():
                pass
            case _:
                assert_never(event)
    seen = {seat: hand for seat, hand in watched.items() if hand.cards and view.counts[seat]}
    return Deductions(
        pile=tuple(sorted(own)),
        seats={seat: tuple(sorted(hand.cards.elements())) for seat, hand in seen.items()},
        laid_since={seat: hand.in_pile + hand.taken for seat, hand in seen.items()},
    )


def _seen_elsewhere(
    watched: dict[int, _Watched], cards: tuple[Card, ...], source: int | None
) -> None:
    """Strike `cards` off every hand that they could have come from."""
    for seat, hand in watched.items():
        if seat == source or hand.taken or (source is None and hand.in_pile):
            hand.lose(cards)
