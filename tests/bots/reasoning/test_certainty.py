from collections import Counter

import pytest

from bsgame.bots.reasoning.certainty import Certainty
from bsgame.core import Claim
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from tests.games import random_game


def ranks(cards):
    return Counter(card.rank for card in cards)


@pytest.mark.parametrize("seed", range(60))
def test_what_is_known_is_so_under_any_rules(seed):
    states = random_game(seed, seats=2 + seed % 4)[3]
    certainty, undealt = Certainty(view(states[0], 0)), ranks(states[0].aside)
    for state in states:
        seen, claim = view(state, 0), state.phase
        known = certainty.known(seen)
        beneath = state.pile[: -len(state.top_play)] if isinstance(claim, Claim) else state.pile
        assert Counter(known.pile) <= ranks(beneath)
        assert Counter(known.swept) <= ranks(state.aside) - undealt
        assert known.hands[0] == ranks(seen.hand)
        for facts, hand in zip(known.hands, state.hands, strict=True):
            assert Counter(facts) <= ranks(hand)
        if seen.options.can_call and known.disproves(seen, claim):
            assert is_lie(state.top_play, claim.rank, claim.count)
