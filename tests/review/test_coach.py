import re
from random import Random

import pytest

from bsgame.core import Call, Claim, Discard, Pass, Rank, Stand
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.review import reasons
from bsgame.review.coach import Advice, Coach
from bsgame.review.remarks import Remarks
from bsgame.review.timeline import timeline_of
from tests.games import after, play, position, random_game
from tests.review.records import SHORT_GAME, played_record
from tests.twins import states_of, twin

NAMES = ["You", "Sly", "Duke", *"DEFGHIJ"]


def advice(state, *actions):
    return Coach(NAMES).advise(view(after(state, *actions), 0))


def test_your_own_hand_disproves_a_claim():
    start = position("2C 2D 2H 9C", "KC KD 4C", "5C", first=1)
    reason = "You hold three twos, so Sly cannot have two."
    assert advice(start, play(1, "KC KD", "2")) == Advice(Call(0, 1), 1.0, "Call it", reason)


def test_so_do_the_cards_that_you_put_in_the_pile():
    start = position("3C 3D 3H 3S", "KC KD 4C", "5C")
    said = advice(start, play(0, "3C", "2"), Stand(), play(1, "KC", "3")).reason
    assert said == "You hold three threes and put one in the pile, so Sly cannot have any."


def test_and_those_that_you_saw_picked_up():
    start = position("2C 2D 2H 9C", "KC KD 4C", "4D 5C", sequence="same_up_or_down")
    said = advice(start, play(0, "2C 2D", "2"), Call(2), play(1, "KC KD", "2")).reason
    assert said == "You hold one two and can trace two to other hands, so Sly cannot have two."


def test_a_claim_of_more_than_the_deck_has():
    start = position("9C", "3C 4C 5C 6C 7C 8C", first=1)
    said = advice(start, play(1, "3C 4C 5C 6C 7C", "2")).reason
    assert said == "The game has only four twos, so Sly cannot have five."


def test_a_last_card_is_called():
    given = advice(position("9C 9D", "2C", "5C", first=1), play(1, "2C", "2"))
    assert (given.headline, given.action) == ("Call it", Call(0, 1))
    assert given.reason == "Sly has no cards left, and goes out unless this is caught as a lie."


def test_another_seat_called_you_is_not_taken_for_the_pupil():
    seen = view(after(position("2C", "9C 9D", "5C"), play(0, "2C", "2")), 1)
    assert Coach(NAMES).advise(seen).reason.startswith("Player 1 has no cards left")


def test_a_true_last_play_is_advised():
    given = advice(position("2C 2D", "3C 4C", "5C"))
    assert (given.headline, given.lie_chance) == ("Play two twos", None)
    assert given.reason == "It empties your hand with the truth, so no call can stop you."


def test_there_is_no_advice_out_of_turn():
    assert advice(position("2C", "3C", first=1)).action is None


@pytest.mark.parametrize(
    ("hand", "move", "words", "reason"),
    [
        (
            "5C KC",
            play(0, "KC", "2"),
            "Bluff with the king of clubs",
            "You have no twos, and kings are not due to come round to you for eight turns.",
        ),
        (
            "2C 5C 9C",
            play(0, "2C 5C", "2"),
            "Hide the five of clubs under one two",
            "The pile is empty, so being caught costs little, "
            "and shedding your only five leaves one rank fewer to get rid of.",
        ),
        (
            "2C 5C",
            play(0, "2C", "2"),
            "Play one two",
            "It is the truth, so anyone who calls you picks up 1 card.",
        ),
        ("5C", Pass(0), "Pass", "You have no twos, and a pass cannot be called."),
        (
            "9C 9D 9H 9S",
            Discard(0, Rank.NINE),
            "Lay aside four nines",
            "Laying aside the nines sheds four cards, and cannot be called.",
        ),
    ],
)
def test_moves_in_words(hand, move, words, reason):
    seen = view(position(hand, "3C", "4C"), 0)
    assert (reasons.move_words(move), reasons.for_moving(seen, move)) == (words, reason)


def test_under_any_rules_advice_is_legal_one_sentence_and_never_wrongly_certain():
    proofs = 0
    for seed in range(16):
        coach = Coach(NAMES)
        for state in random_game(seed)[3]:
            seen = view(state, 0)
            given = coach.advise(seen)
            assert given.action is None or seen.refusal(given.action) is None
            assert (given.lie_chance is not None) == seen.options.can_call
            assert re.fullmatch(r"[A-Z][^.]{15,150}\.", given.reason)
            if "cannot have" in given.reason:
                assert isinstance(claim := state.phase, Claim)
                assert is_lie(state.top_play, claim.rank, claim.count)
                proofs += 1
    assert proofs > 10


@pytest.mark.parametrize("seed", range(4))
def test_advice_depends_on_nothing_that_the_seat_cannot_know(seed):
    rules, deal, actions, states = random_game(seed, seats=4)
    other_deal, other_actions = twin(rules, deal, actions[:16], 0, Random(seed))
    assert other_deal != deal
    one, other = Coach(NAMES), Coach(NAMES)
    for state, its_twin in zip(states, states_of(rules, other_deal, other_actions), strict=False):
        assert one.advise(view(state, 0)) == other.advise(view(its_twin, 0))


def test_notes_are_the_same_in_whatever_order_they_are_read():
    timeline = timeline_of(played_record(1))
    asked = [(at, choice) for at, step in enumerate(timeline.steps) for choice in step.decisions][
        :40
    ]
    forwards, backwards = Remarks(timeline), Remarks(timeline)
    read_backwards = [backwards.note(*one) for one in reversed(asked)]
    assert [forwards.note(*one) for one in asked] == read_backwards[::-1]


def test_notes_say_what_the_player_did():
    timeline = timeline_of(SHORT_GAME)
    notes = Remarks(timeline)
    read = [notes.note(at, timeline.steps[at].decisions[0]) for at in range(1, 10)]
    assert [note.deed for note in read] == [
        "You bluffed",
        *["Duke called first"] * 2,
        "You let it go",
        "You told the truth",
        *["You called"] * 2,
        "You let it go",
        "You told the truth",
    ]
    assert (read[1].agreed, read[-1].agreed) == (None, True)
