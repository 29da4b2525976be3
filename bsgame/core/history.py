"""One seat's memory of a game."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from bsgame.core.events import Event


class History(Sequence[Event]):
    """An unchanging sequence of events that is extended in constant time.

    Successive histories share one list, so replaying a long game takes linear time.
    """

    __slots__ = ("_events", "_length")

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._length = len(events)

    def extended(self, events: Sequence[Event]) -> "History":
        shared = self._events
        if len(shared) != self._length:
            shared = shared[: self._length]
        shared.extend(events)
        return History(shared)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return islice(self._events, self._length)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        if isinstance(index, slice):
            return [self._events[i] for i in range(self._length)[index]]
        return self._events[range(self._length)[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and list(self) == list(other)

    def __hash__(self) -> int:
        return self._length

    def __repr__(self) -> str:
        return f"History({list(self)})"
