from random import Random

import pytest

from bsgame.bots.baselines import Honest
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation import arena
from bsgame.bots.simulation.batches import MAX_GAMES, set_table, simulate
from bsgame.bots.simulation.report import interval, percentile
from bsgame.core import PRESETS, InputError, Play, Played, Rules
from tests.bots.tables import bot_game
from tests.games import deal_of


def test_a_seed_gives_one_result_on_any_number_of_cores():
    seats, done = ["sly", "planner", "random"], []
    alone = simulate(seats, Rules(), 21, seed=3, workers=1)
    assert simulate(seats, Rules(), 21, seed=3, workers=2, progress=done.append) == alone
    assert simulate(seats, Rules(), 21, seed=4, workers=1) != alone
    assert sum(done) == 21


def test_seats_rotate_and_wins_follow_the_bot():
    # One card each: whoever holds the only two starts and wins, so every seat wins some.
    missing = [card for card in Rules().deck() if str(card) not in ("2C", "9C")]
    lucky = simulate(["honest", "honest"], Rules(missing=missing), 60, seed=1, workers=1)
    assert min(lucky.wins) > 15
    report = simulate(["random", "planner", "random"], Rules(), 30, seed=1, workers=1)
    assert report.wins[1] > 25
    assert report.to_json()["seats"][1] == {"bot": "planner", "wins": report.wins[1]}
    assert f"{report.wins[1] / 30:.1%}" in report.to_text().splitlines()[2]


def test_games_at_the_play_limit_are_counted_as_stalled():
    report = simulate(["honest"] * 3, Rules(play_limit=2), 5, seed=1).to_json()
    assert (report["stalled"], report["plays"]) == (5, {"median": 2, "p99": 2})


def test_a_game_with_no_play_limit_still_ends(monkeypatch):
    class Hopeless(Honest):
        def cards_for(self, view, rank):
            return view.hand

    monkeypatch.setattr(arena, "LONGEST_GAME", 40)
    bots = [SeatedBot("hopeless", Hopeless(Random(0))) for _ in range(2)]
    outcome = arena.play_game(bots, Rules(play_limit=0), deal_of("2C 3C", "4C 5C"), Random(0))
    assert outcome == arena.Outcome(winner=None, plays=40)


def test_bots_jump_in_when_the_arena_opens_the_floor():
    games = [bot_game(seed, ["medium"] * 4, PRESETS["chaos"]) for seed in range(3)]
    history = [event for *_, states in games for event in states[-1].histories[-1]]
    assert any(isinstance(event, Played) and event.jumped for event in history)
    assert any(isinstance(a, Play) and a.count < len(a.cards) for game in games for a in game[2])


def test_no_two_generators_of_a_table_are_alike():
    _, generators, chance = set_table(Rules(), 4, seed=1, game=0)
    assert len({rng.random() for rng in [*generators, chance]}) == 5


@pytest.mark.parametrize(
    ("seats", "games", "cause"),
    [
        (["honest"], 1, "2 to 10 seats"),
        (["honest", "nobody"], 1, "'nobody' is not a bot"),
        (["honest"] * 2, 0, "number of games"),
        (["honest"] * 2, MAX_GAMES + 1, "number of games"),
    ],
)
def test_a_bad_request_is_refused(seats, games, cause):
    with pytest.raises(InputError, match=cause):
        simulate(seats, Rules(), games, seed=1)


def test_intervals_and_percentiles():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert [percentile(range(1, 201), percent) for percent in (50, 99)] == [100, 198]
