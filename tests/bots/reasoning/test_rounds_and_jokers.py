"""Sensible play under rounds, caps and jokers."""

from random import Random

import pytest

from bsgame.bots.roster import make_bot
from bsgame.core import Pass, Rank, Stand
from bsgame.core.engine import view
from tests.bots.reasoning.test_reasoner import every_level, turn
from tests.games import after, cards, play, position, random_game

ROUNDS = {"sequence": "same", "first_rank": "any"}


@every_level
def test_it_goes_out_on_a_rank_and_its_jokers(level):
    move = turn(level, position("JK 9C 9D", "3C 4C", jokers=1, **ROUNDS))
    assert (sorted(move.cards), move.rank) == (sorted(cards("JK 9C 9D")), Rank.NINE)


@every_level
@pytest.mark.parametrize("hand", ["2C 2D 2H 2S", "JK JK JK JK", "JK 2C 2D"])
def test_a_hand_that_is_all_true_is_played_up_to_the_cap(level, hand):
    state = position(hand, "3C 4C 5C 6C", jokers=4, max_cards=2)
    assert view(state, 0).refusal(turn(level, state)) is None


@every_level
def test_it_keeps_a_joker_to_go_out_on(level):
    state = position("JK 2C 9D", "3C 4C 5C 6C", "7C 8C 9C JC", jokers=1)
    assert not any(card.is_joker for card in turn(level, state).cards)


@every_level
@pytest.mark.parametrize(("hand", "proved"), [("2D 2H 2S", False), ("JK 2D 2H 2S", True)])
def test_a_claim_that_an_unseen_joker_could_make_true_is_not_disproved(level, hand, proved):
    state = after(position("2C 3C 4C 5C", hand, jokers=1), play(0, "2C 3C", "2"))
    assert (make_bot(level, Random(0)).lie_chance(view(state, 1)) == 1) == proved


@pytest.mark.parametrize("seed", range(10))
def test_it_is_sure_of_a_lie_only_when_the_core_is(seed):
    master = make_bot("master", Random(0))
    for state in random_game(seed)[3]:
        if (seen := view(state, 0)).options.can_call:
            assert (master.lie_chance(seen) == 1) == seen.disproves(seen.phase)


def test_a_master_passes_to_win_the_lead_and_go_out():
    start = position("9C 9D KC KD", "3C 4C 5C", "6C 7C 8C", passing="always", **ROUNDS)
    assert turn("master", after(start, play(0, "9C 9D", "9"), Stand(), Pass(1), Pass(2))) == Pass(0)


def test_cards_that_were_swept_away_are_not_looked_for_in_any_hand():
    start = position("9C 9D 9H KC", "3C 4C 5C", "6C 7C 8C", passing="always", **ROUNDS)
    state = after(start, play(0, "9C 9D 9H", "9"), Stand(), Pass(1), Pass(2), Pass(0))
    state = after(state, play(0, "KC", "K"))
    knowledge = make_bot("master", Random(0)).recall(view(state, 0)).knowledge
    assert knowledge.holding(knowledge.aside).counts[Rank.NINE] > 2.99
    assert knowledge.holding(knowledge.pile).counts[Rank.NINE] < 0.01
