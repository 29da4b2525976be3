"""A table or a saved game in one short line."""

from collections.abc import Sequence

from bsgame.core.words import all_of, number
from bsgame.language import Phrase, Plural
from bsgame.model.outing import Kind
from bsgame.model.summary import GameSummary
from bsgame.model.table import Player
from bsgame.text.joining import capitalised
from bsgame.text.levels import bots_at
from bsgame.text.names import short_name

_MOST_NAMED = 2
_PEOPLE = Plural("{n} person", "{n} people")
_AGAINST = Phrase("{people} against {opponents}")
_PLAYS_IN = Plural("{count} play in", "{count} plays in")
_JUST_DEALT = Phrase("just dealt")
LEGS = {
    Kind.EVENING: Phrase("an evening, game {number} of {length}"),
    Kind.NIGHT: Phrase("a night out, table {number} of {length}"),
}


def company(players: Sequence[Player]) -> str:
    """Such as "You against three medium bots" or "Ann and Bo"."""
    humans = [short_name(player.name) for player in players if player.is_human]
    bots = [player for player in players if not player.is_human]
    crowd = capitalised(_PEOPLE(len(humans), n=number(len(humans))))
    people = all_of(humans) if len(humans) <= _MOST_NAMED else crowd
    levels = {bot.level for bot in bots}
    level = levels.pop() if len(levels) == 1 else None
    opponents = short_name(bots[0].name) if len(bots) == 1 else bots_at(level, len(bots))
    return _AGAINST(people=people, opponents=opponents) if people and bots else people or opponents


def how_far(game: GameSummary) -> str:
    if leg := game.leg:
        return LEGS[leg.kind](number=leg.number, length=leg.length)
    return _PLAYS_IN(game.plays) if game.plays else _JUST_DEALT()
