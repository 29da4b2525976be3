"""Files that people copy into the data folder, and files from a later release."""

import json
import shutil
from dataclasses import dataclass, replace

import pytest

from bsgame.core import Rules, Stand
from bsgame.storage import record_file, statistics_file
from bsgame.storage.record_file import record_to_json
from bsgame.storage.store import Store
from bsgame.storage.values import read_fields, written_fields
from tests.games import play
from tests.storage.records import begun, extended, files_in, put, won

PLACES = ["friend.json", "games/friend.json", "games/abc (1).json", "games/0000001-x.json"]
PLACES += ["unfinished/friend.json", "unfinished/abc (1).json", "unfinished/Zoë’s game.v2.JSON"]
PLACES += ["games/games/0000001-x.json", "unfinished/unfinished/friend.json"]


def totals():
    """Unfinished games, past games and wins, as a fresh launch finds them."""
    store = Store()
    wins = sum(player.wins for player in store.statistics().players.values())
    assert store.take_notices() == []
    return len(store.unfinished()), len(store.past_games(0, 99)), wins


def left(record):
    (store := Store()).save_game(record)
    store.release(record.id)
    store.flush()
    return record


def played(folder, games):
    store = Store(folder)
    for _ in range(games):
        store.finish_game(won())
    store.flush()


