"""Which ranks may be claimed next."""

from functools import lru_cache

from bsgame.core.cards import RANKS, Rank
from bsgame.core.rules import FirstRank, RankSequence, Rules

_FIRST_RANKS = {
    FirstRank.TWO: (Rank.TWO,),
    FirstRank.ACE: (Rank.ACE,),
    FirstRank.EITHER: (Rank.TWO, Rank.ACE),
    FirstRank.ANY: RANKS,
}
_STEPS = {
    RankSequence.UP: (1,),
    RankSequence.DOWN: (-1,),
    RankSequence.UP_OR_DOWN: (1, -1),
    RankSequence.SAME_UP_OR_DOWN: (1, -1),
}


def in_rounds(rules: Rules) -> bool:
    """Whether a rank, once led on an empty pile, is kept until the pile is picked up or swept."""
    return rules.sequence is RankSequence.SAME


def live_ranks(copies: tuple[int, ...]) -> tuple[Rank, ...]:
    """The ranks that are not skipped. With only jokers left, that is all of them."""
    return tuple([rank for rank in RANKS if copies[rank]]) or RANKS


def due_ranks(
    rules: Rules, last: Rank | None, copies: tuple[int, ...], *, empty_pile: bool = False
) -> tuple[Rank, ...]:
    """The ranks that may follow `last` (None before any claim), given each rank's live copies."""
    if last is not None and in_rounds(rules):
        return live_ranks(copies) if empty_pile else (last,)
    return _due_ranks(rules.sequence, rules.first_rank, last, copies)


@lru_cache(maxsize=4096)
def _due_ranks(
    sequence: RankSequence, first: FirstRank, last: Rank | None, copies: tuple[int, ...]
) -> tuple[Rank, ...]:
    live = live_ranks(copies)
    if last is None:
        step = -1 if sequence is RankSequence.DOWN else 1
        return tuple(sorted({_nearest(rank, step, live) for rank in _FIRST_RANKS[first]}))
    ranks = {_nearest(last + step, step, live) for step in _STEPS[sequence]}
    if sequence is RankSequence.SAME_UP_OR_DOWN and last in live:
        ranks.add(last)
    return tuple(sorted(ranks))


def _nearest(start: int, step: int, live: tuple[Rank, ...]) -> Rank:
    onwards = (RANKS[(start + step * skipped) % len(RANKS)] for skipped in range(len(RANKS)))
    return next(rank for rank in onwards if rank in live)
