from dataclasses import replace

import pytest

from bsgame.core import Call, Play, Rules, Stand
from bsgame.model.record import Record
from bsgame.model.spotting import Spotting, spotting
from bsgame.model.table import Player, Table
from bsgame.model.tells import Hunch
from tests.games import deal_of, play
from tests.review.records import SHORT_GAME, cut_short, played_record


def game(hands, *actions, first=1, marks=(), **rules):
    table = Table(tuple(Player(f"P{seat}") for seat in range(len(hands))), Rules(**rules))
    hunches = tuple(Hunch(0, claim) for claim in marks)
    return Record(table, deal_of(*hands, first=first), actions, hunches=hunches)


HANDS, LIE = ("9C 9D", "KC KD 4C", "5C 6C"), play(1, "KC KD", "2")


def test_calls_and_marks_both_count_and_your_own_claims_do_not():
    assert spotting(SHORT_GAME, 0) == Spotting(lies=2, spotted=1, truths=1, false_alarms=0)
    marked = replace(SHORT_GAME, hunches=(Hunch(0, 1), Hunch(0, 3), Hunch(0, 5), Hunch(1, 6)))
    assert spotting(marked, 0) == Spotting(lies=2, spotted=2, truths=1, false_alarms=0)


def test_the_score_is_the_share_of_lies_less_the_share_of_truths():
    assert Spotting(12, 9, 20, 2).score == pytest.approx(0.65)
    assert Spotting(4, 0, 4, 4).score == -1
    assert Spotting(3, 3, 0, 0).score == Spotting().score == 0


@pytest.mark.parametrize("seed", range(5))
def test_marking_everything_earns_nothing(seed):
    record = played_record(seed)
    claims = sum(isinstance(action, Play) for action in record.actions)
    tally = spotting(replace(record, hunches=tuple(Hunch(0, n + 1) for n in range(claims))), 0)
    assert tally.lies and tally.truths and tally.score == 0


def test_a_claim_that_your_hand_disproves_does_not_count():
    assert spotting(game(HANDS, LIE, Call(0)), 0) == Spotting(1, 1)
    assert spotting(game(("2C 2D 2H", *HANDS[1:]), LIE, Call(0)), 0) == Spotting()


def test_nor_does_one_that_you_could_not_call():
    record = game(HANDS, LIE, Stand(), marks=[1], callers="next")
    assert (spotting(record, 0), spotting(record, 2)) == (Spotting(), Spotting(1, 0))


def test_nor_does_a_last_play_unless_the_game_goes_on_after_it():
    hands = ("9C", "KC KD", "5C", "6C")
    assert spotting(game(hands, LIE, Call(0)), 0) == Spotting()
    assert spotting(game(hands, LIE, Call(0), play_until=1), 0) == Spotting(1, 1)


def test_a_claim_that_another_called_counts_only_if_you_had_marked_it():
    assert spotting(game(HANDS, LIE, Call(2)), 0) == Spotting()
    assert spotting(game(HANDS, LIE, Call(2), marks=[1]), 0) == Spotting(1, 1)


def test_a_claim_that_is_still_open_is_not_given_away():
    assert spotting(cut_short(game(HANDS, LIE, Stand(), marks=[1]), 1), 0) == Spotting()
