"""What a simulation found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Any

from bsgame.bots.simulation.arena import Outcome
from bsgame.core.words import counted

_Z_95 = 1.96


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    spread = _Z_95 * sqrt(hits * (trials - hits) / trials + _Z_95**2 / 4)
    middle, scale = hits + _Z_95**2 / 2, trials + _Z_95**2
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def percentile(values: Sequence[float], percent: int) -> float:
    """The least value that `percent` of the values do not exceed."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


@dataclass(frozen=True, slots=True)
class Report:
    """`wins` follows `seats`. `stalled` counts games drawn before anyone went out."""

    seats: tuple[str, ...]
    wins: tuple[int, ...]
    games: int
    stalled: int
    median_plays: int
    p99_plays: int

    @classmethod
    def of(cls, seats: Sequence[str], outcomes: Sequence[Outcome]) -> "Report":
        winners = Counter(outcome.winner for outcome in outcomes)
        plays = [outcome.plays for outcome in outcomes]
        return cls(
            seats=tuple(seats),
            wins=tuple(winners[entry] for entry in range(len(seats))),
            games=len(outcomes),
            stalled=winners[None],
            median_plays=int(percentile(plays, 50)),
            p99_plays=int(percentile(plays, 99)),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "stalled": self.stalled,
            "plays": {"median": self.median_plays, "p99": self.p99_plays},
            "seats": [
                {"bot": bot, "wins": wins} for bot, wins in zip(self.seats, self.wins, strict=True)
            ],
        }

    def to_text(self) -> str:
        width = max(len("Bot"), *map(len, self.seats))
        lines = [f"{'Bot':<{width}}  {'Wins':>7}  {'Share':>6}  95% interval"]
        for bot, wins in zip(self.seats, self.wins, strict=True):
            low, high = interval(wins, self.games)
            lines.append(
                f"{bot:<{width}}  {wins:>7}  {wins / self.games:>6.1%}  {low:.1%} to {high:.1%}"
            )
        lines.append(
            f"\n{counted(self.games, 'game')}, {self.stalled} drawn at the play limit. "
            f"Plays in a game: median {self.median_plays}, 99th percentile {self.p99_plays}."
        )
        return "\n".join(lines)
