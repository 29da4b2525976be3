from collections import Counter

from bsgame.core import Call, Pass, Stand
from bsgame.core.engine import view
from bsgame.review.deductions import Deductions, deductions
from tests.games import after, cards, play, position, random_game

START = position("KC KD 5C 8C", "3C 3D 9H JS", "7D 7H QS")
PICKED_UP = after(START, play(0, "KC KD", "2"), Stand(), play(1, "3C 3D", "3"), Call(2))


def test_your_cards_are_in_the_pile_until_it_is_picked_up():
    laid = after(START, play(0, "KC KD", "2"), Stand())
    assert deductions(view(laid, 0)) == Deductions(cards("KC KD"), {}, {})
    assert deductions(view(PICKED_UP, 0)) == Deductions((), {2: cards("3C 3D KC KD")}, {2: 0})
    assert deductions(view(PICKED_UP, 1)) == Deductions((), {2: cards("3C 3D")}, {2: 0})


def test_a_sighting_goes_stale_as_its_holder_plays():
    played = after(PICKED_UP, play(2, "KC", "4"), Stand())
    assert deductions(view(played, 0)) == Deductions((), {2: cards("3C 3D KC KD")}, {2: 1})


def test_picking_up_the_pile_shows_which_cards_left():
    caught = after(PICKED_UP, play(2, "KC", "4"), Stand(), play(0, "8C", "5"), Call(1))
    assert deductions(view(caught, 0)) == Deductions((), {2: cards("3C 3D KD")}, {2: 0})


def test_a_swept_pile_takes_your_cards_with_it():
    start = position("KC 5C 8C", "3C 3D 9H", sequence="same", passing="always")
    swept = after(start, play(0, "KC", "2"), Stand(), Pass(1), Pass(0))
    assert deductions(view(swept, 0)) == Deductions((), {}, {})
    taken = after(swept, play(0, "5C", "5"), Call(1))
    assert deductions(view(taken, 0)) == Deductions((), {1: cards("5C")}, {1: 0})


def test_deductions_are_never_wrong():
    sightings = 0
    for seed in range(40):
        rules, _, _, states = random_game(seed)
        for state in states[::2]:
            seen = deductions(view(state, seed % 2))
            assert not Counter(seen.pile) - Counter(state.pile)
            for seat, known in seen.seats.items():
                gone = (Counter(known) - Counter(state.hands[seat])).total()
                assert gone <= seen.laid_since[seat] * (1 + rules.sneak)
                sightings += 1
    assert sightings > 1000
