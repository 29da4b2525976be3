"""CPU while the game waits for the player, in a real window of 1080p, beside a bare window.

python -m tests.benchmarks.idle [--seconds N]

Each wait starts once the cards are at rest, and with a sound, so that an open mixer is counted.
The sound goes to a real sound server, whose own time is not counted.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from subprocess import DEVNULL
from time import perf_counter, process_time, sleep

import pygame

from bsgame.core import PRESETS
from bsgame.model.settings import WAIT_FOR_ME
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.sound import Sound
from tests.benchmarks.window import (
    FULL_HD,
    bare_environment,
    bare_window,
    judge,
    open_title,
    own_desktop,
    returning_players_home,
)
from tests.desktop import wait_for
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.tables import table_for

MOST_PERCENT, MOST_PERCENT_MINIMISED = 5, 1


def at_the_title(driver, desktop):
    """It opens there."""


def is_waiting(driver, wanted):
    return driver.has("call") if wanted == "call" else wanted in driver.app.scene.controls.all


def at_a_table(seats, preset, wanted):
    def reach(driver, desktop):
        start_table(driver.app, table_for(seats, rules=PRESETS[preset]), seed=1)
        driver.step()
        scene, person, rng = driver.app.scene, MousePlayer(driver), Random(1)
        while scene.playback.beat or not is_waiting(driver, wanted):
            take_a_step(person, rng)
        # The cards are painted and the music decoded a little at each turn of the loop, which
        # turns at least 30 times a second.
        Driver(driver.app, 1 / 30).wait(4)

    return reach


def minimised(driver, desktop):
    at_a_table(10, "party", "play")(driver, desktop)
    # With no window manager this is all that minimising does, and SDL reports it as such.
    desktop.tool("xdotool", "windowunmap", desktop.window().number)
    wait_for("the window to be minimised", lambda: driver.step() or driver.app.minimised)


WAITS = (
    ("the title", at_the_title, MOST_PERCENT),
    ("four seats, your turn", at_a_table(4, "classic", "play"), MOST_PERCENT),
    ("ten seats, your turn", at_a_table(10, "party", "play"), MOST_PERCENT),
    ("ten seats, your call", at_a_table(10, "party", "call"), MOST_PERCENT),
    ("minimised", minimised, MOST_PERCENT_MINIMISED),
)


def percent_of_a_core(desktop, reach, seconds):
    """Of the game's own loop, and of every thread beside it."""
    with returning_players_home(call_seconds=WAIT_FOR_ME) as home:
        driver = open_title(home)
        desktop.window()
        reach(driver, desktop)
        driver.app.play(Sound.TURN)
        assert pygame.mixer.get_init()
        assert driver.app.has_focus or driver.app.minimised
        pygame.time.set_timer(pygame.QUIT, round(seconds * 1000), loops=1)
        start, spent = perf_counter(), process_time()
        driver.app.run()
        share = (process_time() - spent) / (perf_counter() - start)
    pygame.mixer.quit()
    pygame.display.quit()
    return 100 * share


def percent_for_a_bare_window(desktop, seconds):
    def spent():
        threads = Path(f"/proc/{bare.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    with desktop.running(bare_window(FULL_HD), bare_environment(""), stdout=DEVNULL) as bare:
        wait_for("the bare window", desktop.middle_is_lit)
        before = spent()
        sleep(seconds)
        return 100 * (spent() - before) / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8)
    seconds = parser.parse_args().seconds
    met = []
    with own_desktop() as desktop:
        bare = percent_for_a_bare_window(desktop, seconds)
        print(f"A bare window that only polls for events: {bare:.2f}% of a core")
        for wait, reach, most in WAITS:
            percent = percent_of_a_core(desktop, reach, seconds)
            met.append(judge(wait.capitalize(), percent, most, "%"))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
