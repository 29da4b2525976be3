"""What a bot is."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from bsgame.core import Discard, Pass, Play, View


class Bot(Protocol):
    """One seat's player for one game. It gets that seat's views and nothing else."""

    def take_turn(self, view: View) -> Play | Pass | Discard:
        """Choose within `view.options`. After a discard it is asked again."""
        ...

    def wants_call(self, view: View) -> bool:
        """Whether to call the claim in `view.phase`."""
        ...


BotFactory = Callable[[Random], Bot]
