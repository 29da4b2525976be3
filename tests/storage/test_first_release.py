"""Both ways between this release and the first: its data folder here, and our saves there."""

import io
import json
import shutil
import subprocess
import sys
import zipfile
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from bsgame.core import Rules
from bsgame.model.people import Person
from bsgame.model.settings import Pace, Settings
from bsgame.storage.record_file import record_to_json
from bsgame.storage.store import Store
from bsgame.ui.screens.table.scene import TableScene
from tests.storage.records import EXAMPLES, begun, files_in, holds, random_record
from tests.ui.menus import click
from tests.ui.rig import open_app

FIRST_RELEASE = "94176de"
# Made by working that release's screens with input events: four games, a rule set and settings.
PLAYED = EXAMPLES.parent / "played-in-the-first-release"
READ_EVERYTHING = """
import json, bsgame
from bsgame.storage.store import Store
store = Store()
print(json.dumps({
    "code": bsgame.__file__,
    "volume": store.load_settings().volume,
    "packs": [store.load_last_table().rules.packs, store.rule_sets()["ours"].packs],
    "unfinished": {game.id: len(store.resume(game.id).actions) for game in store.unfinished()},
    "past": {game.id: len(store.load_game(game.id).actions) for game in store.past_games()},
    "games": store.statistics().players["Zoë"].games,
    "notices": store.take_notices(),
}))
"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    """A folder with its code, from this repository's history."""
    command = ["git", "archive", "--format=zip", FIRST_RELEASE, "bsgame", "assets/characters"]
    root = Path(__file__).parents[2]
    done = shutil.which("git") and subprocess.run(command, cwd=root, capture_output=True)
    if not done or done.returncode:
        pytest.skip("this copy has no git history that reaches the first release")
    folder = tmp_path_factory.mktemp("first-release")
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
    return folder


def without(document, *keys):
    return {key: value for key, value in document.items() if key not in keys}


@pytest.mark.parametrize("rebuilt", [False, True])
def test_a_folder_that_was_played_there_opens_whole(home, rebuilt):
    shutil.copytree(PLAYED, home)
    if rebuilt:
        (home / "statistics.json").unlink()
    store, rules = Store(), Rules(aside=32, passing="when_void")
    assert store.load_settings() == Settings(
        Pace.FAST, 5, four_colour=True, tutorial_offered=True, keys={"call": "x"}
    )
    assert (store.rule_sets(), store.load_last_table().rules) == ({"Zoë’s night": rules}, rules)
    games = [*store.unfinished(), *store.past_games()]
    assert [game.plays for game in games] == [2, 6, 19, 25]
    for game in games:
        [path] = PLAYED.glob(f"*/*{game.id}.json")
        read = json.loads(record_to_json(store.load_game(game.id)))
        assert read == without(json.loads(path.read_bytes()), "progress")
    statistics = json.loads(json.dumps(asdict(store.statistics())))
    stored = json.loads((PLAYED / "statistics.json").read_bytes())
    if rebuilt:
        # That release placed the player above a bot who had only called the last play.
        stored["players"]["You"]["recent"][1]["place"] = 4
    assert holds(statistics, without(stored, "format"))
    own = statistics["players"]["You"]
    assert own["manners"] == stored["notebook"]
    # What that release never counted is known only from the games themselves.
    assert bool(own["acquaintances"]) == rebuilt
    assert store.take_notices() == []
    made = ("statistics.json", "people.json")
    assert without(files_in(home), *made) == without(files_in(PLAYED), *made)


def test_its_unfinished_game_goes_on_at_the_table(home):
    shutil.copytree(PLAYED, home)
    click(driver := open_app(), "continue", "game.1")
    assert isinstance(driver.app.scene, TableScene)
    assert driver.app.scene.match.view.last_claim.number == 6


def test_classic_games_and_everything_else_saved_now_open_there(first_release):
    click(driver := open_app(hand_over_taught=False), "setup", "deal")
    match, store = driver.app.scene.match, driver.app.store
    driver.wait(8)
    driver.app.close()
    store.finish_game(finished := random_record(1, Rules(), 4))
    store.save_game(given_up := begun())
    store.abandon(given_up.id)
    with store.changing_people() as people:
        people.people["Zoë"] = Person("Zed")
    store.save_rule_set("ours", Rules(packs=2))
    store.save_settings(replace(store.load_settings(), volume=5))
    assert store.flush() is None
    command = [sys.executable, "-c", READ_EVERYTHING]
    there = json.loads(subprocess.check_output(command, cwd=first_release))
    assert Path(there.pop("code")).resolve().is_relative_to(first_release.resolve())
    assert there == {
        "volume": 5,
        "packs": [1, 2],
        "unfinished": {match.game_id: len(store.load_game(match.game_id).actions)},
        "past": {game.id: len(game.actions) for game in (finished, given_up)},
        "games": 2,
        "notices": [],
    }
