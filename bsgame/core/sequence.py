"""Which ranks may be claimed next."""

from functools import lru_cache

from bsgame.core.cards import RANKS, Rank
from bsgame.core.rules import FirstRank, RankSequence, Rules

_FIRST_RANKS = {
    FirstRank.TWO: (Rank.TWO,),
    FirstRank.ACE: (Rank.ACE,),
    FirstRank.EITHER: (Rank.TWO, Rank.ACE),
}
_STEPS = {
    RankSequence.UP: (1,),
    RankSequence.DOWN: (-1,),
    RankSequence.UP_OR_DOWN: (1, -1),
    RankSequence.SAME_UP_OR_DOWN: (1, -1),
}


def due_ranks(rules: Rules, last: Rank | None, copies: tuple[int, ...]) -> tuple[Rank, ...]:
    """The ranks that may follow `last` (None before any claim), given each rank's live copies."""
    return _due_ranks(rules.sequence, rules.first_rank, last, copies)


@lru_cache(maxsize=4096)
def _due_ranks(
    sequence: RankSequence, first: FirstRank, last: Rank | None, copies: tuple[int, ...]
) -> tuple[Rank, ...]:
    steps = _STEPS[sequence]
    if last is None:
        return tuple(sorted({_live(rank, steps[0], copies) for rank in _FIRST_RANKS[first]}))
    ranks = {_live(last + step, step, copies) for step in steps}
    if sequence is RankSequence.SAME_UP_OR_DOWN and copies[last]:
        ranks.add(last)
    return tuple(sorted(ranks))


def _live(start: int, step: int, copies: tuple[int, ...]) -> Rank:
    onwards = (RANKS[(start + step * skipped) % len(RANKS)] for skipped in range(len(RANKS)))
    return next(rank for rank in onwards if copies[rank])
