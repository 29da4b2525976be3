"""The tutorial's lessons: fixed positions, what the opponents do in them, and what is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bsgame.core import (
    Action,
    Call,
    Card,
    Claim,
    Deal,
    Manner,
    Play,
    Rank,
    Stand,
    Tempo,
    View,
)
from bsgame.model.record import Record
from bsgame.model.table import Player, Table

_YOU, _SLY, _MINERVA = range(3)
_SEATS = (
    Player("You", face="hound"),
    Player("Sly", "sly", "easy", "sly"),
    Player("Minerva", "minerva", "easy", "minerva"),
)


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(sorted(Card.parse(word) for word in text.split()))


def _play(seat: int, cards: str, rank: Rank, manner: Manner = Manner.PLAIN) -> Play:
    return Play(seat, _cards(cards), rank, len(_cards(cards)), manner, Tempo.STEADY)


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
    """What the player must do about claim `number`: make it, or answer it.

    Words may name a key, such as {call}, and the shout.
    """

    number: int
    words: str
    permits: Callable[[Action], bool]


@dataclass(frozen=True, slots=True)
class Lesson:
    """It ends when the last task's claim is settled. `calls` gives (claim number, caller)."""

    title: str
    hands: tuple[str, str, str]
    first: int
    moves: tuple[Play, ...]
    tasks: tuple[Task, ...]
    moral: str
    calls: tuple[tuple[int, int], ...] = ()

    def record(self) -> Record:
        return Record(Table(_SEATS), Deal(tuple(map(_cards, self.hands)), self.first))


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
        "Tell the truth",
        ("2C 2H 5D 9S KH", "3C 3D 6H 8S JC QD", "4C 4S 7H 10D AS AC"),
        _YOU,
        (),
        (
            Task(
                1,
                "The first to empty their hand wins. Twos are due, and yours are starred. "
                "Pick both (click them, or use the arrows and {select}), then play them.",
                _lays("2C 2H"),
            ),
        ),
        "Sly doubted you, but your cards were twos, so he took the pile. "
        "Whoever is wrong about a claim picks up everything.",
        calls=((1, _SLY),),
    ),
    Lesson(
        "Lie when you must",
        ("5D 7C 9S KH", "2C 2D 6H 8S JC QD", "3C 4S 7H 10D AS AC"),
        _SLY,
        (_play(_SLY, "2C 2D", Rank.TWO), _play(_MINERVA, "3C", Rank.THREE)),
        (
            Task(1, "Each turn the rank goes up by one. Sly claims twos. Let it go.", _lets_go),
            Task(
                2, "Minerva claims a three. You have no reason to doubt her: let it go.", _lets_go
            ),
            Task(
                3,
                "Fours are due and you have none, but you cannot pass. "
                "Pick any one card and claim that it is a four.",
                _lays_one,
            ),
        ),
        "Nobody called, so nobody will ever know. A lie that stands costs nothing.",
    ),
    Lesson(
        "Call a bluff",
        ("3C 3D 3H 9S KH", "2C 2D 6H 8S JC QD", "3S 4S 5C 7H 10D AS"),
        _SLY,
        (_play(_SLY, "2C 2D", Rank.TWO), _play(_MINERVA, "3S 10D", Rank.THREE)),
        (
            Task(1, "You hold no twos, so Sly may well have two. Let it go.", _lets_go),
            Task(
                2,
                "Minerva claims two threes, but you hold three of the four. "
                "Call her: press {shout} or {call}.",
                _calls,
            ),
        ),
        "One false card makes the whole claim a lie, and the liar takes the pile. "
        "Your own hand is the best evidence that you have.",
    ),
    Lesson(
        "Plan your last card",
        ("5D JH", "3C 3D 6H 8S 2C QD", "4C 7H 9S 10D AS KC"),
        _YOU,
        (_play(_SLY, "3C 3D", Rank.THREE), _play(_MINERVA, "4C", Rank.FOUR)),
        (
            Task(
                1,
                "A last card is always called, so it must be true. The rings at the top show "
                "that your next turn is on fives. Keep the five, and bluff with the jack.",
                _lays("JH"),
            ),
            Task(2, "A wrong call would fill your hand again. Let it go.", _lets_go),
            Task(3, "Your five is next. Let this one go too.", _lets_go),
            Task(4, "Fives, just as you planned. Play your last card.", _lays("5D")),
        ),
        "They had to call, and it was true: you won. Lie early with the cards whose turn is "
        "furthest off, and keep a true one for the end.",
        calls=((4, _MINERVA),),
    ),
    Lesson(
        "Spot a tell",
        ("4C 4D 9S 10H KH", "2C 6H 8S JC QD AC", "3C 3S 7H 5D AS"),
        _SLY,
        (
            _play(_SLY, "2C JC", Rank.TWO, Manner.CONFIDENT),
            _play(_MINERVA, "3C 3S", Rank.THREE),
            _play(_SLY, "6H 8S", Rank.FIVE, Manner.CONFIDENT),
        ),
        (
            Task(
                1,
                "Every character has a habit. See how smug Sly looks? Let it go, and watch.",
                _lets_go,
            ),
            Task(2, "Minerva caught him: he was smug, and lying. Let her claim go.", _lets_go),
            Task(
                3,
                "Play both fours. You can act too: the buttons under your name set your manner.",
                _lays("4C 4D"),
            ),
            Task(4, "There is that smug look again. Call him!", _calls),
        ),
        "That was Sly’s tell. Each character has their own: none is certain, and the notebook "
        "under Statistics counts what you have seen. You are ready for a real game.",
        calls=((1, _MINERVA),),
    ),
)
