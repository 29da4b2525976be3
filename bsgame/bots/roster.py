"""From a seat's name to its bot."""

import sys
from collections.abc import Mapping
from importlib import import_module, invalidate_caches
from pathlib import Path
from random import Random

from bsgame.bots.acting import Actor
from bsgame.bots.baselines import BASELINES
from bsgame.bots.protocol import Bot, BotFactory
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.bots.seat import blamed_on, bot_error
from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.core.parsing import normal_word, read_choice
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.impressions import Impression
from bsgame.model.level import Level
from bsgame.model.tells import Tell, draw_tell
from bsgame.text import bot_faults as words


def make_bot(
    name: str,
    rng: Random,
    level: Level | str | None = None,
    tells: bool = True,
    *,
    tell: Tell | None = None,
    people: Mapping[int, Impression] | None = None,
) -> Bot:
    """A bot for one game: a level, a character, a baseline or `module:factory`.

    A character plays at the level in its name ("sly:hard"), else at `level`, else at medium.
    With `tells` it shows `tell`, or one drawn for the game, and reads manner and tempo, starting
    from its impression of each of the `people` by seat.
    """
    if is_own_bot(name):
        return _make_own(name, rng)
    who, named_level = _read_name(name)
    if who in BASELINES:
        return BASELINES[who](rng)
    level, people = named_level or Level(level or Level.MEDIUM), people or {}
    character = characters().get(who)
    mind = Reasoner(rng, LIMITS[level], character, impressions=people if tells else None)
    if character is None:
        return mind
    # Drawn whether it is needed or not, so that the rest of the game is the same either way.
    drawn = draw_tell(who, rng)
    return Actor(mind, rng, character, level, (tell or drawn) if tells else None, list(people))


def check_bot_name(name: str) -> None:
    """Raise `InputError` unless `name` can be seated. An own bot's module is imported."""
    if is_own_bot(name):
        _own_factory(name)
    else:
        _read_name(name)


def is_own_bot(name: str) -> bool:
    """Whether seating `name` would run a player's own code. Imports nothing."""
    who, colon, _ = name.partition(":")
    return bool(colon) and normal_word(who) not in (*Level, *CHARACTER_IDS, *BASELINES)


def _read_name(name: str) -> tuple[str, Level | None]:
    typed, colon, level = name.partition(":")
    who = normal_word(typed)
    if who in CHARACTER_IDS:
        return who, read_choice(words.LEVEL_OF(character=who), level, Level) if colon else None
    if colon:
        raise InputError(words.TAKES_NO_LEVEL(bot=quoted(name)))
    if who in BASELINES:
        return who, None
    if who in list(Level):
        return who, Level(who)
    raise InputError(
        words.NO_SUCH_BOT(
            bot=quoted(name),
            levels=", ".join(Level),
            characters=", ".join(CHARACTER_IDS),
            baselines=", ".join(BASELINES),
        )
    )


def _own_factory(name: str) -> BotFactory:
    module_name, _, factory_name = name.strip().partition(":")
    parts = module_name.split(".")
    if not all(map(str.isidentifier, [*parts, factory_name])) or parts[1:] == ["py"]:
        raise bot_error(name, words.NOT_A_FACTORY)
    if module_name not in sys.modules:
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        invalidate_caches()
    with blamed_on(name, words.NOT_IMPORTED):
        module = import_module(module_name)
    factory: BotFactory | None = getattr(module, factory_name, None)
    if not callable(factory):
        raise bot_error(name, words.NO_FACTORY, factory=factory_name, module=module_name)
    return factory


def _make_own(name: str, rng: Random) -> Bot:
    factory = _own_factory(name)
    with blamed_on(name, words.NOT_MADE):
        bot = factory(rng)
    for method in ("take_turn", "wants_call"):
        if not callable(getattr(bot, method, None)):
            raise bot_error(name, words.NO_METHOD, method=method)
    return bot
