import re
import subprocess
import sys
from dataclasses import replace
from math import inf

import pytest
from pygame.image import tobytes

from bsgame.core import PRESETS, Rules
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.ladder import ladder
from bsgame.model.level import Level
from bsgame.model.seating import first_table
from bsgame.model.settings import Shout
from bsgame.model.table import Player, Table
from bsgame.resources import asset_path
from bsgame.storage.settings_file import glance_at_settings
from bsgame.storage.store import Store
from bsgame.text.ladder import TABLES
from bsgame.text.shouts import preset_label
from bsgame.ui import art
from bsgame.ui.art.seating import title_shelf
from bsgame.ui.opening import show_opening
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.screen import Screen
from bsgame.ui.toolkit.render.pictures import Pictures
from tests.screens import shots
from tests.ui.menus import (
    click,
    crowded_table,
    leave_unfinished,
    pad_routes,
    shown,
    watch_starts,
    win_at_ladder,
)
from tests.ui.rig import SMALL, layout_faults, open_app


@pytest.fixture
def started(monkeypatch):
    return watch_starts(monkeypatch)


def test_the_first_game_is_one_click_and_says_what_it_is(started):
    driver = open_app()
    assert "You against three medium bots · Classic" in driver.texts()
    assert not driver.has("continue")
    driver.click("play")
    [table] = started
    assert [player.level for player in table.seats] == [None, "medium", "medium", "medium"]
    assert table.rules == Rules()


def test_a_last_table_that_cannot_be_dealt_opens_the_set_up_with_the_reason(started):
    Store().save_last_table(crowded_table(aside=50))
    driver = open_app()
    driver.click("play")
    assert started == []
    assert "2 cards to deal to 10 players" in shown(driver)


@pytest.mark.parametrize(("answer", "opened"), [("learn", ["tutorial"]), ("skip", [])])
def test_the_tutorial_is_offered_once(started, answer, opened):
    driver = open_app(tutorial_offered=False, name_chosen=True)
    driver.click(answer)
    assert started == opened
    assert driver.has("play")
    assert Store().load_settings().tutorial_offered


def test_escape_asks_before_quitting():
    driver = open_app()
    for _ in range(5):
        driver.key("escape")
        driver.wait()
    assert driver.app.running
    driver.click("answer.0")
    assert not driver.app.running


def test_continue_resumes_a_lone_game_at_once_and_play_keeps_it(started):
    game = leave_unfinished(Store(), Table((Player("Ann"), Player("Bo"))))
    driver = open_app()
    assert {"Ann and Bo", "Just dealt"} <= set(driver.texts())
    click(driver, "play", "continue")
    assert started == [first_table(), game]


def test_one_of_several_games_is_abandoned_only_after_confirming(started):
    store = Store()
    for _ in range(2):
        leave_unfinished(store, first_table())
    newer, older = (game.id for game in store.unfinished())
    driver = open_app()
    click(driver, "continue", "abandon.0", "answer.1")
    assert [game.id for game in store.unfinished()] == [newer, older]
    click(driver, "abandon.0", "answer.0", "game.0")
    assert [game.id for game in store.unfinished()] == started == [older]
    click(driver, "abandon.0", "answer.0")
    assert isinstance(driver.app.scene, TitleScene)
    assert not driver.has("continue")


def faces_shown(app):
    pictures = (sprite.picture for sprite in app.frame.sprites if sprite.picture)
    return sum(picture.painter is art.portrait for picture in pictures)


def test_the_first_frame_is_part_of_the_title_and_the_cast_then_comes_in():
    driver = open_app(shout=Shout.CHEAT, theme="claret")
    app = driver.app
    assert faces_shown(app) == 0 and driver.has("play")
    driver.wait()
    assert faces_shown(app) == 5
    # Up to the shelf, which comes in with the cast.
    opening, sign = Screen(SMALL), (0, 0, app.frame.px(title_shelf(app.frame).box[0]) - 1, 150)
    show_opening(opening, Pictures(), glance_at_settings())
    first, whole = (tobytes(s.surface.subsurface(sign), "RGB") for s in (opening, app.screen))
    assert first == whole
    assert faces_shown(open_app(reduced_motion=True).app) == 5


def test_the_faces_move_at_about_a_frame_a_second_or_not_at_all():
    driver = open_app()
    driver.wait()
    frames = []
    for _ in range(300):
        driver.step(1 / 30)
        if driver.app.frame not in frames:
            frames.append(driver.app.frame)
    assert 5 < len(frames) < 16
    assert len({tuple(frame.sprites) for frame in frames}) > 5
    driver.app.change_settings(reduced_motion=True)
    driver.step()
    assert driver.app.frame.redraw_at == inf


def test_the_title_imports_no_other_screen():
    listing = "import sys, bsgame.ui.screens.title.scene; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", listing], text=True).split()
    scenes = {name.split(".")[3] for name in loaded if name.startswith("bsgame.ui.screens.")}
    assert scenes == {"title", "common"}


@pytest.mark.parametrize("way", [[], ["setup"], ["setup", "edit"], ["ladder"]])
def test_the_rules_key_opens_and_closes_the_rules(way):
    driver = open_app()
    click(driver, *way)
    beneath = driver.app.scene
    driver.key("f1")
    assert "How to play: Classic" in driver.texts()
    driver.key("f1")
    assert driver.app.scene is beneath


