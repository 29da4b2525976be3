"""People: made from a released folder, and renamed, merged and removed."""

import json
import shutil
from dataclasses import asdict, fields, replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

from bsgame.core import Rules, Sign, Stand
from bsgame.model.merging import RULES, merged
from bsgame.model.notebook import Case, Casebook, Skill
from bsgame.model.record import new_record
from bsgame.model.statistics import PlayerStatistics, Statistics
from bsgame.model.table import Player, Table
from bsgame.model.tells import Tell
from bsgame.storage import disk
from bsgame.storage.store import Store
from tests.games import deal_of, play
from tests.review.records import played_record, with_reading
from tests.storage.records import EXAMPLES, SEATS, begun, holds, put, refuse_writes, won

# Filed by that release's store. "You" and Ann each won a ladder table alone, and Ben was once
# typed as "ben". The only games of "You" and of Cleo have been deleted.
FAMILY = EXAMPLES.parent / "family-in-the-first-release"
SLY = SEATS[1]


@pytest.fixture
def family(home):
    shutil.copytree(FAMILY, home)
    return Store()


def win(store, *seats, **table):
    """For the first of `seats`, at a table that is set as the game sets one."""
    store.finish_game(won(begun(store.enrol(Table(seats)).seats, **table)))


def wins(store):
    listed = store.people().listed
    return {listed[who].name: own.wins for who, own in store.statistics().players.items()}


def state(store):
    statistics = store.statistics()
    return statistics.players, store.people(), store.lone_player()


@pytest.mark.parametrize("name", sorted(p.parent.name for p in EXAMPLES.parent.glob("*/stat*")))
def test_every_count_of_a_released_folder_is_kept(home, name):
    folder = EXAMPLES.parent / name
    shutil.copytree(folder, home, ignore=shutil.ignore_patterns("record.json"))
    stored, store = json.loads((folder / "statistics.json").read_bytes()), Store()
    players = json.loads(json.dumps(asdict(store.statistics())))["players"]
    assert holds(players, stored["players"])
    assert [person.name for person in store.people().listed.values()] == list(stored["players"])
    shared = {"ladder_won": stored["ladder_won"], "manners": stored["notebook"]}
    assert holds(players[store.lone_player().person], shared)
    assert holds(json.loads((home / "statistics.json").read_bytes()), stored)


def test_the_ladder_and_notebook_go_to_all_who_played_alone_and_then_part_ways(family):
    win(family, family.lone_player(), SLY, ladder="third")
    players = family.statistics().players
    climbed = {who: len(own.ladder_won) for who, own in players.items() if own.manners}
    assert climbed == {"You": 2, "Ann": 3}
    assert [players[who].manners["sly"].games for who in ("You", "Ann")] == [4, 5]
    assert family.people().listed["Ben"].face == "ram"


def test_what_two_heirs_shared_is_not_doubled_by_their_merge(family):
    with family.changing_people() as people:
        people.merge("You", "Ann")
    ann = family.statistics().players["Ann"]
    assert (ann.games, ann.manners["sly"].games, len(ann.ladder_won)) == (7, 4, 2)


def test_with_every_game_deleted_the_heir_is_whoever_met_the_bots_most(family, home):
    shutil.rmtree(home / "games")
    stored = json.loads((home / "statistics.json").read_bytes())
    del stored["players"]["You"]
    put(home / "statistics.json", json.dumps(stored))
    assert [who for who, own in family.statistics().players.items() if own.ladder_won] == ["Ann"]


def test_a_migration_that_dies_at_any_step_loses_nothing(tmp_path, monkeypatch):
    def migrated(folder):
        store = Store(folder)
        return store.usual_table(), [game.players for game in store.unfinished()], state(store)

    def or_die(call):
        def step(path, *given):
            if next(steps) == fatal:
                if call is write:
                    write(path, given[0][:40])
                raise KeyboardInterrupt
            return call(path, *given)

        return step

    expected, write = migrated(shutil.copytree(FAMILY, tmp_path / "whole")), Path.write_bytes
    for fatal in count():
        folder, steps = shutil.copytree(FAMILY, tmp_path / str(fatal)), count()
        disk.wait_until_flushed()
        with monkeypatch.context() as patch:
            for name in ("write_bytes", "replace", "rename"):
                patch.setattr(Path, name, or_die(getattr(Path, name)))
            try:
                migrated(folder)
                break
            except KeyboardInterrupt:
                pass
        assert migrated(folder) == expected
    assert fatal >= 2


