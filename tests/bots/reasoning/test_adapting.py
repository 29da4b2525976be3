"""What a master makes of its table: who calls, what all can remember, and a game that is stuck."""

from dataclasses import replace
from random import Random

import pytest

from bsgame.bots.reasoning.choosing import Candidate, Scene
from bsgame.bots.reasoning.hearsay import Hearsay
from bsgame.bots.reasoning.holding import KINDS
from bsgame.bots.reasoning.watchers import Looks, Stance, Watchers
from bsgame.bots.reasoning.weights import QUIET_STEPS, weights_for
from bsgame.bots.roster import make_bot
from bsgame.core import Call, Play, Rank, Rules, Stand
from bsgame.core.engine import view
from tests.games import after, cards, play, position

WEIGHTS = weights_for(Rules(), 4)[1]
NO_PROOF = Stance(held=0.0, recalled=0.0, strain=0.4, short=0.4)


def from_a_hand_of(left):
    return Looks.of(doubt=0.3, share=0.25, left=left, pile=4, lie=0.3)


def test_it_learns_which_seat_calls_and_what():
    watchers = Watchers(seats=4, own=0, learning=1.0)
    for left in [2, 12] * 15:
        for seat, called in ((1, False), (2, left == 2), (3, True)):
            watchers.note(seat, from_a_hand_of(left), NO_PROOF, WEIGHTS, called)
    short, long = (
        [watchers.chance(seat, from_a_hand_of(left), NO_PROOF, WEIGHTS) for seat in (1, 2, 3)]
        for left in (2, 12)
    )
    assert max(short[0], long[0]) < 0.15
    assert long[1] + 0.3 < short[1]
    assert min(short[2], long[2]) > 0.75


def test_a_call_that_proof_explains_does_not_make_a_keen_caller():
    def keenness(proof):
        watchers = Watchers(seats=4, own=0, learning=1.0)
        watchers.note(1, from_a_hand_of(8), replace(NO_PROOF, held=proof), WEIGHTS, True)
        return watchers.chance(1, from_a_hand_of(8), NO_PROOF, WEIGHTS)

    stranger = Watchers(4, 0, 1.0).chance(1, from_a_hand_of(8), NO_PROOF, WEIGHTS)
    assert keenness(1.0) == pytest.approx(stranger)
    assert keenness(0.0) > 1.5 * stranger


def test_the_table_remembers_who_was_seen_to_pick_a_rank_up():
    sizes = [13, 13, 13, 13, 0, 0]
    hearsay = Hearsay([4] * (KINDS - 1) + [0], sizes, keeping=0.05)
    before = hearsay.doubt(0, Rank.NINE, 2)
    sizes[1], sizes[4] = 10, 3
    hearsay.reveal(1, Rank.NINE, cards("9C 9D 9H"))
    hearsay.clear_pile(2)
    sizes[2], sizes[4] = 16, 0
    assert before < 0.4
    assert hearsay.doubt(0, Rank.NINE, 2) == pytest.approx(1)
    assert hearsay.doubt(2, Rank.NINE, 3) < 0.01
    assert hearsay.voids()[1][Rank.NINE] > hearsay.voids()[0][Rank.NINE] > 0.5


LONG, SHORT = "3C 3D 3H 3S 5C 5D 5H", "3C 3D 3H 3S"


def caught(liar, times):
    """Two seats that each hold only the other's ranks have been caught so many times running."""
    missing = [
        rank + suit for rank in ["6", "7", "8", "9", "10", "J", "Q", "K", "A"] for suit in "CDHS"
    ]
    state = position(liar, "2C 2D 2H 2S 4C 4D 4H 4S", missing=missing)
    for turn in range(times):
        seat, rank = turn % 2, state.phase.ranks[0]
        state = after(state, Play(seat, state.hands[seat][:3], rank, 3), Call(1 - seat))
    return state


def test_whoever_breaks_a_truce_is_left_out_of_it():
    state = caught(LONG, 60)
    state = after(state, play(0, "3C", "2"), Stand(), play(1, "2C", "3"), Call(0))
    assert make_bot("master", Random(0)).wants_call(view(after(state, play(0, "3D", "4")), 1))


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize(
    ("liar", "times", "laid", "called"),
    [(LONG, 60, 1, False), (LONG, 20, 1, True), (LONG, 60, 3, True), (SHORT, 60, 1, True)],
)
def test_only_a_deadlock_lets_a_lie_go_and_no_dump_or_short_hand(level, liar, times, laid, called):
    state = caught(liar, times)
    state = after(state, Play(0, state.hands[0][:laid], Rank.TWO, laid))
    assert make_bot(level, Random(0)).wants_call(view(state, 1)) == called


def test_a_table_is_quiet_until_somebody_calls_without_proof():
    watchers = Watchers(seats=4, own=0, learning=1.0)
    for seat in [1, 2, 3] * 7:
        watchers.note(seat, from_a_hand_of(8), NO_PROOF, WEIGHTS, False)
    watchers.note(1, from_a_hand_of(8), replace(NO_PROOF, held=0.95), WEIGHTS, True)
    assert watchers.quiet == QUIET_STEPS - 1
    watchers.note(1, from_a_hand_of(8), NO_PROOF, WEIGHTS, True)
    assert watchers.quiet <= 1


def test_one_answer_shows_whether_a_lone_opponent_remembers():
    recalled = replace(NO_PROOF, recalled=1.0)

    def after_it(called):
        watchers = Watchers(seats=2, own=0, learning=1.0)
        watchers.note(1, from_a_hand_of(8), recalled, WEIGHTS, called)
        return watchers.chance(1, from_a_hand_of(8), recalled, WEIGHTS)

    assert after_it(called=True) > 0.75
    assert after_it(called=False) < 0.25


def test_it_tries_the_other_rank_when_a_game_goes_round_in_circles():
    state = position("KC KD KH KS 9C", "4C 4D 4H 4S 5C 5D 5H 5S", sequence="up_or_down")
    master, claimed = make_bot("master", Random(0)), set()
    for _ in range(8):
        state = after(state, play(0, "9C", "2"), Call(1))
        move = master.take_turn(view(state, 1))
        claimed.add(move.rank)
        state = after(state, move, Call(0))
    assert claimed == {Rank.THREE, Rank.ACE}


def appeal_of_padding(*, bitten=0, doubt=0.3):
    """How much more a true card appeals with a false one, if that is called half the time."""
    scene = Scene(forced=False, bitten=bitten, stake=0.0, short=0.3)
    true = Candidate(0.25, 0.9, Rank.TWO, 1, (Rank.TWO,), ())
    padded = Candidate(0.25, 0.5, Rank.TWO, 2, (Rank.TWO,), (Rank.NINE,), doubt=doubt)
    return scene.appeal(padded, WEIGHTS) - scene.appeal(true, WEIGHTS)


def test_a_lie_appeals_less_just_after_being_caught_or_if_all_can_see_through_it():
    state = caught(LONG, 4)
    assert make_bot("master", Random(0)).recall(view(state, 0)).bitten == 2
    state = after(state, play(0, "3C", "2"), Stand())
    assert make_bot("master", Random(0)).recall(view(state, 0)).bitten == 0
    assert max(appeal_of_padding(bitten=2), appeal_of_padding(doubt=1)) < appeal_of_padding() - 0.04
