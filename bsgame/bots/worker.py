"""A process that does jobs for us, and can be stopped whatever a player's own bot does in it."""

import os
import signal
import sys
import time
import traceback
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import count
from multiprocessing import current_process, get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread, current_thread, main_thread
from typing import Any

from bsgame.bots.seat import BotError, bot_error
from bsgame.core import InputError
from bsgame.text import bot_faults as words

SLOW_SECONDS, MOST_SECONDS = 5, 30
LOADING = "loading"
# Time for which nobody was looking, as in a pause or a laptop's sleep, is not held against a bot.
_LONGEST_STEP = 0.5
_SECONDS_TO_LEAVE = 1.0
_BOARD_BYTES = 256

# In a worker: memory that the parent can read even if the worker is stuck.
_board: Any = None
_serials = count()


@contextmanager
def at_work(bot: str, task: str) -> Iterator[None]:
    """Show the parent whose code is running, and at what: a method's name, or `LOADING`."""
    _board.value = f"{next(_serials)} {task} {bot}".encode(errors="replace")[: _BOARD_BYTES - 1]
    yield
    _board.value = b""


class Worker:
    """Does one job at a time. `on_slow` is told of a bot that keeps us waiting."""

    def __init__(self, on_slow: Callable[[BotError], object]) -> None:
        # Spawning behaves alike on every platform.
        context = get_context("spawn")
        self.connection, theirs = context.Pipe()
        self._board: Any = context.RawArray("c", _BOARD_BYTES)
        self._process = context.Process(target=_serve, args=(theirs, self._board), daemon=True)
        with _deaf_to_ctrl_c():
            self._process.start()
        theirs.close()
        self._kill = weakref.finalize(self, _kill, self._process)
        self._on_slow = on_slow
        self.busy = False
        self._seen, self._seen_for, self._looked_at = b"", 0.0, time.monotonic()

    def give(self, job: Callable[[], object]) -> None:
        self.busy = True
        # A worker that has gone is found by `is_done`.
        with suppress(OSError):
            self.connection.send(job)

    def is_done(self, patience: float = 0) -> bool:
        """Whether `result` would return at once. Raises `BotError` if a bot is out of time."""
        if wait([self.connection], patience) or not self._process.is_alive():
            return True
        now, showing = time.monotonic(), self._board.value
        before = self._seen_for if showing == self._seen else 0
        step = min(now - self._looked_at, _LONGEST_STEP) if showing == self._seen else 0
        self._seen, self._seen_for, self._looked_at = showing, before + step, now
        if running := self._running():
            task, bot = running
            # A bot may well train itself as it loads.
            if self._seen_for >= MOST_SECONDS and task != LOADING:
                self.stop()
                raise bot_error(bot, words.OUT_OF_TIME, method=task, seconds=MOST_SECONDS)
            if before < SLOW_SECONDS <= self._seen_for:
                slow = words.SLOW_TO_LOAD if task == LOADING else words.SLOW_TO_ANSWER
                self._on_slow(bot_error(bot, slow))
        return False

    def result(self) -> Any:
        """What the job returned. Raises what it raised."""
        try:
            if not self.connection.poll():
                raise EOFError
            value, error = self.connection.recv()
        except (EOFError, OSError):
            if running := self._running():
                raise bot_error(running[1], words.ENDED_ITS_PROCESS) from None
            raise InputError(words.WORKER_LOST()) from None
        self.busy = False
        if error:
            raise error
        return value

    def stop(self) -> None:
        """An idle worker has a moment to leave by itself, so that a bot can close its files."""
        self.connection.close()
        if self._kill.alive and not self.busy:
            wait([self._process.sentinel], _SECONDS_TO_LEAVE)
        self._kill()

    def _running(self) -> list[str]:
        parts: list[str] = self._board.value.decode(errors="replace").split(" ", 2)
        return parts[1:] if len(parts) == 3 else []


@contextmanager
def command_workers(number: int) -> Iterator[list[Worker]]:
    """For a command in a terminal. They end with the block, however that ends."""
    with _unwinding_on_signals(), ExitStack() as stack:
        # Many workers may meet the same slow bot.
        warn, pool = cache(_warn), []
        for _ in range(number):
            pool.append(Worker(lambda delay: warn(str(delay))))
            stack.callback(pool[-1].stop)
        yield pool


def _warn(message: str) -> None:
    if sys.stderr is not None:
        print(f"bsgame: {message}", file=sys.stderr, flush=True)


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """Being told to end would otherwise skip the code that stops the workers."""
    names = ("SIGTERM", "SIGHUP") if current_thread() is main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    with ExitStack() as stack:
        for number in numbers:
            if signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, lambda received, frame: sys.exit(128 + received))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


def _kill(process: BaseProcess) -> None:
    if sys.platform != "win32" and process.pid:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C is left to the parent. A worker inherits this, and so is quiet even as it loads."""
    if current_thread() is not main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(connection: Any, board: Any) -> None:
    global _board
    _board = board
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A bot may start processes of its own, and they end with this one.
    current_process().daemon = False
    if sys.platform != "win32":
        os.setpgid(0, 0)
        # Outside the terminal's own group, printing must not halt us.
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            connection.send(_outcome(connection.recv()))


def _outcome(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except InputError as error:
        return None, error
    except Exception as error:
        # Not every error can be sent as it is. The note reaches the log, but not the player.
        sent = RuntimeError(repr(error))
        sent.add_note(traceback.format_exc())
        return None, sent
    finally:
        with suppress(AttributeError, OSError, ValueError):
            sys.stdout.flush()


def _end_with_parent() -> None:
    """For a parent that was killed with no chance to stop us."""
    if parent := parent_process():
        parent.join()
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)
