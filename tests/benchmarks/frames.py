"""Frame times over a whole ten-seat, two-pack game in a real window, against whole redraws.

python -m tests.benchmarks.frames [WIDTHxHEIGHT ...] [--frames N]
"""

import argparse
import gc
import sys
import tempfile
from random import Random
from statistics import median, quantiles
from time import perf_counter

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
from tests.benchmarks.window import FULL_HD, judge, own_desktop
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.tables import table_for

FRAME = 1 / 60
MOVING = (Dealing, Laying, Gathering, Flipping, Sweeping, Discarding)
WHOLE_EVERY = 25
MOST_OF_A_REDRAW = 0.5


class TimedDriver(Driver):
    """Runs at sixty frames a second, skips nothing, and times each turn of the loop that draws."""

    def __init__(self, app):
        super().__init__(app, FRAME)
        self.drawn, self.moving, self.whole = [], [], []

    def step(self, seconds=0.0):
        for _ in range(max(1, round(seconds / FRAME))):
            self._frame(FRAME)

    def _frame(self, seconds):
        app, before, start = self.app, self.app.frame, perf_counter()
        app.step(seconds)
        taken = perf_counter() - start
        if app.frame is before or not isinstance(app.scene, TableScene):
            return
        self.drawn.append(taken)
        beat = app.scene.playback.beat
        if beat and isinstance(beat.motion, MOVING):
            self.moving.append(taken)
            if len(self.moving) % WHOLE_EVERY == 0:
                self._redraw_whole()

    def _redraw_whole(self):
        """The same frame again, with every picture cached and nothing left on the screen."""
        self.app.display.compositor.forget()
        self.app.redraw()
        start = perf_counter()
        self.app.step(0)
        self.whole.append(perf_counter() - start)


class PatientPlayer(MousePlayer):
    def skip(self):
        """Every animation is watched to its end."""


def measure(size, home, most):
    gc.collect()  # See `open_title`.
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
    """Says whether the budgets are met. They are for 1080p: other sizes are only shown."""
    moving, whole = median(driver.moving) * 1000, median(driver.whole) * 1000
    p99 = quantiles(driver.drawn, n=100)[-1] * 1000
    print(f"{size[0]}x{size[1]}: {len(driver.drawn)} frames; a whole redraw takes {whole:.2f} ms")
    print(f"  median while cards move {moving:.2f} ms, {moving / whole:.2f} of that")
    print(f"  p99 {p99:.2f} ms, {p99 / whole:.2f} of that")
    print(f"  slowest, which paints the room, {max(driver.drawn) * 1000:.0f} ms")
    if size != FULL_HD:
        return True
    median_met = judge("Median", moving / whole, MOST_OF_A_REDRAW, " of a whole redraw")
    return judge("p99", p99, round(FRAME * 1000, 1), " ms") and median_met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["1920x1080", "3840x2160"])
    parser.add_argument("--frames", type=int, default=10**9, help="stop after this many")
    arguments, met = parser.parse_args(), []
    with own_desktop((3840, 2160)):
        for size in (tuple(map(int, size.split("x"))) for size in arguments.sizes):
            with tempfile.TemporaryDirectory() as home:
                met.append(report(size, measure(size, home, arguments.frames)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
