"""Which ranks will come round to a seat."""

from functools import lru_cache

from bsgame.core import RankSequence


@lru_cache(maxsize=4096)
def ranks_ahead(
    sequence: RankSequence, copies: tuple[int, ...], rank: int, seats: int
) -> tuple[int, ...]:
    """The ranks of a seat's thirteen turns after its turn on `rank`, if play keeps course."""
    live = [other for other, left in enumerate(copies) if left or other == rank]
    stride = -seats if sequence is RankSequence.DOWN else seats
    start = live.index(rank)
    return tuple(live[(start + stride * turn) % len(live)] for turn in range(1, len(copies) + 1))
