"""Five fixed yardsticks. They never pass, discard, sneak or act."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType

from bsgame.bots.protocol import BotFactory
from bsgame.core import Card, Claim, Play, Rank, View
from bsgame.core.cards import is_true
from bsgame.core.course import ranks_ahead


class Honest:
    """Plays all the true cards that it may, and calls only what it must."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def take_turn(self, view: View) -> Play:
        assert view.seat is not None
        rank = max(view.options.ranks, key=lambda due: len(view.true_cards(due)))
        cards = self.cards_for(view, rank)[: view.options.max_cards or None]
        return Play(view.seat, cards, rank, len(cards))

    def cards_for(self, view: View, rank: Rank) -> tuple[Card, ...]:
        return view.true_cards(rank) or (self.spare_card(view, rank),)

    def spare_card(self, view: View, rank: Rank) -> Card:
        return self.rng.choice(view.hand)

    def wants_call(self, view: View) -> bool:
        claim = view.phase
        assert isinstance(claim, Claim)
        return view.disproves(claim) or not view.counts[claim.seat]


class Aimless(Honest):
    """Plays one to four cards at random, and calls a quarter of all claims."""

    def cards_for(self, view: View, rank: Rank) -> tuple[Card, ...]:
        return tuple(self.rng.sample(view.hand, self.rng.randint(1, min(4, len(view.hand)))))

    def wants_call(self, view: View) -> bool:
        return self.rng.random() < 0.25


class Caller(Honest):
    """Also calls 30% of other claims."""

    def wants_call(self, view: View) -> bool:
        return super().wants_call(view) or self.rng.random() < 0.3


class Planner(Honest):
    """Lies, when it must, with the rank that comes round to it last."""

    def spare_card(self, view: View, rank: Rank) -> Card:
        ahead = ranks_ahead(view.rules, view.copies, rank, len(view.seats_in))
        return max(
            (card for card in view.hand if not is_true(card, rank)),
            key=lambda card: ahead.index(card.rank) if card.rank in ahead else len(ahead),
        )


class Padder(Planner):
    """Also adds a spare card to a true one or two."""

    def cards_for(self, view: View, rank: Rank) -> tuple[Card, ...]:
        held = view.true_cards(rank)
        if 1 <= len(held) <= 2 and len(view.hand) - len(held) >= 2:
            return (*held, self.spare_card(view, rank))
        return super().cards_for(view, rank)


BASELINES: Mapping[str, BotFactory] = MappingProxyType(
    {"random": Aimless, "honest": Honest, "caller": Caller, "planner": Planner, "padder": Padder}
)
