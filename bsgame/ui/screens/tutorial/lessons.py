"""The tutorial's lessons: fixed positions, what the opponents do in them, and what is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bsgame.core import (
    Action,
    Call,
    Card,
    Claim,
    Deal,
    Play,
    Rank,
    Sign,
    Stand,
    View,
)
from bsgame.language import Phrase
from bsgame.model.record import Record
from bsgame.model.table import LONE_NAME, Player, Table, TableOptions
from bsgame.text import tutorial as words

_YOU, _SLY, _MINERVA = range(3)
_SEATS = (
    Player(LONE_NAME, face="hound"),
    Player("Sly", "sly", "easy", "sly"),
    Player("Minerva", "minerva", "easy", "minerva"),
)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(sorted(Card.parse(word) for word in text.split()))


def _play(seat: int, cards: str, rank: Rank, *signs: Sign) -> Play:
    return Play(seat, _cards(cards), rank, len(_cards(cards)), signs=signs)


def _lays(cards: str) -> Callable[[Action], bool]:
    return lambda action: isinstance(action, Play) and action.cards == _cards(cards)


def _lays_one(action: Action) -> bool:
    return isinstance(action, Play) and len(action.cards) == 1


def _calls(action: Action) -> bool:
    return isinstance(action, Call)


def _lets_go(action: Action) -> bool:
    return isinstance(action, Stand)


@dataclass(frozen=True, slots=True)
class Task:
    """What the player must do about claim `number`: make it, or answer it."""

    number: int
    instruction: Phrase
    permits: Callable[[Action], bool]


@dataclass(frozen=True, slots=True)
class Lesson:
    """It ends when the last task's claim is settled. `calls` gives (claim number, caller)."""

    title: Phrase
    hands: tuple[str, str, str]
    first: int
    moves: tuple[Play, ...]
    tasks: tuple[Task, ...]
    moral: Phrase
    calls: tuple[tuple[int, int], ...] = ()

    def record(self) -> Record:
        # Until there are signs to read, acting would be one more thing to explain.
        options = TableOptions(tells=any(move.signs for move in self.moves))
        return Record(
            Table(_SEATS, options=options), Deal(tuple(map(_cards, self.hands)), self.first)
        )


class Actor:
    """An opponent who follows a lesson's script."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def take_turn(self, view: View) -> Play:
        scripted = (move for move in self._lesson.moves if view.refusal(move) is None)
        return next(scripted)

    def wants_call(self, view: View) -> bool:
        return (
            isinstance(view.phase, Claim) and (view.phase.number, view.seat) in self._lesson.calls
        )


LESSONS: Sequence[Lesson] = (
    Lesson(
        words.TRUTH_TITLE,
        ("2C 2H 5D 9S KH", "3C 3D 6H 8S JC QD", "4C 4S 7H 10D AS AC"),
        _YOU,
        (),
        (
            Task(
                1,
                words.TRUTH_PLAY,
                _lays("2C 2H"),
            ),
        ),
        words.TRUTH_MORAL,
        calls=((1, _SLY),),
    ),
    Lesson(
        words.LYING_TITLE,
        ("5D 7C 9S KH", "2C 2D 6H 8S JC QD", "3C 4S 7H 10D AS AC"),
        _SLY,
        (_play(_SLY, "2C 2D", Rank.TWO), _play(_MINERVA, "3C", Rank.THREE)),
        (
            Task(1, words.LYING_LET_SLY_GO, _lets_go),
            Task(
                3,
                words.LYING_BLUFF,
                _lays_one,
            ),
        ),
        words.LYING_MORAL,
    ),
    Lesson(
        words.CALLING_TITLE,
        ("3C 3D 3H 9S KH", "2C 2D 6H 8S JC QD", "3S 4S 5C 7H 10D AS"),
        _SLY,
        (_play(_SLY, "2C 2D", Rank.TWO), _play(_MINERVA, "3S 10D", Rank.THREE)),
        (
            Task(1, words.CALLING_LET_GO, _lets_go),
            Task(
                2,
                words.CALLING_CALL,
                _calls,
            ),
        ),
        words.CALLING_MORAL,
    ),
    Lesson(
        words.PLANNING_TITLE,
        ("5D JH", "3C 3D 6H 8S 2C QD", "4C 7H 9S 10D AS KC"),
        _YOU,
        (_play(_SLY, "3C 3D", Rank.THREE), _play(_MINERVA, "4C", Rank.FOUR)),
        (
            Task(
                1,
                words.PLANNING_BLUFF,
                _lays("JH"),
            ),
            Task(2, words.PLANNING_LET_GO, _lets_go),
            Task(4, words.PLANNING_FINISH, _lays("5D")),
        ),
        words.PLANNING_MORAL,
        calls=((4, _MINERVA),),
    ),
    Lesson(
        words.TELLS_TITLE,
        ("4C 4D 7C 9S 10H KH", "2C 5H 6H 8S JC QD AC", "3C 3S 6D 7H 10S KS AS"),
        _SLY,
        (
            _play(_SLY, "2C JC", Rank.TWO, Sign.EAR),
            _play(_MINERVA, "3C 3S", Rank.THREE),
            _play(_SLY, "5H", Rank.FIVE, Sign.EAR),
            _play(_MINERVA, "6D", Rank.SIX),
            _play(_SLY, "8S QD AC", Rank.EIGHT, Sign.EAR),
        ),
        (
            Task(1, words.TELLS_WATCH, _lets_go),
            Task(3, words.TELLS_ACT, _lays("4C 4D")),
            Task(4, words.TELLS_WAIT, _lets_go),
            Task(6, words.TELLS_PLAY_ON, _lays("7C")),
            Task(7, words.TELLS_CALL, _calls),
        ),
        words.TELLS_MORAL,
        calls=((1, _MINERVA), (4, _MINERVA)),
    ),
)
