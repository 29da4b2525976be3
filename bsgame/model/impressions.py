"""What the table has seen of how a player acts. It is built from public events alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

from bsgame.core import Called, Claim, Event, Manner, Played, Stood, Tempo

Way = Manner | Tempo

# Past this many plays turned up, all counts are halved, so that a player can live a habit down.
_MOST_REMEMBERED = 16
# As many plays' worth of belief that lies and truths are made alike.
_BENEFIT_OF_DOUBT = 1.5
# The log-odds of a lie from which a watcher's suspicion shows.
_SHOWS = 0.9


class Read(NamedTuple):
    """The way of a claim that says most about it, and what it adds to the log-odds of a lie.

    `again` is whether the last lie that the watcher saw turned up was made in that way too.
    """

    way: Way
    odds: float
    again: bool

    @property
    def shows(self) -> bool:
        return self.odds >= _SHOWS


@dataclass(frozen=True, slots=True)
class Seen:
    """Claims made in one way, and how many of those were turned up as lies and as truths."""

    claims: int = 0
    lies: int = 0
    truths: int = 0


@dataclass(frozen=True, slots=True)
class Impression:
    """One watcher's, of one player. Its keys are the values of `Manner` and `Tempo`."""

    ways: Mapping[str, Seen] = field(default_factory=dict)
    last_lie: tuple[str, ...] = ()

    def read(self, claim: Played | Claim) -> Read:
        whole = self._whole()
        way = max(_ways(claim), key=lambda way: abs(self._odds(way, whole)))
        return Read(way, self._odds(way, whole), way in self.last_lie)

    def after(self, claim: Played, lie: bool | None) -> "Impression":
        """With a claim that has been settled. `lie` is None unless it was turned up."""
        ways = dict(self.ways)
        for way in _ways(claim):
            seen = ways.get(way, _UNSEEN)
            ways[way] = Seen(
                seen.claims + 1, seen.lies + (lie is True), seen.truths + (lie is False)
            )
        if lie is not None and (whole := self._whole()).lies + whole.truths >= _MOST_REMEMBERED:
            ways = {way: Seen(s.claims // 2, s.lies // 2, s.truths // 2) for way, s in ways.items()}
        return Impression(ways, _ways(claim) if lie else self.last_lie)

    def _whole(self) -> Seen:
        claims = lies = truths = 0
        for manner in _MANNERS:
            if seen := self.ways.get(manner):
                claims, lies, truths = claims + seen.claims, lies + seen.lies, truths + seen.truths
        return Seen(claims, lies, truths)

    def _odds(self, way: Way, whole: Seen) -> float:
        seen = self.ways.get(way, _UNSEEN)
        if not seen.claims or not whole.claims:
            return 0.0
        expected = _BENEFIT_OF_DOUBT * seen.claims / whole.claims
        of_lies = (seen.lies + expected) / (whole.lies + _BENEFIT_OF_DOUBT)
        of_truths = (seen.truths + expected) / (whole.truths + _BENEFIT_OF_DOUBT)
        return log(of_lies / of_truths)


_UNSEEN, _STRANGER, _MANNERS = Seen(), Impression(), tuple(Manner)


@dataclass(frozen=True, slots=True)
class Recollection:
    """What a character brought to a game, of the person in `seat`."""

    character: str
    seat: int
    impression: Impression


class Impressions:
    """One watcher's impression of each seat, kept up as a game's events pass."""

    def __init__(self, brought: Mapping[int, Impression], events: Iterable[Event] = ()) -> None:
        self._by_seat = dict(brought)
        self._open: Played | None = None
        for event in events:
            self.see(event)

    def __getitem__(self, seat: int) -> Impression:
        return self._by_seat.get(seat, _STRANGER)

    def see(self, event: Event) -> None:
        claim = self._open
        if isinstance(event, Played):
            self._open = event
        elif claim and isinstance(event, (Called, Stood)):
            lie = event.lie if isinstance(event, Called) else None
            self._by_seat[claim.seat] = self[claim.seat].after(claim, lie)


def brought_by(
    character: str | None, recollections: Iterable[Recollection]
) -> dict[int, Impression]:
    return {each.seat: each.impression for each in recollections if each.character == character}


def _ways(claim: Played | Claim) -> tuple[Way, Way]:
    return claim.manner, claim.tempo
