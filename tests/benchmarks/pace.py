"""Seconds of animation over the same recorded games, here and at an earlier commit.

python -m tests.benchmarks.pace [--games N] [--against COMMIT]

Thinking and call windows are left out: they are the match's, and no script changes them.
"""

import argparse
import json
import os
import subprocess
import sys
import tarfile
from collections import defaultdict
from io import BytesIO
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import next_action
from bsgame.bots.simulation.batches import set_table
from bsgame.core import PRESETS, Call, Over
from bsgame.core.engine import apply, new_game
from bsgame.model.record import Record
from bsgame.storage.record_file import read_record, record_to_json
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

# The last commit at which every call had the same staging.
UNSTAGED = "ed19fb8"
ROOT = Path(__file__).parents[2]
TABLES = (("duel", 2), ("classic", 4), ("classic", 6), ("party", 10))
CALLS = ("under 6 cards", "6 to 11", "12 to 19", "20 or more", "deciding")


def record_game(preset, seats, game):
    """Between `medium` bots that do not act, since an earlier commit may not know of signs."""
    rules = PRESETS[preset]
    deal, generators, chance = set_table(rules, seats, 1, game)
    bots = [SeatedBot("medium", make_bot("medium", rng, tells=False)) for rng in generators]
    state, actions = new_game(rules, deal), []
    while not isinstance(state.phase, Over):
        actions.append(next_action(state, bots, chance))
        state, _ = apply(state, actions[-1])
    return Record(table_for(seats, rules=rules), deal, tuple(actions))


def kind_of_call(view):
    if not view.counts[view.phase.seat]:
        return CALLS[-1]
    return CALLS[sum(view.pile >= size for size in (6, 12, 20))]


def scripted_seconds(folder):
    """Of each game, under its table's name, and of each call, under its kind."""
    driver, seconds = open_app((320, 200)), defaultdict(list)
    for path in sorted(folder.glob("*.json")):
        record = read_record(path)
        scene, total = sit(driver, record.table, record.deal, bots={}), 0
        for action in record.actions:
            before, taken = scene.match.view, 0
            scene.playback.finish()
            scene.match._flow.do(action)
            scene._take_steps()
            while beat := scene.playback.beat:
                taken += beat.seconds
                scene.playback.advance(beat.seconds, 1)
            total += taken
            if isinstance(action, Call):
                seconds[kind_of_call(before)].append(taken)
        seconds[path.stem.partition("-")[0]].append(total)
    return seconds


def timed_in(tree, folder):
    """This file, run on the code in `tree`."""
    with TemporaryDirectory() as home:
        environment = {**os.environ, "PYTHONPATH": str(tree), "BSGAME_HOME": home}
        command = [sys.executable, "-P", __file__, "--only-time", folder]
        return json.loads(subprocess.check_output(command, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12, help="at each table")
    parser.add_argument("--against", default=UNSTAGED)
    parser.add_argument("--only-time", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.only_time:
        print(json.dumps(scripted_seconds(arguments.only_time)))
        return
    archive = subprocess.check_output(["git", "archive", arguments.against], cwd=ROOT)
    tables = [f"{preset} at {seats}" for preset, seats in TABLES]
    with TemporaryDirectory() as folder, TemporaryDirectory() as earlier:
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(earlier, filter="data")
        for name, table in zip(tables, TABLES, strict=True):
            for game in range(arguments.games):
                record = record_to_json(record_game(*table, game))
                Path(folder, f"{name}-{game}.json").write_text(record, encoding="utf-8")
        before, now = timed_in(earlier, folder), timed_in(ROOT, folder)
    for name in (*tables, *(kind for kind in CALLS if kind in now)):
        was, figure = mean(before[name]), mean(now[name])
        print(f"{name} ({len(now[name])}): {figure:.1f} s, from {was:.1f} s; {figure / was:.2f}")
    sys.exit(any(sum(now[name]) > sum(before[name]) for name in tables))


if __name__ == "__main__":
    main()
