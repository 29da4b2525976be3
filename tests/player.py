"""Plays another process's window from outside, knowing only its pixels and its saved files."""

import json
import shutil
import time
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import pygame

from bsgame.storage.record_file import read_record
from bsgame.storage.store import Store
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.layout import table_layout
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.screen import Screen
from bsgame.ui.shell.sound import Volumes
from bsgame.ui.toolkit.control import GUARD_SECONDS
from bsgame.ui.toolkit.geometry import Box, cut_bottom
from tests.desktop import wait_for

# Blurred or scaled text, or a different label, changes far more of a button than this allows.
_LIKENESS = 0.99
_SHADES = (24, 24, 24, 255)


class Player:
    """Finds a control in a headless twin of the game, which starts from a copy of `home`.

    It clicks only once the real window draws that control as the twin does, pixel for pixel.
    """

    def __init__(self, window, home, scratch):
        self.window, self.home = window, home
        copy = Path(mkdtemp(dir=scratch))
        if home.exists():
            shutil.copytree(home, copy, dirs_exist_ok=True)
        pygame.display.init()
        pygame.event.clear()
        app = App(Screen(window.place.size), Store(copy))
        app.speaker.volumes = Volumes(0, 0, 0)
        app.push(TitleScene(app))
        self.twin = Driver(app)

    def see(self, name):
        """Waits for the control, and gives its middle."""
        self.twin.wait(1)
        box = self._in_pixels(self.twin.app.scene.controls.all[name].box)
        expected = self.twin.app.screen.surface.subsurface(box)

        def alike():
            shown = pygame.Surface(box.size, 0, 32)
            shown.blit(self.window.picture(), (0, 0), box)
            same = pygame.mask.from_threshold(shown, 0, _SHADES, expected.copy())
            return same.count() >= _LIKENESS * box.w * box.h

        wait_for(f"the control {name}", alike)
        return box.center

    def click(self, name, then=None):
        """`then` names a control that the click brings up."""
        point = self.see(name)
        self._outwait_guard()
        self.window.click(point)
        self.twin.click(name)
        if then:
            self.see(then)

    def key(self, name):
        self._outwait_guard()
        self.window.key(name.capitalize())
        self.twin.key(name)

    def resize(self, size):
        self.window.resize(size)
        self.twin.resize(size)

    def play_until(self, what, done):
        """Lets claims go, and plays the middle card of the hand, whatever it is."""
        self.twin.step()
        frame = self.twin.app.frame
        layout = table_layout(frame.width, frame.height, 2, 0)
        go_on = cut_bottom(Box(layout.actions), 84)

        def try_again():
            if result := done():
                return result
            self.window.click(self._in_pixels(layout.hand).center)
            self.window.click(self._in_pixels(go_on).center)
            return done()

        return wait_for(what, try_again, pause=0.1, patience=300)

    def follow_to_result(self):
        (path,) = self.home.glob("games/*.json")
        app, nothing = self.twin.app, lambda: None
        app.push(ResultScene(app, read_record(path), *[nothing] * 3, on_same_deal=nothing))
        self.twin.wait(5)

    def games(self, folder="unfinished"):
        """The saved records, by id."""
        records = {}
        for path in self.home.glob(f"{folder}/*.json"):
            # A game is moved when it ends.
            with suppress(FileNotFoundError):
                record = json.loads(path.read_bytes())
                records[record["id"]] = record
        return records

    def own_plays(self):
        actions = (action for game in self.games().values() for action in game["actions"])
        return [action for action in actions if action["do"] == "play" and action["seat"] == 0]

    def _outwait_guard(self):
        """A new control ignores early input, and the game's clock runs slow on a busy machine."""
        time.sleep(3 * GUARD_SECONDS)
        self.twin.wait()

    def _in_pixels(self, box):
        return pygame.Rect([round(length * self.twin.app.frame.scale) for length in box])
