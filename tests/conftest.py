import os
from gettext import NullTranslations

import pytest

from bsgame.language import speaking

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
# A game that a test launches speaks English, whatever the system does.
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def english():
    with speaking(NullTranslations()):
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BSGAME_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """No test can listen on any address but the loopback one, even by pressing "Use phones"."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
