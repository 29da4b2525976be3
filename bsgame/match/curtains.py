"""Hot-seat privacy: whose hand may be on the screen."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Purpose(Enum):
    TURN = auto()
    # A look at one's hand during a claim.
    CHECK = auto()
    # Being asked in private whether to call.
    ASK = auto()
    PICKUP = auto()
    JUMP = auto()


class Curtain(NamedTuple):
    seat: int
    purpose: Purpose


class Curtains:
    """The people waiting for the screen, in order. A lone human never has to wait."""

    def __init__(self, humans: Sequence[int]) -> None:
        self.in_use = len(humans) > 1
        self._lone = humans[0] if len(humans) == 1 else None
        self._queue: list[Curtain] = []
        self.lifted = False

    @property
    def current(self) -> Curtain | None:
        return self._queue[0] if self._queue else None

    @property
    def viewer(self) -> int | None:
        """The seat whose view the screen gets; None for the public's."""
        return self._queue[0].seat if self.lifted else self._lone

    def add(self, seat: int, purpose: Purpose) -> None:
        if self.in_use:
            self._queue.append(Curtain(seat, purpose))

    def lift(self) -> None:
        self.lifted = bool(self._queue)

    def lower(self) -> None:
        self.lifted = False

    def finish(self) -> None:
        """The current person is done with the screen."""
        self.lower()
        del self._queue[:1]

    def clear(self) -> None:
        self.lower()
        self._queue.clear()