def test_a_migration_that_the_disk_refuses_lasts_in_memory_until_it_is_saved(family, monkeypatch):
    with monkeypatch.context() as patch:
        refuse_writes(patch)
        for who in ("Ann", "Ben"):
            with family.changing_people() as people:
                people.people[who].name = who.upper()
        in_memory = state(family)
    assert family.flush() is None
    assert state(Store()) == in_memory
    assert {"ANN", "BEN"} < wins(Store()).keys()


def test_old_games_follow_a_rename_and_a_newcomer_may_take_the_old_name(family):
    with family.changing_people() as people:
        people.people["Ben"].name = "Benedict"
        people.merge("ben", "Ben")
    win(family, Player("Ben"), SLY)
    [left] = family.unfinished()
    assert [player.name for player in left.players] == ["Benedict", "Ann"]
    assert [player.name for player in family.usual_table().seats] == ["Benedict", "Ann"]
    record = replace(family.resume(left.id), table=family.table_of(left.id))
    family.finish_game(replace(record, actions=family.load_game(family.past_games()[1].id).actions))
    assert wins(family) == {"You": 1, "Ann": 2, "Benedict": 4, "Ben": 1, "Cleo": 1}


def test_past_games_take_a_new_name_unless_two_seats_would_share_it(family):
    def names(game):
        return [player.name for player in family.past_games()[game].players]

    with family.changing_people() as people:
        people.merge("ben", "Ben")
    assert names(1) == ["Ben", "Ann"]
    with family.changing_people() as people:
        people.merge("Ben", "Ann")
    assert (names(0), names(1)) == (["Ben", "Ann"], ["ben", "Ann"])


def test_a_record_under_a_persons_present_name_is_theirs_for_good():
    win(store := Store(), Player("Ann"), SLY)
    for name in ("Annie", "Nan"):
        with store.changing_people() as people:
            people.people["Ann"].name = name
        store.finish_game(won(begun((Player("Annie"), SLY))))
        store.statistics()
    assert wins(store) == {"Nan": 3}


def test_the_removed_leave_their_seat_and_their_name_starts_afresh(family):
    with family.changing_people() as people:
        people.remove("Ann")
    assert [player.name for player in family.usual_table().seats] == ["Ben", "Player 1"]
    assert "Ann" not in wins(family)
    win(family, Player("Ann"), SLY)
    assert wins(family)["Ann"] == 1
    assert family.statistics().of(Player("Ann", person="Ann 2")).ladder_won == []


def test_a_table_that_names_nobody_seats_the_lone_player():
    win(store := Store(), Player("You"), SLY)
    with store.changing_people() as people:
        people.people["You"].name, people.people["You"].face = "Sly", "sly"
    human, bot = store.enrol(Table((Player("You"), SLY))).seats
    assert (human.name, human.person, bot) == ("Sly 2", "You", SLY)
    assert human.face != "sly"


@pytest.mark.parametrize("seed", range(6))
def test_a_rebuild_gives_the_same_people_after_any_changes(home, seed):
    rng, store, names = Random(seed), Store(), ["Ann", "Ben", "Cleo", "You", "Ann 2"]
    for _ in range(30):
        listed = list(store.people().listed)
        if rng.random() < 0.6 or len(listed) < 2:
            seats = rng.sample([SLY, *(Player(name) for name in names)], 2)
            table = Table(tuple(seats)) if rng.random() < 0.3 else store.enrol(Table(tuple(seats)))
            store.save_game(record := begun(table.seats, ladder=rng.choice("abc")))
            store.abandon(record.id) if rng.random() < 0.2 else store.finish_game(won(record))
            store.statistics()
            continue
        one, other = rng.sample(listed, 2)
        with store.changing_people() as people:
            change, name = rng.randrange(4), rng.choice(names)
            if change == 0:
                people.merge(one, other)
            elif change == 1:
                people.remove(one)
            elif people.called(name) is None:
                people.people[one].name = name
    before = state(store)
    (home / "statistics.json").unlink()
    assert state(Store()) == before
    assert before[0]


def test_every_field_of_the_statistics_has_a_rule_for_merging():
    assert RULES.keys() == {field.name for field in fields(PlayerStatistics)}


