"""The window on SDL's dummy display. What that cannot do is mocked, where a test says so."""

import gc
import os
import sys

import pygame
import pytest

from bsgame.model.settings import Settings
from bsgame.model.window_place import WindowPlace
from bsgame.storage.store import Store
from bsgame.storage.window_file import glance_at_window_place
from bsgame.ui import art, launch
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.placement import MIN_SIZE, PlaceKeeper, first_size, fitted
from bsgame.ui.shell.rest import DESERTED_SECONDS, QUIET_SECONDS
from bsgame.ui.shell.sound import Sound
from bsgame.ui.shell.window import WindowScreen, choose_framebuffer
from tests.ui.tables import sit, table_for

DISPLAYS = [pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1366, 200, 1366, 768)]


@pytest.fixture(autouse=True)
def own_display():
    pygame.display.quit()
    # Collected later, an earlier window would destroy a new one that SDL had put at its address.
    gc.collect()
    yield
    pygame.mixer.quit()
    pygame.display.quit()


def open_title(**settings):
    Store().save_settings(Settings(tutorial_offered=True, **settings))
    app = App(WindowScreen("bsgame"), Store())
    app.push(TitleScene(app))
    driver = Driver(app)
    driver.wait()
    return driver


def refuse(monkeypatch, method):
    """The dummy display grants everything, so SDL's refusal is mocked."""

    def refused(window, **options):
        raise pygame.error("refused")

    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {method: refused}))


def test_a_drag_stretches_the_last_frame_and_paints_afresh_when_it_stops():
    driver = open_title()
    app = driver.app
    driver.resize((1100, 700))
    assert app.frame.pixels == (1100, 700)
    for width in (1120, 1140, 1160):
        driver.step(0.05)
        driver.resize((width, 700))
        assert app.frame.pixels == (1100, 700)
        assert app.screen.surface.get_at((width - 1, 699)) != pygame.Color("black")
    driver.wait()
    assert app.frame.pixels == (1160, 700)


@pytest.mark.parametrize(("method", "was"), [("set_fullscreen", False), ("set_windowed", True)])
def test_a_refused_change_of_full_screen_is_a_notice_and_changes_nothing(monkeypatch, method, was):
    refuse(monkeypatch, method)
    driver = open_title(full_screen=was)
    driver.key("f11")
    assert any("refused" in text for text in driver.texts())
    assert driver.app.settings.full_screen is Store().load_settings().full_screen is was


def test_full_screen_refused_at_launch_is_a_notice(monkeypatch):
    refuse(monkeypatch, "set_fullscreen")
    Store().save_settings(Settings(full_screen=True))
    notices = []
    monkeypatch.setattr(App, "run", lambda app: notices.extend(app.notices.waiting))
    assert launch.open_window() == 0
    assert notices == ["The system refused full screen."]
    assert Store().load_settings().full_screen


def test_the_display_stays_awake_only_while_a_game_is_being_played():
    driver, may_sleep = open_title(hand_over_taught=True), pygame.display.get_allow_screensaver
    assert may_sleep()
    sit(driver, table_for(2, humans=2))
    assert not may_sleep()
    for away, back in (
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ):
        driver.post(away)
        assert may_sleep()
        driver.post(back)
        assert not may_sleep()
    driver.wait(10)
    driver.step(DESERTED_SECONDS)
    assert may_sleep()
    driver.key("left")
    assert not may_sleep()
    driver.key("escape")
    assert may_sleep()


def test_the_sound_device_stays_open_in_play_and_rests_elsewhere():
    driver = open_title()
    sit(driver, table_for(2, humans=2))
    driver.wait(10)
    driver.app.play(Sound.TURN)
    driver.step(2 * QUIET_SECONDS)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.key("escape")
    driver.step(2 * QUIET_SECONDS)
    assert pygame.mixer.get_init()
    driver.post(pygame.WINDOWMINIMIZED)
    assert not pygame.mixer.get_init()
    driver.post(pygame.WINDOWRESTORED)
    driver.app.home()
    driver.app.play(Sound.CLICK)
    driver.step(QUIET_SECONDS / 2)
    assert pygame.mixer.get_init()
    driver.step(QUIET_SECONDS)
    assert not pygame.mixer.get_init()


