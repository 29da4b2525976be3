"""The commands. Each imports what it needs: the window never pays for `simulate`, and the
headless commands never load pygame."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import TYPE_CHECKING, Any

from bsgame.arguments import parse
from bsgame.catalogues import LANGUAGES, named_language
from bsgame.core import Claim, InputError, Turn, View
from bsgame.core.parsing import normal_word, read_choice
from bsgame.core.rules import MAX_SEATS, check_seat_count
from bsgame.flag_values import check_bots, read_number, read_rules, read_seats, read_seed
from bsgame.text import commands as words

if TYPE_CHECKING:
    from bsgame.model.table import Table
    from bsgame.phones.server import Server

CRASHED = 1
BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141

_HUMAN = ("you", "human")
_UNATTENDED = frozenset({"simulate", "--json", "--self-test"})
_USUAL_BOTS = 3
_MOST_WORKERS = 256


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    _prepare_streams()
    typed = sys.argv[1:] if argv is None else argv
    unattended = bool(_UNATTENDED.intersection(typed))
    try:
        status = _run(typed)
        _print("", end="")
    except InputError as error:
        _complain(str(error), unattended)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except Exception as error:
        _report_crash(error, unattended)
        return CRASHED
    return status


def _run(argv: Sequence[str]) -> int:
    try:
        arguments = parse(argv)
    except SystemExit:
        return 0  # --help or --version has been printed.
    if (typed := getattr(arguments, "language", None)) is not None:
        arguments.language = read_choice("--language", named_language(typed), LANGUAGES)
    commands = {None: _open_game, "simulate": _simulate, "replay": _replay, "play": _play}
    return commands[arguments.command](arguments)


def _open_game(arguments: Namespace) -> int:
    flags = ("bots", "humans", "seats", "level", "rules", "evening", "phones", "night", "seed")
    given = [flag for flag in flags if getattr(arguments, flag) not in (None, False)]
    if arguments.self_test and given:
        raise InputError(words.SELF_TEST_ALONE(flag=given[0]))
    seed = read_seed(arguments.seed)
    if arguments.night:
        return _open_night(arguments, given[0], seed)
    table = _table(arguments, seed) if set(given) - {"phones"} else None
    games = None if arguments.evening is None else _games_of_evening(arguments.evening)
    phones = None if arguments.phones is None else _listen(arguments.phones)
    if arguments.self_test:
        from bsgame.ui import launch

        return launch.self_test()
    return _open_window(arguments, table=table, seed=seed, evening=games, phones=phones)


def _open_window(arguments: Namespace, **opening: Any) -> int:
    from bsgame.ui import launch

    return launch.open_window(language=arguments.language, **opening)


def _listen(typed: str) -> "Server":
    from bsgame.phones.addresses import read_address
    from bsgame.phones.server import Server

    server = Server(read_address(typed))
    _print(words.PHONES_LINK(link=server.link))
    return server


def _open_night(arguments: Namespace, first_flag: str, seed: int | None) -> int:
    if first_flag != "night":
        raise InputError(words.NIGHT_ALONE(flag=first_flag))
    from bsgame.model.outing import todays_seed

    return _open_window(arguments, night=todays_seed() if seed is None else seed)


def _games_of_evening(typed: str) -> int | None:
    from bsgame.model.outing import MOST_GAMES

    return read_number("--evening", typed, 1, MOST_GAMES)


def _table(arguments: Namespace, seed: int | None) -> "Table":
    from bsgame.model.level import Level
    from bsgame.model.table import random_table, table_of

    level = Level.MEDIUM
    if arguments.level is not None:
        level = read_choice("--level", arguments.level, Level)
    # A text seed is hashed, so the choice of characters says nothing about the deal.
    rng = Random(None if seed is None else f"table {seed}")
    if arguments.seats is None:
        humans = read_number("--humans", arguments.humans, 0, MAX_SEATS)
        humans = 1 if humans is None else humans
        bots = read_number("--bots", arguments.bots, 0, MAX_SEATS - 1)
        if bots is None:
            bots = 0 if humans > 1 else _USUAL_BOTS
        check_seat_count(humans + bots)
        return random_table(humans, bots, level, read_rules(arguments.rules, humans + bots), rng)
    if arguments.bots is not None or arguments.humans is not None:
        raise InputError(words.SEATS_ALONE())
    seats = [None if normal_word(name) in _HUMAN else name for name in read_seats(arguments.seats)]
    check_bots([*filter(None, seats)], *_HUMAN)
    return table_of(seats, level, read_rules(arguments.rules, len(seats)), rng)


def _simulate(arguments: Namespace) -> int:
    import json

    from bsgame.bots.simulation.batches import MAX_GAMES, simulate
    from bsgame.text.simulation import SEED

    seats = read_seats(arguments.seats)
    if any(normal_word(name) in _HUMAN for name in seats):
        raise InputError(words.ONLY_BOTS())
    games = read_number("--games", arguments.games, 1, MAX_GAMES) or 0
    workers = read_number("--workers", arguments.workers, 1, _MOST_WORKERS)
    rules = read_rules(arguments.rules, len(seats))
    check_bots(seats)
    if (seed := read_seed(arguments.seed)) is None:
        seed = Random().randrange(10**6)
    with _progress_bar(games) as advance:
        report = simulate(seats, rules, games, seed, workers, advance)
    if arguments.json:
        _print(json.dumps({**report.to_json(), "seed": seed}))
    else:
        _print(f"{report.to_text()}\n{SEED(seed=seed)}")
    return 0


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], Any] | None]:
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    from bsgame.text.simulation import GAME_UNIT

    with tqdm(total=games, unit=GAME_UNIT(), leave=False) as bar:
        yield bar.update


def _replay(arguments: Namespace) -> int:
    import json

    from bsgame.core.engine import view
    from bsgame.model.record import final_state
    from bsgame.storage.exchange import holds_rules
    from bsgame.storage.record_file import read_record
    from bsgame.storage.rule_sets import read_rule_set

    if not arguments.named and not arguments.json and holds_rules(arguments.file):
        return _open_window(arguments, rule_set=read_rule_set(arguments.file))
    record = read_record(_record_file(arguments.file))
    if arguments.json:
        _print(json.dumps(_position(view(final_state(record), None))))
        return 0
    return _open_window(arguments, record=record)


def _record_file(typed: str) -> str:
    from bsgame.storage.decoding import find_file

    return find_file(typed, [".json"]) or typed


def _play(arguments: Namespace) -> int:
    from bsgame.match.practice import practice_from
    from bsgame.storage.decoding import MAX_JSON_BYTES, read_named_file
    from bsgame.storage.record_file import parse_record

    seed = read_seed(arguments.seed)
    practice = read_named_file(
        _record_file(arguments.file), MAX_JSON_BYTES, lambda data: practice_from(parse_record(data))
    )
    return _open_window(arguments, practice=practice, seed=seed)


def _position(public: View) -> dict[str, Any]:
    match public.phase:
        case Turn(seat, ranks):
            due: dict[str, Any] = {"phase": "turn", "seat": seat}
        case Claim(seat, rank):
            due, ranks = {"phase": "claim", "seat": seat}, (rank,)
        case _:
            due, ranks = {"phase": "over", "seat": None}, ()
    return {
        **due,
        "ranks": [rank.symbol for rank in ranks],
        "hands": public.counts,
        "pile": public.pile,
        "places": public.places,
    }


def _prepare_streams() -> None:
    if sys.stdout is None:
        # A windowed executable has no streams, and argparse would write to this one regardless.
        sys.stdout = io.StringIO()
    # A name such as 李明 must not fail on a terminal that cannot show it.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")


def _print(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        _drop_output()
        raise InputError(words.NO_OUTPUT(fault=error.strerror)) from None


def _drop_output() -> None:
    """Python flushes once more as it exits, and would report the same fault again."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: str, unattended: bool) -> None:
    line = "".join(c if c.isprintable() else " " for c in message)
    if sys.stderr is not None:
        with suppress(OSError):
            print(f"bsgame: {line}", file=sys.stderr)
    elif not unattended:
        # Otherwise a bad file dropped on a windowed executable would seem to do nothing.
        from bsgame.ui import launch

        launch.show_error(line)


def _report_crash(error: Exception, unattended: bool) -> None:
    from bsgame import crash

    log = crash.write_log(error)
    _complain(crash.one_line(error, log), unattended=True)
    if not unattended:
        # The error may be that pygame cannot be loaded.
        with suppress(ImportError):
            from bsgame.ui import launch

            launch.show_error(crash.apology(error, log))
