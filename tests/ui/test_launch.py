"""The self-test, and what happens when the game cannot start or go on."""

import os
import shutil
import subprocess
import sys
import tempfile

import pytest

from bsgame import cli, crash, resources
from bsgame.core import InputError, Played
from bsgame.storage.record_file import record_to_json
from bsgame.storage.store import Store
from bsgame.ui import launch
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.app import App
from tests.storage.records import begun

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(launch, "show_error", shown.append)
    return shown


@pytest.fixture
def assets(tmp_path, monkeypatch):
    copy = shutil.copytree(resources.asset_path(), tmp_path / "assets")
    shutil.copy(resources.asset_path().with_name("LICENSE"), tmp_path)
    monkeypatch.setattr(resources, "_assets", lambda: copy)
    return copy


def break_the_table(monkeypatch, error):
    """It fails once a move has been made."""
    working = TableScene.update

    def update(scene, seconds):
        if any(isinstance(event, Played) for event in scene.match.view.history):
            raise error
        return working(scene, 60)

    monkeypatch.setattr(TableScene, "update", update)


def without_display(*words):
    environment = {name: value for name, value in os.environ.items() if name not in NO_DISPLAY}
    command = [sys.executable, *words]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_the_self_test_needs_no_display_and_leaves_the_data_folder_alone(home):
    done = without_display("-m", "bsgame", "--self-test")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("The self-test passed")
    assert not home.exists()


@pytest.mark.parametrize(
    "name",
    [
        "sounds/win-1.wav",
        "voices/sly.zip",
        "music/lounge.zip",
        "cards/parts.svg",
        "characters/sly.toml",
    ],
)
def test_the_self_test_names_a_damaged_asset(assets, capsys, name):
    (assets / name).write_text("damaged")
    assert launch.self_test() == 1
    assert name.partition("/")[2] in capsys.readouterr().err


def test_with_no_streams_the_self_test_names_a_missing_asset_in_a_box(assets, boxes, monkeypatch):
    (assets / "sounds" / "flip-2.wav").unlink()
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert cli.main(["--self-test"]) == 1
    (box,) = boxes
    assert "loading the sound flip-2.wav" in box


def test_the_self_test_reports_a_broken_screen(monkeypatch, capsys):
    break_the_table(monkeypatch, KeyError("seat"))
    assert launch.self_test() == 1
    assert "KeyError: 'seat'" in capsys.readouterr().err


@pytest.mark.parametrize("error", [ZeroDivisionError("Zoë {0}"), InputError("Zoë {0}")])
def test_a_crash_is_logged_and_shown_and_the_game_can_go_on(
    boxes, home, monkeypatch, capsys, error
):
    break_the_table(monkeypatch, error)
    assert cli.main(["--humans", "0", "--bots", "3"]) == 1
    (log,), (box,) = home.glob("logs/*"), boxes
    assert str(log) in box and "Continue" in box and "Zoë {0}" in box
    assert "in update" in log.read_text(encoding="utf-8")
    (line,) = capsys.readouterr().err.splitlines()
    assert str(log) in line
    store = Store()
    (game,) = store.unfinished()
    assert len(store.resume(game.id).table.seats) == 3


def test_play_sits_down_and_saves_a_new_game_and_leaves_the_file_alone(tmp_path, monkeypatch):
    record, scenes = begun(), []
    path = tmp_path / "game.json"
    path.write_text(text := record_to_json(record), "utf-8")
    monkeypatch.setattr(App, "run", lambda app: (scenes.append(app.scene), app.close()))
    assert cli.main(["play", str(path)]) == 0
    assert [type(scene) for scene in scenes] == [TableScene]
    (game,) = Store().unfinished()
    assert (game.practice, game.plays, path.read_text("utf-8")) == (True, 1, text)
    assert game.id != record.id


def test_an_unattended_command_waits_on_no_box(boxes, home, monkeypatch):
    monkeypatch.setattr("bsgame.bots.simulation.batches.simulate", lambda *arguments: 1 / 0)
    assert cli.main(["simulate", "--seats", "honest,honest"]) == 1
    assert boxes == []
    assert len(list(home.glob("logs/*"))) == 1


def test_a_log_falls_back_on_the_temporary_folder_and_then_on_nothing(home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be")
    error = ValueError("half a letter: \udc80")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    first, second = crash.write_log(error), crash.write_log(error)
    assert first != second and first.parent == tmp_path
    assert "half a letter" in first.read_text(encoding="utf-8")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert crash.write_log(error) is None
    assert "No log" in crash.apology(error, None)


@only_on_linux
def test_no_display_is_one_line():
    done = without_display("-m", "bsgame")
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert "needs a display" in line


@only_on_linux
def test_a_box_with_no_display_and_odd_text_does_not_raise():
    code = r"from bsgame.ui.launch import show_error; show_error('a\0b\udc80')"
    assert without_display("-c", code).returncode == 0
