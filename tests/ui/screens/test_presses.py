"""A press does only what the player has seen offered."""

import pygame
import pytest

from bsgame.core import Called, Claim, Opened, Played, Rules
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.layout import table_layout
from tests.games import cards, deal_of, play
from tests.ui.rig import open_app
from tests.ui.screens.test_table import DEAL, events
from tests.ui.tables import Puppet, pick, sit, table_for, until

# Sly's only card cannot be a two: all four are in the viewer's hand.
HURRY = deal_of("2C 2D 2H 2S", "9C", first=1)


def main_button(driver):
    frame = driver.app.frame
    return table_layout(frame.width, frame.height, 2, 0).actions.move(0, -40).midbottom


PRESSES = {
    "key": lambda driver, hold=0: driver.key("return", hold),
    "mouse": lambda driver, hold=0: driver.click_at(main_button(driver), hold),
    "pad": lambda driver, hold=0: driver.gamepad(pygame.CONTROLLER_BUTTON_X, hold=hold),
}


@pytest.mark.parametrize("device", PRESSES)
@pytest.mark.parametrize("gap", [0.08, 0.3, 0.55, 0.8, 1.1])
def test_tapping_to_hurry_a_bot_never_lets_its_last_card_stand(device, gap):
    driver = open_app()
    scene = sit(driver, table_for(2), HURRY, bots={})
    for _ in range(round(8 / gap)):
        PRESSES[device](driver)
        driver.wait(gap)
    assert isinstance(scene.match.view.phase, Claim)
    assert "Stop tapping for a moment, then choose" in driver.texts()
    driver.wait(1.4)
    PRESSES[device](driver)
    assert scene.match.view.places == (1, 0)


@pytest.mark.parametrize("device", PRESSES)
def test_a_press_that_is_held_from_before_a_claim_does_not_answer_it(device):
    driver = open_app()
    scene = sit(driver, table_for(2), HURRY, bots={})
    PRESSES[device](driver, 6)
    PRESSES[device](driver)
    assert isinstance(scene.match.view.phase, Claim)


def test_tapping_through_the_end_of_a_game_stops_at_its_result():
    driver = open_app()
    sit(driver, table_for(2), HURRY, bots={})
    until(driver, "let_go")
    driver.click("let_go")
    for _ in range(30):
        driver.key("return")
        driver.wait(0.3)
    assert isinstance(driver.app.scene, ResultScene)


@pytest.mark.parametrize("after", [0, 0.03, 0.1, 0.25])
def test_a_play_made_as_the_jump_in_dial_runs_out_is_played(after):
    driver = open_app()
    scene = sit(driver, table_for(4, rules=Rules(jump_in=3)), DEAL, bots={})
    until(driver, "pick_due")
    pick(driver, cards("2C"))
    driver.wait_until(lambda: events(scene, Opened))
    driver.wait(after)
    driver.key("return")
    assert [event.seat for event in events(scene, Played)] == [0]


def test_a_tip_goes_when_the_menu_that_was_clicked_open_is_left_by_a_key():
    driver = open_app()
    sit(driver, table_for(4), DEAL, bots={})
    until(driver, "pick_due")
    driver.click("tool.menu")
    driver.wait()
    driver.key("escape")
    assert driver.has("pick_due")
    assert "Pause (Esc)" not in driver.texts()


def drag(driver, name, to):
    scale, start = driver.app.frame.scale, driver.app.scene.controls.all[name].box.center
    for kind, (x, y) in (
        (pygame.MOUSEBUTTONDOWN, start),
        (pygame.MOUSEMOTION, to),
        (pygame.MOUSEBUTTONUP, to),
    ):
        driver.post(kind, pos=(x * scale, y * scale), button=1)


def test_dragging_a_card_to_the_pile_plays_it_with_those_picked():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, bots={})
    until(driver, "pick_due")
    drag(driver, "card.KS.0", (300, 700))
    assert not events(scene, Played)
    pick(driver, cards("2C"))
    drag(driver, "card.KS.0", (525, 412))
    assert (scene.match.view.hand, events(scene, Called)) == (cards("5D 9H"), [])


@pytest.mark.parametrize("way", ["key", "right click", "button"])
def test_one_gesture_puts_every_picked_card_back(way):
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, bots={})
    until(driver, "pick_due")
    pick(driver, cards("2C 9H KS"))
    if way == "key":
        driver.key("backspace")
    elif way == "button":
        driver.click("put_back")
    else:
        driver.post(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_RIGHT)
    assert not scene.moves.picking.picked


def test_a_card_clicked_as_it_leaves_the_hand_is_not_picked_for_the_next_turn():
    driver = open_app()
    deal = deal_of("2C 4D 9H", "3C 3S 8D")
    scene = sit(driver, table_for(2), deal, bots={1: Puppet(play(1, "3C", 3))})
    until(driver, "card.2C.0")
    driver.wait()
    pick(driver, cards("2C"))
    slot = driver.app.scene.controls.all["card.2C.0"]
    driver.click("play")
    slot.on_press()
    until(driver, "call")
    driver.wait()
    pick(driver, cards("4D"))
    assert scene.moves.picking.cards == cards("4D")
    assert scene.moves.allowed(scene.moves.picked_play)


@pytest.mark.parametrize("gap", [0.35, 0.55])
def test_tapping_a_new_gamepad_does_not_say_whose_it_is(gap):
    driver = open_app()
    sit(driver, table_for(3, 3), deal_of("2C 5D", "3C", "4C"))
    for _ in range(6):
        driver.gamepad(pygame.CONTROLLER_BUTTON_A, pad=3)
        driver.wait(gap)
    assert driver.app.pad_owners == {} and "Whose gamepad is this?" in driver.texts()
    driver.wait(1.4)
    driver.gamepad(pygame.CONTROLLER_BUTTON_A, pad=3)
    assert list(driver.app.pad_owners) == [3]
