from functools import partial

import pygame
import pytest

from bsgame.core import Rules
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.settings.scene import SettingsScene
from bsgame.ui.shell.reader.link import Wish
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.geometry import Box, cut_top
from bsgame.ui.toolkit.widgets import button, page, scrolling
from tests.ui.listener import Listener
from tests.ui.rig import open_app

LONG = "A sentence that is too long for one line of a narrow column, and so is wrapped."


class NewScene(Scene):
    """It has no code for screen readers."""

    count = 0

    def draw(self, ui):
        body = page(ui, "Counting", self.app.pop)
        more = partial(setattr, self, "count", self.count + 1)
        button(ui, "more", cut_top(body, 60), "More", more, default=True)
        ui.text(f"The count is {self.count}", cut_top(body, 40))
        with scrolling(ui, "list", cut_top(body, 100), 900) as content:
            ui.paragraph(LONG, Box(content.x, content.y + 700, 200, 0))


@pytest.fixture
def listener():
    listener = Listener(open_app((640, 400)))
    listener.hear_out()
    return listener


def test_a_new_screen_says_its_title_all_its_text_its_focus_and_then_what_changes(listener):
    listener.driver.app.push(NewScene(listener.driver.app))
    assert listener.hear_out() == f"Counting | The count is 0. {LONG} | More"
    assert listener.after("space") == "The count is 1."
    assert listener.after("f5") == f"Counting. The count is 1. {LONG} More."
    assert listener.after("f5") == f"Counting. The count is 1. {LONG} More."


def test_coming_back_to_a_screen_does_not_read_it_again(listener):
    app = listener.driver.app
    app.push(NewScene(app))
    listener.hear_out()
    app.push(ConfirmScene(app, "Sure?", "It is final.", [Answer("Yes"), Answer("No")]))
    assert listener.hear_out() == "Sure? | It is final. | No"
    assert listener.after("escape") == "Counting | More"


def test_a_key_cuts_a_long_page_short(listener):
    app = listener.driver.app
    app.push(RulesScene(app, Rules()))
    listener.driver.wait(5)
    assert "Be the first to get rid of all your cards" in listener.heard[-1]
    listener.driver.key("right")
    assert listener.heard[-1] == "Page, Controls, not checked"


def test_notices_are_said_in_order_and_none_begins_before_the_last_has_had_its_time(listener):
    driver, began = listener.driver, {}
    driver.after_frame = lambda: began.setdefault(listener.heard[-1], driver.app.now)
    driver.app.notify(LONG)
    driver.wait(1)
    driver.app.notify("Second")
    driver.app.notify("Third")
    assert listener.hear_out() == f"{LONG} | Second. Third."
    assert began["Second. Third."] - began[LONG] > len(LONG) / 17


def test_nothing_is_said_to_a_window_that_has_lost_the_focus_until_it_is_back(listener):
    listener.driver.post(pygame.WINDOWFOCUSLOST)
    listener.driver.app.notify("Saved")
    listener.driver.wait(5)
    assert listener.heard[-1] != "Saved."
    listener.driver.post(pygame.WINDOWFOCUSGAINED)
    assert listener.hear_out() == "Saved."


def test_a_reader_can_focus_press_and_step_controls(listener):
    app = listener.driver.app
    app.push(SettingsScene(app))
    listener.hear_out()
    listener.wishes = [(Wish.FOCUS, "volume")]
    assert listener.hear_out().startswith("Volume")
    listener.wishes = [(Wish.MORE, "volume"), (Wish.PRESS, "pace.2"), (Wish.PRESS, "gone")]
    assert "Pace, Fast, checked" in listener.hear_out()
    assert app.settings.volume > 0


def test_the_call_timer_is_a_setting_of_its_own_while_a_reader_runs(listener):
    app = listener.driver.app
    app.push(SettingsScene(app))
    listener.hear_out()
    listener.wishes = [(Wish.LESS, "reader_call_seconds")]
    listener.hear_out()
    stored = app.store.load_settings()
    assert (stored.call_seconds, stored.reader_call_seconds) == (4, 60)


def test_the_voices_are_silent_only_while_a_reader_runs():
    driver = open_app((640, 400), volume=70)
    usual, listener = driver.app.speaker.volumes, Listener(driver)
    heard = driver.app.speaker.volumes
    assert (heard.voices, heard.effects) == (0, usual.effects)
    assert 0 < heard.music < usual.music
    listener.is_heard = False
    driver.step()
    assert driver.app.speaker.volumes == usual


def test_with_no_reader_no_tree_is_made(monkeypatch):
    monkeypatch.setattr("bsgame.ui.shell.reader.reader.outline_of", None)
    driver = open_app((640, 400))
    driver.app.push(NewScene(driver.app))
    driver.key("f5")
    assert not driver.app.reader.is_speaking
    assert not any("sentence" in text for text in driver.texts())
