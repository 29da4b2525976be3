import pygame
import pytest

from bsgame.ui.shell.sound import Speaker


@pytest.fixture
def clock():
    def now():
        return now.seconds

    now.seconds = 0.0
    return now


@pytest.fixture
def speaker(clock):
    pygame.mixer.quit()
    yield Speaker(clock=clock)
    pygame.mixer.quit()
