"""What a list of games shows of each."""

from dataclasses import dataclass

from bsgame.core import PRESETS, Rules
from bsgame.model.table import Player


@dataclass(frozen=True, slots=True)
class GameSummary:
    """Public facts only, so it is safe to show for an unfinished game."""

    id: str
    started: str | None
    players: tuple[Player, ...]
    # Seats in the order that they went out: all of them once finished, unless drawn.
    places: tuple[int, ...]
    drawn: bool
    finished: bool
    plays: int
    helped: bool
    # A preset's name, or "house rules".
    rules: str
    ladder: str | None = None
    # When it was last played, in milliseconds since 1970; 0 if unknown.
    saved: int = 0
    practice: bool = False


def rules_label(rules: Rules) -> str:
    return next((name for name, preset in PRESETS.items() if preset == rules), "house rules")
