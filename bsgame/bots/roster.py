"""From a seat's name to its bot."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from random import Random

from bsgame.bots.baselines import BASELINES
from bsgame.bots.protocol import Bot, BotFactory
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.bots.seat import BotError, blamed_on
from bsgame.core import InputError
from bsgame.core.errors import quoted
from bsgame.core.parsing import normal_word, read_choice
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.level import Level


def make_bot(name: str, rng: Random, level: Level | str | None = None, tells: bool = True) -> Bot:
    """A bot for one game: a level, a character, a baseline or `module:factory`.

    A character plays at the level in its name ("sly:hard"), else at `level`, else at medium.
    """
    if is_own_bot(name):
        return _make_own(name, rng)
    who, named_level = _read_name(name)
    if who in BASELINES:
        return BASELINES[who](rng)
    limits = LIMITS[named_level or Level(level or Level.MEDIUM)]
    character = characters()[who] if who in CHARACTER_IDS else None
    return Reasoner(rng, limits, character, tells=tells)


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
        return who, read_choice(f"the level of {who}", level, Level) if colon else None
    if colon:
        raise InputError(f"{quoted(name)} is not a bot: only a character takes a level")
    if who in BASELINES:
        return who, None
    if who in list(Level):
        return who, Level(who)
    raise InputError(
        f"{quoted(name)} is not a bot: use a level ({', '.join(Level)}), "
        f"a character ({', '.join(CHARACTER_IDS)}), a baseline ({', '.join(BASELINES)}), "
        "or module:factory for your own"
    )


def _own_factory(name: str) -> BotFactory:
    module_name, _, factory_name = name.strip().partition(":")
    parts = module_name.split(".")
    if not all(map(str.isidentifier, [*parts, factory_name])) or parts[1:] == ["py"]:
        raise BotError(name, "is not module:factory, such as mybot:make for make() in mybot.py")
    if module_name not in sys.modules:
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        invalidate_caches()
    with blamed_on(name, "could not be imported:"):
        module = import_module(module_name)
    factory: BotFactory | None = getattr(module, factory_name, None)
    if not callable(factory):
        raise BotError(name, f"has no function or class {factory_name} in {module_name}")
    return factory


def _make_own(name: str, rng: Random) -> Bot:
    factory = _own_factory(name)
    with blamed_on(name, "could not be made:"):
        bot = factory(rng)
    for method in ("take_turn", "wants_call"):
        if not callable(getattr(bot, method, None)):
            raise BotError(name, f"has no {method} method")
    return bot
