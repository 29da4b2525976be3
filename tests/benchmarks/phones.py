"""How soon a tap reaches the table, and its frame times, with ten phones on the loopback address.

python -m tests.benchmarks.phones [--seconds 90]
"""

import argparse
import asyncio
import json
import sys
import tempfile
from contextlib import suppress
from multiprocessing import get_context
from random import Random
from statistics import quantiles
from time import monotonic

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from bsgame.core import PRESETS
from bsgame.phones.addresses import Address
from bsgame.phones.server import Server
from bsgame.ui.screens.table.phones.scene import open_joining
from bsgame.ui.screens.table.start import start_table
from tests.benchmarks.frames import TimedDriver, report
from tests.benchmarks.window import FULL_HD, judge, open_title, own_desktop
from tests.phones.player import next_taps
from tests.ui.tables import table_for

NAMES = [f"Guest {number}" for number in range(10)]
MOST_MILLISECONDS = 50


async def guest(address, key, name):
    """Plays its seat, and fidgets with a card while it waits. Every tap says when it was sent."""
    rng, page = Random(name), {}
    async with connect(f"ws://{address}/table", origin=f"http://{address}", proxy=None) as line:
        await line.send(json.dumps({"key": key, "name": name}))

        async def listen():
            with suppress(ConnectionClosed):
                async for message in line:
                    page.clear()
                    page.update(json.loads(message))

        listening = asyncio.create_task(listen())
        while not listening.done():
            fidget = [(card["id"], "") for card in page.get("hand", ())[:1]]
            for press, value in next_taps(page, rng) or fidget or [("", "")]:
                tap = {"press": press, "value": value, "at": page.get("at", "")}
                await line.send(json.dumps({**tap, "sent": str(monotonic())}))
            await asyncio.sleep(rng.uniform(0.3, 1.5))


def guests(address, key):
    async def all_of_them():
        await asyncio.gather(*(guest(address, key, name) for name in NAMES), return_exceptions=True)

    asyncio.run(all_of_them())


def measure(home, seconds):
    driver, table = open_title(home), table_for(10, 10, PRESETS["party"], NAMES)
    app, server, delays = driver.app, Server(Address("127.0.0.1", 0)), []
    open_joining(app, table.seats, lambda: start_table(app, table, seed=1), server)
    get_context("spawn").Process(
        target=guests, args=(server.address, server.door.key), daemon=True
    ).start()
    driver.wait_until(lambda: app.phones.is_ready and len(app.phones.guests.awake) == 10, 10**6)
    driver.click("done")
    timed, hear, step, end = TimedDriver(app), app.phones._hear, app.step, monotonic() + seconds

    def timed_hearing(phone, message):
        hear(phone, message)
        if message and "sent" in message:
            delays.append(monotonic() - float(message["sent"]))

    def timed_step(seconds):
        """The game's own loop sets the pace."""
        app.step = step
        timed._frame(seconds)
        app.step, app.running = timed_step, monotonic() < end

    app.phones._hear, app.step = timed_hearing, timed_step
    app.run()
    return timed, delays


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90)
    with own_desktop(), tempfile.TemporaryDirectory() as home:
        timed, delays = measure(home, parser.parse_args().seconds)
    cuts = [1000 * cut for cut in quantiles(delays, n=100)]
    print(f"{len(delays)} taps: median {cuts[49]:.1f} ms")
    taps_met = judge("p99 of a tap", cuts[-1], MOST_MILLISECONDS, " ms")
    sys.exit(not (report(FULL_HD, timed) and taps_met))


if __name__ == "__main__":
    main()
