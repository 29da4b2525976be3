from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bsgame.core import Call, Rules, Stand, seen_by
from bsgame.core.engine import apply, new_game, view
from tests.games import after, deal_of, play, position, random_game
from tests.twins import states_of, twin


def experience(rules, deal, actions, seat, look=view):
    """All that reaches a seat: each view, its options, and each action's events."""
    state = new_game(rules, deal)
    seen = [look(state, seat)]
    for action in actions:
        state, events = apply(state, action)
        now = look(state, seat)
        seen.append((replace(now, history=len(now.history)), now.options, seen_by(events, seat)))
    return seen, look(state, seat)


def twins(seed):
    rules, deal, actions, _ = random_game(seed)
    rng = Random(seed)
    for seat in (None, *rng.sample(range(len(deal.hands)), 2)):
        played = actions[: rng.choice([5, 20, 60, len(actions)])]
        yield rules, seat, (deal, played), twin(rules, deal, played, seat, rng)


@pytest.mark.parametrize("seed", range(60))
def test_twin_games_give_a_seat_equal_views_and_events(seed):
    for rules, seat, game, other in twins(seed):
        assert experience(rules, *game, seat) == experience(rules, *other, seat)


def test_twins_differ_enough_to_expose_the_usual_leaks():
    exposed = Counter()
    for seed in range(40):
        for rules, _, game, other in twins(seed):
            one, two = (states_of(rules, *each)[-1] for each in (game, other))
            exposed["hands"] += one.hands != two.hands
            exposed["true counts"] += list(map(len, one.hands)) != list(map(len, two.hands))
            exposed["pile"] += one.pile != two.pile
            exposed["aside"] += one.aside != two.aside
    assert min(exposed.values()) >= 10, exposed


def test_a_view_that_showed_true_counts_would_be_caught():
    def leaky(state, seat):
        return replace(view(state, seat), counts=tuple(map(len, state.hands)))

    assert any(
        experience(rules, *game, seat, leaky) != experience(rules, *other, seat, leaky)
        for seed in range(40)
        for rules, seat, game, other in twins(seed)
    )


def test_a_lie_that_stands_looks_like_the_truth():
    deal = deal_of("2C 9H KD", "3D KS", "4C AS")
    truth, lie = ([play(0, card, "2"), Stand()] for card in ("2C", "9H"))
    for seat in (None, 1, 2):
        assert experience(Rules(), deal, truth, seat) == experience(Rules(), deal, lie, seat)
    assert experience(Rules(), deal, truth, 0) != experience(Rules(), deal, lie, 0)


def test_a_pickup_does_not_say_who_laid_which():
    def picked_up(first, second):
        state = position(f"{first} KC", f"{second} KD", "4C KH", "5C KS")
        state = after(state, play(0, first, "2"), Stand(), play(1, second, "3"), Stand())
        return view(after(state, play(2, "4C", "4"), Call(3)), 3)

    assert picked_up("9H", "JD") == picked_up("JD", "9H")


def test_a_refusal_does_not_depend_on_another_hand():
    reasons = {
        view(position("2C 3C", other), 0).refusal(play(0, "9H", "2")) for other in ("9H", "9D")
    }
    assert reasons == {"seat 0 does not hold 9H"}
