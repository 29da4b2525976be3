"""The classic game, rule by rule."""

import pytest

from bsgame.core import Call, Called, Discard, Open, Over, Pass, Rank, Received, Stand, seen_by
from bsgame.core.engine import apply, view
from tests.core.table import due, hand, places, refusal, shown, stands
from tests.games import after, cards, play, position

HANDS = ("2C 2D 9H", "3C 5D KS", "4C 6D AS")


def test_turns_go_clockwise_and_ranks_go_up_and_round():
    suits = [" ".join(rank.symbol + suit for rank in Rank) for suit in "CDH"]
    state, order = position(*suits), []
    for _ in range(14):
        seat, rank = due(state)
        order.append(f"{seat}:{rank}")
        state = stands(state, seat, hand(state, seat).split()[0], rank)
    assert " ".join(order) == "0:2 1:3 2:4 0:5 1:6 2:7 0:8 1:9 2:10 0:J 1:Q 2:K 0:A 1:2"


def test_any_cards_will_do_and_nothing_caps_the_count():
    state = after(position("3C 4C 5C 6C 7C 8C", "KS"), play(0, "3C 4C 5C 6C 7C", "2"))
    assert shown(state) == ([1, 1], 5)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (play(1, "3C", "2"), "it is the turn of seat 0, not seat 1"),
        (play(0, "2C", "3"), "the claim must be twos"),
        (play(0, "", "2"), "a play needs at least one card"),
        (play(0, "2C 2D", "2", 1), "the claimed count must be the number of cards laid"),
        (play(0, "2C", "2", 2), "the claim is for more than the 1 card laid"),
        (play(0, "2H", "2"), "seat 0 does not hold 2H"),
        (play(0, "2C 2C", "2"), "seat 0 does not hold 2C 2 times"),
        (play(3, "2C", "2"), "there is no seat 3"),
        (play(-1, "4C", "2"), "there is no seat -1"),
        (Call(1), "there is no open claim"),
        (Stand(), "there is no open claim"),
        (Pass(0), "these rules have no passing"),
        (Open(), "these rules have no jumping in"),
        (Discard(0, Rank.TWO), "these rules have no discarding"),
    ],
)
def test_an_illegal_turn_is_refused_with_its_reason(action, reason):
    assert refusal(position(*HANDS), action) == reason


def test_anyone_but_the_claimant_may_call_and_only_the_first_call_counts():
    state = after(position(*HANDS), play(0, "2C", "2"))
    assert [view(state, seat).options.can_call for seat in range(3)] == [False, True, True]
    assert refusal(state, Call(0)) == "nobody can call their own claim"
    assert refusal(after(state, Call(2)), Call(1)) == "there is no open claim"


def test_a_claim_is_settled_before_the_next_play():
    state = after(position(*HANDS), play(0, "2C", "2"))
    assert "must first be called or stand" in refusal(state, play(1, "3C", "3"))


def test_a_late_call_never_lands_on_the_next_claim():
    state = after(stands(position(*HANDS), 0, "2C", "2"), play(1, "3C", "3"))
    assert refusal(state, Call(2, claim=1)) == "that call answers another claim"
    assert shown(after(state, Call(2, claim=2))) == ([2, 2, 5], 0)


def test_one_wrong_card_gives_the_claimant_the_whole_pile():
    state = after(stands(position(*HANDS), 0, "9H", "2"), play(1, "3C KS", "3"), Call(0))
    assert hand(state, 1) == "3C 5D 9H KS"
    assert shown(state) == ([2, 4, 3], 0)


def test_a_true_claim_gives_the_caller_the_pile_though_a_lie_lies_under_it():
    state = after(stands(position(*HANDS), 0, "9H", "2"), play(1, "3C", "3"), Call(2))
    assert hand(state, 2) == "3C 4C 6D 9H AS"


def test_all_see_the_called_cards_and_only_the_taker_sees_the_rest():
    state = after(stands(position(*HANDS), 0, "9H", "2"), play(1, "3C", "3"))
    _, events = apply(state, Call(2))
    for seat in (None, 0, 1, 2):
        seen = seen_by(events, seat)
        assert Called(2, 1, Rank.THREE, 1, cards("3C")) in seen
        assert ("9H" in repr(seen)) == (seat == 2)
    assert Received(2, cards("3C 9H")) in events


def test_a_lie_that_stands_costs_nothing_and_cannot_be_called_later():
    state = stands(position(*HANDS), 0, "9H", "2")
    assert shown(state) == ([2, 3, 3], 1)
    assert refusal(state, Call(1)) == "there is no open claim"


@pytest.mark.parametrize("laid", ["2C", "9H"])
@pytest.mark.parametrize("answer", [Stand(), Call(1), Call(2)])
def test_called_or_not_the_next_seat_plays_the_next_rank(laid, answer):
    assert due(after(position(*HANDS), play(0, laid, "2"), answer)) == (1, "3")


@pytest.mark.parametrize(("last", "answer"), [("9H", Stand()), ("2C", Stand()), ("2C", Call(1))])
def test_last_cards_that_survive_win(last, answer):
    state = after(position(last, "3C 5D KS", "4C 6D"), play(0, last, "2"))
    assert places(state) == []
    state = after(state, answer)
    assert (view(state, None).phase, places(state)) == (Over(drawn=False), [0, 2, 1])
    assert refusal(state, play(1, "3C", "3")) == "the game is over"


def test_a_last_card_that_is_a_lie_and_is_called_wins_nothing():
    state = after(position("9H", "3C 5D"), play(0, "9H", "2"), Call(1))
    assert (places(state), hand(state, 0), due(state)) == ([], "9H", (1, "3"))
