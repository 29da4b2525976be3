"""An own bot that hangs or dies in `simulate`, in real processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bsgame.bots import worker
from bsgame.bots.seat import BotError
from bsgame.bots.simulation.batches import simulate
from bsgame.core import Rules
from tests.desktop import FROM_SOURCE, PATIENCE, started, wait_for

BOT = """
import os, pathlib, re, subprocess, sys, time
from bsgame.bots.baselines import Honest

def note(pid):
    pathlib.Path(f"{{pid}}.pid").touch()

def spin():
    note(os.getpid())
    while True:
        try:
            time.sleep(9)
        except BaseException:
            pass

def hold_the_interpreter():
    note(os.getpid())
    re.match("(a+)+$", "a" * 99 + "b")

def wait_for_a_child():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(999)"])
    note(child.pid)
    child.wait()

class Bot(Honest):
    def take_turn(self, view):
        {in_turn}
        return super().take_turn(view)

{on_import}
"""


def write_bot(folder, in_turn="pass", on_import=""):
    (folder / "mybot.py").write_text(BOT.format(in_turn=in_turn, on_import=on_import))


def noted(folder):
    return [int(path.stem) for path in folder.glob("*.pid")]


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        if os.path.realpath(link) == str(folder) and int(link.parent.name) != os.getpid():
            found.append(int(link.parent.name))
    return found


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    # Only if a test has failed.
    for pid in set(noted(tmp_path)) & set(processes_in(tmp_path)):
        os.kill(pid, signal.SIGKILL)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(worker, "SLOW_SECONDS", 0.3)
    monkeypatch.setattr(worker, "MOST_SECONDS", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")
@pytest.mark.parametrize(
    ("hang", "workers", "sent", "status"),
    [
        ({"in_turn": "spin()"}, 2, "SIGINT", 130),
        ({"in_turn": "spin()"}, 2, "SIGTERM", 143),
        ({"in_turn": "spin()"}, 2, "SIGKILL", -9),
        ({"in_turn": "hold_the_interpreter()"}, 1, "SIGINT", 130),
        ({"in_turn": "wait_for_a_child()"}, 1, "SIGHUP", 129),
        ({"on_import": "spin()"}, 1, "SIGINT", 130),
    ],
)
def test_a_signal_stops_it_quietly_and_leaves_no_process(folder, hang, workers, sent, status):
    write_bot(folder, **hang)
    words = ("simulate", "--seats", "mybot:Bot,honest", "--games", "40", "--workers", str(workers))

    def as_in_a_terminal():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    options = {"stderr": subprocess.PIPE, "preexec_fn": as_in_a_terminal}
    with started([*FROM_SOURCE, *words], None, **options) as run:
        wait_for("the bot to hang", lambda: len(noted(folder)) == workers)
        run.send_signal(getattr(signal, sent))
        assert run.wait(PATIENCE / 3) == status
        wait_for("every process to end", lambda: not processes_in(folder), patience=30)
        assert b"Traceback" not in run.stderr.read()


@pytest.mark.usefixtures("impatient")
def test_a_bot_that_takes_too_long_is_named_once_and_then_given_up(folder, capsys):
    write_bot(folder, "hold_the_interpreter()")
    with pytest.raises(BotError, match="'mybot:Bot' did not answer take_turn within 1 s"):
        simulate(["honest", "mybot:Bot"], Rules(), 40, seed=1, workers=2)
    assert capsys.readouterr().err.count("'mybot:Bot' is taking a long time to answer") == 1


def test_a_bot_that_is_slow_to_load_is_named_and_waited_for(folder, monkeypatch):
    warnings = []
    monkeypatch.setattr(worker, "SLOW_SECONDS", 0.1)
    monkeypatch.setattr(worker, "MOST_SECONDS", 0.1)

    def let_it_load(message):
        warnings.append(message)
        monkeypatch.setattr(worker, "MOST_SECONDS", PATIENCE)
        (folder / "go").touch()

    monkeypatch.setattr(worker, "_warn", let_it_load)
    write_bot(folder, on_import="while not os.path.exists('go'): time.sleep(0.05)")
    assert sum(simulate(["mybot:Bot", "honest"], Rules(), 2, seed=1).wins) == 2
    assert warnings[0] == "the bot 'mybot:Bot' is taking a long time to load"


def test_a_bot_that_ends_its_process_is_named(folder):
    write_bot(folder, "os._exit(0)")
    with pytest.raises(BotError, match="'mybot:Bot' ended the process"):
        simulate(["mybot:Bot", "honest"], Rules(), 1, seed=1)


def test_a_bot_still_gets_to_close_its_files(folder, monkeypatch):
    monkeypatch.setattr(worker, "_SECONDS_TO_LEAVE", PATIENCE)
    write_bot(folder, on_import="import atexit; atexit.register(note, 1)")
    simulate(["mybot:Bot", "honest"], Rules(), 1, seed=1)
    assert noted(folder) == [1]
