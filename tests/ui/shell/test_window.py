"""The real window, on a real X display."""

import os
import subprocess
import sys

import pytest

from tests.desktop import FROM_SOURCE, PATIENCE, missing_tools, open_desktop, wait_for
from tests.player import Player

BROKEN_GAME = """
from bsgame.cli import main
from bsgame.ui.screens.table.scene import TableScene

TableScene.update = lambda scene, seconds: 1 / 0
raise SystemExit(main(["--bots", "2"]))
"""


@pytest.fixture
def desktop():
    if missing := missing_tools():
        reason = f"the real window is tested with {', '.join(missing)}, which is not installed"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    with open_desktop() as opened:
        yield opened


def test_it_takes_a_click_a_resize_a_card_and_a_key(desktop, home, tmp_path):
    home.mkdir()
    (home / "settings.toml").write_text('pace = "fast"\n')
    with desktop.running(FROM_SOURCE) as game:
        player = Player(desktop.window(), home, tmp_path)
        player.click("skip", then="play")
        player.resize((1100, 700))
        player.click("play")
        (play, *_) = player.play_until("a play", player.own_plays)
        player.key("escape")
        player.click("quit")
        assert game.wait(PATIENCE) == 0
    (record,) = player.games().values()
    assert play in record["actions"]
    assert play["count"] == len(play["cards"]) == 1


def test_a_crash_shows_a_box_until_it_is_dismissed(desktop, home):
    with desktop.running([sys.executable, "-c", BROKEN_GAME], stderr=subprocess.PIPE) as game:
        wait_for("the box", lambda: any(box.h < 500 for box in desktop.windows().values()))
        wait_for("its words", desktop.middle_is_lit)
        (log,) = home.glob("logs/*.log")
        assert "ZeroDivisionError" in log.read_text()
        assert game.poll() is None
        wait_for("the end", lambda: desktop.press_in_any_window("Return") or game.poll(), pause=0.3)
        assert game.returncode == 1
        assert b"Traceback" not in game.stderr.read()
