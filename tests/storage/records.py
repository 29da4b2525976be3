"""Records for the tests of storage, and ways to break the disk."""

import errno
import os
from dataclasses import replace
from pathlib import Path

from bsgame.core import Rules, Stand
from bsgame.model.record import new_record
from bsgame.model.table import Player, Table
from tests.games import deal_of, play, random_game

EXAMPLES = Path(__file__).parent / "examples" / "format-1"
NAMES = ["Zoë", "Иван", "李明", "{0}", "../x", "C:\\con", 'a "b"\n[c]', "", " ", "w" * 300]
SEATS = (Player("Zoë"), Player("Sly", "sly", "hard", "sly"))


def begun(seats=SEATS, **table):
    """One play and its stand into a game that seat 0 can win with the next but one."""
    record = new_record(Table(seats, Rules(), **table), deal_of("2C 4C", "3D 9D"), 1)
    return extended(record, play(0, "2C", "2"), Stand())


def extended(record, *actions):
    return replace(record, actions=(*record.actions, *actions))


def won(record=None):
    return extended(record or begun(), play(1, "3D", "3"), Stand(), play(0, "4C", "4"), Stand())


def random_record(seed, rules=None, seats=None):
    """A whole game, with a human called Zoë in seat 0."""
    rules, deal, actions, _ = random_game(seed, rules, seats)
    players = (SEATS[0], *[SEATS[1]] * (len(deal.hands) - 1))
    return extended(new_record(Table(players, rules), deal, 0), *actions)


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".lock"
    }


def refuse_writes(patch, code=errno.EROFS):
    """Permissions would not stop root, so the system calls themselves refuse."""

    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    for call in ("replace", "rename", "unlink", "touch", "mkdir"):
        patch.setattr(Path, call, refuse)
    real_open = Path.open
    patch.setattr(
        Path,
        "open",
        lambda path, mode="r", *more, **named: (
            refuse() if "w" in mode else real_open(path, mode, *more, **named)
        ),
    )
