"""Records for the tests of storage, and ways to break the disk."""

import errno
import os
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bsgame.core import Rules, Stand
from bsgame.model.record import new_record
from bsgame.model.table import Player, Table
from bsgame.storage import disk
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
    disk.wait_until_flushed()
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".lock"
    }


def holds(now, before):
    """Whether plain data has all that it had, whatever keys it has gained."""
    if isinstance(before, dict):
        return all(key in now and holds(now[key], before[key]) for key in before)
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def refuse_writes(patch, code=errno.EROFS):
    """Permissions would not stop root, so the system calls themselves refuse."""

    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    for call in ("replace", "rename", "unlink", "touch", "mkdir"):
        patch.setattr(Path, call, refuse)
    patch.setattr(Path, "write_bytes", refuse)


@contextmanager
def full_disk(room=0):
    """The system itself refuses to let any file of this process grow past `room` bytes."""
    import pytest  # Not above, where every process of the kills benchmark would pay for it.

    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def put(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path
