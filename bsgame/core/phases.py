"""Where a game stands. Phases are public."""

from dataclasses import dataclass

from bsgame.core.actions import Manner, Sign, Tempo
from bsgame.core.cards import Rank


@dataclass(frozen=True, slots=True)
class Turn:
    """`seat` is due, on any of `ranks`. Once `open`, others may jump in."""

    seat: int
    ranks: tuple[Rank, ...]
    open: bool = False


@dataclass(frozen=True, slots=True)
class Claim:
    """`seat` has claimed `count` of `rank`, and may be called. `number` counts from 1."""

    seat: int
    rank: Rank
    count: int
    number: int
    manner: Manner
    tempo: Tempo
    signs: tuple[Sign, ...] = ()


@dataclass(frozen=True, slots=True)
class Over:
    drawn: bool


Phase = Turn | Claim | Over
