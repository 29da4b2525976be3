import pygame
import pytest

from bsgame.model.seating import first_table
from bsgame.ui.screens.review.history import HistoryScene
from bsgame.ui.screens.review.scene import ReviewScene
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import SHORT_GAME
from tests.ui.menus import leave_unfinished
from tests.ui.rig import open_app
from tests.ui.shell.input.devices import drag, mouse, swipe


def pointing_at(driver, name):
    driver.wait()
    mouse(driver, pygame.MOUSEMOTION, driver.app.scene.controls.all[name].box.center)
    return driver


def with_games(count):
    driver = open_app()
    for _ in range(count):
        leave_unfinished(driver.app.store, first_table())
    driver.app.scene.on_shown()
    driver.app.redraw()
    return driver


def licence():
    driver = open_app()
    driver.click("about")
    controls = driver.app.scene.controls
    driver.click(next(c.id for c in controls.all.values() if c.value == "Fira Sans"))
    return pointing_at(driver, "text.wheel"), lambda: controls.scrolled["text"] / 64


def past_games():
    driver = with_games(30)
    driver.app.push(HistoryScene(driver.app, sit_down))
    controls = driver.app.scene.controls
    return pointing_at(driver, "pages"), lambda: int(controls.all["pages"].value.split()[1]) - 1


def chart():
    driver = open_app()
    driver.app.push(scene := ReviewScene(driver.app, SHORT_GAME, sit_down))
    return pointing_at(driver, "chart"), lambda: scene.index


def saved_games():
    driver = with_games(20)
    driver.click("continue")
    driver.wait()
    return driver, driver.app.scene.controls


everywhere = pytest.mark.parametrize("place", [licence, past_games, chart])


@everywhere
def test_a_touchpad_goes_as_far_as_a_wheel(place):
    driver, notches = place()
    for step, times in ((1, 3), (0.05, 60), (0.3, 10), (1.5, 2), (3, 1)):
        swipe(driver, -step, times)
        assert notches() == pytest.approx(3, abs=0.01), step
        swipe(driver, step, times)
        assert notches() == pytest.approx(0, abs=0.01), step


def test_a_list_follows_the_smallest_movement():
    driver, notches = licence()
    swipe(driver, -0.05, 3)
    assert notches() == pytest.approx(0.15)


@everywhere
def test_the_distance_holds_even_if_pygame_drops_the_small_turns(place):
    driver, notches = place()
    for _ in range(3):
        driver.post(pygame.MOUSEWHEEL, y=-1, precise_y=-0.05)
    assert notches() == pytest.approx(3)


@everywhere
def test_page_keys_home_and_end_scroll(place):
    driver, notches = place()
    reached = []
    for key in ("page down", "page up", "end", "page down", "home"):
        driver.key(key)
        reached.append(notches())
    page, back, end, beyond, home = reached
    assert back == home == 0 < page <= end == beyond


def test_a_page_key_that_the_player_has_bound_does_not_also_scroll():
    driver, notches = licence()
    driver.app.change_settings(keys={"hint": "end"})
    driver.key("end")
    assert notches() == 0


def test_paging_takes_the_focus_along():
    driver, controls = saved_games()
    driver.key("end")
    bottom = controls.scrolled["games"]
    assert controls.focused.visible == controls.focused.box
    driver.key("down")
    driver.wait()
    assert controls.scrolled["games"] == bottom > 0


def test_dragging_a_list_scrolls_it_and_presses_nothing():
    driver, controls = saved_games()
    scene, (x, y) = driver.app.scene, controls.all["abandon.2"].box.center
    drag(driver, (x, y), (x, y - 120))
    assert driver.app.scene is scene
    assert controls.scrolled["games"] == pytest.approx(120)
    mouse(driver, pygame.MOUSEMOTION, (x, y))
    assert controls.scrolled["games"] == pytest.approx(120)


def test_an_unsteady_click_in_a_list_is_still_a_click():
    driver, controls = saved_games()
    scene, (x, y) = driver.app.scene, controls.all["abandon.2"].box.center
    drag(driver, (x, y), (x, y - 6))
    assert driver.app.scene is not scene


def test_dragging_turns_the_pages_of_past_games():
    driver, page = past_games()
    drag(driver, (600, 400), (600, 300))
    assert isinstance(driver.app.scene, HistoryScene) and page() == 1


def test_what_was_waiting_when_the_game_opened_is_not_lost():
    driver = open_app()
    pygame.event.post(pygame.Event(pygame.QUIT))
    type(driver.app.input)(driver.app)
    driver.step()
    assert not driver.app.running
