"""Kill a process that is playing evenings and nights, again and again, and check what is left.

python -m tests.benchmarks.outing_kills [KILLS]

Each step follows from the data folder alone. After a kill the folder must stand exactly where an
unbroken run stood, after the last step that the child reported or the one that it was taking.
"""

import multiprocessing
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from bsgame.match.outings import begin_evening, begin_night, progress
from bsgame.model.outing import Kind
from bsgame.model.seating import first_table
from bsgame.storage.store import Store
from tests.outings import placed


def take_a_step(store):
    """Returns what it did."""
    if not (outings := store.outings()):
        seed, last = store.past_count(), store.past_games(0, 1)
        if last and last[0].leg.kind is Kind.NIGHT:
            begin_evening(store, store.enrol(first_table()), 3, seed)
        else:
            begin_night(store, seed)
        return "beginning"
    now = progress(store, *outings)
    is_night = now.outing.kind is Kind.NIGHT
    if now.in_play:
        record = store.resume(now.in_play)
        store.finish_game(placed(record, Random(record.seed).choice([1, 1, 2, -1])))
        return "finishing a game"
    if now.is_over:
        store.end_outing(now.outing)
        return "ending"
    if is_night and now.night.favours:
        store.save_outing(now.outing.granted(now.night.favours[-1]))
        return "taking a favour"
    record = now.night.deal(now.night.doors[0]) if is_night else now.deal(now.table)
    store.save_game(replace(record, started=None))
    store.release(record.id)
    return "dealing"


def standing(store):
    """All that a player could notice, as the title finds it. Only the ids are left to chance."""
    waiting = [(game.leg, game.players) for game in store.unfinished()]
    games = [game for outing in store.outings() for game in store.games_of(outing)]
    return (
        waiting,
        [replace(outing, id="") for outing in store.outings()],
        [replace(store.load_game(game), id=None) for game in games],
        store.past_count(),
        store.statistics(),
    )


def play_until_killed(folder, reports):
    store = Store(folder)
    store.unfinished()
    while True:
        reports.send(take_a_step(store))


def kill_one(folder, rng):
    """How many steps the child reported."""
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if forks else "spawn")
    context.set_forkserver_preload(["tests.outings", "bsgame.match.outings", "filelock"])
    heard, reports = context.Pipe(duplex=False)
    child = context.Process(target=play_until_killed, args=(folder, reports))
    child.start()
    reports.close()
    steps = [heard.recv()]
    time.sleep(rng.uniform(0, 0.04))
    assert child.is_alive(), "the child ended by itself"
    child.kill()
    child.join()
    with heard:
        try:
            while True:
                steps.append(heard.recv())
        except (EOFError, OSError):
            return len(steps)


def survive_kills(folder, kills, seed):
    rng, tally, unbroken = Random(seed), Counter(), Store(folder / "unbroken")
    ahead = 0
    for _ in range(kills):
        reported = kill_one(folder / "killed", rng)
        for _ in range(reported - ahead):
            take_a_step(unbroken)
        found = standing(store := Store(folder / "killed"))
        before, doing = standing(unbroken), take_a_step(unbroken)
        assert found in (before, standing(unbroken)), doing
        assert (store.flush(), store.take_notices()) == (None, [])
        ahead = found == before
        tally["kills"] += 1
        tally[f"killed while {doing}"] += 1
    tally["games filed, each counted once"] = store.past_count()
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        outcome = survive_kills(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200, seed=0)
    for name, times in sorted(outcome.items()):
        print(f"{times:5}  {name}")
