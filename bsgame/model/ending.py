"""A record, replayed once for everything that is counted from it."""

from dataclasses import dataclass

from bsgame.core import Event, Over, View
from bsgame.core.engine import view
from bsgame.model.places import final_places
from bsgame.model.record import Record, replay


@dataclass(frozen=True, slots=True)
class Ending:
    record: Record
    # With every seat's private ones.
    events: list[Event]
    # A spectator's, at the end.
    view: View

    @property
    def places(self) -> tuple[int, ...]:
        return final_places(self.view)


def ending_of(record: Record) -> Ending | None:
    """None if the game is not over."""
    events: list[Event] = []
    for state, happened in replay(record):  # noqa: B007 (the last state is wanted)
        events += happened
    end = view(state, None)
    return Ending(record, events, end) if isinstance(end.phase, Over) else None
