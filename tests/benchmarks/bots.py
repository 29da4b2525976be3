"""How well the bots play, and whether they are good company. Prints Markdown tables.

python -m tests.benchmarks.bots [SECTION ...] [--scale 0.1] [--presets quick] [--seats 2]
"""

import argparse
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise, product
from pathlib import Path
from random import Random
from statistics import median, median_low
from time import perf_counter

from bsgame.bots.simulation.batches import simulate, usable_cores
from bsgame.bots.simulation.report import interval, percentile
from bsgame.core import PRESETS
from bsgame.core.rules import default_rules
from bsgame.model.level import Level
from tests.benchmarks import bots_released
from tests.benchmarks.bots_games import (
    CLASSIC,
    Characters,
    first_out,
    run,
    tallies,
    timed_game,
    wins_of,
)
from tests.benchmarks.bots_search import best_trick

# Kept for reporting: nothing is tuned on it.
SEED = 20265
SIZES = (2, 4, 6)

# The other seats, and the least share to win: three points under the first release's.
WIN_TARGETS = [
    (["random"] * 3, 0.97),
    (["honest"] * 3, 0.859),
    (["caller"] * 3, 0.922),
    (["planner"] * 3, 0.74),
    (["padder"] * 3, 0.95),
    (["caller", "planner", "padder"], 0.718),
    (["planner"], 0.772),
    (["planner"] * 5, 0.721),
]
# A simple player's wins against characters: the bounds at each level, from `easy` up.
LEVEL_TARGETS = {
    ("honest", 4): [(0.5, 1)],
    ("planner", 2): [],
    ("planner", 4): [(0.65, 1), (0.35, 0.5), (0.2, 0.3), (0, 0.15)],
    ("planner", 6): [(0.3, 1), (0.12, 1)],
}


def wins(asked):
    yield "Other seats", "Games", "`master` wins", "Target", ""
    for others, target in WIN_TARGETS:
        games = asked.games(1000)
        won = wins_of(["master", *others], CLASSIC, SEED, games)
        name = ", ".join(others) if len(set(others)) > 1 else f"{len(others)} × {others[0]}"
        yield name, games, share(won, games), f"{target:.1%}", verdict(won >= target * games)


def released(asked):
    yield "Preset", "Games", "`master` wins against three released masters", "Target", ""
    for name in asked.presets:
        if name in ("classic", "bullshit", "cheat", "quick", "party", "chaos"):
            games, target = (
                (asked.games(1600), 0.35) if name == "classic" else (asked.games(100), 0)
            )
            won = wins_of(["master", *[bots_released.master] * 3], PRESETS[name], SEED, games)
            yield name, games, share(won, games), f"{target:.0%}", verdict(won >= target * games)


def levels(asked):
    yield "Player", "Seats", "Games", *Level, ""
    for (player, seats), bounds in LEVEL_TARGETS.items():
        games, rules = asked.games(360), default_rules(seats)
        tables = ([player, *[Characters(level)] * (seats - 1)] for level in Level)
        won = [wins_of(table, rules, SEED, games) for table in tables]
        within = all(low <= n / games <= high for n, (low, high) in zip(won, bounds, strict=False))
        falling = won == sorted(won, reverse=True)
        yield player, seats, games, *(share(n, games) for n in won), verdict(within and falling)


def steps(asked):
    yield "One seat of", "Against", "2 seats", "4 seats (33% or more)", "6 seats", ""
    for lower, higher in pairwise(Level):
        games = {2: asked.games(300), 4: asked.games(600), 6: asked.games(240)}
        tables = {seats: [higher, *[lower] * (seats - 1)] for seats in SIZES}
        won = {n: wins_of(tables[n], default_rules(n), SEED, games[n]) for n in SIZES}
        met = won[4] >= 0.33 * games[4] and all(won[n] * n > games[n] for n in SIZES)
        yield higher, lower, *(share(won[n], games[n]) for n in SIZES), verdict(met)


def presets(asked):
    yield "Preset", "Seats", "Games", "`master` among planners", "Target", ""
    for name in asked.presets:
        seats, games = 2 if name == "duel" else 4, asked.games(100)
        won = wins_of(["master", *["planner"] * (seats - 1)], PRESETS[name], SEED, games)
        target = 1.5 / seats
        yield name, seats, games, share(won, games), f"{target:.1%}", verdict(won >= target * games)


def endings(asked):
    """Tables of characters, all at one level."""
    yield (
        "Preset",
        "Seats",
        *(f"Median plays at {level} (under 100)" for level in Level),
        "Drawn at each level (under 2%)",
        "Proofs let go near the end by hard and master (none)",
        "",
    )
    for name, seats in product(asked.presets, asked.seats):
        games, rules = asked.games(60), first_out(PRESETS[name])
        played = [tallies([Characters(at)] * seats, rules, SEED, games) for at in Level]
        lengths = [
            resampled(each, lambda some: [median_low(g.claims for g in some)]) for each in played
        ]
        drawn = [sum(game.winner is None for game in each) for each in played]
        proofs = sum(game.proofs for game in chain(*played[2:]))
        let_go = sum(game.proofs_let_go for game in chain(*played[2:]))
        met = max(each[0][0] for each in lengths) < 100 and max(drawn) < 0.02 * games and not let_go
        medians = ("{} ({} to {})".format(*each[0]) for each in lengths)
        draws = f"{', '.join(map(str, drawn))} of {games}"
        yield name, seats, *medians, draws, f"{let_go} of {proofs}", verdict(met)


