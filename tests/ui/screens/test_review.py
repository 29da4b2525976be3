import sys
from collections import Counter
from dataclasses import replace
from math import inf
from random import Random

import pygame
import pytest

from bsgame.core import Rules, Stand
from bsgame.core.cards import PACK
from bsgame.model.record import Record
from bsgame.model.table import Player, Table
from bsgame.storage.record_file import record_to_json
from bsgame.ui.screens.review.scene import ReviewScene, open_record
from bsgame.ui.screens.table.start import sit_down
from bsgame.ui.toolkit.control import Role
from tests.games import cards, deal_of, play
from tests.review.records import PLAYERS, READ_GAME, SHORT_GAME, cut_short, random_record
from tests.twins import twin
from tests.ui.rig import layout_faults, open_app


def review(record, **settings):
    driver = open_app(reduced_motion=True, **settings)
    driver.app.push(ReviewScene(driver.app, record, sit_down))
    driver.wait()
    return driver


def said(driver):
    return " ".join(driver.texts())


def test_every_hand_is_open_with_what_was_really_laid():
    driver = review(SHORT_GAME)
    assert Counter(driver.card_faces()) == Counter(sum(SHORT_GAME.deal.hands, ()))
    driver.click("next")
    assert "You claim two twos" in said(driver)
    assert "LIE" in driver.texts()
    assert driver.card_faces()[-2:] == list(cards("KC KD"))


def test_a_play_too_large_to_show_has_the_rest_counted():
    laid = "3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S"
    record = Record(Table(PLAYERS[:2]), deal_of(laid, "9C"), (play(0, laid, "2"), Stand()))
    driver = review(record)
    driver.click("next")
    assert "+7" in driver.texts()
    assert driver.card_faces()[-5:] == list(cards(laid)[:5])


def test_the_chart_says_where_it_stands():
    driver = review(SHORT_GAME)
    driver.click("next")
    chart = driver.app.scene.controls.all["chart"]
    assert (chart.role, chart.value) == (Role.SLIDER, "Step 1 of 9")


