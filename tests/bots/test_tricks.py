"""The benchmark's opponents play by the rules."""

from random import Random

import pytest

from tests.benchmarks.bots_games import tallied_game
from tests.benchmarks.bots_tricks import any_trick
from tests.games import random_rules


@pytest.mark.parametrize("seed", range(20))
def test_tricks_are_legal_under_any_rules(seed):
    rng = Random(seed)
    rules = random_rules(rng, 4, play_limit=30)
    tally = tallied_game([any_trick(rng) for _ in range(4)], rules, seed, 0)
    assert tally.winner is not None or tally.claims == 30
