from random import Random

import pytest

from bsgame.bots.baselines import BASELINES
from bsgame.bots.roster import make_bot
from bsgame.core import Over, Rank
from bsgame.core.engine import view
from tests.bots.tables import bot_game
from tests.games import after, cards, play, position, random_rules


def turn(name, state, seed=0):
    return make_bot(name, Random(seed)).take_turn(view(state, 0))


def call_rate(name, state):
    bot = make_bot(name, Random(0))
    return sum(bot.wants_call(view(state, 1)) for _ in range(2000)) / 2000


@pytest.mark.parametrize("name", ["honest", "caller", "planner"])
def test_the_honest_baselines_play_all_that_they_hold_of_the_rank(name):
    assert turn(name, position("2C 2D 5C 9C", "3C")).cards == cards("2C 2D")


def test_given_a_choice_a_baseline_claims_the_rank_that_it_holds_most_of():
    assert turn("honest", position("2C AC AD", "3C", first_rank="either")).rank is Rank.ACE


@pytest.mark.parametrize(("sequence", "last"), [("up", "QC"), ("down", "5C")])
def test_the_planner_lies_with_the_rank_that_comes_round_last(sequence, last):
    state = position("5C 8C QC", "3C", "4C", sequence=sequence)
    assert turn("planner", state).cards == cards(last)


@pytest.mark.parametrize(
    ("hand", "laid"),
    [("2C 5C QC", "2C QC"), ("2C QC", "2C"), ("2C 2D 2H 5C QC", "2C 2D 2H"), ("5C QC", "QC")],
)
def test_the_padder_adds_a_card_to_one_or_two_if_it_has_two_others(hand, laid):
    assert turn("padder", position(hand, "3C", "4C")).cards == cards(laid)


def test_random_plays_one_to_four_cards():
    state = position("2C 3C 4C 5C 6C 7C", "8C")
    assert {turn("random", state, seed).count for seed in range(50)} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("name", "rate"), [("random", 0.25), ("honest", 0), ("caller", 0.3), ("padder", 0)]
)
def test_how_often_a_possible_claim_is_called(name, rate):
    state = after(position("2C 3C", "2D 2H 2S"), play(0, "2C", "2"))
    assert call_rate(name, state) == pytest.approx(rate, abs=0.03)


@pytest.mark.parametrize(
    ("hand", "packs", "rate"), [("2C 3C 4C", 1, 1), ("2C 3C 4C", 2, 0), ("2C 3C", 2, 1)]
)
def test_impossible_claims_and_last_plays_are_called(hand, packs, rate):
    state = after(position(hand, "2D 2H 2S", packs=packs), play(0, "2C 3C", "2"))
    assert call_rate("honest", state) == rate


@pytest.mark.parametrize("name", ["honest", "caller", "planner"])
def test_a_joker_is_played_as_a_true_card_and_kept_if_the_cap_is_reached(name):
    hands = ("JK 2C 2D 5C 9C", "3C")
    assert turn(name, position(*hands, jokers=1)).cards == cards("2C 2D JK")
    assert turn(name, position(*hands, jokers=1, max_cards=2)).cards == cards("2C 2D")


@pytest.mark.parametrize(("hand", "rate"), [("2D 2H 2S", 0), ("JK 2D 2H 2S", 1)])
def test_a_claim_that_an_unseen_joker_could_make_true_is_not_called(hand, rate):
    state = after(position("2C 3C 4C", hand, jokers=1), play(0, "2C 3C", "2"))
    assert call_rate("honest", state) == rate


@pytest.mark.parametrize("seed", range(30))
def test_the_baselines_are_legal_under_any_rules(seed):
    rules = random_rules(Random(seed), len(BASELINES), play_limit=30)
    assert isinstance(bot_game(seed, list(BASELINES), rules)[3][-1].phase, Over)
