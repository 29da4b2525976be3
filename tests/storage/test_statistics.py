from dataclasses import replace

import pytest

from bsgame.core import Call, Manner, Rules, Stand
from bsgame.model.notebook import Reveals
from bsgame.model.record import new_record
from bsgame.model.statistics import RECENT_GAMES, Result, Statistics, Tally, strongest_level
from bsgame.model.table import Player, Table, TableOptions
from bsgame.storage.statistics_file import parse_statistics, statistics_to_json
from tests.games import deal_of, play
from tests.review.records import ROUNDS_GAME
from tests.storage.records import NAMES, SEATS, begun, extended, random_record, won


def counted(*records):
    statistics = Statistics()
    for record in records:
        statistics.add(record)
    return statistics


def lost(**table):
    return won(begun(SEATS[::-1], **table))


def eventful(**table):
    """Zoë lies three times and gets away once, and calls twice and is right once."""
    deal = deal_of("9C 9D KC", "3D JD QD")
    return extended(
        new_record(Table(SEATS, Rules(play_limit=6), **table), deal),
        *(play(0, "9C", "2"), Stand()),
        *(play(1, "3D", "3", manner=Manner.HESITANT), Call(0)),
        *(play(0, "9D", "4"), Call(1)),
        *(play(1, "JD", "5", manner=Manner.HESITANT), Call(0)),
        *(play(0, "KC", "6"), Call(1)),
        *(play(1, "QD", "7", manner=Manner.CONFIDENT), Stand()),
    )


def test_lies_calls_and_a_draw():
    zoe = counted(eventful()).players["Zoë"]
    assert zoe.recent == [Result(0, 2, lies=3, lies_survived=1, calls=2, right_calls=1)]
    assert (zoe.games, zoe.wins, zoe.lies, zoe.lies_survived) == (1, 0, 3, 1)


def test_the_notebook_counts_only_reveals_and_only_with_tells_on():
    page = counted(eventful(), eventful(options=TableOptions(tells=False))).notebook["sly"]
    assert (page.games, page.manners) == (2, {Manner.HESITANT: Reveals(seen=2, lies=1)})


def test_streaks_tallies_and_help():
    zoe = counted(won(), won(), lost(), replace(won(), helped=True)).players["Zoë"]
    assert (zoe.streak, zoe.best_streak, zoe.helped) == (1, 2, 1)
    assert (zoe.by_level, zoe.by_size) == ({"hard": Tally(4, 3)}, {2: Tally(4, 3)})
    assert [result.place for result in zoe.recent] == [1, 1, 2, 1]


def test_recent_results_are_capped():
    zoe = counted(lost(), *[won()] * RECENT_GAMES).players["Zoë"]
    assert [result.place for result in zoe.recent] == [1] * RECENT_GAMES


def test_a_ladder_table_is_won_by_a_human_coming_first():
    games = lost(ladder="b"), won(begun(ladder="a")), won(begun(ladder="a")), won()
    assert counted(*games).ladder_won == ["a"]


def test_two_humans_of_one_name_have_one_result():
    zoe = counted(won(begun((Player("Zoë"), Player("Zoë"))))).players["Zoë"]
    assert (zoe.games, zoe.wins, zoe.by_level) == (1, 1, {"humans": Tally(1, 1)})


def test_an_unfinished_game_or_one_among_bots_counts_for_nothing():
    assert counted(begun(), won(begun((SEATS[1], SEATS[1])))) == Statistics()


@pytest.mark.parametrize(
    ("bots", "level"),
    [
        ([("sly", "easy"), ("duke", "hard"), ("honest", None)], "hard"),
        ([("sly", "hard"), ("master", None)], "master"),
        ([("sly", None), ("duke", "easy")], "medium"),
        ([("honest", None), ("mybot:make", None)], "other"),
    ],
)
def test_a_table_is_as_strong_as_its_strongest_bot(bots, level):
    assert strongest_level((Player("Zoë"), *(Player("", *bot) for bot in bots))) == level


def test_statistics_are_the_same_after_writing_and_reading():
    named = [won(begun((Player(name), SEATS[1]))) for name in NAMES]
    statistics = counted(*named, *map(random_record, range(5)))
    assert set(statistics.players) == set(NAMES)
    assert parse_statistics(statistics_to_json(statistics).encode()) == statistics


def test_a_joker_is_counted_as_the_truth():
    you = counted(ROUNDS_GAME).players["You"]
    assert (you.games, you.lies, you.calls, you.right_calls) == (1, 0, 1, 0)
