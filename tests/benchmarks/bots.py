"""How well the bots play, and whether they are good company. Prints Markdown tables.

python -m tests.benchmarks.bots [SECTION ...] [--scale 0.1]
"""

import argparse
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from math import sqrt
from random import Random
from statistics import mean, median, median_low, stdev
from time import perf_counter

from bsgame.bots.simulation.batches import in_batches, simulate, usable_cores
from bsgame.bots.simulation.report import interval, percentile
from bsgame.core import PRESETS
from bsgame.core.rules import default_rules
from bsgame.model.level import Level
from tests.benchmarks.bots_games import (
    CLASSIC,
    company_game,
    tells_game,
    timed_game,
)

# Kept for reporting: nothing is tuned on it.
SEED = 20261

WIN_TARGETS = [
    (["random"] * 3, 0.99),
    (["honest"] * 3, 0.85),
    (["caller"] * 3, 0.95),
    (["planner"] * 3, 0.75),
    (["padder"] * 3, 0.94),
    (["caller", "planner", "padder"], 0.70),
    (["planner"], 0.80),
    (["planner"] * 5, 0.70),
]
# The hopeless tricks need few games to be told from a fair share.
TRICKS = {
    "always call": ("tests.benchmarks.bots_tricks:AlwaysCall", 50),
    "never call": ("tests.benchmarks.bots_tricks:NeverCall", 300),
    "dump four": ("tests.benchmarks.bots_tricks:DumpFour", 50),
    "dump the hand": ("tests.benchmarks.bots_tricks:DumpAll", 50),
    "planner": ("planner", 500),
}


def wins(scaled):
    yield "Other seats", "Games", "`master` wins", "Target", ""
    for others, target in WIN_TARGETS:
        report = simulate(["master", *others], CLASSIC, scaled(2000), SEED)
        name = ", ".join(others) if len(set(others)) > 1 else f"{len(others)} × {others[0]}"
        won, games = report.wins[0], report.games
        yield name, games, share(won, games), f"{target:.0%}", verdict(won >= target * games)


def steps(scaled):
    yield "One seat of", "Against three of", "Games", "Wins", "Target", ""
    for lower, higher in pairwise(Level):
        report = simulate([higher, *[lower] * 3], CLASSIC, scaled(1000), SEED)
        won, games = report.wins[0], report.games
        yield higher, lower, games, share(won, games), "33%", verdict(won >= 0.33 * games)


def presets(scaled):
    yield (
        "Preset",
        "Seats",
        "Games",
        "`master` among planners",
        "Target",
        "Drawn among the levels (under 2%)",
        "",
    )
    for name, rules in PRESETS.items():
        seats, games = 2 if name == "duel" else 4, scaled(150)
        won = simulate(["master", *["planner"] * (seats - 1)], rules, games, SEED).wins[0]
        tables = [["easy", "hard"], ["medium", "master"]] if seats == 2 else [list(Level)]
        each = games // len(tables)
        drawn = sum(simulate(table, rules, each, SEED).stalled for table in tables)
        met = won >= 1.5 / seats * games and drawn < 0.02 * games
        yield (
            name,
            seats,
            games,
            share(won, games),
            f"{1.5 / seats:.1%}",
            share(drawn, games),
            verdict(met),
        )


def tricks(scaled):
    sizes = (2, 3, 4, 6)
    yield (
        "Trick",
        "Games",
        *(f"{seats} seats (at most {1 / seats + 0.03:.1%})" for seats in sizes),
        "",
    )
    for trick, (name, usual) in TRICKS.items():
        games = scaled(usual)
        won = [
            simulate([name, *["master"] * (seats - 1)], CLASSIC, games, SEED).wins[0]
            for seats in sizes
        ]
        met = all(
            each <= (1 / seats + 0.03) * games for each, seats in zip(won, sizes, strict=True)
        )
        yield trick, games, *(share(each, games) for each in won), verdict(met)


