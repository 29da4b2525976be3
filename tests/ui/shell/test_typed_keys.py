"""The [keys] of a settings file, as people type them."""

import shutil

import pygame
import pytest

from bsgame.ui.shell.commands import DEFAULT_KEYS, Command, Keymap, key_name
from tests.storage.records import EXAMPLES
from tests.ui.menus import shown
from tests.ui.rig import open_app


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def test_esc_and_a_capitalised_command_both_work(home):
    home.mkdir()
    shutil.copy(EXAMPLES.parent / "typed" / "keys.toml", home / "settings.toml")
    driver = open_app()
    assert driver.app.keymap.command_for("x") is Command.CALL
    driver.wait()
    driver.key("escape")
    assert "Leave the card room?" in shown(driver)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("ESC", pygame.K_ESCAPE),
        ("Enter", pygame.K_RETURN),
        (" ", pygame.K_SPACE),
        ("Space bar", pygame.K_SPACE),
        ("Left Arrow", pygame.K_LEFT),
        ("↑", pygame.K_UP),
        ("PageUp", pygame.K_PAGEUP),
        ("page_down", pygame.K_PAGEDOWN),
        ("Back Space", pygame.K_BACKSPACE),
        ("F2", pygame.K_F2),
        ("Del", pygame.K_DELETE),
        ("Keypad 5", pygame.K_KP_5),
        ("-", pygame.K_MINUS),
        ("É", ord("é")),
    ],
)
def test_a_key_is_known_by_what_people_call_it(typed, key):
    keymap = Keymap({"Select-Due": typed})
    assert keymap.command_for(key_name(pygame.Event(pygame.KEYDOWN, key=key))) == "select_due"
    assert keymap.faults == []


def test_a_line_that_means_nothing_is_named_kills_no_key_and_is_passed_on():
    keys = {"back": "escpe", "hint": "", "wave": "w"}
    driver = open_app(keys=keys)
    assert (driver.app.keymap.keys, driver.app.keymap.changes()) == (DEFAULT_KEYS, keys)
    told = " ".join(driver.app.notices.waiting)
    assert "back cannot be 'escpe'" in told and "unknown command 'wave'" in told


def test_one_key_typed_for_two_commands_stays_with_the_first_and_is_named():
    keymap = Keymap({"call": "x", "hint": "X"})
    assert (keymap.keys["call"], keymap.keys["hint"]) == ("x", DEFAULT_KEYS["hint"])
    assert keymap.faults == ["hint cannot have the same key as call"]
