"""Files as format 1 writes them. Every later release must read these same values from them."""

import shutil
from dataclasses import replace

import pytest

from bsgame.core import Call, Discard, Manner, Open, Pass, Rank, Rules, Stand, Stop, Tempo
from bsgame.model.notebook import NotebookPage, Reveals
from bsgame.model.record import Record
from bsgame.model.settings import HandOrder, Pace, Settings, Shout
from bsgame.model.statistics import PlayerStatistics, Result, Tally
from bsgame.model.table import Player, Table, TableOptions
from bsgame.storage.record_file import read_record
from bsgame.storage.store import Store
from tests.games import deal_of, play
from tests.storage.records import EXAMPLES, files_in

SEATS = (
    Player("Zoë", face="hound"),
    Player("李明", face="mouse"),
    Player("Sly", "sly", "hard", "sly"),
    Player("Duke", "duke", "easy", "duke"),
)
RULES = Rules(passing="always", sneak=1, jump_in=10, discard_fours=True, play_until=2)
TABLE = Table(SEATS, RULES, TableOptions(hide_counts=True))
DEAL = deal_of("2C 5H 9C 9D 9H 9S", "3D KS KH", "4C 7D AS", "6S JD QD QH")
ACTIONS = (
    Discard(0, Rank.NINE),
    play(0, "5H", "2", manner=Manner.CONFIDENT, tempo=Tempo.QUICK),
    Stand(),
    Pass(1),
    play(2, "7D AS", "3", 1, manner=Manner.HESITANT, tempo=Tempo.SLOW),
    Call(0, claim=2),
    Open(),
    play(0, "2C", "4"),
    Stand(),
    Stop(),
)


@pytest.fixture
def store(home):
    shutil.copytree(EXAMPLES, home, ignore=shutil.ignore_patterns("record.json"))
    store = Store()
    yield store
    assert store.take_notices() == []
    assert files_in(home).keys() - {"people.json"} == files_in(EXAMPLES).keys() - {"record.json"}


def test_a_record_with_only_the_required_fields():
    assert read_record(EXAMPLES / "record.json") == Record(
        Table((Player("North"), Player("East"), Player("Sly", "sly")), Rules(passing="always")),
        deal_of("2C 10H", "3D KS", "4C AS"),
        (play(0, "10H", "2"), Call(2), Pass(1)),
    )


def test_a_past_game(store):
    [game] = store.past_games(0, 10)
    assert (game.players, game.places, game.plays) == (SEATS, (0, 1, 2, 3), 3)
    assert (game.finished, game.drawn, game.helped) == (True, False, True)
    assert (game.rules, game.ladder) == ("house rules", "example")
    table = Table(SEATS, RULES, TABLE.options, "example")
    assert store.load_game(game.id) == Record(
        table, DEAL, ACTIONS, "00000000000000a1", "2026-01-02T20:30:00+01:00", 3, helped=True
    )


def test_an_unfinished_game(store):
    [game] = store.unfinished()
    assert (game.finished, game.plays, game.places) == (False, 2, ())
    assert store.resume(game.id) == Record(
        TABLE, DEAL, ACTIONS[:5], "00000000000000b2", "2026-01-03T09:15:00+01:00", 3
    )


def test_settings(store):
    assert store.load_settings() == Settings(
        pace=Pace.FAST,
        call_seconds=0,
        hand_order=HandOrder.COMING,
        shout=Shout.I_DOUBT_IT,
        volume=35,
        full_screen=True,
        theme="emerald",
        card_back="crimson",
        four_colour=True,
        text_size=120,
        reduced_motion=True,
        tutorial_offered=True,
        keys={"call": "b"},
    )


def test_the_last_table(store):
    assert store.load_last_table() == TABLE


def test_a_rule_set(store):
    assert store.rule_sets() == {
        "Zoë’s rules": Rules(
            packs=2,
            missing=["2C", "10H"],
            extra=["AS"],
            aside=3,
            starter=1,
            first_rank="either",
            sequence="up_or_down",
            passing="when_void",
            after_call="loser",
            sneak=2,
            jump_in=7.5,
            discard_fours=True,
            play_until=3,
            play_limit=500,
        )
    }


@pytest.mark.parametrize("source", ["the file", "the past game"])
def test_statistics(store, home, source):
    if source == "the past game":
        (home / "statistics.json").unlink()
    statistics = store.statistics()
    assert replace(statistics.players["Zoë"], acquaintances={}) == PlayerStatistics(
        games=1,
        wins=1,
        by_level={"hard": Tally(1, 1)},
        by_size={4: Tally(1, 1)},
        lies=2,
        lies_survived=2,
        calls=1,
        right_calls=1,
        streak=1,
        best_streak=1,
        recent=[Result(place=1, seats=4, lies=2, lies_survived=2, calls=1, right_calls=1)],
        helped=1,
        manners=statistics.notebook,
        ladder_won=["example"],
    )
    assert statistics.players["李明"].recent == [Result(place=2, seats=4)]
    assert statistics.notebook == {
        "sly": NotebookPage(1, {Manner.HESITANT: Reveals(seen=1, lies=1)}),
        "duke": NotebookPage(1),
    }
    assert statistics.ladder_won == ["example"]
