"""What is typed after a flag, read as it is meant. Each reader imports only what it needs."""

from collections.abc import Sequence
from difflib import get_close_matches
from os.path import exists

from bsgame.core import InputError, Rules
from bsgame.core.errors import quoted
from bsgame.core.parsing import read_count, whole_number, wrong_value
from bsgame.core.rules import check_seat_count, default_rules
from bsgame.text import commands as words
from bsgame.text.file_faults import A_NUMBER

_MOST_SEED_DIGITS = 100


def read_seats(typed: str) -> list[str]:
    names = [name.strip() for name in typed.replace(";", ",").replace("，", ",").split(",")]
    if "" in names:
        raise wrong_value("--seats", typed, words.SEAT_NAMES())
    check_seat_count(len(names))
    return names


def check_bots(names: Sequence[str], *other_words: str) -> None:
    """Typing an own bot's name is leave to import it."""
    from bsgame.bots.own import check_any_bot

    for name in names:
        try:
            check_any_bot(name)
        except InputError:
            if nearest := _nearest_seat(name, other_words):
                raise InputError(words.MISSPELT_SEAT(seat=quoted(name), nearest=nearest)) from None
            raise


def _nearest_seat(name: str, other_words: Sequence[str]) -> str | None:
    """None for what is no slip of the pen, such as a module that is there but fails."""
    from bsgame.bots.baselines import BASELINES
    from bsgame.model.characters import CHARACTER_IDS
    from bsgame.model.level import Level

    levelled = [f"{who}:{level}" for who in CHARACTER_IDS for level in Level]
    known = [*other_words, *CHARACTER_IDS, *Level, *BASELINES]
    who, colon, level = name.partition(":")
    is_there = exists(f"{who}.py")  # noqa: PTH110 (never raises)
    if colon and (is_there or not get_close_matches(level.lower(), Level)):
        return None
    near = get_close_matches(name[:80].lower(), levelled if colon else known + levelled, 1, 0.75)
    return next(iter(near), None)


def read_rules(name_or_file: str | None, seats: int) -> Rules:
    if name_or_file is None:
        return default_rules(seats)
    from bsgame.storage.store import Store

    return Store().read_rules(name_or_file)


def read_number(flag: str, typed: str | None, least: int, most: int) -> int | None:
    if typed is None:
        return None
    return read_count(flag, typed, range(least, most + 1), A_NUMBER(least=least, most=most))


def read_seed(typed: str | None) -> int | None:
    if typed is None:
        return None
    if len(typed) <= _MOST_SEED_DIGITS and (seed := whole_number(typed)) is not None:
        return seed
    raise wrong_value("--seed", typed, words.A_SEED(digits=_MOST_SEED_DIGITS))
