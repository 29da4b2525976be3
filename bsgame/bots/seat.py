"""A bot in its seat: whatever it answers is checked before the game sees it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb

from bsgame.bots.protocol import Bot
from bsgame.core import Card, Discard, InputError, Manner, Pass, Play, Rank, Sign, Suit, Tempo, View
from bsgame.core.cards import JOKER
from bsgame.core.errors import quoted
from bsgame.language import Phrase
from bsgame.text import bot_faults as words

_LONGEST_CAUSE = 200
_NOT_THE_BOTS = {"bsgame", *sys.stdlib_module_names}


class BotError(InputError):
    """A bot could not be loaded, raised an exception, or broke the rules."""


def bot_error(name: str, fault: Phrase, /, **blanks: object) -> BotError:
    return BotError(fault(bot=quoted(name), **blanks))


@contextmanager
def blamed_on(name: str, fault: Phrase) -> Iterator[None]:
    """Turn whatever a bot's code raises into `fault`, with that as its `{error}`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise bot_error(name, fault, error=_described(error)) from error


def _described(error: BaseException) -> str:
    """One line that says where in the bot's code it was raised."""
    said = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:_LONGEST_CAUSE]
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        # By module, since a folder may have any name.
        if str(frame.f_globals.get("__name__")).partition(".")[0] not in _NOT_THE_BOTS
    ]
    if not places:
        return said
    file, line = places[-1]
    return words.RAISED_AT(error=said, file=Path(file).name, line=line)


class SeatedBot:
    """Every method returns a legal answer or raises `BotError`."""

    def __init__(self, name: str, bot: Bot) -> None:
        self.name = name
        self.bot = bot

    def take_turn(self, view: View) -> Play | Pass | Discard:
        action = self._ask("take_turn", view)
        if not isinstance(action, Play | Pass | Discard):
            raise bot_error(self.name, words.NOT_A_MOVE, answer=quoted(action))
        if why := _wrong_field(action) or view.refusal(action):
            raise bot_error(self.name, words.ILLEGAL_MOVE, kind=type(action).__name__, fault=why)
        return action

    def wants_call(self, view: View) -> bool:
        """False, without asking, when the seat may not call."""
        return view.options.can_call and self._yes_or_no("wants_call", view)

    def wants_jump(self, view: View) -> bool:
        """Whether to take a slow player's turn; if so, ask `take_turn` with the same view."""
        return (
            hasattr(self.bot, "wants_jump")
            and bool(view.options.ranks)
            and self._yes_or_no("wants_jump", view)
        )

    def _yes_or_no(self, method: str, view: View) -> bool:
        answer = self._ask(method, view)
        if not isinstance(answer, bool):
            raise bot_error(self.name, words.NOT_YES_OR_NO, method=method, answer=quoted(answer))
        return answer

    def _ask(self, method: str, view: View) -> object:
        try:
            return getattr(self.bot, method)(view)
        except (Exception, SystemExit) as error:
            raise bot_error(
                self.name, words.FAILED, method=method, error=_described(error)
            ) from error


def _wrong_field(action: Play | Pass | Discard) -> str | None:
    expected: dict[str, type] = {"seat": int}
    if isinstance(action, Play):
        expected |= {"rank": Rank, "count": int, "manner": Manner, "tempo": Tempo}
    elif isinstance(action, Discard):
        expected["rank"] = Rank
    for field, kind in expected.items():
        if type(value := getattr(action, field)) is not kind:
            return words.WRONG_TYPE(field=field, kind=kind.__name__, value=quoted(value))
    if isinstance(action, Play) and not _are_signs(action.signs):
        return words.WRONG_SIGNS()
    if isinstance(action, Pass) or (isinstance(action, Discard) and action.cards is None):
        return None
    if type(action.cards) is not tuple or not all(map(_is_card, action.cards)):
        return words.WRONG_CARDS()
    return None


def _are_signs(signs: object) -> bool:
    return type(signs) is tuple and len({s for s in signs if type(s) is Sign}) == len(signs)


def _is_card(card: object) -> bool:
    kinds = ((Rank, Suit), (type(JOKER.rank), type(JOKER.suit)))
    return type(card) is Card and (type(card.rank), type(card.suit)) in kinds
