"""An evening's awards. One that nobody earned is not given."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from bsgame.core import PickedUp
from bsgame.model.ending import Ending
from bsgame.model.places import last_pickup
from bsgame.model.spotting import Spotting, spotting
from bsgame.review.highlights import best_bluff, daring
from bsgame.review.timeline import Moment, timeline_of


@dataclass(frozen=True, slots=True)
class Awards:
    bluff: Moment | None
    # A seat, and its whole evening's reading.
    reader: tuple[int, Spotting] | None
    pickup: PickedUp | None


def awards_for(endings: Sequence[Ending]) -> Awards:
    timelines = (timeline_of(ending.record) for ending in endings)
    bluffs = (each.moments[at] for each in timelines if (at := best_bluff(each)) is not None)
    seats = range(len(endings[0].record.table.seats))
    readers = ((seat, _reading(endings, seat)) for seat in seats)
    reader = max(readers, key=lambda each: each[1].score)
    pickups = (pickup for ending in endings for pickup in _chosen_pickups(ending))
    return Awards(
        max(bluffs, key=daring, default=None),
        reader if reader[1].score > 0 else None,
        max(pickups, key=lambda pickup: pickup.count, default=None),
    )


def _reading(endings: Sequence[Ending], seat: int) -> Spotting:
    games = (astuple(spotting(ending.record, seat)) for ending in endings)
    return Spotting(*map(sum, zip(*games, strict=True)))


def _chosen_pickups(ending: Ending) -> list[PickedUp]:
    """All but that of a call which the last play demanded."""
    pickups = [event for event in ending.events if isinstance(event, PickedUp)]
    return pickups[:-1] if last_pickup(ending.view) else pickups
