"""What a simulation found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Any

from bsgame.bots.simulation.arena import Outcome
from bsgame.text import simulation as words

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
        width = max(map(len, (words.BOT(), *self.seats)))
        rows = [(words.BOT(), words.WINS(), words.SHARE(), words.INTERVAL())]
        for bot, wins in zip(self.seats, self.wins, strict=True):
            low, high = interval(wins, self.games)
            rows.append(
                (bot, str(wins), f"{wins / self.games:.1%}", words.FROM_TO(low=low, high=high))
            )
        lines = [f"{bot:<{width}}  {won:>7}  {share:>6}  {span}" for bot, won, share, span in rows]
        games = words.GAMES(self.games, drawn=self.stalled)
        plays = words.PLAYS(median=self.median_plays, p99=self.p99_plays)
        return "\n".join([*lines, "", f"{games} {plays}"])
