"""A reader's place in a seat's history."""

from collections.abc import Sequence

from bsgame.core import Event, View


class Bookmark:
    def __init__(self, view: View) -> None:
        self._seat = view.seat
        self._read = 0
        self._latest: Event | None = None

    def leads_to(self, view: View) -> bool:
        """Whether `view` carries on from what has been read, and is not earlier or unrelated."""
        history = view.history
        return (
            view.seat == self._seat
            and self._read <= len(history)
            and history[self._read - 1] is self._latest
        )

    def unread(self, view: View) -> Sequence[Event]:
        events = view.history[self._read :]
        if events:
            self._read, self._latest = self._read + len(events), events[-1]
        return events
