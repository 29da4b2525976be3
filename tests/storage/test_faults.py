"""Damaged files, newer files, a disk that refuses, and a process that dies."""

import errno
from itertools import count
from pathlib import Path
from threading import current_thread, main_thread

import pytest

from bsgame.core import InputError, Rules
from bsgame.model.settings import Settings
from bsgame.storage.store import Store
from tests.benchmarks.kills import survive_kills
from tests.storage.records import begun, files_in, full_disk, refuse_writes, won

FILES = ["settings.toml", "last-table.json", "statistics.json", "unfinished/*.json", "games/*.json"]


def use_everything(store, volume=1):
    """One game won and another left, with every preference saved."""
    store.save_settings(Settings(volume=volume))
    store.save_rule_set("ours", Rules(aside=volume))
    store.save_game(first := begun(ladder=str(volume)))
    store.save_last_table(first.table)
    store.finish_game(won(first))
    store.save_game(second := begun())
    store.release(second.id)
    return won(first), second


def look_at_everything(store):
    return (
        store.load_settings().volume,
        store.load_last_table().ladder,
        store.rule_sets()["ours"].aside,
        len(store.unfinished()),
        len(store.past_games(0, 9)),
        store.statistics().players["Zoë"].wins,
    )


@pytest.mark.parametrize("pattern", FILES)
@pytest.mark.parametrize("damage", [b'{"format": 1, "se', b"\0" * 99, b"[[[]]]"])
def test_a_damaged_file_is_kept_aside_with_one_notice_and_play_goes_on(home, pattern, damage):
    use_everything(Store())
    [path] = home.glob(pattern)
    path.write_bytes(damage)
    store = Store()
    use_everything(store, 2)
    games = (1 if "unfinished" in pattern else 2, 1 if "games" in pattern else 2)
    assert look_at_everything(store) == (2, "2", 2, *games, 2)
    assert files_in(home / "damaged") == {f"1-{path.name}": damage}
    [notice] = store.take_notices()
    assert f"{path.name} is damaged (the file " in notice


def test_a_second_damaged_file_does_not_replace_the_first(home):
    home.mkdir()
    for damage in (b"", b"{"):
        (home / "last-table.json").write_bytes(damage)
        assert Store().load_last_table() is None
    assert files_in(home / "damaged") == {"1-last-table.json": b"", "2-last-table.json": b"{"}


def test_a_save_with_an_illegal_action_says_which_and_is_kept_aside(home):
    _, record = use_everything(Store())
    [path] = home.glob("unfinished/*.json")
    path.write_bytes(path.read_bytes().replace(b'"stand"', b'"stop"'))
    store = Store()
    with pytest.raises(InputError, match="action 2 is illegal"):
        store.resume(record.id)
    assert (store.unfinished(), list(files_in(home / "damaged"))) == ([], [f"1-{path.name}"])


@pytest.mark.parametrize("pattern", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(home, pattern):
    use_everything(Store())
    [path] = home.glob(pattern)
    newer = b"format = 2" if path.suffix == ".toml" else b'{"format": 2}'
    path.write_bytes(newer)
    store = Store()
    use_everything(store, 2)
    use_everything(store, 3)
    games = (2 if "unfinished" in pattern else 3, 2 if "games" in pattern else 3)
    assert look_at_everything(store) == (3, "3", 3, *games, 3)
    assert path.read_bytes() == newer and not (home / "damaged").exists()
    [notice] = store.take_notices()
    assert f"{path.name} is from a newer version" in notice


def test_a_past_game_that_could_not_be_read_for_a_while_is_counted_later(home):
    use_everything(Store())
    (home / "statistics.json").unlink()
    [path] = home.glob("games/*.json")
    sound = path.read_bytes()
    path.write_bytes(b'{"format": 2}')
    assert Store().statistics().players == {}
    path.write_bytes(sound)
    assert Store().statistics().players["Zoë"].wins == 1


@pytest.mark.parametrize(
    ("code", "why"),
    [(errno.EROFS, "read-only"), (errno.ENOSPC, "full"), (errno.EACCES, "permission denied")],
)
def test_a_folder_that_refuses_writes_gives_one_notice_and_play_goes_on_in_memory(home, code, why):
    use_everything(Store())
    before, store = files_in(home), Store()
    with pytest.MonkeyPatch.context() as patch:
        refuse_writes(patch, code)
        finished, unfinished = use_everything(store, 2)
        assert look_at_everything(store) == (2, "2", 2, 2, 2, 2)
        assert (store.load_game(finished.id), store.resume(unfinished.id)) == (finished, unfinished)
        assert (store.past_count(), store.past_games(1, 9)[0].ladder) == (2, "1")
        store.delete_rule_set("ours")
        assert store.rule_sets() == {}
        assert why in store.flush()
    [notice] = store.take_notices()
    assert why in notice and files_in(home) == before
    assert store.flush() is None
    assert Store().statistics().players["Zoë"].wins == store.statistics().players["Zoë"].wins == 2


def test_a_file_in_place_of_the_folder(home):
    home.write_text("mine")
    store = Store()
    use_everything(store)
    assert look_at_everything(store) == (1, "1", 1, 1, 1, 1)
    assert (len(store.take_notices()), home.read_text()) == (1, "mine")


def test_a_write_that_fails_halfway_leaves_the_old_file_and_no_litter(home):
    Store().save_settings(Settings(volume=1))
    before = files_in(home)

    with full_disk(room=20):
        Store().save_settings(Settings(volume=2))
    assert files_in(home) == before


class Killed(BaseException):
    pass


@pytest.mark.parametrize("fault", [Killed(), OSError(errno.EIO, "I/O error")], ids=repr)
@pytest.mark.parametrize("failing_step", range(3))
def test_a_result_counts_once_whichever_step_of_filing_fails(fault, failing_step):
    store, record, steps = Store(), won(), count()
    store.save_game(record)
    store.flush()

    def failing(real):
        def step(*arguments):
            if current_thread() is main_thread() and next(steps) == failing_step:
                raise fault
            return real(*arguments)

        return step

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", failing(Path.replace))
        try:
            store.finish_game(record)
        except Killed:
            pass
        else:
            assert (store.past_count(), store.statistics().players["Zoë"].wins) == (1, 1)
            assert store.flush() is None
    assert next(steps) > failing_step
    store._games._locks.release(record.id)  # As the end of its process would.
    for later in (Store(), Store()):
        assert (later.unfinished(), later.past_count()) == ([], 1)
        assert later.statistics().players["Zoë"].wins == 1


def test_a_real_process_killed_at_random_moments_loses_nothing(home):
    assert survive_kills(home, kills=4, seed=1)["kills"] == 4
