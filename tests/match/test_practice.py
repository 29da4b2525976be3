import sys
from dataclasses import replace

import pytest

from bsgame.core import Deal, InputError, Play
from bsgame.core.cards import PACK
from bsgame.match.practice import practice_from, rewound
from bsgame.model.impressions import Impression, Recollection
from bsgame.model.record import Record
from bsgame.model.seating import ALL_FACES
from bsgame.model.statistics import Statistics
from bsgame.model.table import GUEST_FACES, Player, Table
from bsgame.storage.record_file import parse_record, record_to_json
from bsgame.storage.store import Store
from tests.review.records import played_record, with_reading
from tests.storage.records import begun, won

NORTH = Player("North")


def seated(*players):
    deal = Deal(tuple((card,) for card in PACK[: len(players)]), 0)
    return practice_from(Record(Table(players), deal)).table.seats


def test_it_is_a_new_game_at_the_same_position_and_off_the_ladder():
    record = replace(begun(ladder="first"), started="2020-01-01T00:00:00+00:00")
    practice = practice_from(record)
    assert (practice.deal, practice.actions, practice.dealer) == (record.deal, record.actions, 1)
    assert (practice.practice, practice.table.ladder) == (True, None)
    assert practice.id not in (None, record.id) and practice.started > record.started


def test_playing_on_keeps_what_was_known_and_only_the_hunches_and_stares_made_so_far():
    record = with_reading(played_record(4))
    record = replace(record, recollections=(Recollection("sly", 0, Impression()),))
    claim = record.stares[1].claim
    plays = [at for at, action in enumerate(record.actions, 1) if isinstance(action, Play)]
    practice = practice_from(rewound(record, plays[claim - 1]))
    assert (practice.tells, practice.recollections) == (record.tells, record.recollections)
    assert (practice.hunches, practice.stares) == (record.hunches[:1], record.stares[:1])
    assert rewound(record, plays[claim - 1] + 1).stares == record.stares[:2]


def test_only_a_practice_games_file_says_so():
    practice = practice_from(begun())
    assert parse_record(record_to_json(practice)) == practice
    assert "practice" not in record_to_json(begun())


def test_it_is_filed_and_counts_for_nothing_even_after_a_rebuild(home):
    Store().finish_game(won(replace(begun(ladder="first"), practice=True)))
    assert [game.practice for game in Store().past_games()] == [True]
    assert Store().statistics() == Statistics(counted_to=1)
    (home / "statistics.json").unlink()
    assert Store().statistics() == Statistics(counted_to=1)


def test_a_character_gets_its_own_face_and_a_person_a_guests():
    north, sly = seated(NORTH, Player("Fox", "sly"))
    assert (north, sly) == (
        Player("North", face=GUEST_FACES[0]),
        Player("Fox", "sly", "medium", "sly"),
    )


@pytest.mark.parametrize(
    "others",
    [
        [NORTH] * 9,
        [Player("Sly", "sly")] * 9,
        [Player("A", face="sly"), Player("B", "sly"), Player("C", "honest", face="unheard-of")],
    ],
)
def test_every_seat_keeps_its_name_and_gets_a_face_of_its_own(others):
    seats = seated(NORTH, *others)
    assert [player.name for player in seats[1:]] == [player.name for player in others]
    assert len({player.face for player in seats} & set(ALL_FACES)) == len(seats)


@pytest.mark.parametrize(
    ("bot", "level", "stored"),
    [
        ("Sly", "Hard", ("sly", "hard")),
        ("sly:master", "easy", ("sly", "master")),
        (" Honest", None, ("honest", None)),
        ("master", None, ("master", None)),
    ],
)
def test_a_bot_is_read_as_it_is_typed(bot, level, stored):
    _, player = seated(NORTH, Player("B", bot, level))
    assert (player.bot, player.level) == stored


@pytest.mark.parametrize(
    ("bot", "level", "cause"),
    [
        ("nobody", None, "in seat 1, 'nobody' is not a bot"),
        ("", None, "in seat 1, '' is not a bot"),
        ("sly", "expert", "in seat 1, level cannot be 'expert'"),
    ],
)
def test_a_bot_that_is_none_is_refused(bot, level, cause):
    with pytest.raises(InputError, match=cause):
        seated(NORTH, Player("B", bot, level))


def test_an_own_bot_is_left_for_the_table_to_ask_about(tmp_path, monkeypatch):
    (tmp_path / "visitor.py").write_text("def factory(rng): ...")
    monkeypatch.syspath_prepend(tmp_path)
    assert seated(NORTH, Player("B", "visitor:factory"))[1].bot == "visitor:factory"
    assert "visitor" not in sys.modules
