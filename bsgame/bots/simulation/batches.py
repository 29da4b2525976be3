"""Many headless games, on every core."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from random import Random
from threading import current_thread, main_thread
from typing import TypeVar

from bsgame.bots.roster import check_bot_name, make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import Outcome, play_game
from bsgame.bots.simulation.report import Report
from bsgame.core import Deal, InputError, Rules, deal_cards
from bsgame.text import simulation as words

MAX_GAMES = 1_000_000
_BATCH = 10
# Windows refuses a pool of more than 61 processes.
_MOST_WORKERS = 60

_Result = TypeVar("_Result")


def simulate(
    seats: Sequence[str],
    rules: Rules,
    games: int,
    seed: int,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Play `games` games, moving every bot one seat along each time.

    The result depends on `seed`, never on `workers`. `progress` gets the number of games just
    finished. A frozen program must call `multiprocessing.freeze_support()` as it starts.
    """
    rules.check_seats(len(seats))
    if not 1 <= games <= MAX_GAMES:
        raise InputError(words.TOO_MANY_GAMES(most=MAX_GAMES))
    for name in seats:
        check_bot_name(name)
    outcomes: list[Outcome] = []
    for batch in in_batches(partial(_play_one, tuple(seats), rules, seed), games, workers):
        outcomes += batch
        if progress:
            progress(len(batch))
    return Report.of(seats, outcomes)


def set_table(rules: Rules, seats: int, seed: int, game: int) -> tuple[Deal, list[Random], Random]:
    """One game's deal, a generator for each seat, and one for the arena.

    Text seeds go through SHA-512, so no generator's state leads to another's.
    """
    dealing = Random(f"deal {seed} {game}")
    deal = deal_cards(rules, seats, dealing.randrange(seats), dealing)
    generators = [Random(f"bot {seed} {game} {seat}") for seat in range(seats)]
    return deal, generators, Random(f"arena {seed} {game}")


def _play_one(names: tuple[str, ...], rules: Rules, seed: int, game: int) -> Outcome:
    """The winner is given by its place in `names`."""
    deal, generators, chance = set_table(rules, len(names), seed, game)
    entries = [(seat + game) % len(names) for seat in range(len(names))]
    bots = [
        SeatedBot(names[entry], make_bot(names[entry], rng))
        for entry, rng in zip(entries, generators, strict=True)
    ]
    outcome = play_game(bots, rules, deal, chance)
    return outcome if outcome.winner is None else replace(outcome, winner=entries[outcome.winner])


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_batches(
    play: Callable[[int], _Result], games: int, workers: int | None = None
) -> Iterator[list[_Result]]:
    """`play(game)` for every game, in order, shared among processes."""
    size = min(100, max(_BATCH, games // 1000))
    batches = [range(start, min(games, start + size)) for start in range(0, games, size)]
    workers = min(workers or usable_cores(), len(batches), _MOST_WORKERS)
    if workers <= 1:
        yield from (_play_batch(play, batch) for batch in batches)
        return
    # Spawning behaves alike on every platform. Ctrl-C is left to the parent.
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        with _deaf_to_ctrl_c():
            results = pool.map(partial(_play_batch, play), batches)
        yield from results
    except BrokenProcessPool:
        raise InputError(words.WORKER_LOST()) from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started meanwhile inherit it, and so are quiet even while they are still loading."""
    if current_thread() is not main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _play_batch(play: Callable[[int], _Result], games: range) -> list[_Result]:
    return [play(game) for game in games]
