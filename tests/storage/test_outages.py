"""A disk that fills, a file that is held, and a power cut.

The full disk is real. No virus scanner holds a file on this system, and no test can cut the power,
so those are played by a `replace` that refuses and by emptying whatever was not flushed.
"""

import errno
import os
import shutil
import time
from dataclasses import replace
from pathlib import Path
from threading import Semaphore, current_thread, main_thread

import pytest

from bsgame.core import Rules, Stand
from bsgame.model.settings import Pace, Settings
from bsgame.storage import disk, games
from bsgame.storage.record_file import read_record, record_to_json
from bsgame.storage.store import Store
from tests.benchmarks.loading import long_game
from tests.desktop import wait_for
from tests.games import play
from tests.storage.records import begun, extended, files_in, full_disk, put, won


def running_until(store, done):
    """As the event loop does."""
    return wait_for("the store", lambda: store.retry() or done(), pause=0.01, patience=20)


def saved(home, record):
    return read_record(home / "unfinished" / f"{record.id}.json")


def test_what_a_full_disk_refused_is_saved_once_there_is_room_and_each_outage_is_told(home):
    store, record = Store(), begun()
    store.save_game(record)
    for action in (play(1, "3D", "3"), Stand()):
        with full_disk():
            store.save_game(record := extended(record, action))
            assert store.flush() == "file too large"
        assert saved(home, record) != record
        assert [notice[:20] for notice in store.take_notices()] == ["The game cannot save"]
        assert "can save again" in running_until(store, store.take_notices)[0]
        assert saved(home, record) == record


def test_every_kind_of_file_is_tried_again_on_leaving(home):
    store = Store()
    with full_disk():
        store.save_settings(Settings(volume=3))
        store.save_rule_set("ours", Rules(packs=2))
        store.save_last_table(begun().table)
        store.finish_game(won())
        store.save_game(left := begun())
        store.release(left.id)
    assert store.flush() is None
    later = Store()
    assert (later.load_settings().volume, later.rule_sets()) == (3, {"ours": Rules(packs=2)})
    assert (later.load_last_table(), later.resume(left.id)) == (left.table, left)
    assert later.statistics().players["Zoë"].wins == 1


def test_a_game_left_unsaved_is_kept_from_another_copy_until_it_is_saved():
    store, record = Store(), begun()
    store.save_game(record)
    with full_disk():
        store.save_game(extended(record, play(1, "3D", "3")))
        store.release(record.id)
    assert Store().unfinished() == []
    store.flush()
    assert [game.plays for game in Store().unfinished()] == [2]


def test_an_edit_made_during_an_outage_outlives_the_retry(home):
    store = Store()
    store.save_settings(Settings())
    with full_disk():
        store.save_settings(Settings(volume=3))
        store.save_settings(Settings(volume=3, text_size=120))
    put(home / "settings.toml", "pace = fast")
    store.flush()
    assert Store().load_settings() == Settings(Pace.FAST, volume=3, text_size=120)


@pytest.mark.parametrize("leaving", [False, True])
def test_a_file_that_a_scanner_holds_for_150_ms_is_saved_without_a_word(home, monkeypatch, leaving):
    store, real, free_at = Store(), Path.replace, time.monotonic() + 0.15

    def scanned(path, target):
        if time.monotonic() < free_at:
            raise PermissionError(errno.EACCES, "In use")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", scanned)
    store.finish_game(won())
    if leaving:
        assert store.flush() is None
    else:
        running_until(store, lambda: list(home.glob("games/*.json")))
    assert (Store().past_count(), store.take_notices()) == (1, [])


class SlowDisk:
    """A flush ends only when the test allows it. It knows which contents have been flushed."""

    def __init__(self, monkeypatch):
        self.flushed, self.folders, self.threads = set(), set(), set()
        self.allowed, self.begun = Semaphore(0), Semaphore(0)
        monkeypatch.setattr(disk, "_flush", self.flush)

    def flush(self, path, _):
        self.threads.add(current_thread())
        if path.is_dir():
            self.folders.add(path)
        else:
            data = path.read_bytes()
            self.begun.release()
            assert self.allowed.acquire(timeout=20)
            self.flushed.add(data)

    def finish_one(self):
        self.allowed.release()
        assert self.begun.acquire(timeout=20)

    def after_a_power_cut(self, home):
        """A store on a copy of the folder, in which whatever was not flushed is empty."""
        copy = shutil.copytree(home, home.with_name("cut"))
        for path in filter(Path.is_file, copy.rglob("*")):
            if path.read_bytes() not in self.flushed:
                path.write_bytes(b"")
        return Store(copy)


@pytest.fixture
def slow_disk(monkeypatch, home):
    def from_now_on():
        flushed = set(files_in(home).values())
        made.append(SlowDisk(monkeypatch))
        made[0].flushed = flushed
        return made[0]

    made = []
    yield from_now_on
    made[0].allowed.release(1000)
    disk.wait_until_flushed()


def test_a_power_cut_loses_only_what_was_being_flushed_and_play_never_waits(home, slow_disk):
    store, whole = Store(), long_game(6)
    store.save_game(replace(whole, actions=()))
    slow = slow_disk()
    store.save_game(replace(whole, actions=whole.actions[:1]))
    assert slow.begun.acquire(timeout=20)
    for done in range(2, 7):
        store.save_game(replace(whole, actions=whole.actions[:done]))
        slow.finish_one()
    later = slow.after_a_power_cut(home)
    assert [later.resume(game.id).actions for game in later.unfinished()] == [whole.actions[:5]]
    assert "back as it was a little earlier" in later.take_notices()[0]
    assert main_thread() not in slow.threads and {home, home / "unfinished"} <= slow.folders


def test_a_power_cut_spares_the_preferences_and_a_game_that_was_ending(home, slow_disk):
    store, record = Store(), begun()
    store.save_settings(Settings(volume=1))
    store.save_rule_set("ours", Rules(packs=2))
    store.finish_game(won())
    store.save_game(record)
    slow = slow_disk()
    store.save_settings(Settings(volume=2))
    store.save_rule_set("ours", Rules(packs=3))
    store.finish_game(won(record))
    later = slow.after_a_power_cut(home)
    assert (later.load_settings().volume, later.rule_sets()) == (1, {"ours": Rules(packs=2)})
    assert later.statistics().players["Zoë"].wins == 1
    assert [later.resume(game.id) for game in later.unfinished()] == [record]


def test_a_flush_that_fails_is_told_and_the_file_is_written_again(home, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    store = Store()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        store.finish_game(won())
        assert store.flush() == "input/output error"
    assert store.flush() is None
    assert (len(files_in(home)), Store().statistics().players["Zoë"].wins) == (2, 1)


def test_a_game_of_more_than_50_000_actions_opens_again():
    store, record = Store(), long_game(50_002)
    store.save_game(record)
    assert store.load_game(record.id) == record


def test_a_game_that_outgrows_the_limit_keeps_its_last_readable_save_and_says_so(home, monkeypatch):
    store, whole = Store(), long_game(200)
    store.save_game(short := replace(whole, actions=whole.actions[:100]))
    monkeypatch.setattr(games, "MAX_JSON_BYTES", len(record_to_json(whole)) - 1)
    store.save_game(whole)
    assert "larger than the limit" in store.flush() and not store.can_retry()
    assert "not being saved any further" in store.take_notices()[0]
    store.release(whole.id)
    assert (store.flush(), Store().resume(whole.id)) == (None, short)
