from dataclasses import replace
from datetime import datetime

import pytest

from bsgame.core import Call, Stand
from bsgame.model.acquaintance import Acquaintance
from bsgame.model.record import Record
from bsgame.model.statistics import Statistics
from bsgame.talk.facts import pasts_at
from tests.games import deal_of, play
from tests.talk.company import table_with

TABLE = table_with(["sly", "duke"], "Ada")
EVENING = "2026-03-02T21:30:00+01:00"
# Sly catches Ada on her last card, and later calls it wrongly.
ADA_WINS = Record(
    TABLE,
    deal_of("5C", "3C 9D 9H", "4C 7D"),
    (
        *(play(0, "5C", 2), Call(1), play(1, "3C", 3), Stand(), play(2, "4C", 4), Stand()),
        *(play(0, "5C", 5), Call(1)),
    ),
    started=EVENING,
)
SLY_WINS = Record(TABLE, deal_of("5C 6C", "2C", "4C", first=1), (play(1, "2C", 2), Stand()))


def after(*records):
    statistics = Statistics()
    for record in records:
        statistics.add(record)
    return statistics


def test_each_character_remembers_its_own_part_in_the_last_game():
    assert after(ADA_WINS).players["Ada"].acquaintances == {
        "sly": Acquaintance(1, 1, 0, EVENING, worst_pickup=3, catches=1, near_win=True),
        "duke": Acquaintance(1, 1, 0, EVENING, near_win=True),
    }


def test_a_streak_ends_with_any_game_that_is_not_won():
    def streaks(*records):
        known = after(*records).players["Ada"].acquaintances
        return [(past.persons_streak, past.characters_streak) for past in known.values()]

    assert streaks(ADA_WINS, ADA_WINS) == [(2, 0), (2, 0)]
    assert streaks(ADA_WINS, SLY_WINS, SLY_WINS) == [(0, 2), (0, 0)]
    assert streaks(ADA_WINS, replace(ADA_WINS, actions=(), abandoned=True)) == [(0, 0), (0, 0)]


def test_practice_and_other_people_leave_no_past():
    now, renamed = datetime(2026, 3, 3), table_with(["sly", "duke"], "Ben")
    assert pasts_at(TABLE, after(replace(ADA_WINS, practice=True)), now) == {}
    assert pasts_at(renamed, after(ADA_WINS), now) == {}
    assert set(pasts_at(table_with(["bruno", "sly"], "Ada"), after(ADA_WINS), now)) == {(2, 0)}


def test_a_win_was_no_near_win():
    assert not pasts_at(TABLE, after(ADA_WINS), datetime(2026, 3, 3))[1, 0]["old_near_win"]


@pytest.mark.parametrize(
    ("started", "now", "last_night"),
    [
        (EVENING, "2026-03-03T09:00", True),
        (EVENING, "2026-03-03T23:00", True),
        ("2026-03-03T01:00:00+01:00", "2026-03-03T09:00", True),
        (EVENING, "2026-03-03T00:30", False),
        (EVENING, "2026-03-04T09:00", False),
        ("2026-03-02T15:00:00+01:00", "2026-03-03T09:00", False),
        ("0001-01-01", "2026-03-03T09:00", False),
        ("whenever", "2026-03-03T09:00", False),
        (None, "2026-03-03T09:00", False),
    ],
)
def test_last_night_is_as_people_mean_it(started, now, last_night):
    statistics = after(replace(ADA_WINS, started=started))
    facts = pasts_at(TABLE, statistics, datetime.fromisoformat(now))[1, 0]
    assert facts["last_night"] == last_night
