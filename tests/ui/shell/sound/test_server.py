"""The game's sound through a real PulseAudio server of our own, which plays to nowhere."""

from tempfile import TemporaryDirectory

import pygame
import pytest

from bsgame.ui.shell.sound import Sound
from tests.desktop import needs, sound_server, sound_server_lists, wait_for
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for


@pytest.fixture
def folder(monkeypatch):
    needs("pulseaudio", "pactl")
    with TemporaryDirectory() as name:
        monkeypatch.setenv("PULSE_SERVER", f"unix:{name}/pulse/native")
        monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
        pygame.mixer.quit()
        yield name
        pygame.mixer.quit()


@pytest.mark.parametrize("there_at_first", [True, False])
def test_sound_returns_with_the_server(folder, there_at_first):
    driver = open_app(volume=70)

    def heard():
        driver.step()
        driver.app.play(Sound.CLICK)
        return sound_server_lists(folder, "sink-inputs")

    sit(driver, table_for(2, humans=2))
    if there_at_first:
        with sound_server(folder):
            wait_for("a sound", heard, patience=30)
    assert not heard()
    with sound_server(folder):
        wait_for("the sound to return", heard, patience=30)
        pygame.mixer.quit()
