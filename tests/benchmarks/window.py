"""What the benchmarks in a real window share."""

import gc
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
from tests.desktop import missing_tools, open_desktop, sound_server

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
    """For a program on `own_desktop`. It lets Python keep its bytecode, as it does for a player."""
    desktop = {name: os.environ[name] for name in ("HOME", "XDG_RUNTIME_DIR")}
    return {"BSGAME_HOME": home, "PATH": os.defpath, **desktop}


@contextmanager
def returning_players_home(**settings):
    with TemporaryDirectory() as home:
        Store(home).save_settings(replace(Settings(tutorial_offered=True), **settings))
        yield home


@contextmanager
def own_desktop(size=FULL_HD):
    """A display and a sound server, for this process too. SDL is left to find them by itself."""
    if missing := missing_tools("pulseaudio", "pactl"):
        sys.exit(f"This benchmark needs {', '.join(missing)}.")
    for name in [name for name in os.environ if name.startswith(("SDL_", "WAYLAND_", "PULSE_"))]:
        del os.environ[name]
    with (
        open_desktop(size) as desktop,
        TemporaryDirectory() as user,
        sound_server(user),
    ):
        os.environ.update(DISPLAY=desktop.display, HOME=user, XDG_RUNTIME_DIR=user)
        try:
            yield desktop
        finally:
            # Xlib ends a process whose display goes first.
            pygame.mixer.quit()
            pygame.display.quit()


def open_title(home):
    """A driver at the title, in a real window of 1080p."""
    # Collected later, an earlier window would destroy a new one that SDL had put at its address.
    gc.collect()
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
