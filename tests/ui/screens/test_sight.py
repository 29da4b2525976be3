"""Larger text and other languages, as a player finds and uses them."""

import pygame
import pytest

from bsgame.storage.store import Store
from bsgame.ui.toolkit.control import Role
from tests.ui.menus import click
from tests.ui.rig import LAPTOP, layout_faults, open_app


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


@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (2560, 1080), (1080, 1920)])
def test_the_way_there_is_clear_of_the_shelf_in_any_window(size):
    driver = open_app(size, reduced_motion=True)
    assert driver.has("sight") and layout_faults(driver) == []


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
