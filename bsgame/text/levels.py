"""How well a character plays, in words."""

from typing import NamedTuple

from bsgame.core.words import number
from bsgame.language import Phrase, Plural
from bsgame.model.level import Level


class _Words(NamedTuple):
    name: Phrase
    bots: Plural
    blurb: Phrase


_LEVELS: dict[str | None, _Words] = {
    Level.EASY: _Words(
        Phrase("Easy", "level"),
        Plural("{n} easy bot", "{n} easy bots"),
        Phrase("Forgets a lot, and gives a lot away."),
    ),
    Level.MEDIUM: _Words(
        Phrase("Medium", "level"),
        Plural("{n} medium bot", "{n} medium bots"),
        Phrase("Plans a little, watches you, and has a tell to find."),
    ),
    Level.HARD: _Words(
        Phrase("Hard", "level"),
        Plural("{n} hard bot", "{n} hard bots"),
        Phrase("Follows the cards closely, and seldom lets a tell slip."),
    ),
    Level.MASTER: _Words(
        Phrase("Master", "level"),
        Plural("{n} master bot", "{n} master bots"),
        Phrase("Forgets nothing, and fakes its tell. Still never sees your cards."),
    ),
}
_NO_LEVEL = _Words(
    Phrase("Bot"), Plural("{n} bot", "{n} bots"), Phrase("A bot from the command line.")
)


def level_name(level: str | None) -> str:
    """Such as "Medium", or "Bot" for one that has no level."""
    return _LEVELS.get(level, _NO_LEVEL).name()


def level_names() -> dict[str, str]:
    """By level, from the weakest."""
    return {level: level_name(level) for level in Level}


def level_blurb(level: str | None) -> str:
    return _LEVELS.get(level, _NO_LEVEL).blurb()


def bots_at(level: str | None, count: int) -> str:
    """Such as "three medium bots"."""
    return _LEVELS.get(level, _NO_LEVEL).bots(count, n=number(count))
