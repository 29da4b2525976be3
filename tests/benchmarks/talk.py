"""How fresh and how pointed the talk is. With `--show`, one run's transcript."""

import sys
from dataclasses import replace
from functools import cache
from statistics import mean

from bsgame.core import PRESETS, Play
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.settings import Chatter
from tests.talk.company import Company, refers, simulated, table_with

RUNS, GAMES = 4, 5
CASTS = {
    "The same three": [["sly", "duke", "clover"]] * GAMES,
    "Another three": [["minerva", "velvet", "baron"]] * GAMES,
    "A changing three": [
        ["bruno", "bandit", "truffle", "sly", "duke", "minerva", "clover"][game : game + 3]
        for game in range(GAMES)
    ],
    "One, in `duel`": [["bandit"]] * GAMES,
    "Six": [["bruno", "truffle", "sly", "velvet", "duke", "baron"]] * GAMES,
}


@cache
def played(seats, seed):
    """By `medium` bots, one of which stands in for the person. Casts of one size share games."""
    table = table_with(
        CHARACTER_IDS[: seats - 1], rules=PRESETS["duel" if seats == 2 else "classic"]
    )
    return simulated(table, ["medium"] * seats, seed)


def records(casts, run):
    for game, cast in enumerate(casts):
        record = played(len(cast) + 1, f"{run}/{game}")
        yield replace(record, table=table_with(cast, rules=record.table.rules))


def figures(runs, chatter):
    first, fifth, before, pointed, repeats, every = [], [], 0, 0, 0, 0
    for run, games in enumerate(runs):
        company = Company(run, chatter)
        said = [[remark for remark, _ in company.play(record, stares=3)] for record in games]
        keys = [[remark.line.key for remark in game] for game in said]
        first.append(len(keys[0]))
        fifth.append(len(keys[-1]))
        before += sum(any(key in game for game in keys[:-1]) for key in keys[-1])
        repeats += sum(len(game) - len(set(game)) for game in keys)
        pointed += sum(refers(remark) for game in said for remark in game)
        every += sum(map(len, keys))
    return mean(first), mean(fifth), before / sum(fifth), repeats, pointed / every


def main():
    if "--show" in sys.argv:
        company = Company()
        for record in records(CASTS["The same three"], 0):
            print()
            for remark, _ in company.play(record):
                name, at = record.table.seats[remark.cue.seat].name, remark.cue.occasion
                print(f"{remark.claim:3} {at:11} {name}: {remark.text}")
        return
    print("| Cast | Plays | Lines, first game | Fifth | Heard before | Repeats | Refer | `less` |")
    for name, casts in CASTS.items():
        runs = [list(records(casts, run)) for run in range(RUNS)]
        plays = mean(sum(isinstance(a, Play) for a in r.actions) for run in runs for r in run)
        first, fifth, before, repeats, pointed = figures(runs, Chatter.FULL)
        less = figures(runs, Chatter.LESS)[0]
        print(
            f"| {name} | {plays:.0f} | {first:.0f} | {fifth:.0f} | {before:.0%} | {repeats} "
            f"| {pointed:.0%} | {less:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
