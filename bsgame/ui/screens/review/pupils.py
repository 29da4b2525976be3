"""The people whom the coach can talk about, and the one that it is talking about now."""

from bsgame.model.record import Record
from bsgame.model.spotting import Spotting, spotting
from bsgame.review.remarks import Remarks
from bsgame.review.timeline import Timeline

_SECONDS_A_FRAME = 0.005


class Pupils:
    """For a finished game with a person in it."""

    def __init__(self, record: Record, timeline: Timeline) -> None:
        self._record = record
        self.seats = [seat for seat, player in enumerate(record.table.seats) if player.is_human]
        self.seat = self.seats[0]
        self._remarks = {seat: Remarks(timeline, seat) for seat in self.seats}
        self._spotting: dict[int, Spotting] = {}

    @property
    def remarks(self) -> Remarks:
        return self._remarks[self.seat]

    @property
    def spotting(self) -> Spotting:
        if self.seat not in self._spotting:
            self._spotting[self.seat] = spotting(self._record, self.seat)
        return self._spotting[self.seat]

    def choose(self, seat: int) -> None:
        self.seat = seat

    def choose_next(self) -> None:
        self.seat = self.seats[(self.seats.index(self.seat) + 1) % len(self.seats)]

    def work(self) -> bool:
        """One frame's share of the coach's work. False once there is none left."""
        if busy := not self.remarks.done:
            self.remarks.work_for(_SECONDS_A_FRAME)
        return busy
