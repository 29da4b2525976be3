"""Many headless games, on every core."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from multiprocessing.connection import wait
from random import Random
from typing import TypeVar

from bsgame.bots.own import WatchedBot
from bsgame.bots.roster import check_bot_name, is_own_bot, make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import Outcome, play_game
from bsgame.bots.simulation.report import Report
from bsgame.bots.worker import Worker, command_workers
from bsgame.core import Deal, InputError, Rules, deal_cards
from bsgame.text import simulation as words

MAX_GAMES = 1_000_000
_BATCH = 10
# Windows cannot wait on many more at once.
_MOST_WORKERS = 60
_WATCH_SECONDS = 0.2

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
        # An own bot is checked by the workers, since importing it may never end.
        if not is_own_bot(name):
            check_bot_name(name)
    outcomes: list[Outcome] = []
    play = partial(_play_one, tuple(seats), rules, seed)
    with closing(in_batches(play, games, workers, any(map(is_own_bot, seats)))) as batches:
        for batch in batches:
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
    bots = [_seat(names[entry], rng) for entry, rng in zip(entries, generators, strict=True)]
    outcome = play_game(bots, rules, deal, chance)
    return outcome if outcome.winner is None else replace(outcome, winner=entries[outcome.winner])


def _seat(name: str, rng: Random) -> SeatedBot:
    return WatchedBot(name, rng) if is_own_bot(name) else SeatedBot(name, make_bot(name, rng))


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_batches(
    play: Callable[[int], _Result], games: int, workers: int | None = None, apart: bool = False
) -> Generator[list[_Result], None, None]:
    """`play(game)` for every game, in order, shared among processes. If `apart`, never in ours."""
    size = min(100, max(_BATCH, games // 1000))
    batches = [range(start, min(games, start + size)) for start in range(0, games, size)]
    jobs = [partial(_play_batch, play, batch) for batch in batches]
    workers = min(workers or usable_cores(), len(jobs), _MOST_WORKERS)
    if workers <= 1 and not apart:
        yield from (job() for job in jobs)
        return
    with command_workers(workers) as pool:
        yield from _share_out(jobs, pool)


def _share_out(jobs: Sequence[Callable[[], _Result]], pool: list[Worker]) -> Iterator[_Result]:
    waiting = enumerate(jobs)
    doing: dict[Worker, int] = {}
    done: dict[int, _Result] = {}
    for wanted in range(len(jobs)):
        while wanted not in done:
            idle = [worker for worker in pool if not worker.busy]
            for worker, (number, job) in zip(idle, waiting, strict=False):
                doing[worker] = number
                worker.give(job)
            wait([worker.connection for worker in doing], _WATCH_SECONDS)
            for worker in [worker for worker in doing if worker.is_done()]:
                done[doing.pop(worker)] = worker.result()
        yield done.pop(wanted)


def _play_batch(play: Callable[[int], _Result], games: range) -> list[_Result]:
    return [play(game) for game in games]
