"""Tune the reasoning bot against a mixed league, rewriting its weights after every round.

python -m tests.tuning [--rounds 10] [--games 2000] [--seed 1] [--presets classic quick]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product, starmap
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from bsgame.bots.reasoning import weights
from bsgame.bots.reasoning.weights import CALL, LIE, QUIET_STEPS, WINNER, Game, Table
from bsgame.bots.simulation.batches import usable_cores
from bsgame.core import PRESETS
from tests.tuning.fitting import Fit
from tests.tuning.league import SEATS, play_batch

_BATCH = 250
# The classic game is played most, and two kinds of game have only one preset each.
_LEAGUE = [*PRESETS, *["classic"] * 10, "bullshit", "bullshit", "bluff"]


def tune(arguments):
    fit, source = Fit(), arguments.output
    past = _by_table(fit)
    template = Path(weights.__file__).read_text(encoding="utf-8")
    pool = ProcessPoolExecutor(usable_cores(), get_context("spawn"))
    with pool, tqdm(total=arguments.rounds * arguments.games, unit="game", disable=None) as bar:
        for done in range(arguments.rounds):
            numbers = range(done * arguments.games, (done + 1) * arguments.games)
            batches = [numbers[at : at + _BATCH] for at in range(0, len(numbers), _BATCH)]
            play = partial(play_batch, _by_table(fit), past, arguments.presets, arguments.seed)
            lessons = []
            for batch, learnt in zip(batches, pool.map(play, batches), strict=True):
                lessons += learnt
                bar.update(len(batch))
            fit.learn(lessons, arguments.caution)
            source.write_text(fit.written_into(template), encoding="utf-8")
            bar.write(f"Round {done + 1}: {_summary(lessons)}")


def _by_table(fit):
    tables = product(Game, set(SEATS), range(QUIET_STEPS))
    return {table: fit.weights(table) for table in starmap(Table, tables)}


def _summary(lessons):
    totals = Counter()
    for _, each in lessons:
        totals.update(each.totals)
    losses = (
        f"{aim} {totals[f'{aim} loss'] / max(1, totals[aim]):.3f}" for aim in (WINNER, LIE, CALL)
    )
    return f"log loss of {', '.join(losses)}; {totals['drawn'] / totals['seats']:.1%} drawn"


def _count(text):
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=_count, default=10)
    parser.add_argument("--games", type=_count, default=2000, help="in each round")
    parser.add_argument("--seed", type=int, default=1, help="no seed deals a benchmark's games")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=_LEAGUE, metavar="PRESET")
    parser.add_argument(
        "--caution", type=_count, default=3, help="how many rounds today's weights count for"
    )
    parser.add_argument("--output", type=Path, default=Path(weights.__file__))
    tune(parser.parse_args(argv))


if __name__ == "__main__":
    main()
