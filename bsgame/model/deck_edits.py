"""Changes to the deck, made by how many copies of a card there should be."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bsgame.core import Card, Rules
from bsgame.core.cards import JOKER, PACK


def with_rule(rules: Rules, key: str, value: Any) -> Rules:
    """`rules` with one changed. The cards taken out or added follow a change of packs."""
    return with_packs(rules, value) if key == "packs" else replace(rules, **{key: value})


def with_copies(rules: Rules, copies: Mapping[Card, int]) -> Rules:
    """Raises `RulesError` for a deck that is too big, or has too many jokers."""
    wanted = Counter({**Counter(rules.deck()), **copies})
    jokers = wanted.pop(JOKER, 0)
    packs = Counter(PACK * rules.packs)
    missing, extra = (tuple(cards.elements()) for cards in (packs - wanted, wanted - packs))
    return replace(rules, missing=missing, extra=extra, jokers=jokers)


def with_packs(rules: Rules, packs: int) -> Rules:
    """A card that was wholly taken out stays out. Raises `RulesError` likewise."""
    held = Counter(rules.deck())
    copies = {card: held[card] and max(1, held[card] + packs - rules.packs) for card in PACK}
    return with_copies(replace(rules, packs=packs, missing=(), extra=()), copies)
