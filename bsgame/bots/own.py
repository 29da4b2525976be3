"""A player's own bot, which plays in a worker so that it can hold up nothing but its game."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from random import Random
from typing import Any

from bsgame.bots.roster import check_bot_name, is_own_bot, make_bot
from bsgame.bots.seat import BotError, SeatedBot
from bsgame.bots.worker import LOADING, Worker, at_work, command_workers
from bsgame.core import Discard, Pass, Play, Turn, View

# Long enough for a quick bot to answer in the frame in which it is asked.
_PATIENCE = 0.004
_WATCH_SECONDS = 0.2

# In a worker: the one bot that it seats at a table, and the generator that it was made with.
_seated: tuple[SeatedBot, Random]


def check_any_bot(name: str) -> None:
    """`check_bot_name` for a command, which an own bot's import must not be able to hang."""
    if not is_own_bot(name):
        check_bot_name(name)
        return
    with command_workers(1) as (worker,):
        try_importing(name, worker)
        while not worker.is_done(_WATCH_SECONDS):
            pass
        worker.result()


def try_importing(name: str, worker: Worker) -> None:
    """The worker's result raises `InputError` unless the bot can be seated."""
    worker.give(partial(_import, name))


class WatchedBot(SeatedBot):
    """For use inside a worker, whose parent can then name it if it hangs."""

    def __init__(self, name: str, rng: Random) -> None:
        with at_work(name, LOADING):
            super().__init__(name, make_bot(name, rng))

    def _ask(self, method: str, view: View) -> object:
        with at_work(self.name, method):
            return super()._ask(method, view)


class RemoteBot:
    """A bot at the table. It answers about a view once `has_considered` says so."""

    def __init__(self, name: str, rng: Random, on_slow: Callable[[BotError], object]) -> None:
        self._worker = Worker(on_slow)
        self._worker.give(partial(_sit_down, name, rng))
        self._asked_about: View | None = None
        self._answers: dict[str, Any] = {}

    def has_considered(self, view: View, chance: Callable[[], Random]) -> bool:
        """Never waits for long. Raises `BotError` if the bot has failed, or is out of time."""
        worker = self._worker
        while worker.busy or (view is not self._asked_about and _has_a_say(view)):
            if not worker.busy:
                self._asked_about = view
                worker.give(partial(_consider, view, chance()))
            if not worker.is_done(_PATIENCE):
                return False
            self._answers = worker.result()
        return True

    def take_turn(self, view: View) -> Play | Pass | Discard:
        move: Play | Pass | Discard = self._answer("take_turn", view)
        return move

    def wants_call(self, view: View) -> bool:
        return bool(self._answer("wants_call", view))

    def wants_jump(self, view: View) -> bool:
        return bool(self._answer("wants_jump", view))

    def close(self) -> None:
        self._worker.stop()

    def _answer(self, method: str, view: View) -> Any:
        assert view is self._asked_about and not self._worker.busy, "it has not considered this"
        return self._answers[method]


def _has_a_say(view: View) -> bool:
    phase = view.phase
    if isinstance(phase, Turn):
        return phase.seat == view.seat or bool(view.options.ranks)
    return view.options.can_call


def _import(name: str) -> None:
    with at_work(name, LOADING):
        check_bot_name(name)


def _sit_down(name: str, rng: Random) -> dict[str, Any]:
    global _seated
    _seated = WatchedBot(name, rng), rng
    return {}


def _consider(view: View, chance: Random) -> dict[str, Any]:
    """Every answer that the table may want about this view."""
    bot, rng = _seated
    rng.setstate(chance.getstate())
    if not isinstance(view.phase, Turn):
        return {"wants_call": bot.wants_call(view)}
    if view.phase.seat != view.seat and not bot.wants_jump(view):
        return {"wants_jump": False}
    return {"wants_jump": True, "take_turn": _plain(bot.take_turn(view))}


def _plain(move: Play | Pass | Discard) -> object:
    """A subclass of the bot's own would have the parent import its module."""
    kind = next(kind for kind in (Play, Pass, Discard) if isinstance(move, kind))
    return kind(**{field.name: getattr(move, field.name) for field in fields(kind)})
