"""A bot in its seat: whatever it answers is checked before the game sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb

from bsgame.bots.protocol import Bot
from bsgame.core import Card, Discard, InputError, Manner, Pass, Play, Rank, Suit, Tempo, View
from bsgame.core.errors import quoted

_LONGEST_CAUSE = 200


class BotError(InputError):
    """A bot could not be loaded, raised an exception, or broke the rules."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name = name
        self.cause = cause

    def __str__(self) -> str:
        return f"the bot {quoted(self.name)} {self.cause}"


@contextmanager
def blamed_on(name: str, deed: str) -> Iterator[None]:
    """Turn whatever a bot's code raises into one line that says where it was raised."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise _blame(name, deed, error) from error


def _blame(name: str, deed: str, error: BaseException) -> BotError:
    said = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:_LONGEST_CAUSE]
    frames = [
        frame
        for frame in extract_tb(error.__traceback__)
        if "importlib" not in frame.filename and "bsgame" not in Path(frame.filename).parts[-3:-1]
    ]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return BotError(name, f"{deed} {said}{where}")


class SeatedBot:
    """Every method returns a legal answer or raises `BotError`."""

    def __init__(self, name: str, bot: Bot) -> None:
        self.name = name
        self.bot = bot

    def take_turn(self, view: View) -> Play | Pass | Discard:
        action = self._ask("take_turn", view)
        if not isinstance(action, Play | Pass | Discard):
            raise BotError(
                self.name, f"answered take_turn with {quoted(action)}, not a Play, Pass or Discard"
            )
        if why := _wrong_field(action) or view.refusal(action):
            raise BotError(self.name, f"made an illegal {type(action).__name__}: {why}")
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
            raise BotError(self.name, f"answered {method} with {quoted(answer)}, not True or False")
        return answer

    def _ask(self, method: str, view: View) -> object:
        try:
            return getattr(self.bot, method)(view)
        except (Exception, SystemExit) as error:
            raise _blame(self.name, f"failed in {method}:", error) from error


def _wrong_field(action: Play | Pass | Discard) -> str | None:
    expected: dict[str, type] = {"seat": int}
    if isinstance(action, Play):
        expected |= {"rank": Rank, "count": int, "manner": Manner, "tempo": Tempo}
    elif isinstance(action, Discard):
        expected["rank"] = Rank
    for field, kind in expected.items():
        if type(value := getattr(action, field)) is not kind:
            return f"its {field} must be of type {kind.__name__}, not {quoted(value)}"
    if isinstance(action, Pass) or (isinstance(action, Discard) and action.cards is None):
        return None
    if type(action.cards) is not tuple or not all(map(_is_card, action.cards)):
        return "its cards must be a tuple of Card values from view.hand"
    return None


def _is_card(card: object) -> bool:
    return type(card) is Card and type(card.rank) is Rank and type(card.suit) is Suit
