import runpy
from dataclasses import fields
from random import Random

import pytest

from bsgame.bots.reasoning.weights import LEANING, LIE, Game, Table, Weights
from tests.tuning.__main__ import main
from tests.tuning.fitting import Fit, solve
from tests.tuning.pupil import NAMES, Lessons, Model


def test_solving_undoes_a_product():
    assert solve([[4, 1, 0], [1, 3, 1], [0, 1, 2]], [2, -2, 4]) == pytest.approx([1, -2, 3])


def test_a_weight_is_fitted_to_what_came_true_for_its_kind_of_game_alone():
    fit, rng, table = Fit(), Random(1), Table(Game.ROUNDS, 4, 2)
    untouched = fit.listed["sureness"]["values"][Game.FIXED]

    def forecast(weights):
        chance = weights.sureness / (1 + weights.sureness)
        return [chance, 1 - chance]

    for _ in range(20):
        weights = fit.weights(table)
        lessons, study = Lessons(weights), Model(weights).study(LIE, forecast)
        for _ in range(300):
            happened = rng.random() < 0.6
            lessons.add(LIE, *study, [happened, not happened])
        fit.learn([(table, lessons)], caution=1)
    assert forecast(fit.weights(table))[0] == pytest.approx(0.6, abs=0.04)
    assert fit.listed["sureness"]["values"][Game.FIXED] == untouched


def test_a_leaning_comes_to_say_what_its_option_gains_at_each_size_of_table():
    fit, gains = Fit(), {2: 0.2, 4: -0.1}
    slopes = [0.5 * (name == "daring") for name in NAMES[LEANING]]
    for _ in range(12):
        batches = []
        for seats, gain in gains.items():
            lessons = Lessons(fit.weights(Table(Game.FIXED, seats, 0)))
            for _ in range(1000):
                lessons.add_trial(0.4, slopes, outcome=0.4 * (1 + 0.5 * gain))
            batches.append((Table(Game.FIXED, seats, 0), lessons))
        fit.learn(batches, caution=1)
    found = {seats: fit.weights(Table(Game.FIXED, seats, 0)).daring for seats in gains}
    assert found == pytest.approx(gains, abs=0.01)


def test_the_command_writes_a_weights_file_that_loads(tmp_path, capsys):
    output = tmp_path / "weights.py"
    main(["--rounds", "1", "--games", "4", "--presets", "mentiroso", "--output", str(output)])
    assert "Round 1" in capsys.readouterr().out
    tuned = fields(runpy.run_path(output)["Weights"])
    assert [weight.name for weight in tuned] == [weight.name for weight in fields(Weights)]
    assert [w.metadata for w in tuned] != [w.metadata for w in fields(Weights)]