def test_on_macos_the_dock_gets_our_icon(monkeypatch):
    """macOS is mocked: there, SDL gives a window's icon to the Dock."""
    icons = []
    spy = type("Window", (pygame.Window,), {"set_icon": lambda _, icon: icons.append(icon)})
    monkeypatch.setattr(pygame, "Window", spy)
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        WindowScreen("bsgame")
    (icon,) = icons
    assert icon.width >= 256
    assert pygame.image.tobytes(icon, "RGBA") == pygame.image.tobytes(
        art.app_icon(icon.width), "RGBA"
    )


@pytest.mark.parametrize(("driver", "hint"), [("x11", ["0"]), ("wayland", []), ("cocoa", [])])
def test_the_cheap_path_is_chosen_on_x11_alone_and_never_inherited(monkeypatch, driver, hint):
    """The driver's name is mocked. The real X11 and Wayland have tests of their own."""

    def hints():
        return [value for name, value in os.environ.items() if "SDL_FRAMEBUFFER" in name]

    seen = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    choose_framebuffer(type("Window", (), {"get_surface": lambda: seen.extend(hints())}))
    assert (seen, hints()) == (hint, [])


@pytest.mark.parametrize(
    ("left", "opens"),
    [
        ((0, 30, 960, 1050), (0, 30, 960, 1050)),
        ((-1300, 240, 800, 600), (-1300, 240, 800, 600)),
        ((1800, 900, 800, 600), (1120, 480, 800, 600)),
        ((100, -300, 800, 600), (100, 40, 800, 600)),
        ((-1366, 200, 1400, 900), (-1366, 240, 1366, 728)),
        ((2500, 0, 800, 600), (560, 260, 800, 600)),
        ((0, 0, 3840, 2160), (0, 40, 1920, 1040)),
        ((10, 50, -5, 0), (10, 50, *MIN_SIZE)),
    ],
)
def test_a_remembered_place_is_brought_within_a_display(left, opens):
    assert fitted(WindowPlace(*left), DISPLAYS) == opens


@pytest.mark.parametrize("desktop", [(800, 600), (1024, 600), (1080, 1920), (5120, 1440)])
def test_the_first_window_fits_the_display(desktop):
    assert pygame.Rect((0, 0), desktop).contains((0, 0), first_size(desktop))


def test_a_maximised_window_keeps_its_own_place_until_it_is_restored():
    keeper = PlaceKeeper(WindowPlace(10, 20, 800, 600))
    keeper.on_maximised()
    for _ in range(2):
        keeper.settle((0, 0), (1920, 1040))
        assert keeper.place == (10, 20, 800, 600, True)
    keeper.settle((15, 25), (800, 600))
    assert keeper.place == (15, 25, 800, 600, False)


@pytest.mark.parametrize(
    "text", ["", "[]", '{"x": 1}', '{"x": 805240832, "y": 0, "width": 900, "height": 600}']
)
def test_a_damaged_place_is_passed_over_and_replaced(home, text):
    home.mkdir()
    (home / "window.json").write_text(text)
    assert glance_at_window_place() is None
    driver = open_title()
    driver.resize((900, 500))
    driver.app.close()
    assert glance_at_window_place()[2:4] == (900, 500)
    assert not driver.app.notices.waiting


def test_a_later_releases_place_is_left_alone(home):
    home.mkdir()
    (home / "window.json").write_text(text := '{"format": 99}')
    driver = open_title()
    driver.resize((900, 500))
    driver.app.close()
    assert (home / "window.json").read_text() == text
