"""The game's sound through a real PulseAudio server of our own, which plays to nowhere."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from bsgame.ui.shell.sound import Sound
from tests.desktop import PATIENCE, needs, players_environment, started, wait_for
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for


@pytest.fixture
def folder(monkeypatch):
    needs("pulseaudio", "pactl")
    with TemporaryDirectory() as name:
        monkeypatch.setenv("PULSE_SERVER", f"unix:{name}/socket")
        monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
        pygame.mixer.quit()
        yield Path(name)
        pygame.mixer.quit()


def pactl(*words):
    return subprocess.run(["pactl", *words], capture_output=True, timeout=PATIENCE).stdout


@contextmanager
def server(folder):
    socket = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"
    command = ("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", socket)
    apart = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder))
    environment = {**players_environment(), **apart, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    with started(command, environment, stderr=subprocess.DEVNULL):
        wait_for("the sound server", lambda: pactl("list", "short", "sinks"))
        yield


@pytest.mark.parametrize("there_at_first", [True, False])
def test_sound_returns_with_the_server(folder, there_at_first):
    driver = open_app(volume=70)

    def heard():
        driver.step()
        driver.app.play(Sound.CLICK)
        return pactl("list", "short", "sink-inputs")

    sit(driver, table_for(2, humans=2))
    if there_at_first:
        with server(folder):
            wait_for("a sound", heard, patience=30)
    assert not heard()
    with server(folder):
        wait_for("the sound to return", heard, patience=30)
        pygame.mixer.quit()
