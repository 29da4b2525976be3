"""Frame times over a whole ten-seat, two-pack game in a real window, against whole redraws.

python -m tests.benchmarks.frames [WIDTHxHEIGHT ...]
"""

import os
import sys
import tempfile
from random import Random
from statistics import median, quantiles
from time import perf_counter, thread_time

import pygame

from bsgame.core import PRESETS
from bsgame.storage.store import Store
from bsgame.ui.screens.table.beats import Dealing, Discarding, Flipping, Gathering, Laying, Sweeping
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.window import WindowScreen
from tests.desktop import open_desktop
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.tables import table_for

FRAME = 1 / 60
MOVING = (Dealing, Laying, Gathering, Flipping, Sweeping, Discarding)
WHOLE_EVERY = 25
clock = thread_time if os.environ.get("CPU_TIME") else perf_counter


class TimedDriver(Driver):
    """Runs at sixty frames a second, skips nothing, and times each turn of the loop that draws."""

    def __init__(self, app):
        super().__init__(app, FRAME)
        self.drawn, self.moving, self.whole, self.labels = [], [], [], []

    def step(self, seconds=0.0):
        for _ in range(max(1, round(seconds / FRAME))):
            self._frame(FRAME)

    def _frame(self, seconds):
        app, before, start = self.app, self.app.frame, clock()
        app.step(seconds)
        taken = clock() - start
        if app.frame is before or not isinstance(app.scene, TableScene):
            return
        self.drawn.append(taken)
        beat = app.scene.playback.beat
        self.labels.append(type(beat.motion).__name__ if beat else "rest")
        if beat and isinstance(beat.motion, MOVING):
            self.moving.append(taken)
            if len(self.moving) % WHOLE_EVERY == 0:
                self._redraw_whole()

    def _redraw_whole(self):
        """The same frame again, with every picture cached and nothing left on the screen."""
        self.app.compositor.forget()
        self.app.redraw()
        start = clock()
        self.app.step(0)
        self.whole.append(clock() - start)


class PatientPlayer(MousePlayer):
    def skip(self):
        """Every animation is watched to its end."""


def measure(size, home, most=10**9):
    screen = WindowScreen("frames")
    screen.resize(size)
    app = App(screen, Store(home))
    app.push(TitleScene(app))
    driver = TimedDriver(app)
    driver.wait_until(lambda: app.frame.pixels == size)
    start_table(app, table_for(10, rules=PRESETS["party"]), seed=1)
    driver.step()
    scene, person, rng = app.scene, PatientPlayer(driver), Random(1)
    while app.scene is scene and len(driver.drawn) < most:
        take_a_step(person, rng)
    app.close()
    pygame.display.quit()
    return driver


def report(size, driver):
    def verdict(met):
        return "met" if met else "MISSED"

    moving, whole = median(driver.moving) * 1000, median(driver.whole) * 1000
    p99 = quantiles(driver.drawn, n=100)[-1] * 1000
    print(f"{size[0]}x{size[1]}: {len(driver.drawn)} frames; a whole redraw takes {whole:.2f} ms")
    share = moving / whole
    print(
        f"  median while cards move {moving:.2f} ms, {share:.2f} of that ({verdict(share <= 0.5)})"
    )
    print(
        f"  p99 {p99:.2f} ms (inside 60 Hz: {verdict(p99 <= FRAME * 1000)}), "
        f"{p99 / whole:.2f} of that (at most 1.5: {verdict(p99 <= 1.5 * whole)})"
    )
    print(f"  slowest, which paints the room, {max(driver.drawn) * 1000:.0f} ms")


def main(sizes):
    with open_desktop((3840, 2160)) as desktop:
        os.environ.update(DISPLAY=desktop.display)
        os.environ.update(SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        for size in (tuple(map(int, size.split("x"))) for size in sizes):
            with tempfile.TemporaryDirectory() as home:
                report(size, measure(size, home))


if __name__ == "__main__":
    main(sys.argv[1:] or ["1920x1080", "3840x2160"])
