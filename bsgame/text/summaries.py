"""A table or a saved game in one short line."""

from collections.abc import Sequence

from bsgame.core.words import all_of, counted, number
from bsgame.model.summary import GameSummary
from bsgame.model.table import Player
from bsgame.text.names import short_name

_MOST_NAMED = 2


def company(players: Sequence[Player]) -> str:
    """Such as "You against three medium bots" or "Ann and Bo"."""
    humans = [short_name(player.name) for player in players if player.is_human]
    bots = [player for player in players if not player.is_human]
    people = (
        all_of(humans)
        if len(humans) <= _MOST_NAMED
        else f"{number(len(humans)).capitalize()} people"
    )
    levels = {bot.level or "" for bot in bots}
    level = f"{levels.pop()} ".lstrip() if len(levels) == 1 else ""
    opponents = short_name(bots[0].name) if len(bots) == 1 else f"{number(len(bots))} {level}bots"
    return f"{people} against {opponents}" if people and bots else people or opponents


def how_far(game: GameSummary) -> str:
    return f"{counted(game.plays, 'play')} in" if game.plays else "just dealt"