def test_arrows_and_shoulder_buttons_step_and_stop_at_the_ends():
    driver = review(SHORT_GAME)
    for key in ("left", "right", "right", "right", "left"):
        driver.key(key)
    assert "Step 2 of 9" in driver.texts()
    driver.click("last")
    driver.gamepad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    driver.gamepad(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert "Step 8 of 9" in driver.texts()


def test_arrows_alone_reach_every_control():
    driver = review(random_record(1, Rules(play_limit=30), 3))
    driver.click("bluff")
    controls = driver.app.scene.controls
    reached, waiting = {"chart"}, ["chart"]
    while waiting:
        start = waiting.pop()
        for key in ("up", "down") if start == "chart" else ("up", "down", "left", "right"):
            controls.focus = start
            driver.key(key)
            if controls.focus not in reached:
                reached.add(controls.focus)
                waiting.append(controls.focus)
    assert reached == {name for name in controls.all if driver.has(name)}


def test_the_chart_is_the_scrubber():
    driver = review(SHORT_GAME)
    chart = driver.app.scene.controls.all["chart"].box
    driver.click_at((chart.x + chart.w * 0.66, chart.centery))
    assert "Step 6 of 9" in driver.texts()
    driver.post(pygame.MOUSEWHEEL, y=-1)
    assert "Step 7 of 9" in driver.texts()


def test_it_plays_by_itself_to_the_end_and_then_rests():
    driver = review(SHORT_GAME)
    driver.key("space")
    driver.wait(2)
    driver.key("space")
    driver.wait(4)
    assert "Step 2 of 9" in driver.texts()
    driver.click("play")
    driver.wait(15)
    assert "Step 9 of 9" in driver.texts()
    assert not driver.app.scene.update(10)
    assert driver.app.frame.redraw_at == inf


def test_the_best_bluff_is_a_press_away():
    driver = review(SHORT_GAME)
    driver.click("bluff")
    assert driver.app.scene.index == 1


def test_the_coach_remarks_on_the_step_on_screen():
    driver = review(SHORT_GAME)
    for _ in range(7):
        driver.key("right")
    driver.wait_until(lambda: "You called · " in said(driver))
    assert any(text.startswith("Lie: ") for text in driver.texts())


def test_a_play_shows_its_signs_stares_and_hunches():
    driver = review(READ_GAME)
    for _ in range(6):
        driver.key("right")
    for read in ("Ear twitch · Swallow", "Under a stare: Glance aside", "You marked it as a lie"):
        assert read in said(driver)


def test_practice_and_help_are_marked():
    marks = {"Practice", "Helped"}
    assert "Practice" in review(replace(SHORT_GAME, practice=True, helped=True)).texts()
    assert "Helped" in review(replace(SHORT_GAME, helped=True)).texts()
    assert not marks & set(review(SHORT_GAME).texts())


def test_playing_on_is_practice_from_the_claim_on_screen():
    driver = review(READ_GAME)
    for _ in range(6):
        driver.key("right")
    driver.click("play_on")
    match = driver.app.scene.match
    assert match.practice and match.view.phase.number == 5
    assert match.view.hand == cards("8C")


def test_nobody_can_play_on_from_an_unfinished_game_to_see_its_cards():
    assert "play_on" not in review(cut_short(SHORT_GAME, 6)).app.scene.controls.all


def test_playing_on_with_a_bot_that_is_unknown_is_explained():
    driver = review(replace(SHORT_GAME, table=Table((*PLAYERS[:2], Player("X", "unheard")))))
    driver.click("play_on")
    assert "unheard" in said(driver)


def test_each_human_has_a_note():
    driver = review(replace(SHORT_GAME, table=Table((Player("Ann"), Player("Bo"), PLAYERS[2]))))
    driver.click("next")
    assert "COACHING ANN" in driver.texts()
    driver.click("pupil")
    assert "COACHING BO" in driver.texts()
    driver.wait_until(lambda: "You let it go" in said(driver))


def test_a_huge_hand_is_counted_by_rank():
    deal = replace(deal_of("2C", "3C"), hands=(PACK[:1], PACK[1:] + PACK * 4))
    table = Table(PLAYERS[:2], Rules(packs=4, extra=PACK))
    driver = review(Record(table, deal, (play(0, "2C", "2"), Stand())))
    assert (driver.texts().count("×20"), driver.texts().count("×19")) == (12, 1)
    assert layout_faults(driver) == []


@pytest.mark.parametrize("seed", range(3))
def test_unfinished_games_that_differ_in_hidden_cards_look_the_same(seed):
    record = cut_short(random_record(seed, Rules(sneak=2, aside=5), 4), 15)
    deal, actions = twin(record.table.rules, record.deal, record.actions, None, Random(seed))
    assert deal != record.deal
    films = []
    for game in (record, replace(record, deal=deal, actions=tuple(actions))):
        driver, film = review(game), []
        for _ in range(len(actions)):
            film.append(hash(pygame.image.tobytes(driver.app.screen.surface, "RGB")))
            driver.key("right")
        films.append(film)
    assert films[0] == films[1]
    assert len(set(films[0])) > 8


def test_a_dropped_record_opens_without_importing_its_bots(tmp_path, monkeypatch):
    (tmp_path / "stranger.py").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    seats = (Player("{0} %s"), Player("", "stranger:make", face="dragon"), Player("X", "unheard"))
    path = tmp_path / "game.json"
    path.write_text(record_to_json(replace(SHORT_GAME, table=Table(seats))))
    driver = open_app()
    open_record(driver.app, path, sit_down)
    for _ in range(9):
        driver.key("right")
    assert "{0} %s" in driver.texts()
    assert "You win!" in said(driver)
    assert "stranger" not in sys.modules


def test_a_bad_file_gets_its_cause(tmp_path):
    path = tmp_path / "game.json"
    path.write_text("")
    driver = open_app()
    open_record(driver.app, path, sit_down)
    driver.wait()
    assert "That game cannot be shown" in driver.texts()
    assert "empty" in said(driver)
