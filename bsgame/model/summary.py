"""What a list of games shows of each."""

from collections.abc import Mapping
from dataclasses import dataclass

from bsgame.core import PRESETS, Rules
from bsgame.model.outing import Leg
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
    # Its rules if they are no preset's, and the name of a saved set that has them.
    house_rules: Rules | None = None
    rule_set: str | None = None
    # The id inside its file, which a copy shares with its original.
    own_id: str | None = None
    # Given up, so `finished` though `places` is not whole.
    abandoned: bool = False
    leg: Leg | None = None
    # It stands for an evening or a night, whose id it has. There is no record to open.
    between_games: bool = False


def rules_label(rules: Rules) -> str:
    return next((name for name, preset in PRESETS.items() if preset == rules), "house rules")


def saved_name(rules: Rules | None, saved: Mapping[str, Rules]) -> str | None:
    """The name of a saved set with these rules, unless a preset has them."""
    names = (name for name in saved if saved[name] == rules and rules not in PRESETS.values())
    return next(names, None)
