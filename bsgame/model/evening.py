"""An evening's scoreboard: a point for each player beaten in each game."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    # From 1. It is shared only by those whom no game has told apart.
    place: int
    # For each game.
    points: tuple[int, ...]
    wins: int

    @property
    def total(self) -> int:
        return sum(self.points)


def standings(games: Sequence[Sequence[int]], seats: int) -> list[Standing]:
    """From each game's places, best first. A tie goes to more wins, and then to the later game."""
    points = [
        tuple(seats - 1 - places.index(seat) if seat in places else 0 for places in games)
        for seat in range(seats)
    ]
    wins = [each.count(seats - 1) for each in points]
    merits = [(sum(each), won, each[::-1]) for each, won in zip(points, wins, strict=True)]
    board = (
        Standing(seat, 1 + sum(other > merit for other in merits), points[seat], wins[seat])
        for seat, merit in enumerate(merits)
    )
    return sorted(board, key=lambda standing: standing.place)


def winner(board: Sequence[Standing]) -> int | None:
    """None only if every game was drawn with nobody out."""
    return board[0].seat if board[1].place > 1 else None
