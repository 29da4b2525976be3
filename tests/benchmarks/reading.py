"""Whether reading people pays, and whether they read you. Prints a Markdown table.

python -m tests.benchmarks.reading [--careers 150] [--seed N]
"""

import argparse
from collections import Counter
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev

from bsgame.match.game import stream
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.tells import draw_tell
from tests.benchmarks.bots import share, verdict
from tests.benchmarks.bots_games import run
from tests.benchmarks.reading_games import Baiting, Eager, Knowing, Nervous, Plain, career

# Kept for reporting: nothing is tuned on it.
SEED = 31507
GAMES, BAITING_GAMES = 4, 1


def unwatched(seed):
    """The commonest tell of each character among 300 people, tried on 300 others."""
    hits = 0
    for who in CHARACTER_IDS:
        signs = [draw_tell(who, stream(seed, f"{who} for {n}")).sign for n in range(600)]
        [(commonest, _)] = Counter(signs[:300]).most_common(1)
        hits += signs[300:].count(commonest)
    return hits, 300 * len(CHARACTER_IDS)


def gain(these, those):
    """In points of wins, career by career: (the gain, its margin, both in words)."""
    gains = [100 * (_wins([one]) - _wins([other])) for one, other in zip(these, those, strict=True)]
    middle, margin = mean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    words = f"{middle:+.1f} points ({middle - margin:+.1f} to {middle + margin:+.1f})"
    return middle, margin, f"{words}: {_wins(these):.1%} against {_wins(those):.1%}"


def times_as_often(these, those, kind):
    """How much more often `kind` of play is called: (the ratio, it in words)."""

    def rate(careers):
        games = [game for each in careers for game in each]
        called = sum(getattr(game, f"{kind}_called") for game in games)
        return called / sum(getattr(game, kind) for game in games)

    rng, careers = Random(0), range(len(these))
    resampled = (rng.choices(careers, k=len(careers)) for _ in range(400))
    ratios = sorted(rate([these[n] for n in ns]) / rate([those[n] for n in ns]) for ns in resampled)
    ratio = rate(these) / rate(those)
    words = f"{ratio:.2f} times ({ratios[10]:.2f} to {ratios[-11]:.2f})"
    return ratio, f"{words}: {rate(these):.1%} against {rate(those):.1%}"


def _wins(careers):
    return mean(game.won for each in careers for game in each)


def rows(careers, seed):
    def played(styles, level="medium", count=careers):
        return run(partial(career, tuple(styles), level, seed), count)

    plain = played([Plain] * (GAMES + BAITING_GAMES))
    named = [hit for each in plain for hit in each[1].named]
    yield "Names the tell after two games", share(sum(named), len(named)), "70%", mean(named) >= 0.7
    hits, tries = unwatched(seed)
    yield "Names it without watching", share(hits, tries), "35% at most", hits <= 0.35 * tries
    points, _, words = gain(played([Knowing] * (GAMES + BAITING_GAMES)), plain)
    yield "Knows the tell; stares at and calls leaders", words, "+8", points >= 8
    habit = played([Nervous] * GAMES + [Baiting] * BAITING_GAMES)
    nervous, steady = ([each[:GAMES] for each in style] for style in (habit, plain))
    ratio, words = times_as_often(nervous, steady, "lies")
    yield "Hesitates on every lie: lies called", words, "1.5", ratio >= 1.5
    points, _, words = gain(nervous, steady)
    yield "Hesitates on every lie: wins", words, "fewer", points < 0
    baiting, steady = ([each[GAMES:] for each in style] for style in (habit, plain))
    ratio, words = times_as_often(baiting, steady, "truths")
    yield "Then hesitates on the truth: truths called", words, "more", ratio > 1
    blind = played([Plain] * 2, "master")
    for style, how in ((Knowing, "on leaders"), (Eager, "always")):
        points, _, words = gain(played([style] * 2, "master"), blind)
        yield f"Trusts a master's tell {how}", words, "no gain", points <= 0


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--careers", type=int, default=150)
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    print("| A `planner` who… | Result | Target | |\n|---|---|---|---|")
    for *cells, met in rows(arguments.careers, arguments.seed):
        print(f"| {' | '.join(cells)} | {verdict(met)} |", flush=True)


if __name__ == "__main__":
    main()
