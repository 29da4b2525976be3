"""Who finishes a night out, which door is right, and how long it takes. Prints Markdown tables.

python -m tests.benchmarks.night [--nights 80] [--seed N]
"""

import argparse
from collections import Counter, defaultdict
from functools import partial
from math import sqrt
from statistics import mean, median, quantiles, stdev

from bsgame.model.doors import TABLES, doors_before
from tests.benchmarks.bots import share, verdict
from tests.benchmarks.bots_games import run
from tests.benchmarks.night_games import Learning, Truthful, higher, lower, night_out
from tests.benchmarks.reading_games import Knowing

# Kept for reporting: nothing is tuned on it.
SEED = 48211


def finished(nights):
    return mean(night.won for night in nights)


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_titles(*titles):
    print()
    print_row(*titles)
    print("|---" * len(titles) + "|")


def print_players(nights, seed):
    """Each takes the lower door of every fork, and then the higher. Returns those nights."""
    played = {}
    print_titles("Player", "Door", "Nights finished", "Mean score", "Target")
    for name, style, least, most in (
        ("A `planner` that knows the tells", Knowing, 0.25, 0.5),
        ("One that learns them during the night", Learning, 0.25, 0.5),
        ("`honest`", Truthful, 0, 0.1499),
    ):
        for door in (lower, higher):
            each = run(partial(night_out, style, door, style is Learning, seed), nights)
            played[style, door], scores = each, [night.score for night in each]
            score = f"{mean(scores):.0f} ± {1.96 * stdev(scores) / sqrt(nights):.0f}"
            won, met = sum(night.won for night in each), least <= finished(each) <= most
            print_row(name, door.__name__, share(won, nights), score, verdict(met))
    return played


def print_doors(nights):
    kinds = defaultdict(list)
    for game in (game for night in nights for game in night.games):
        kinds[game.seats, game.level].append(game)
    print_titles("Seats", "Level", "Games", "Cost a life", "Mean points")
    for (seats, level), games in sorted(kinds.items()):
        lost = share(sum(game.cost_a_life for game in games), len(games))
        print_row(seats, level, len(games), lost, round(mean(game.points for game in games)))
    return kinds


def print_forks(kinds, seed):
    """A door is the right one if its kind of table is both the safer and the richer."""

    def merits(door):
        games = kinds[len(door.company) + 1, door.level]
        return -mean(game.cost_a_life for game in games), mean(game.points for game in games)

    forks = [doors_before(seed + n, table) for n in range(250) for table in range(1, TABLES)]
    right = Counter()
    for fork in forks:
        low, high = merits(lower(fork)), merits(higher(fork))
        right[sum(ours > theirs for ours, theirs in zip(low, high, strict=True))] += 1
    print_titles("The lower door is right", "The higher is", "One is safer, one richer", "Target")
    met = len(forks) not in (right[0], right[2])
    print_row(*(f"{right[wins] / len(forks):.0%}" for wins in (2, 0, 1)), verdict(met))


def print_minutes(nights):
    minutes = [sum(game.seconds for game in night.games) / 60 for night in nights]
    low, *_, high = quantiles(minutes, n=10)
    middle = median(minutes)
    print(f"\nThe median night takes {middle:.1f} minutes: {verdict(25 <= middle <= 35)}.", end=" ")
    print(f"Four in five take from {low:.0f} to {high:.0f}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--nights", type=int, default=80)
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    played = print_players(arguments.nights, arguments.seed)
    learners = played[Learning, lower] + played[Learning, higher]
    kinds = print_doors(learners + played[Knowing, lower] + played[Knowing, higher])
    print_forks(kinds, arguments.seed)
    print_minutes(learners)


if __name__ == "__main__":
    main()
