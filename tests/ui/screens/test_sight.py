"""Larger text and other languages, as a player finds and uses them."""

import re
from random import Random

import pygame
import pytest

from bsgame.catalogues import LANGUAGES
from bsgame.core import Rules
from bsgame.model.settings import Shout
from bsgame.storage.store import Store
from bsgame.text.shouts import game_title
from bsgame.text.title import MOTTO
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_paragraph
from tests.ui.menus import click, pad_routes
from tests.ui.people import MousePlayer, play_to_the_end
from tests.ui.rig import LAPTOP, layout_faults, open_app
from tests.ui.tables import table_for


def height_of(driver, words):
    frame = driver.app.frame
    return next(line.box.h for line in frame.written if line.text == words) * frame.scale


def test_the_first_screen_of_all_leads_to_text_of_twice_the_size():
    click(driver := open_app(LAPTOP, tutorial_offered=False), "sight")
    before = height_of(driver, "High contrast")
    click(driver, "text_size.3")
    assert height_of(driver, "High contrast") == pytest.approx(2 * before, abs=1)
    assert Store().load_settings().text_size == 200
    assert not any(control.role is Role.SCROLL_BAR for control in driver.app.frame.added)


def test_each_language_is_offered_under_its_own_name():
    click(driver := open_app(), "sight")
    assert {"English", "Español", "Français", "Deutsch", "Русский"} <= set(driver.texts())
    click(driver, "language.3")
    assert Store().load_settings().language == "de"
    click(driver, "language.0")
    assert driver.app.scene.controls.all["language.0"].selected


def files_after_a_game(folder, language, monkeypatch):
    """By kind, with the game's id and its times blanked."""
    monkeypatch.setenv("BSGAME_HOME", str(folder))
    driver = open_app(language=language)
    start_table(driver.app, table_for(3, rules=Rules(play_limit=20)), seed=3)
    driver.step()
    play_to_the_end(MousePlayer(driver), Random(3))
    driver.app.store.flush()
    (game,) = driver.app.store.past_games()
    passing = rf'{game.id}|"(started|saved)": [^,}}]+'
    return {
        path.relative_to(folder).parts[0]: re.sub(passing, "", path.read_text("utf-8"))
        for path in folder.rglob("*.json")
    }


def test_a_game_leaves_the_same_files_in_any_language(tmp_path, monkeypatch):
    english, russian = (files_after_a_game(tmp_path / c, c, monkeypatch) for c in ("en", "ru"))
    assert {"games", "statistics.json", "people.json", "heard.json"} <= set(english)
    assert russian == english


@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (2560, 1080), (640, 1024)])
def test_the_largest_text_fits_a_window_of_any_shape(size):
    driver = open_app(size, text_size=200, reduced_motion=True)
    assert driver.app.frame.zoom == 2 and layout_faults(driver) == []


@pytest.mark.parametrize("text_size", [120, 200])
@pytest.mark.parametrize(
    "way", [(), ("settings",), ("sight",), ("setup",), ("setup", "seat.1"), ("setup", "edit")]
)
def test_a_gamepad_reaches_every_control_of_an_enlarged_menu(way, text_size):
    click(driver := open_app(text_size=text_size, reduced_motion=True), *way)
    driver.wait()
    controls = driver.app.scene.controls
    usable = (c for c in controls.all.values() if c.focusable and c.enabled)
    wanted = {control.id for control in usable if control.role is not Role.SCROLL_BAR}
    assert wanted - pad_routes(controls).keys() == set()


def test_enlarged_text_that_is_squeezed_back_down_is_a_fault():
    class Squeezed(Scene):
        def draw(self, ui):
            width = ui.text_width("On one line") * 0.78
            ui.text("On one line", Box(0, 0, width, 30))
            fitted_paragraph(ui, "Too low", Box(0, 40, 300, 20), Size.BODY)

    driver = open_app(LAPTOP, text_size=200)
    driver.app.push(Squeezed(driver.app))
    driver.step()
    assert [fault.split()[0] for fault in layout_faults(driver)] == ["shrunk", "shrunk"]


def test_a_control_drawn_at_another_zoom_is_dragged_in_its_own_units():
    points = []

    class Unzoomed(Scene):
        def draw(self, ui):
            with ui.zoomed(1):
                ui.add(Control("pad", Box(900, 600, 100, 100), label="Pad", on_drag=points.append))

    driver = open_app((1280, 800), text_size=200)
    driver.app.push(Unzoomed(driver.app))
    driver.click("pad")
    assert points == [(950, 650)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_of_the_game_hangs_over_the_motto(language):
    driver = open_app(reduced_motion=True)
    for name in Shout:
        driver.app.change_settings(language=language, shout=name)
        driver.step()
        frame = driver.app.frame
        motto = next(line.box for line in frame.written if line.text == MOTTO())
        letters = (s for s in frame.sprites if s.picture and s.picture.arguments)
        shadow = next(s for s in letters if s.picture.arguments[0] == game_title(name))
        ink = shadow.picture.surface.get_bounding_rect()
        assert shadow.y + ink.bottom <= frame.px(motto.top) + 2, name


def test_the_keys_bring_each_control_of_an_enlarged_page_into_sight():
    click(driver := open_app(LAPTOP, text_size=200), "settings")
    controls, reached = driver.app.scene.controls, set()
    while controls.focus not in reached:
        reached.add(controls.focus)
        driver.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, scancode=0)
        driver.post(pygame.KEYUP, key=pygame.K_TAB, mod=0, scancode=0)
        focused = controls.focused
        assert (focused.pane or driver.app.frame.bounds).contains(focused.box)
    assert {"sight", "keys", "full_screen"} <= reached