@pytest.mark.parametrize("group", ["menus", "preferences"])
def test_a_gamepad_reaches_every_control_and_still_screens_rest(group):
    for name, driver in shots(group, SMALL):
        controls = driver.app.scene.controls
        usable = {c.id for c in controls.all.values() if c.focusable and c.enabled}
        assert usable - set(pad_routes(controls)) == set(), name
        assert isinstance(driver.app.scene, TitleScene) or driver.app.frame.redraw_at == inf, name


def test_a_mild_shout_takes_the_swear_word_off_every_menu():
    table = replace(first_table(), rules=PRESETS["bullshit"])
    Store().save_last_table(table)
    for _ in range(2):
        leave_unfinished(Store(), table)
    driver = open_app(shout=Shout.CHEAT)
    for way in ("continue", "rules", "settings", "about", "setup edit", "ladder read"):
        driver.app.home()
        for name in way.split():
            before = shown(driver)
            driver.click(name)
            assert "shit" not in (before + shown(driver)).lower(), way
        pictures = [s.picture.arguments for s in driver.app.frame.sprites if s.picture]
        assert "shit" not in str(pictures).lower(), way


def test_the_ladder_brings_in_every_character_and_level_and_ends_with_three_masters():
    rungs = ladder()
    opponents = [player for rung in rungs for player in rung.opponents]
    assert {player.bot for player in opponents} == set(CHARACTER_IDS)
    assert list(dict.fromkeys(player.level for player in opponents)) == list(Level)
    assert [player.level for player in rungs[-1].opponents] == ["master"] * 3
    assert len({rung.id for rung in rungs}) == len(rungs) == 8
    assert [rung.id for rung in rungs] == list(TABLES)


def test_each_ladder_table_opens_when_the_one_before_is_won(started):
    driver = open_app()
    for index, rung in enumerate(ladder()):
        click(driver, "ladder")
        assert f"{index} of 8 won" in driver.texts()
        assert layout_faults(driver) == []
        driver.click("play")
        assert (started[-1].ladder, started[-1].rules) == (rung.id, rung.rules)
        assert started[-1].seats[1:] == rung.opponents
        driver.click(f"table.{min(index + 1, 7)}")
        assert driver.has("play") == (index == 7)
        win_at_ladder(driver.app.store, rung.id)
        driver.click("back")
    assert driver.app.store.load_last_table() is None


def test_the_ladder_seats_the_usual_human_in_a_face_that_no_opponent_wears(started):
    Store().save_last_table(Table((Player("Sly", "sly"), Player("Zoë", face="clover"))))
    click(open_app(), "ladder", "play")
    human, *opponents = started[0].seats
    assert human.name == "Zoë"
    assert human.face not in [player.face for player in opponents]


def test_about_shows_the_data_folder_and_every_licence_in_full(home):
    driver = open_app()
    driver.click("about")
    assert str(home)[:30] in "".join(driver.texts())
    names = [name for name in driver.app.scene.controls.all if name.startswith("licence.")]
    read = ""
    for name in names:
        driver.app.scene.controls.focus = name
        driver.wait()
        driver.key("space")
        assert layout_faults(driver) == []
        read += shown(driver)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in read
    assert "SIL Open Font License" in read


@pytest.mark.parametrize("way", [["play"], ["setup", "deal"], ["ladder", "play"]])
def test_a_game_dealt_from_a_menu_is_left_and_continued(way):
    driver = open_app()
    click(driver, *way)
    table_scene = type(driver.app.scene)
    assert len(driver.app.scenes) == 2
    driver.app.home()
    driver.click("continue")
    assert type(driver.app.scene) is table_scene
    assert len(driver.app.store.unfinished()) == 1


def test_a_first_launch_asks_the_games_name_before_it_shows_one(monkeypatch):
    titles = []
    monkeypatch.setattr(Screen, "set_title", lambda screen, title: titles.append(title))
    driver = open_app(tutorial_offered=False)
    driver.key("f1")
    lettering = [
        str(sprite.picture.arguments) for sprite in driver.app.frame.sprites if sprite.picture
    ]
    assert not [text for text in (*titles, *lettering) if "shit" in text.lower()]
    driver.click("name.i_doubt_it")
    assert driver.has("learn") and titles[-1] == "I Doubt It"
    assert not open_app(tutorial_offered=False).has("name.cheat")


@pytest.mark.parametrize("name", [Shout.I_DOUBT_IT, Shout.CHEAT])
def test_with_a_mild_name_no_preset_or_line_says_otherwise(name):
    lines = [path.read_text() for path in asset_path("characters").iterdir()]
    said = " ".join([*lines, *(preset_label(preset, name) for preset in PRESETS)])
    assert not re.findall(r"shit|\bbs\b|no bull|bull!", said, re.IGNORECASE)


def test_play_together_sets_a_table_of_people_and_remembers_them():
    driver = open_app()
    driver.click("together")
    assert [player.name for player in driver.app.scene.seating.seats] == [
        "Player 1",
        "Player 2",
        "Player 3",
    ]
    assert not {"tells", "random", "level.0"} & set(driver.app.scene.controls.all)
    click(driver, "seat.2")
    driver.type("Kit")
    click(driver, "hints", "move.right", "done", "deal")
    driver.app.home()
    driver.app.store.save_last_table(first_table())
    driver.click("together")
    first = driver.app.scene.seating.seats[0]
    assert (first.name, first.hints) == ("Kit", True)
