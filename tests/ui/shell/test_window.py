"""The real window, on a real X display."""

import json
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tests.desktop import FROM_SOURCE, PATIENCE, needs, open_desktop, wait_for
from tests.player import Player

RETURNING = "tutorial_offered = true\n"
BROKEN_GAME = """
from bsgame.cli import main
from bsgame.ui.screens.table.scene import TableScene

TableScene.update = lambda scene, seconds: 1 / 0
raise SystemExit(main(["--bots", "2"]))
"""
TWO_FRAMES = """
import time
from pygame import Rect
from bsgame.ui.shell.window import WindowScreen

screen = WindowScreen("parts")
screen.present([screen.surface.fill("red")])
screen.surface.fill("blue")
screen.present([Rect(-20, -20, 40, 40), Rect(100, 200, 30, 10)])
time.sleep(60)
"""


@pytest.fixture
def desktop():
    needs()
    with open_desktop() as opened:
        yield opened


@pytest.fixture
def managed(desktop):
    needs("openbox", "wmctrl")
    with desktop.managed():
        yield desktop


def store(home, name, text):
    home.mkdir(exist_ok=True)
    (home / name).write_text(text)


def close(desktop, game):
    desktop.tool("wmctrl", "-i", "-c", desktop.window().number)
    assert game.wait(PATIENCE) == 0


def at_the_title(desktop, home, tmp_path):
    player = Player(desktop.window(), home, tmp_path)
    player.see("play")
    return player


def test_it_takes_a_click_a_resize_a_card_and_a_key(desktop, home, tmp_path):
    home.mkdir()
    (home / "settings.toml").write_text('pace = "fast"\n')
    with desktop.running(FROM_SOURCE) as game:
        player = Player(desktop.window(), home, tmp_path)
        player.click("name.bullshit", then="skip")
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


def test_only_the_parts_that_changed_are_sent_to_the_display(desktop):
    with desktop.running([sys.executable, "-c", TWO_FRAMES]):
        window = desktop.window()

        def blue():
            return pygame.mask.from_threshold(window.picture(), "blue", (1, 1, 1))

        wait_for("the second frame", lambda: blue().get_at((129, 209)))
        assert blue().get_bounding_rects() == [(0, 0, 20, 20), (100, 200, 30, 10)]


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


def test_on_x11_it_draws_without_opengl_unasked(desktop, home, tmp_path):
    store(home, "settings.toml", RETURNING)
    with desktop.running(FROM_SOURCE) as game:
        at_the_title(desktop, home, tmp_path)
        assert "SDL_FRAMEBUFFER" not in Path(f"/proc/{game.pid}/environ").read_text()
        assert "libGL" not in Path(f"/proc/{game.pid}/maps").read_text()


def test_it_opens_where_it_was_left_and_tiles_at_960_wide(managed, home, tmp_path):
    store(home, "settings.toml", RETURNING)
    with managed.running(FROM_SOURCE) as game:
        window = at_the_title(managed, home, tmp_path).window
        managed.tool("wmctrl", "-i", "-r", window.number, "-e", "0,120,90,960,500")
        wait_for("a narrow window", lambda: window.place.size == (960, 500), patience=20)
        at_the_title(managed, home, tmp_path)
        left = window.place
        close(managed, game)
    for _ in range(2):
        with managed.running(FROM_SOURCE) as game:
            assert at_the_title(managed, home, tmp_path).window.place == left
            close(managed, game)


def test_a_maximised_window_opens_so_and_remembers_its_own_size(managed, home, tmp_path):
    def toggle(window, width):
        managed.tool(
            "wmctrl", "-i", "-r", window.number, "-b", "toggle,maximized_vert,maximized_horz"
        )
        wait_for(f"a width of {width}", lambda: window.place.w == width)

    store(home, "settings.toml", RETURNING)
    store(home, "window.json", json.dumps({"x": 50, "y": 60, "width": 900, "height": 600}))
    with managed.running(FROM_SOURCE) as game:
        toggle(at_the_title(managed, home, tmp_path).window, 1600)
        close(managed, game)
    with managed.running(FROM_SOURCE) as game:
        window = managed.window()
        wait_for("a maximised window", lambda: window.place.w == 1600)
        at_the_title(managed, home, tmp_path)
        toggle(window, 900)


def test_a_window_left_on_a_display_that_has_gone_comes_back(desktop, home, tmp_path):
    store(home, "settings.toml", RETURNING)
    store(home, "window.json", json.dumps({"x": 4000, "y": -900, "width": 3000, "height": 1800}))
    with desktop.running(FROM_SOURCE):
        place = at_the_title(desktop, home, tmp_path).window.place
        assert pygame.Rect(0, 0, 1600, 900).contains(place)


def test_full_screen_comes_and_goes_and_is_not_taken_for_the_windows_place(managed, home, tmp_path):
    store(home, "settings.toml", RETURNING)
    with managed.running(FROM_SOURCE) as game:
        window = at_the_title(managed, home, tmp_path).window
        before = window.place
        window.key("F11")
        wait_for("the setting", lambda: "screen = true" in (home / "settings.toml").read_text())
        assert at_the_title(managed, home, tmp_path).window.place == (0, 0, 1600, 900)
        close(managed, game)
    with managed.running(FROM_SOURCE):
        window = managed.window()
        wait_for("full screen", lambda: window.place.size == (1600, 900))
        at_the_title(managed, home, tmp_path)
        window.key("F11")
        wait_for("the window", lambda: window.place.size == before.size)


def test_full_screen_that_nobody_grants_leaves_the_whole_game_in_its_window(
    desktop, home, tmp_path
):
    """With no window manager, the request goes unanswered and SDL believes it granted."""
    store(home, "settings.toml", RETURNING + "full_screen = true\n")
    with desktop.running(FROM_SOURCE):
        assert at_the_title(desktop, home, tmp_path).window.place.w < 1600
    assert "full_screen = true" in (home / "settings.toml").read_text()
