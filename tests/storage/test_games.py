"""Saving, resuming and filing games, alone and beside another copy."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import pytest

from bsgame.core import PRESETS, InputError, Rules, Stand
from bsgame.storage import autosave
from bsgame.storage.record_file import read_record, record_to_json
from bsgame.storage.store import Store
from tests.games import play
from tests.storage.records import SEATS, begun, extended, files_in, random_record, won


@pytest.fixture(autouse=True)
def ticking_clock(monkeypatch):
    ticks = count(10**15, 10**9)
    monkeypatch.setattr(autosave.time, "time_ns", lambda: next(ticks))


def ids(games):
    return [game.id for game in games]


def left(record):
    store = Store()
    store.save_game(record)
    store.release(record.id)
    return record


def test_after_every_action_the_file_is_a_record_of_the_game_so_far(home):
    whole, store = random_record(4, Rules(play_limit=15), 3), Store()
    for done in range(len(whole.actions) + 1):
        record = replace(whole, actions=whole.actions[:done], helped=done > 9)
        store.save_game(record)
        assert read_record(home / "unfinished" / f"{whole.id}.json") == record


def test_a_save_applies_only_the_new_action(monkeypatch):
    store, record, applied = Store(), begun(), []
    store.save_game(record)
    real = autosave.apply
    monkeypatch.setattr(autosave, "apply", lambda *both: applied.append(both[1]) or real(*both))
    store.save_game(extended(record, play(1, "3D", "3")))
    assert applied == [play(1, "3D", "3")]


def test_a_save_that_is_not_a_continuation_replaces_the_game():
    store, record = Store(), begun()
    store.save_game(record)
    other = replace(record, actions=(play(0, "4C", "2"), Stand()))
    store.save_game(other)
    assert store.load_game(record.id) == other


def test_a_new_game_discards_none_and_the_last_played_comes_first():
    first, second, third = left(begun()), left(begun()), left(begun())
    left(extended(first, play(1, "3D", "3")))
    games = Store().unfinished()
    assert ids(games) == [first.id, third.id, second.id]
    assert [(game.plays, game.players, game.rules) for game in games[:1]] == [(2, SEATS, "classic")]
    assert Store().resume(second.id) == second


def test_a_held_game_is_out_of_another_copys_reach_until_released():
    playing, other, record = Store(), Store(), begun()
    playing.save_game(record)
    assert (ids(playing.unfinished()), other.unfinished()) == ([record.id], [])
    with pytest.raises(InputError, match="open in another window"):
        other.resume(record.id)
    other.abandon(record.id)
    other.save_game(replace(record, actions=()))
    assert len(other.take_notices()) == 2
    playing.release(record.id)
    assert Store().resume(record.id) == record


def test_abandoning_deletes_practice_for_good_and_counts_nothing(home):
    store, record = Store(), replace(begun(), practice=True)
    store.save_game(record)
    store.abandon(record.id)
    store.save_game(record)
    assert (store.unfinished(), store.past_count(), files_in(home)) == ([], 0, {})
    with pytest.raises(InputError, match="no longer there"):
        store.resume(record.id)


def test_an_id_is_never_a_path_and_a_game_without_one_is_not_kept(home):
    store = Store()
    store.save_game(replace(begun(), id=None))
    store.finish_game(replace(won(), id=None))
    for use in (store.resume, store.load_game, store.abandon):
        with pytest.raises(InputError, match="not the id of a game"):
            use("../settings")
    assert not home.exists()


def test_a_result_counts_once_however_often_it_is_filed_or_saved(home):
    store, record = Store(), won()
    for copy in (store, store, Store()):
        copy.finish_game(record)
        copy.save_game(record)
    fresh = Store()
    assert (fresh.unfinished(), ids(fresh.past_games(0, 9))) == ([], [record.id])
    assert fresh.statistics().players["Zoë"].games == 1
    assert set(files_in(home)) == {
        "people.json",
        "statistics.json",
        f"games/0000001-{record.id}.json",
    }


def test_finishing_a_game_that_is_not_over_only_saves_it():
    store, record = Store(), begun()
    store.finish_game(record)
    assert (ids(store.unfinished()), store.past_count()) == ([record.id], 0)


@pytest.mark.parametrize(
    "look",
    [Store.unfinished, Store.past_count, Store.past_games, Store.statistics],
)
def test_a_finished_game_among_the_unfinished_is_filed_on_the_next_look(home, look):
    record = left(won())
    look(Store())
    assert set(files_in(home)) == {
        "people.json",
        "statistics.json",
        f"games/0000001-{record.id}.json",
    }


def test_a_plain_record_put_among_the_unfinished_can_be_resumed(home):
    (home / "unfinished").mkdir(parents=True)
    record = replace(begun(), id=None)
    (home / "unfinished" / "gift.json").write_text(record_to_json(record), "utf-8")
    assert [(game.id, game.plays) for game in Store().unfinished()] == [("gift", 1)]
    assert Store().resume("gift") == replace(record, id="gift")


def test_past_games_come_in_pages_newest_first():
    store, records = Store(), [won() for _ in range(4)] + [random_record(1, PRESETS["chaos"], 3)]
    for record in records:
        store.finish_game(record)
    newest = ids(reversed(records))
    assert [ids(store.past_games(at, 2)) for at in (0, 2, 4, 6)] == [
        newest[:2],
        newest[2:4],
        newest[4:],
        [],
    ]
    assert (store.past_count(), store.past_games(0, 1)[0].rules) == (5, "chaos")
    assert [store.load_game(record.id) for record in records] == records


def test_deleting_past_games_keeps_their_results_and_later_games_still_count(home):
    Store().finish_game(won())
    next((home / "games").iterdir()).unlink()
    Store().finish_game(won())
    assert (Store().past_count(), Store().statistics().players["Zoë"].wins) == (1, 2)


def test_copies_running_at_once_lose_none_of_each_others_work():
    def session(number):
        store = Store()
        for game in range(8):
            store.save_game(record := begun())
            store.unfinished()
            store.finish_game(won(record))
            store.save_rule_set(f"{number} {game}", Rules())
            store.save_last_table(replace(record.table, ladder=f"{number} {game}"))
        return store.take_notices()

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(session, range(3))) == [[], [], []]
    store = Store()
    assert (store.past_count(), store.statistics().players["Zoë"].wins) == (24, 24)
    assert (len(store.rule_sets()), store.unfinished()) == (24, [])
