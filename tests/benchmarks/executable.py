"""Time to the first frame, from the Linux executable and from source, in turns on one display.

python -m tests.benchmarks.executable [dist/bsgame]
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.window import bare_environment, own_desktop
from tests.desktop import FROM_SOURCE, wait_for

MOST_TIMES_SOURCE = 3


def seconds_to_first_frame(desktop, command, home):
    wait_for("the last window to go", lambda: not desktop.middle_is_lit())
    start = time.perf_counter()
    with desktop.running(command, bare_environment(home)):
        wait_for("the first frame", desktop.middle_is_lit, pause=0.003)
        return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", nargs="?", type=Path, default=Path("dist/bsgame"))
    parser.add_argument("--runs", type=int, default=9)
    arguments = parser.parse_args()
    commands = {"source": FROM_SOURCE, "executable": [arguments.executable.resolve()]}
    times = {name: [] for name in commands}
    with own_desktop() as desktop, TemporaryDirectory() as home:
        for command in commands.values():
            seconds_to_first_frame(desktop, command, home)  # Warms the caches.
        for _ in range(arguments.runs):
            for name, command in commands.items():
                times[name].append(seconds_to_first_frame(desktop, command, home))
    for name, seconds in times.items():
        print(f"{name}: median {median(seconds):.2f} s, {min(seconds):.2f} to {max(seconds):.2f}")
    ratio = median(times["executable"]) / median(times["source"])
    print(f"The executable takes {ratio:.2f} times as long; the target is {MOST_TIMES_SOURCE}.")
    sys.exit(ratio > MOST_TIMES_SOURCE)


if __name__ == "__main__":
    main()
