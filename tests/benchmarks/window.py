"""What the benchmarks in a real window share."""

import os
import sys
from contextlib import contextmanager
from dataclasses import replace
from tempfile import TemporaryDirectory

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from bsgame.model.settings import Settings
from bsgame.storage.store import Store
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.window import WindowScreen
from tests.desktop import open_desktop

FULL_HD = (1920, 1080)
_BARE_WINDOW = """
import pygame
pygame.init()
pygame.display.set_mode({size}).fill("white")
pygame.display.flip()
clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    clock.tick(30)
"""


def bare_window(size):
    """The command of a pygame program that only shows a window and waits to be closed."""
    return sys.executable, "-c", _BARE_WINDOW.format(size=tuple(size))


def bare_environment(home):
    """It lets Python keep its bytecode, as it does for a player."""
    return {"BSGAME_HOME": home, "PATH": os.defpath, "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def returning_players_home(**settings):
    with TemporaryDirectory() as home:
        Store(home).save_settings(replace(Settings(tutorial_offered=True), **settings))
        yield home


@contextmanager
def own_desktop():
    """A 1080p display, on which this process's own windows open too."""
    with open_desktop(FULL_HD) as desktop:
        os.environ.update(DISPLAY=desktop.display)
        os.environ.update(SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        try:
            yield desktop
        finally:
            # Xlib ends a process whose display goes first.
            pygame.display.quit()


def open_title(home):
    """A driver at the title, in a real window of 1080p."""
    app = App(WindowScreen("bsgame"), Store(home))
    app.screen.resize(FULL_HD)
    app.push(TitleScene(app))
    driver = Driver(app)
    driver.wait_until(lambda: app.frame.pixels == FULL_HD)
    driver.wait()
    return driver


def judge(what, figure, most, unit):
    """Prints a figure beside its target, and says whether it is met."""
    met = figure <= most
    print(f"{what}: {figure:.2f}{unit}; at most {most}{unit}: {'met' if met else 'MISSED'}")
    return met
