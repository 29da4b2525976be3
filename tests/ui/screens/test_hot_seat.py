from random import Random

import pygame
import pytest

from bsgame.core import Called, Stand
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.start import resume_table, start_table
from tests.games import cards, deal_of, play, random_rules
from tests.ui.people import GamepadPlayer, KeyboardPlayer, MousePlayer, play_to_the_end
from tests.ui.rig import SMALL, open_app
from tests.ui.tables import pick, sit, table_for, until
from tests.ui.watcher import Watcher

DEAL = deal_of("2C 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S")


@pytest.mark.parametrize(
    ("seed", "seats", "humans", "player"),
    [
        (1, 2, 2, MousePlayer),
        (2, 4, 3, KeyboardPlayer),
        (3, 5, 2, GamepadPlayer),
        (4, 10, 10, MousePlayer),
        (5, 3, 3, KeyboardPlayer),
        (6, 6, 3, MousePlayer),
    ],
)
def test_no_frame_of_a_whole_game_shows_a_hand_to_anyone_else(seed, seats, humans, player):
    driver, rng = open_app(), Random(seed)
    watcher = Watcher(driver)
    table = table_for(seats, humans, random_rules(rng, seats, 10), ask_privately=seed == 5)
    start_table(driver.app, table, seed)
    driver.step()
    sizes = [(1100, 700), SMALL]

    def interrupt():
        chance = rng.random()
        if chance < 0.05:
            driver.wait()
            driver.key("escape")
            assert driver.app.scene.overlay
            driver.wait()
            driver.key("escape")
        elif chance < 0.1:
            driver.post(pygame.WINDOWFOCUSLOST)
            driver.post(pygame.WINDOWFOCUSGAINED)
        elif chance < 0.13 and sizes:
            driver.resize(sizes.pop(0))
        elif chance < 0.4 and driver.app.input.pointer:
            driver.click_at(driver.app.input.pointer)

    play_to_the_end(player(driver), rng, interrupt)
    assert isinstance(driver.app.scene, ResultScene)
    assert watcher.private_frames > 10


@pytest.mark.parametrize("mash", ["click", "return"])
def test_what_ends_a_turn_never_lifts_the_next_curtain(mash):
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL)
    until(driver, "lift")
    driver.click("lift")
    pick(driver, cards("2C"))
    place = scene.controls.all["play"].box.center
    driver.wait()
    for _ in range(60):
        driver.click_at(place) if mash == "click" else driver.key("return")
        driver.step(0.1)
        assert driver.card_faces() == []
    assert "Over to Player 2" in driver.texts()


def test_starting_resuming_and_unpausing_all_show_the_public_table():
    driver = open_app()
    start_table(driver.app, table_for(3, 3), seed=1)
    until(driver, "lift")
    assert driver.card_faces() == []
    driver.click("lift")
    driver.wait(2)
    assert driver.card_faces()
    driver.key("escape")
    driver.click("resume")
    assert driver.card_faces() == []
    driver.click("lift")
    driver.app.home()
    resume_table(driver.app, driver.app.store.unfinished()[0].id)
    until(driver, "lift")
    assert driver.card_faces() == []


def test_the_log_uses_names():
    driver = open_app()
    sit(driver, table_for(3, 2, names=("Zoë", "Иван")), DEAL, [play(0, "2C", 2), Stand()])
    driver.click("log")
    assert "Zoë claims one two" in driver.texts()
    assert not [text for text in driver.texts() if "You" in text]


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(ord("3"), pygame.KSCAN_3), (ord('"'), pygame.KSCAN_3), (pygame.K_KP3, pygame.KSCAN_KP_3)],
    ids=["QWERTY", "AZERTY", "keypad"],
)
def test_each_human_calls_with_the_key_on_their_button(key, scancode):
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL, [play(0, "KS", 2)])
    driver.wait()
    button = scene.controls.all["call.2"].box
    assert [w.text for w in driver.app.frame.written if button.contains(w.box)] == ["3", "Player 3"]
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    assert [e.caller for e in scene.match.view.history if isinstance(e, Called)] == [2]


def test_a_private_turn_counts_the_ranks_due_before_the_next_one():
    driver = open_app()
    sit(driver, table_for(3, 3), deal_of("2C 3D 3H", "5C", "6C"))
    until(driver, "lift")
    driver.click("lift")
    assert "You hold two threes, no fours." in driver.texts()


def test_a_gamepad_that_lifts_the_curtain_also_ends_the_pause_of_a_lost_focus():
    driver = open_app()
    sit(driver, table_for(3, 3), DEAL)
    until(driver, "lift")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.wait()
    driver.gamepad(pygame.CONTROLLER_BUTTON_A)
    assert "Paused" not in driver.texts()
    assert driver.app.scene.match.view.seat == 0


def test_a_slow_double_click_on_play_does_not_let_the_claim_go_for_the_others():
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL)
    until(driver, "lift")
    driver.click("lift")
    pick(driver, cards("2C"))
    driver.click("play")
    driver.wait(0.45)
    driver.click_at(driver.app.input.pointer)
    driver.wait(1)
    assert driver.has("call.2")
    assert not scene.match.window.let_go


def test_a_curtain_that_follows_another_at_once_is_not_lifted_by_a_stray_press():
    driver = open_app()
    sit(driver, table_for(3, 3), DEAL, [play(0, "KS", 2)])
    driver.click("call.2")
    until(driver, "decline")
    driver.click("decline")
    driver.key("space")
    assert "Over to Player 2" in driver.texts()
    driver.wait()
    driver.key("space")
    assert driver.app.scene.match.view.seat == 1
