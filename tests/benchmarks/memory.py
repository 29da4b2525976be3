"""Resident memory in a real window of 1080p, over many games and then many resizes.

python -m tests.benchmarks.memory [--games N] [--resizes N]

After each game come its result, its review and a page of the menus. The player's name needs a
system font. Flat means that the last third's highest sample is hardly above the middle third's.
"""

import argparse
import re
import sys
from itertools import cycle
from pathlib import Path
from random import Random
from subprocess import DEVNULL

from bsgame.core import PRESETS
from bsgame.text.looks import ROOMS
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.placement import MIN_SIZE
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
from tests.ui.people import MousePlayer, play_to_the_end
from tests.ui.tables import table_for

MOST_MB, MOST_GROWTH_MB = 200, 3
NAME = "李明さくら"
TABLES = ((4, "quick"), (10, "party"), (2, "duel"), (4, "classic"), (6, "chaos"))
PAGES = ("setup", "ladder", "history", "statistics", "prizes", "rules", "settings", "about")
RESIZES_A_SCREEN = 10


def megabytes(field="VmRSS", process="self"):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def deal(driver, number):
    seats, preset = TABLES[number % len(TABLES)]
    start_table(driver.app, table_for(seats, rules=PRESETS[preset], names=[NAME]), seed=number)
    driver.step()


def over_games(driver, count):
    for number, page, room in zip(range(count), cycle(PAGES), cycle(ROOMS)):
        driver.app.change_settings(theme=room)
        deal(driver, number)
        play_to_the_end(MousePlayer(driver), Random(number))
        driver.wait_until(lambda: driver.has("review"))
        for name in ("review", "watch", "next", "last", "previous"):
            driver.click(name)
        driver.app.home()
        driver.step()
        while driver.has("take"):
            driver.click("take")
        driver.click(page)
        driver.wait()
        driver.app.home()
        yield megabytes()


def over_resizes(driver, count):
    """Each size is held until it is painted in full, on a table, the title or a page."""
    app, rng, pages = driver.app, Random(0), cycle(PAGES)
    for number in range(count):
        visit, into = divmod(number, RESIZES_A_SCREEN)
        if not into:
            app.home()
            if visit % 3 == 0:
                deal(driver, visit)
            elif visit % 3 == 1:
                driver.click(next(pages))
        size = FULL_HD if into == 1 else tuple(map(rng.randint, MIN_SIZE, FULL_HD))
        app.screen.resize(size)
        driver.wait_until(lambda size=size: app.frame.pixels == size)
        driver.wait()
        yield megabytes()


def is_flat(what, samples):
    third = len(samples) // 3
    first, middle, last = map(max, (samples[:third], samples[third:-third], samples[-third:]))
    print(f"Over {len(samples)} {what}, by thirds: {first:.0f}, {middle:.0f} and {last:.0f} MB")
    print(f"The peak at any instant so far: {megabytes('VmHWM'):.0f} MB")
    return judge(f"Growth over {what}", last - middle, MOST_GROWTH_MB, " MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--resizes", type=int, default=200)
    arguments = parser.parse_args()
    with own_desktop() as desktop, returning_players_home() as home:
        with desktop.running(bare_window(FULL_HD), bare_environment(home), stdout=DEVNULL) as bare:
            wait_for("the bare window", desktop.middle_is_lit)
            print(f"A bare window: {megabytes(process=bare.pid):.0f} MB")
        driver = open_title(home)
        print(f"The title: {megabytes():.0f} MB")
        met = [
            is_flat("games", list(over_games(driver, arguments.games))),
            is_flat("resizes", list(over_resizes(driver, arguments.resizes))),
            judge("Peak", megabytes("VmHWM"), MOST_MB, " MB"),
        ]
        driver.app.close()
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
