import pygame
import pytest

from bsgame.model.settings import WAIT_FOR_ME, HandOrder, Pace, Settings, Shout
from bsgame.storage.store import Store
from bsgame.text.keys import command_groups
from bsgame.ui.screens.settings.keys import KeysScene
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.sound import Sound, Volumes
from tests.ui.ears import listen, only
from tests.ui.menus import click, pad_press, shown
from tests.ui.rig import open_app


def open_settings(*clicks, **settings):
    driver = open_app(**settings)
    click(driver, "settings", *clicks)
    return driver


def label_after(driver, words):
    """The key's label is written just before the words of its row."""
    texts = driver.texts()
    return texts[texts.index(words) - 1]


@pytest.mark.parametrize("press", [click, pad_press])
def test_every_setting_is_applied_and_kept(press):
    driver = open_settings()
    press(driver, "pace.2", "call_seconds", "hand_order.1", "shout.3")
    press(driver, "theme", "theme.claret", "tab.2", "card_back.midnight", "back")
    press(driver, "four_colour", "sight", "high_contrast", "reduced_motion", "close")
    press(driver, "full_screen")
    assert driver.app.settings == Store().load_settings()
    assert driver.app.settings == Settings(
        pace=Pace.FAST,
        call_seconds=5,
        hand_order=HandOrder.COMING,
        shout=Shout.CHEAT,
        volume=0,
        full_screen=True,
        theme="claret",
        card_back="midnight",
        four_colour=True,
        high_contrast=True,
        reduced_motion=True,
        tutorial_offered=True,
        hand_over_taught=True,
    )


def test_the_call_timer_runs_from_two_seconds_to_waiting():
    driver = open_settings(call_seconds=7)
    assert "7 seconds" in driver.texts()
    for side, end in (("left", 2), ("right", WAIT_FOR_ME)):
        while driver.has(f"call_seconds.{side}"):
            driver.click(f"call_seconds.{side}")
        assert driver.app.settings.call_seconds == end


def test_the_volume_plays_a_sample_at_its_new_level(monkeypatch):
    driver = open_settings()
    speaker, heard = driver.app.speaker, []
    monkeypatch.setattr(
        speaker, "play", lambda sound: heard.append((sound, speaker.volumes.effects))
    )
    driver.click("volume")
    driver.key("right")
    assert heard == [(Sound.FLIP, 0.5), (Sound.FLIP, 0.55)]


def test_music_voices_and_effects_each_have_a_volume_that_is_heard_and_kept():
    driver = open_settings(volume=80)
    heard = listen(driver.app)
    for name in ("balance", "music_volume", "voices_volume", "effects_volume"):
        driver.click(name)
    driver.key("left")
    assert driver.app.speaker.volumes == Volumes(music=0.4, voices=0.4, effects=0.36)
    assert Store().load_settings() == driver.app.settings
    assert only("music", heard) and only("say", heard) and (Sound.FLIP,) in only("play", heard)
    driver.key("escape")
    driver.step()
    assert only("music", heard)[-1] == (None,)


def test_every_command_is_listed():
    assert sorted(command for group in command_groups().values() for command in group) == sorted(
        Command
    )


def test_a_remapped_key_works_and_its_labels_match():
    driver = open_settings("keys", "key.rules")
    driver.key("f6")
    assert label_after(driver, "Rules") == "F6"
    assert Store().load_settings().keys == {"rules": "f6"}
    click(driver, "back", "back")
    driver.key("f1")
    assert driver.has("play")
    driver.key("f6")
    driver.click("tab.1")
    assert "F6" in driver.texts()
    assert "F1" not in driver.texts()


def test_a_key_in_use_is_swapped_and_reset_restores_both():
    driver = open_settings("keys", "key.call")
    driver.key("p")
    assert (label_after(driver, "Call a claim"), label_after(driver, "Pass")) == ("P", "B")
    assert "“Pass” is now B." in shown(driver)
    driver.click("reset")
    assert Store().load_settings().keys == {}
    assert label_after(driver, "Call a claim") == "B"


def test_an_azerty_digit_is_bound_and_labelled_as_it_is_printed():
    driver = open_settings("keys", "key.call")
    driver.post(pygame.KEYDOWN, key=ord("&"), mod=0, scancode=pygame.KSCAN_1)
    assert label_after(driver, "Call a claim") == "1"


@pytest.mark.parametrize(
    "cancel",
    [
        lambda driver: driver.key("escape"),
        lambda driver: driver.click("cancel"),
        lambda driver: driver.gamepad(pygame.CONTROLLER_BUTTON_B),
    ],
)
def test_the_prompt_ignores_modifiers_and_can_be_cancelled(cancel):
    driver = open_settings("keys", "key.call")
    driver.wait()
    driver.key("left ctrl")
    cancel(driver)
    assert isinstance(driver.app.scene, KeysScene)
    assert driver.app.settings.keys == {}


def test_escape_can_be_given_back_to_back():
    driver = open_settings("keys", "key.back", keys={"back": "z"})
    driver.key("escape")
    assert driver.app.settings.keys == {}
