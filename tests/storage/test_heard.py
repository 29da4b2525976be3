import pytest

from bsgame.storage.heard_file import HEARD, MOST_GAMES, MOST_LINES
from bsgame.storage.store import Store
from tests.storage.records import put


def test_only_the_latest_games_are_kept_and_a_resumed_one_is_the_latest():
    for game in (*range(MOST_GAMES + 5), 9):
        Store().save_heard(f"game {game}", [f"line {n}" for n in range(MOST_LINES + 1)])
    heard = Store().load_heard()
    assert (len(heard), next(iter(heard)), list(heard)[-1]) == (MOST_GAMES, "game 5", "game 9")
    assert len(heard["game 9"]) == MOST_LINES


def test_two_copies_keep_each_others_games():
    one, other = Store(), Store()
    one.save_heard("a", ["1"])
    other.save_heard("b", ["2"])
    one.save_heard("a", ["1", "3"])
    assert Store().load_heard() == {"b": ["2"], "a": ["1", "3"]}


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "\0\0\0", '{"games": 3}', '{"format": 1, "games": {"a": 1, "b": [2, []]}}'],
)
def test_a_damaged_file_costs_only_what_it_held(home, text):
    put(home / HEARD, text)
    store = Store()
    assert not any(store.load_heard().values())
    store.save_heard("c", ["1"])
    assert (store.flush(), store.take_notices()) == (None, [])
    assert Store().load_heard()["c"] == ["1"]


def test_a_later_releases_file_is_left_alone(home):
    put(home / HEARD, text := '{"format": 2}')
    Store().save_heard("a", ["1"])
    assert (home / HEARD).read_text() == text