def edited(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


@pytest.mark.parametrize("with_id", [True, False])
@pytest.mark.parametrize("place", PLACES)
def test_a_record_copied_in_anywhere_is_listed_and_counted_once(home, place, with_id):
    played(home, 1)
    put(home / place, record_to_json(won() if with_id else replace(won(), id=None)))
    assert totals() == totals() == (0, 2, 2)


@pytest.mark.parametrize("with_id", [True, False])
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("finish", [True, False])
def test_an_unfinished_one_can_be_played_to_its_end_or_abandoned(home, place, with_id, finish):
    put(home / place, record_to_json(begun() if with_id else replace(begun(), id=None)))
    assert totals() == (1, 0, 0)
    [game] = (store := Store()).unfinished()
    store.finish_game(won(store.resume(game.id))) if finish else store.abandon(game.id)
    assert totals() == (0, 1, finish)


@pytest.mark.parametrize("with_id", [True, False])
def test_many_copies_of_one_game_count_once(home, with_id):
    text = record_to_json(won() if with_id else replace(won(), id=None))
    for place in {*PLACES} - {"games/0000001-x.json"}:
        put(home / place, text)
    assert totals() == (0, 1, 1)
    assert (home / "friend.json").read_text("utf-8") == text


def test_of_two_copies_of_a_save_the_later_stands_and_two_that_parted_both_do(home):
    record = left(begun())
    later = extended(record, play(1, "3D", "3"))
    put(home / "unfinished" / "copy (1).json", record_to_json(later))
    put(home / "unfinished" / "copy (2).json", record_to_json(record))
    assert [Store().load_game(game.id) for game in Store().unfinished()] == [later]
    parted = extended(record, play(1, "9D", "3"), Stand())
    put(home / "unfinished" / "copy (3).json", record_to_json(parted))
    found = {Store().load_game(game.id).actions for game in Store().unfinished()}
    assert found == {later.actions, parted.actions}


def test_other_json_at_the_top_is_none_of_our_business(home):
    put(home / "shopping.json", '{"deal": "two for one"')
    assert (totals(), list(files_in(home))) == ((0, 0, 0), ["shopping.json"])


@pytest.mark.parametrize("deleted", [0, 1])
@pytest.mark.parametrize("by_number", [False, True], ids=["this release", "the first release"])
def test_two_folders_of_games_merge(home, tmp_path, by_number, deleted):
    played(home, 3)
    played(tmp_path / "other", 2)
    if by_number:
        edited(home / "statistics.json", lambda document: document.pop("counted"))
    for path in sorted(home.glob("games/*"))[3 - deleted :]:
        path.unlink()
    shutil.copytree(tmp_path / "other" / "games", home / "games", dirs_exist_ok=True)
    assert totals() == totals() == (0, 5 - deleted, 5)


def test_one_game_under_two_numbers_counts_once(home):
    played(home, 1)
    [path] = home.glob("games/*")
    shutil.copy(path, path.with_name(path.name.replace("0000001", "0000007")))
    assert totals() == (0, 1, 1)


def test_counting_goes_a_game_at_a_time_and_keeps_its_place(home):
    played(home, 6)
    (home / "statistics.json").unlink()
    played(home, 1)
    steps = Store().counting()
    assert [next(steps) for _ in range(3)] == [0, 1 / 7, 2 / 7]
    steps.close()
    assert (len(list(Store().counting())), totals()) == (5, (0, 7, 7))


def test_two_rule_files_with_one_name_are_two_sets(home):
    for packs in (2, 3):
        put(home / "rules" / f"{packs}.toml", f'name = "Ours"\npacks = {packs}')
    assert Store().rule_sets() == {"Ours": Rules(packs=2), "Ours (2)": Rules(packs=3)}
    Store().delete_rule_set("Ours")
    assert Store().rule_sets() == {"Ours": Rules(packs=3)}


def test_adding_a_rule_set_replaces_none_and_repeats_none():
    added = [("Ours", 2), ("Ours", 2), ("ours", 3), ("Classic", 2), (" ", 4)]
    names = [Store().add_rule_set(name, Rules(packs=packs)) for name, packs in added]
    assert names == ["Ours", "Ours", "ours (2)", "Classic (2)", "Unnamed rules"]
    assert len(Store().rule_sets()) == 4


@pytest.mark.parametrize(
    "change",
    [
        lambda document: document["rules"].update(moonshine=True),
        lambda document: document["rules"].update(sequence="sideways"),
        lambda document: document["actions"].append({"do": "wink"}),
        lambda document: document["actions"][0].update(manner="sly"),
    ],
    ids=["rule", "value", "action", "manner"],
)
def test_a_save_with_a_word_from_a_later_release_is_left_alone(home, change):
    record = left(begun())
    edited(home / "unfinished" / f"{record.id}.json", change)
    before, store = files_in(home), Store()
    store.unfinished()
    with pytest.raises(ValueError, match="cannot be opened"):
        store.resume(record.id)
    [notice] = store.take_notices()
    assert "may be from a newer version" in notice and files_in(home) == before


def test_a_last_table_with_a_later_rule_is_never_written_over(home):
    text = '{"seats": [{}, {}], "rules": {"moonshine": true}}'
    path, store = put(home / "last-table.json", text), Store()
    store.save_last_table(table := begun().table)
    assert (store.flush(), store.load_last_table(), path.read_text()) == (None, table, text)


def test_unknown_keys_outlive_the_rewriting_of_every_json_file(home):
    def parts(document):
        inner = [document.get("options"), document.get("players", {}).get("Zoë")]
        lists = [document.get(key, [None])[0] for key in ("seats", "actions")]
        return [part for part in (document, *inner, *lists) if part is not None]

    played(home, 1)
    Store().save_last_table((record := left(begun())).table)
    for path in [*home.glob("*.json"), *home.glob("unfinished/*.json")]:
        edited(path, lambda document: [part.update(later=['"é']) for part in parts(document)])
    store = Store()
    store.save_last_table(replace(record.table, ladder="other"))
    store.finish_game(won(store.resume(record.id)))
    for path in [*home.glob("*.json"), *home.glob("games/0000002*.json")]:
        assert all(part["later"] == ['"é'] for part in parts(json.loads(path.read_bytes()))), path
    assert totals() == (0, 2, 2)


def test_each_kind_of_file_has_its_own_format_number(home, monkeypatch):
    monkeypatch.setattr(statistics_file, "STATISTICS_FORMAT", 3)
    monkeypatch.setattr(record_file, "RECORD_FORMAT", 2)
    played(home, 1)
    Store().save_last_table(begun().table)
    assert [json.loads(data)["format"] for _, data in sorted(files_in(home).items())] == [2, 1, 3]


def test_a_field_is_read_by_its_annotation_and_written_only_when_it_is_not_the_default():
    @dataclass
    class Later:
        shy: bool = False
        seed: int | None = None
        place: tuple[int, ...] = ()

    assert written_fields(Later()) == {}
    later = Later(True, -(10**90), (1, -2))
    assert Later(**read_fields(Later, written_fields(later))) == later
