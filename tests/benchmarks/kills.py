"""Kill a process that is playing and saving games, again and again, and check what is left.

python -m tests.benchmarks.kills [KILLS]

The child reports each action before saving it, and each save after it. The games are short and
played flat out, so that most kills land inside a save or the filing of a result.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from bsgame.core import Rules
from bsgame.model.merging import by_person
from bsgame.model.statistics import Statistics
from bsgame.storage.store import Store
from tests.storage.records import random_record

SHORT = Rules(aside=43, play_limit=12)
MOMENTS = {"acted": "killed while saving", "filing": "killed while filing"}


@cache
def game(number):
    """The whole of a game, which parent and child both know."""
    return replace(random_record(number, SHORT, 3), id=str(number), started=None)


def play_until_killed(folder):
    def report(*words):
        os.write(1, (" ".join(map(str, words)) + "\n").encode())

    store = Store(folder)
    waiting = store.unfinished()
    done = len(store.resume(waiting[0].id).actions) if waiting else 0
    number = store.past_count()
    while True:
        whole = game(number)
        for count in range(done, len(whole.actions) + 1):
            report("acted", number, count)
            store.save_game(replace(whole, actions=whole.actions[:count]))
            report("saved", number, count)
        report("filing", number, count)
        store.finish_game(whole)
        report("filed", number, count)
        number, done = number + 1, 0


def kill_one(folder, rng):
    """The child's last report: (step, game, actions)."""
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--child", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as child:
        lines = [child.stdout.readline() for _ in range(2)]
        time.sleep(rng.uniform(0, 0.04))
        assert child.poll() is None, "the child ended by itself"
        child.kill()
        lines += child.stdout.readlines()
    step, number, count = lines[-1].decode().split()
    return step, int(number), int(count)


def check(folder, expected, step, number, count):
    """Whether the last action survived too. Fails if anything more is lost, or counted twice."""
    store = Store(folder)
    waiting, filed = store.unfinished(), store.past_count()
    if waiting:
        [record] = [store.resume(summary.id) for summary in waiting]
        store.release(record.id)
        kept = len(record.actions)
        assert filed == number and record == replace(
            game(number), actions=game(number).actions[:kept]
        )
    else:
        assert filed in (number, number + 1)
        kept = len(game(number).actions) if filed > number else -1
    assert kept == count or (kept == count - 1 and step == "acted"), (step, count, kept)
    assert [int(past.id) for past in store.past_games(0, 5)] == list(range(filed))[::-1][:5]
    while expected.counted_to < filed:
        expected.add(game(expected.counted_to))
        expected.counted_to += 1
    assert store.statistics() == by_person(expected, store.people())
    assert (store.flush(), store.take_notices()) == (None, [])
    return kept == count


def survive_kills(folder, kills, seed):
    rng, tally, expected = Random(seed), Counter(), Statistics()
    for _ in range(kills):
        step, number, count = kill_one(folder, rng)
        whole = check(folder, expected, step, number, count)
        tally["kills"] += 1
        tally[MOMENTS.get(step, "killed between saves")] += 1
        tally["resumed at the last action" if whole else "resumed at the one before"] += 1
    tally["games filed, each counted once"] = Store(folder).past_count()
    return tally


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_until_killed(sys.argv[2])
    with tempfile.TemporaryDirectory() as scratch:
        outcome = survive_kills(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200, seed=0)
    for name, times in sorted(outcome.items()):
        print(f"{times:5}  {name}")
