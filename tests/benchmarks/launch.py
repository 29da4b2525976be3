"""Time from launch to a frame and to a click obeyed, in turns with a bare pygame window.

python -m tests.benchmarks.launch [--runs N]

Every time is read from the display. A frame counts only if it shows the finished title's sign.
"""

import argparse
import os
import sys
from statistics import median
from subprocess import DEVNULL
from time import perf_counter, sleep

from tests.benchmarks.window import (
    bare_environment,
    bare_window,
    judge,
    own_desktop,
    returning_players_home,
)
from tests.desktop import FROM_SOURCE, wait_for
from tests.ui.rig import open_app

MOST_TIMES_BARE = 5.5
POLL = 0.002
# Longer than any gap in the entrance, and over before the first blink.
STILL_SECONDS = 0.8
# Rows of the design's 800 that cross the sign, the faces, the Play button and the cards.
SIGN, FACES, MENU, CARDS = 104, 300, 540, 616


def watch(desktop, command, home, rows):
    """The seconds from launch until each of the display's `rows` has its final look."""
    wait_for("the last window to go", lambda: not desktop.middle_is_lit())

    def look():
        """The sign's row stops short of the shelf, which comes in with the cast."""
        sign, *others = desktop.rows(rows)
        return [sign[: len(sign) * 2 // 3], *others]

    seen, since = look(), [None] * len(rows)
    start = perf_counter()

    def still():
        nonlocal seen
        before, seen = seen, look()
        now = perf_counter() - start
        since[:] = [at if a == b else now for at, a, b in zip(since, before, seen, strict=True)]
        return all(since) and now > max(since) + STILL_SECONDS

    with desktop.running(command, bare_environment(home), stdout=DEVNULL):
        wait_for("a still picture", still, pause=POLL)
    return since


def seconds_to_obey(desktop, home, quit_button):
    """From launch until the window has closed, with Quit clicked all the while."""
    wait_for("the last window to go", lambda: not desktop.middle_is_lit())
    # At either end in turn: a run of clicks in one place is one gesture, begun too early to count.
    both = [word for end in quit_button for word in ("mousemove", *end, "click", "--delay", 40, 1)]
    with desktop.running(["xdotool", *map(str, both * 400)]):
        sleep(0.1)
        start = perf_counter()
        with desktop.running(FROM_SOURCE, bare_environment(home)):
            wait_for("the first frame", desktop.middle_is_lit, pause=POLL)
            wait_for("the window to close", lambda: not desktop.middle_is_lit(), pause=POLL)
            taken = perf_counter() - start
    desktop.tool("xdotool", "mousemove", 0, 0)
    return taken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    rounds = []
    with own_desktop() as desktop, returning_players_home() as home:
        with desktop.running(FROM_SOURCE, bare_environment(home)):
            place = desktop.window().place
        rows = [place.top + y * place.h // 800 for y in (SIGN, FACES, MENU, CARDS)]
        quit_button = where_quit_is(place, home)
        for _ in range(runs + 1):
            bare = watch(desktop, bare_window(place.size), home, rows)[0]
            sign, faces, menu, cards = watch(desktop, FROM_SOURCE, home, rows)
            obeyed = seconds_to_obey(desktop, home, quit_button)
            rounds.append((bare, sign, max(sign, faces, menu, cards), obeyed))
    # The first round only warms the caches.
    bare, first, whole, obeyed = (median(times) for times in zip(*rounds[1:], strict=True))
    print(f"Medians of {runs} launches, in a window of {place.w}x{place.h}:")
    for what, seconds in (
        ("a bare window", bare),
        ("the first frame (room, sign and table)", first),
        ("the whole title, entrance over", whole),
        ("a click on Quit obeyed", obeyed),
    ):
        print(f"  {what}: {seconds * 1000:.0f} ms")
    sys.exit(not judge("A click obeyed", obeyed / bare, MOST_TIMES_BARE, " times a bare window"))


def where_quit_is(place, home):
    os.environ["BSGAME_HOME"] = home
    app = open_app(place.size, volume=70).app
    box, px = app.scene.controls.all["quit"].box.inflate(-8, 0), app.frame.px
    return [(place.left + px(x), place.top + px(y)) for x, y in (box.midleft, box.midright)]


if __name__ == "__main__":
    main()