def company(scaled):
    yield (
        "Level",
        "Seats",
        "Games",
        "Called (15 to 35%)",
        "Median pickup (5 or more)",
        "Lies by choice (10% or more)",
        "",
    )
    for level in Level:
        for seats, games in ((4, 200), (6, 150), (10, 40)):
            played = run(partial(company_game, level, seats, SEED), scaled(games))
            figures = company_figures(played)
            # Plays of one game are not independent, so whole games are resampled.
            rng = Random(SEED)
            again = [company_figures(rng.choices(played, k=len(played))) for _ in range(400)]
            spreads = [sorted(column) for column in zip(*again, strict=True)]
            cells = [
                f"{figure:{form}} ({spread[10]:{form}} to {spread[-11]:{form}})"
                for figure, spread, form in zip(figures, spreads, (".1%", "d", ".1%"), strict=True)
            ]
            called, pickup, chosen = figures
            met = 0.15 <= called <= 0.35 and pickup >= 5 and chosen >= 0.1
            held = level is not Level.MASTER and seats < 10
            yield level, seats, len(played), *cells, verdict(met) if held else "no target"


def company_figures(played):
    claims = sum(game.claims for game in played)
    return (
        sum(game.calls for game in played) / claims,
        median_low(chain.from_iterable(game.pickups for game in played)),
        sum(game.chosen_lies for game in played) / claims,
    )


def tells(scaled):
    yield "Three characters at", "Deals", "Knows the tells", "Blind", "Gain in points", "Target", ""
    for level, deals in ((Level.EASY, 1200), (Level.MEDIUM, 600), (Level.MASTER, 600)):
        pairs = run(partial(tells_game, Level.MASTER, level, SEED), scaled(deals))
        gains = [100 * (knowing - blind) for knowing, blind in pairs]
        gain, margin = mean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
        target, met = ("none", gain <= margin) if level is Level.MASTER else ("5", gain >= 5)
        shares = [share(sum(column), len(pairs)) for column in zip(*pairs, strict=True)]
        gained = f"{gain:+.1f} ({gain - margin:+.1f} to {gain + margin:+.1f})"
        yield level, len(pairs), *shares, gained, target, verdict(met)


def speed(scaled):
    yield "Table of masters", "Decisions", "Median", "99th percentile (under 10 ms)", ""
    tables = {
        "duel, 2 seats": (default_rules(2), 2),
        "classic, 4 seats": (CLASSIC, 4),
        "party, 10 seats": (PRESETS["party"], 10),
        "chaos with four packs, 10 seats": (replace(PRESETS["chaos"], packs=4), 10),
    }
    for name, (rules, seats) in tables.items():
        games = run(partial(timed_game, rules, seats, SEED), scaled(80 // seats // rules.packs))
        times = list(chain.from_iterable(games))
        slow = percentile(times, 99)
        yield name, len(times), f"{median(times):.2f} ms", f"{slow:.1f} ms", verdict(slow < 10)


def cores(scaled):
    """Needs two cores with nothing else to do."""
    if usable_cores() < 2:
        raise SystemExit("the cores section needs two cores")
    yield "Games", "One core", "Two cores", "Speed-up (1.7 or more)", "Same result", ""
    games, reports, seconds = scaled(1000), [], []
    for workers in (1, 2):
        start = perf_counter()
        reports.append(simulate(["master", "honest", "honest"], CLASSIC, games, SEED, workers))
        seconds.append(perf_counter() - start)
    gain, same = seconds[0] / seconds[1], reports[0] == reports[1]
    timings = [f"{each:.1f} s" for each in seconds]
    yield games, *timings, f"{gain:.2f}", "yes" if same else "no", verdict(same and gain >= 1.7)


def run(play, games):
    return list(chain.from_iterable(in_batches(play, games)))


def share(hits, trials):
    low, high = interval(hits, trials)
    return f"{hits / trials:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def verdict(met):
    return "met" if met else "**missed**"


SECTIONS = {
    section.__name__: section
    for section in (wins, steps, presets, tricks, company, tells, speed, cores)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all if none")
    parser.add_argument("--scale", type=float, default=1.0, help="share of the games to play")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section is called {min(unknown)}")
    for name in arguments.sections or SECTIONS:
        print(f"\n## {name}\n")
        rows = SECTIONS[name](lambda games: max(4, round(games * arguments.scale)))
        for number, row in enumerate(rows):
            print(f"| {' | '.join(map(str, row))} |", flush=True)
            if not number:
                print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
