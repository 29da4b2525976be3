from dataclasses import replace

import pygame

from bsgame.core import PRESETS
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.settings import Shout
from bsgame.model.table import Player, Table
from bsgame.storage.folder import Folder
from bsgame.text.characters import blurb
from bsgame.ui.screens.review.history import PAGE_SIZE, HistoryScene
from bsgame.ui.screens.statistics.scene import StatisticsScene
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import PLAYERS, SHORT_GAME, cut_short
from tests.ui.rig import open_app


def won_by(name):
    return replace(SHORT_GAME, table=Table((Player(name), *PLAYERS[1:])))


def past_games(app):
    return HistoryScene(app, sit_down)


def showing(scene, finished=(), unfinished=(), **settings):
    driver = open_app(reduced_motion=True, **settings)
    for number, record in enumerate(finished):
        driver.app.store.finish_game(replace(record, id=f"f{number}"))
    for number, record in enumerate(unfinished):
        driver.app.store.save_game(replace(record, id=f"u{number}"))
    driver.app.push(scene(driver.app))
    driver.wait()
    return driver


def titles(driver):
    return [text for text in driver.texts() if text.endswith(" wins") or text == "Unfinished"]


def test_pages_list_every_game_once_with_the_unfinished_first():
    games = [won_by(f"P{number}") for number in range(15)]
    driver = showing(past_games, games, [cut_short(SHORT_GAME, 3)] * 2)
    listed = titles(driver)
    driver.key("right")
    listed += titles(driver)
    driver.click("older")
    listed += titles(driver)
    assert listed == ["Unfinished"] * 2 + [f"P{number} wins" for number in range(14, -1, -1)]
    assert not driver.has("older")


def test_only_a_page_of_games_is_read(monkeypatch):
    driver = showing(past_games, [SHORT_GAME] * 20)
    read, load = [], Folder.load
    monkeypatch.setattr(Folder, "load", lambda *given: read.append(given[1]) or load(*given))
    HistoryScene(driver.app, sit_down)
    assert len([file for file in read if file.startswith("games/")]) == PAGE_SIZE


def test_a_game_opens_its_review_and_an_unfinished_one_shows_no_cards():
    driver = showing(past_games, [replace(SHORT_GAME, helped=True)], [cut_short(SHORT_GAME, 2)])
    assert {"You win", "Helped", "Undated"} <= set(driver.texts())
    driver.key("return")
    assert "The hands stay hidden" in driver.texts()
    assert driver.card_faces() == []
    driver.wait()
    driver.key("escape")
    driver.wait()
    driver.gamepad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    driver.gamepad(pygame.CONTROLLER_BUTTON_A)
    assert len(driver.card_faces()) == 11


def test_practice_is_marked_and_a_row_names_its_game():
    driver = showing(past_games, [SHORT_GAME, replace(SHORT_GAME, practice=True)])
    assert driver.texts().count("Practice") == 1
    row = driver.app.scene.controls.all["game.0"]
    assert (row.label, row.value) == (
        "You win",
        "Undated · Classic · 7 plays · Practice · You, Sly and Duke",
    )


def test_a_game_that_has_gone_is_explained_and_leaves_the_list(home):
    driver = showing(past_games, [SHORT_GAME])
    next((home / "games").iterdir()).unlink()
    driver.click("game.0")
    assert "no longer there" in " ".join(driver.texts())
    driver.click("answer.0")
    assert "No games yet" in driver.texts()


def test_a_mild_shout_renames_the_preset():
    game = replace(cut_short(SHORT_GAME, 0), table=Table(PLAYERS, PRESETS["bullshit"]))
    assert "Aces or pass · 0 plays" in showing(past_games, [], [game], shout=Shout.CHEAT).texts()


def test_each_player_has_their_own_statistics():
    driver = showing(StatisticsScene, [won_by("Ann"), won_by("Bo"), won_by("Bo")])
    rows = [driver.app.scene.controls.all[f"person.{row}"] for row in range(2)]
    assert [row.label for row in rows] == ["Bo", "Ann"]
    assert rows[0].value.startswith("Games played: 2 · Games won: 2")
    driver.click("person.0")
    assert {"Bo", "2 games", "2 of 2"} <= set(driver.texts())
    driver.click("back")
    driver.click("person.1")
    assert {"Ann", "1 game", "1 of 1"} <= set(driver.texts())


def test_a_notebook_from_before_there_were_signs_keeps_its_counts():
    driver = showing(StatisticsScene, [SHORT_GAME])
    driver.click("tab.1")
    assert {"Met in 1 game", "Plain: 1 lie in 2"} <= set(driver.texts())
    for who in CHARACTER_IDS:
        driver.click(f"page.{who}")
        assert blurb(who) in " ".join(driver.texts())