def test_two_halves_of_a_persons_games_merge_into_the_whole():
    whole, halves = Statistics(), (Statistics(), Statistics())
    for seed in range(4):
        record = with_reading(replace(played_record(1, 3, level="easy"), helped=seed > 0))
        record = replace(record, started=f"200{seed}")
        human, *bots = record.table.seats
        table = replace(record.table, seats=(replace(human, person="You"), *bots))
        for statistics in (whole, halves[seed // 2]):
            statistics.add(replace(record, table=table))
    earlier, later, expected = (each.players["You"] for each in (*halves, whole))
    got = merged(later, earlier)
    assert expected.notebook and expected.manners and got.impressions == later.impressions
    assert {who: past.games for who, past in got.acquaintances.items()} == {b.bot: 4 for b in bots}
    runs = {"acquaintances": {}, "impressions": {}, "streak": 0, "best_streak": 0}
    assert replace(got, **runs) == replace(expected, **runs)


def test_a_merge_keeps_every_cracked_tell():
    def case(character, cracked):
        return {character: Case(Tell(character, Sign.EAR, True, cracked))}

    win(store := Store(), Player("Ann"), Player("Annie"))
    store.save_casebook("Ann", Casebook(case("sly", 1) | case("duke", 2), [Skill.HUNCH]))
    store.save_casebook("Annie", Casebook(case("sly", 3) | case("bruno", 0), [Skill.STARE]))
    with store.changing_people() as people:
        people.merge("Annie", "Ann")
    cases = case("sly", 3) | case("duke", 2) | case("bruno", 0)
    assert Store().casebook("Ann") == Store().casebook("Annie") == Casebook(cases, [*Skill])


def test_losing_the_file_of_people_keeps_their_latest_names(home):
    win(store := Store(), Player("You"), SLY)
    with store.changing_people() as people:
        people.people["You"].name = "Ann"
    win(store, store.lone_player(), SLY)
    store.flush()
    put(home / "people.json", "{")
    store = Store()
    assert wins(store) == {"Ann": 2}
    assert "people.json is damaged" in store.take_notices()[0]


@pytest.mark.parametrize("into", ["Ann", "Ben", "Nobody"])
def test_a_merge_that_leads_nowhere_hides_nobody(home, into):
    win(Store(), Player("Ann"), Player("Ben"))
    people = {"Ann": {"name": "Ann", "merged_into": into}, "Ben": {"name": "Ben"}}
    people["Ben"]["merged_into"] = "Ann"
    put(home / "people.json", json.dumps({"people": people}))
    assert sum(own.games for own in Store().statistics().players.values()) == 2


def test_an_edited_file_is_read_as_it_is_meant_and_keeps_what_is_unknown(home):
    put(home / "people.json", '{"people": {"Ann": {"face": " Penguin", "age": 9},}}')
    store = Store()
    assert store.lone_player() == Player("Ann", face="penguin", person="Ann")
    with store.changing_people() as people:
        people.people["Ann"].name = "Annie"
    assert json.loads((home / "people.json").read_bytes())["people"] == {
        "Ann": {"name": "Annie", "face": "penguin", "age": 9}
    }


def test_an_abandoned_game_counts_once_and_ends_a_streak(home):
    win(store := Store(), *SEATS)
    store.save_game(record := begun())
    for _ in range(2):
        store.abandon(record.id)
        store.save_game(record)
    own = store.statistics().players["Zoë"]
    assert (own.games, own.abandoned, own.streak, own.best_streak) == (2, 1, 0, 1)
    assert (own.recent[-1].abandoned, own.manners["sly"].games) == (True, 1)
    assert (store.unfinished(), store.past_games()[0].abandoned) == ([], True)


def test_a_game_that_was_killed_while_being_abandoned_is_filed_at_the_next_look():
    (store := Store()).save_game(record := replace(begun(), abandoned=True))
    store.release(record.id)
    assert Store().unfinished() == []
    assert Store().statistics().players["Zoë"].abandoned == 1


def test_whoever_was_already_out_keeps_their_win_when_the_rest_give_up():
    table = Table((Player("Ann"), Player("Ben"), SLY, SLY), Rules(play_until=2))
    record = new_record(table, deal_of("2C", "3D 9D", "4D 9H", "5D"))
    (store := Store()).save_game(replace(record, actions=(play(0, "2C", "2"), Stand())))
    store.abandon(record.id)
    players = store.statistics().players.values()
    assert [(own.streak, own.abandoned) for own in players] == [(1, 0), (0, 1)]
