"""Set-up's estimate of a game's length, against games between baselines."""

from dataclasses import replace
from statistics import median

import pytest

from bsgame.core import PRESETS, Rules
from bsgame.core.cards import PACK
from bsgame.model.game_length import expected_plays, ranks_stick
from tests.bots.tables import bot_game

PLAYERS = ("honest", "planner", "padder", "caller") * 5
TWENTY_CARDS = Rules(missing=PACK[:32])


def endings(rules, seats, games):
    return [bot_game(seed, PLAYERS[seed:][:seats], rules)[3][-1] for seed in range(games)]


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        (Rules(), 4),
        (PRESETS["party"], 6),
        (Rules(sequence="same"), 4),
        (Rules(play_until=2), 4),
        (Rules(play_until=2), 6),
        (Rules(play_until=2, packs=2), 8),
        (replace(TWENTY_CARDS, play_until=2), 4),
        (Rules(max_cards=1), 4),
        (Rules(max_cards=1, packs=2), 3),
        (Rules(max_cards=1, play_limit=40), 4),
    ],
)
def test_the_estimate_is_within_a_factor_of_two(rules, seats):
    played = median(end.last_claim.number for end in endings(rules, seats, 9))
    assert not ranks_stick(rules, seats)
    assert played / 2 <= expected_plays(rules, seats) <= played * 2


def test_where_ranks_stick_games_drag_on():
    rules = replace(TWENTY_CARDS, play_limit=100)
    assert [ranks_stick(rules, seats) for seats in (4, 5)] == [False, True]
    drawn = [sum(end.phase.drawn for end in endings(rules, seats, 6)) for seats in (4, 5)]
    assert drawn[0] == 0 and drawn[1] >= 3
