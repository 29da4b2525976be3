from collections import Counter

import pytest

from bsgame.bots.reasoning.advice import Adviser
from bsgame.core import Call, Claim, Pass, Play, Rank, Stand
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from tests.games import after, play, position, random_game


def ranks(cards):
    return Counter(card.rank for card in cards)


@pytest.mark.parametrize("seed", range(15))
def test_what_is_called_certain_is_so(seed):
    adviser = Adviser()
    for state in random_game(seed)[3]:
        seen, claim = view(state, 0), state.phase
        known = adviser.known(seen)
        beneath = state.pile[: -len(state.top_play)] if isinstance(claim, Claim) else state.pile
        assert Counter(known.pile) <= ranks(beneath)
        assert known.hands[0] == ranks(seen.hand)
        for facts, hand in zip(known.hands, state.hands, strict=True):
            assert Counter(facts) <= ranks(hand)
        if seen.options.can_call and adviser.lie_chance(seen) == 1:
            assert is_lie(state.top_play, claim.rank, claim.count)


def test_own_cards_are_followed_into_the_pile_and_into_a_hand():
    start = position("4C 4D 4H 9C", "3C 8C 8D", "5C 5D 6C")
    laid = after(start, play(0, "4C 4D 4H", "2"), Stand(), play(1, "3C", "3"))
    assert Adviser().known(view(laid, 0)).pile == {Rank.FOUR: 3}
    taken = after(laid, Call(2))
    assert Adviser().known(view(taken, 0)).hands[2] == {Rank.THREE: 1, Rank.FOUR: 3}
    claimed = after(laid, Stand(), play(2, "5C 5D", "4"))
    assert Adviser().lie_chance(view(claimed, 0)) == 1
    assert Adviser().lie_chance(view(claimed, 1)) < 1


def test_advice_does_not_depend_on_the_order_of_the_questions():
    views = [view(state, 0) for state in random_game(3)[3]]
    claims = [seen for seen in views if seen.options.can_call][:12]
    adviser = Adviser()

    def advice(seen):
        return adviser.stakes(seen), adviser.known(seen)

    assert [advice(seen) for seen in claims] == [advice(seen) for seen in claims[::-1]][::-1]


@pytest.mark.parametrize("hide_counts", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_any_legal_move_is_weighed_on_the_scale_of_the_advisers_own(seed, hide_counts):
    _, _, actions, states = random_game(seed)
    adviser = Adviser(hide_counts=hide_counts)
    for state, move in zip(states, actions, strict=False):
        seen = view(state, 0)
        if seen.options.can_call:
            stakes = adviser.stakes(seen)
            assert all(0 < chance <= 1 for chance in (stakes.let_go, stakes.right, stakes.wrong))
        elif isinstance(move, Play | Pass) and move.seat == 0:
            assert 0 < adviser.prospect(seen, move).chance <= 1
            for own in adviser.prospects(seen):
                assert seen.refusal(own.move) is None
                if len(getattr(own.move, "cards", ())) < len(seen.hand):
                    assert adviser.prospect(seen, own.move).chance == pytest.approx(own.chance)


def test_a_claim_that_cannot_be_true_is_less_likely_to_stand_than_a_modest_one():
    seen = view(position("2C 2D 5C 6C 7C 9C KD", "3C 4C 8C 8D JC", "5D 6D 7D 9D QD"), 0)
    modest, wild = (Adviser().prospect(seen, play(0, c, "2")) for c in ("KD", "5C 6C 7C 9C KD"))
    assert wild.stands < modest.stands / 2
