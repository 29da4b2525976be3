"""What the screens do about files: code that one names, a full disk, rule files and counting."""

import json
import sys
from dataclasses import replace

import pygame
import pytest

from bsgame.core import Rules
from bsgame.match.practice import practice_from
from bsgame.model.seating import first_table
from bsgame.model.table import Player, Table
from bsgame.storage.record_file import parse_record
from bsgame.storage.store import Store
from bsgame.ui.screens.common import counting
from bsgame.ui.screens.table.bot_trial import BotTrialScene
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import _show_result, sit_down, start_table
from bsgame.ui.screens.title.opened_file import open_file
from tests.desktop import wait_for
from tests.storage.records import EXAMPLES, files_in, full_disk, put, won
from tests.ui.menus import click, leave_unfinished, shown
from tests.ui.rig import open_app

MODULE = """
from bsgame.bots.baselines import BASELINES
factory = BASELINES["honest"]
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses the XDG folders and opener")


def visited(bot="visitor:factory", **more):
    seats = [{"name": "North"}, {"name": "Sly", "bot": bot, "face": "sly", **more}]
    return json.dumps(
        {"seats": seats, "deal": {"hands": [["2C", "10H"], ["3D", "KS"]], "first": 0}}
    )


@pytest.fixture
def visitor(tmp_path, monkeypatch):
    """A bot in the current folder. Gives whether it has been imported."""
    monkeypatch.chdir(tmp_path)
    put(tmp_path / "visitor.py", f"open('imported', 'w').close()\n{MODULE}")
    return (tmp_path / "imported").exists


def say_yes(driver):
    click(driver, "answer.0")
    wait_for("the import", lambda: driver.step() or not isinstance(driver.app.scene, BotTrialScene))


def by_continue(home, text):
    put(home / "unfinished" / "visitor.json", text)
    click(driver := open_app(), "continue")
    return driver


def by_the_last_table(home, text):
    put(home / "last-table.json", text)
    click(driver := open_app(), "play")
    return driver


def by_setting_up(home, text):
    put(home / "last-table.json", text)
    click(driver := open_app(), "setup", "deal")
    return driver


def by_practice(home, text):
    sit_down((driver := open_app()).app, practice_from(parse_record(text)))
    return driver


WAYS = [by_continue, by_the_last_table, by_setting_up, by_practice]


def bots(driver):
    assert isinstance(driver.app.scene, TableScene), shown(driver)
    return [(player.bot, player.level) for player in driver.app.scene.match.table.seats[1:]]


@pytest.mark.parametrize("way", WAYS)
def test_a_module_in_a_file_is_named_in_a_question_to_which_enter_is_no_yes(home, visitor, way):
    driver = way(home, visited())
    assert "the Python module visitor" in shown(driver)
    driver.wait()
    driver.key("return")
    assert (bots(driver), visitor()) == ([("sly", "medium")], False)


@pytest.mark.parametrize("way", WAYS)
def test_a_yes_runs_it_and_lasts_for_a_rematch_but_not_for_continue(home, visitor, way):
    say_yes(driver := way(home, visited()))
    assert (bots(driver), visitor()) == ([("visitor:factory", None)], True)
    ended = won()
    _show_result(driver.app, None, replace(ended, table=driver.app.scene.match.table), {})
    driver.wait(5)
    click(driver, "rematch")
    assert bots(driver) == [("visitor:factory", None)]
    driver.app.home()
    click(driver, "continue", "game.0")
    assert "the Python module visitor" in shown(driver)


def test_closing_the_question_runs_nothing_and_leaves_the_game_as_it_was(home, visitor):
    driver = by_continue(home, text := visited())
    click(driver, "close")
    assert (visitor(), driver.has("continue"), len(Store().unfinished())) == (False, True, 1)
    assert (home / "unfinished" / "visitor.json").read_text() == text


def test_a_yes_to_one_bot_is_no_yes_to_another(visitor):
    seats = (Player("North"), Player("A", "random:Random"), Player("B", "visitor:factory"))
    start_table((driver := open_app()).app, Table(seats))
    say_yes(driver)
    assert "the Python module visitor" in shown(driver) and not visitor()


@pytest.mark.parametrize("bot", [" visitor:factory", "visitor:factory\n", "visitor：factory"])
def test_no_spelling_gets_past_the_question(home, visitor, bot):
    driver = by_continue(home, visited(bot))
    assert "Seat a character" in shown(driver) and not visitor()


def test_a_bot_typed_after_seats_needs_no_question(visitor):
    table = Table((Player("You"), Player("Visitor", "visitor:factory")))
    start_table((driver := open_app()).app, table, vouched_for=True)
    assert bots(driver) == [("visitor:factory", None)]


@pytest.mark.parametrize("abandon", [False, True])
def test_the_only_save_with_a_missing_module_can_be_resumed_or_abandoned(home, visitor, abandon):
    say_yes(driver := by_continue(home, visited("absent:factory")))
    assert "could not be imported" in shown(driver)
    if abandon:
        click(driver, "answer.0", "answer.0")
        assert (driver.has("continue"), Store().unfinished()) == (False, [])
    else:
        click(driver, "answer.1")
        assert bots(driver) == [("sly", "medium")]
        assert Store().load_game("visitor").table.seats[1].bot == "sly"


@pytest.mark.parametrize("way", WAYS)
def test_a_level_is_read_in_any_case(home, way):
    assert bots(way(home, visited("Sly", level="Hard"))) == [("sly", "hard")]


def test_a_wrong_level_is_named(home):
    driver = by_the_last_table(home, visited("sly", level="Expert"))
    assert bots(driver) == [("sly", "medium")] and "cannot be 'Expert'" in shown(driver)
    driver.app.close()
    next(home.glob("unfinished/*.json")).unlink()
    driver = by_continue(home, visited("sly", level="Expert"))
    assert "level of Sly cannot be 'Expert'" in shown(driver)
    click(driver, "answer.1")
    assert bots(driver) == [("sly", "medium")]


@pytest.mark.parametrize("asked", [True, False])
def test_save_and_leave_tells_the_truth_and_tries_again(home, asked):
    driver = open_app()
    with full_disk():
        click(driver, "play")
        driver.post(pygame.WINDOWFOCUSGAINED)
        driver.wait_until(lambda: driver.key("escape") or driver.wait() or driver.has("leave"))
        click(driver, "leave", "answer.1")
        assert "Not saved" in shown(driver) and not list(home.glob("unfinished/*.json"))
    if asked:
        click(driver, "answer.1")
    else:
        driver.wait(3)
    assert driver.has("continue") and len(Store().unfinished()) == 1


@pytest.mark.parametrize("room_again", [False, True])
def test_closing_the_window_tries_again_and_asks_once_if_that_fails(room_again):
    driver = open_app()
    with full_disk():
        driver.app.change_settings(text_size=120)
        if not room_again:
            driver.post(pygame.WINDOWCLOSE)
            driver.post(pygame.QUIT)
            assert driver.app.running and len(driver.app.scenes) == 2
            assert "If you quit now" in shown(driver)
            click(driver, "answer.0")
    if room_again:
        driver.post(pygame.QUIT)
    assert (driver.app.running, Store().load_settings().text_size > 100) == (False, room_again)


def test_a_saved_set_goes_by_its_name_on_the_title_and_in_the_lists():
    store, table = Store(), replace(first_table(), rules=Rules(packs=3))
    store.save_rule_set("Friday night", table.rules)
    store.save_last_table(table)
    leave_unfinished(store, table)
    leave_unfinished(store, table)
    driver = open_app()
    assert "Friday night" in shown(driver)
    for way in (["continue"], ["close", "history"]):
        click(driver, *way)
        assert "Friday night" in driver.app.scene.controls.all["game.0"].value


@pytest.mark.parametrize("screen", ["statistics", "ladder"])
def test_a_long_count_shows_its_progress_and_can_be_stopped(home, monkeypatch, screen):
    for _ in range(8):
        Store().finish_game(won())
    files_in(home)
    (home / "statistics.json").unlink()
    # A game a frame, as if each took as long as a real one.
    monkeypatch.setattr(counting, "_UNSEEN_SECONDS", 0)
    monkeypatch.setattr(counting, "_SECONDS_A_FRAME", 0)
    click(driver := open_app(), screen)
    assert "Counting past games" in shown(driver) and "25%" in driver.texts()
    driver.app.pop()
    assert len(list(Store().counting())) == 6
    (home / "statistics.json").unlink()
    click(driver, screen)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait_until(lambda: "Counting past games" not in driver.texts())
    assert screen.title() in type(driver.app.scene).__name__
    assert Store().statistics().players["Zoë"].wins == 8


def test_a_dropped_rules_file_is_offered_then_kept_and_chosen():
    open_file((driver := open_app()).app, EXAMPLES.parent / "typed" / "rules.toml")
    assert "Add this rule set?" in shown(driver) and Store().rule_sets() == {}
    click(driver, "answer.1")
    rules = Rules(discard_fours=True, passing="always")
    assert (driver.app.scene.seating.rules, Store().rule_sets()) == (rules, {"rules": rules})


def test_a_dropped_rules_file_with_a_fault_says_which(tmp_path):
    open_file((driver := open_app()).app, put(tmp_path / "ours.txt", "pasing = always"))
    assert "the nearest known one is passing" in shown(driver)


@linux_only
def test_the_editor_exports_a_file_that_another_player_imports(home, tmp_path, monkeypatch):
    downloads = put(tmp_path / "Downloads" / "pyproject.toml", "[project]").parent
    monkeypatch.setenv("XDG_DOWNLOAD_DIR", str(downloads))
    monkeypatch.setenv("XDG_DESKTOP_DIR", str(tmp_path / "Desktop"))
    Store().save_rule_set("../Zoë: late", rules := Rules(packs=3))
    Store().save_last_table(replace(first_table(), rules=rules))
    click(open_app(), "setup", "edit", "files", "export", "files", "export")
    assert set(files_in(downloads)) == {"pyproject.toml", "Zoë  late.toml", "Zoë  late (2).toml"}
    monkeypatch.setenv("BSGAME_HOME", str(tmp_path / "friend"))
    click(driver := open_app(), "setup", "edit", "files")
    assert not driver.has("found.2")
    click(driver, "found.0")
    assert Store().rule_sets() == {"../Zoë: late": rules} and "../Zoë: late" in shown(driver)


@linux_only
def test_the_editor_shows_its_folder_or_says_where_it_is(home, tmp_path, monkeypatch):
    """This machine has no file manager, so a script stands in for the desktop's opener."""
    monkeypatch.setenv("PATH", str(tmp_path))
    click(driver := open_app(), "setup", "edit", "files", "folder")
    assert str(home / "rules") in driver.app.notices.waiting[0]
    put(tmp_path / "xdg-open", f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"').chmod(0o755)
    click(driver, "folder")
    opened = tmp_path / "opened"
    assert (
        wait_for("the opener", lambda: opened.exists() and opened.read_text()) == f"{home}/rules\n"
    )


def test_the_last_notice_is_the_true_one_however_quickly_outages_come():
    app = open_app().app
    for notice in ("cannot", "can", "cannot", "can", "cannot", "cannot"):
        app.notify(notice)
    assert app.notices.waiting == ["cannot", "can", "cannot"]


def test_the_window_goes_before_the_wait_for_the_disk(monkeypatch):
    app, order = open_app().app, []
    monkeypatch.setattr(app.screen, "hide", lambda: order.append("hide"))
    monkeypatch.setattr(app.store, "flush", lambda: order.append("flush"))
    app.close()
    assert order[-2:] == ["hide", "flush"]
