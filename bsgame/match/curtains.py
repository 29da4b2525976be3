"""Hot-seat privacy: the one person who is named, and whether their hand is open."""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple


class Purpose(Enum):
    TURN = auto()
    JUMP = auto()
    # A look at one's hand: after the deal, after a pickup, or because one asked.
    OPENING = auto()
    PICKUP = auto()
    LOOK = auto()
    # Being asked in private whether to call.
    ASK = auto()


class Curtain(NamedTuple):
    seat: int
    purpose: Purpose


class Curtains:
    """Whoever cuts in comes first, then those who are offered a look, then whoever is due.

    A hand closes whenever the person named changes.
    """

    def __init__(self) -> None:
        self._cutting_in: Curtain | None = None
        self._offers: list[Curtain] = []
        self._due: Curtain | None = None
        self._open: Curtain | None = None

    @property
    def current(self) -> Curtain | None:
        return self._cutting_in or self._waiting

    @property
    def viewer(self) -> int | None:
        return self._open.seat if self._open else None

    @property
    def _waiting(self) -> Curtain | None:
        return self._offers[0] if self._offers else self._due

    def start(self, offers: Iterable[Curtain]) -> None:
        """The game has moved on, so whatever was asked before is over."""
        self._cutting_in, self._offers, self._due, self._open = None, list(offers), None, None

    def set_due(self, seat: int | None) -> None:
        self._due = None if seat is None else Curtain(seat, Purpose.TURN)
        self._close_if_unnamed()

    def excuse(self, seats: Collection[int]) -> None:
        """These have no need of the looks that they were offered."""
        self._offers = [offer for offer in self._offers if offer.seat not in seats]
        self._close_if_unnamed()

    def cut_in(self, curtain: Curtain) -> None:
        waiting_anyway = self._waiting and self._waiting.seat == curtain.seat
        self._cutting_in = None if waiting_anyway else curtain
        self._close_if_unnamed()

    def lift(self) -> None:
        self._open = self.current

    def lower(self) -> None:
        self._open = None

    def finish(self) -> None:
        """The person named is done, unless they have a turn to take."""
        if self._cutting_in:
            self._cutting_in = None
        else:
            del self._offers[:1]
        self.lower()

    def _close_if_unnamed(self) -> None:
        if self._open != self.current:
            self.lower()