def tricks(asked):
    """The best trick found for each table, measured afresh on other deals."""
    yield "Preset", "Seats", "Trick", "Games", "Wins against masters", "Drawn", "At most", ""
    for name, seats in product(asked.presets, asked.seats):
        trick, games = best_trick(name, seats, asked.games, asked.found), asked.games(240)
        played = tallies([trick, *["master"] * (seats - 1)], first_out(PRESETS[name]), SEED, games)
        won, drawn = (sum(game.winner == who for game in played) for who in (0, None))
        most = 1 / seats + 0.03
        met = verdict(won <= most * games)
        yield name, seats, trick, games, share(won, games), drawn, f"{most:.1%}", met


def company(asked):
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
        for seats, games in ((4, 200), (6, 90), (10, 12)):
            played = tallies([Characters(level)] * seats, CLASSIC, SEED, asked.games(games))
            figures = resampled(played, company_figures)
            cells = [
                f"{figure:{form}} ({low:{form}} to {high:{form}})"
                for (figure, low, high), form in zip(figures, (".1%", "d", ".1%"), strict=True)
            ]
            called, pickup, chosen = (figure for figure, _, _ in figures)
            if level is Level.MASTER:
                met = verdict(called <= 0.35) if seats == 4 else "no target"
            else:
                good = 0.15 <= called <= 0.35 and pickup >= 5 and chosen >= 0.1
                met = verdict(good) if seats < 10 else "no target"
            yield level, seats, len(played), *cells, met


def company_figures(played):
    claims = sum(game.claims for game in played)
    pickups = [size for game in played for size in game.pickups]
    return len(pickups) / claims, median_low(pickups), sum(g.chosen_lies for g in played) / claims


def resampled(played, figures_of):
    """Each figure with its 95% interval. Plays of one game are alike, so whole games are drawn."""
    rng = Random(SEED)
    again = [figures_of(rng.choices(played, k=len(played))) for _ in range(400)]
    spreads = [sorted(column) for column in zip(*again, strict=True)]
    return [
        (f, spread[10], spread[-11]) for f, spread in zip(figures_of(played), spreads, strict=True)
    ]


def speed(asked):
    yield "Table of masters", "Decisions", "Median", "99th percentile (under 10 ms)", ""
    tables = {
        "duel, 2 seats": (default_rules(2), 2),
        "classic, 4 seats": (CLASSIC, 4),
        "bluff, 6 seats": (PRESETS["bluff"], 6),
        "party, 10 seats": (PRESETS["party"], 10),
        "chaos with four packs, 10 seats": (replace(PRESETS["chaos"], packs=4), 10),
    }
    for name, (rules, seats) in tables.items():
        games = run(
            partial(timed_game, rules, seats, SEED), asked.games(80 // seats // rules.packs)
        )
        times = list(chain.from_iterable(games))
        slow = percentile(times, 99)
        yield name, len(times), f"{median(times):.2f} ms", f"{slow:.1f} ms", verdict(slow < 10)


def cores(asked):
    """Needs two cores with nothing else to do."""
    if usable_cores() < 2:
        raise SystemExit("the cores section needs two cores")
    yield "Games", "One core", "Two cores", "Speed-up (1.7 or more)", "Same result", ""
    games, reports, seconds = asked.games(1000), [], []
    for workers in (1, 2):
        start = perf_counter()
        reports.append(simulate(["master", "honest", "honest"], CLASSIC, games, SEED, workers))
        seconds.append(perf_counter() - start)
    gain, same = seconds[0] / seconds[1], reports[0] == reports[1]
    timings = [f"{each:.1f} s" for each in seconds]
    yield games, *timings, f"{gain:.2f}", "yes" if same else "no", verdict(same and gain >= 1.7)


def share(hits, trials):
    low, high = interval(hits, trials)
    return f"{hits / trials:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def verdict(met):
    return "met" if met else "**missed**"


SECTIONS = {
    section.__name__: section
    for section in (
        wins,
        released,
        levels,
        steps,
        presets,
        endings,
        tricks,
        company,
        speed,
        cores,
    )
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; all if none")
    parser.add_argument("--scale", type=float, default=1.0, help="share of the games to play")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=PRESETS, metavar="PRESET")
    parser.add_argument("--seats", nargs="+", type=int, choices=SIZES, default=SIZES)
    parser.add_argument("--found", type=Path, help="a file that keeps tricks from run to run")
    arguments = parser.parse_args()
    arguments.games = lambda usual: max(4, round(usual * arguments.scale))
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section is called {min(unknown)}")
    for name in arguments.sections or SECTIONS:
        print(f"\n## {name}\n")
        rows = SECTIONS[name](arguments)
        for number, row in enumerate(rows):
            print(f"| {' | '.join(map(str, row))} |", flush=True)
            if not number:
                print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
