"""What a decision is worth to a seat: its chance of going out next, from what it can know."""

from dataclasses import dataclass

from bsgame.core import Pass, Play
from bsgame.core.events import is_lie


@dataclass(frozen=True, slots=True)
class Stakes:
    """A claim's chance of being a `lie`, and the seat's after each way that answering can go."""

    lie: float
    let_go: float
    right: float
    wrong: float
    # The game is deadlocked, and the table is letting small claims like this one go.
    in_truce: bool = False

    @property
    def calling(self) -> float:
        return self.lie * self.right + (1 - self.lie) * self.wrong


@dataclass(frozen=True, slots=True)
class Prospect:
    """The seat's `chance` after `move`, and the chance that the move `stands` uncalled."""

    move: Play | Pass
    chance: float
    stands: float

    @property
    def bluffs(self) -> bool:
        move = self.move
        return isinstance(move, Play) and is_lie(move.cards, move.rank, move.count)

    def is_like(self, other: "Prospect") -> bool:
        """Whether both tell the truth, both bluff or both pass."""
        return (type(self.move), self.bluffs) == (type(other.move), other.bluffs)
