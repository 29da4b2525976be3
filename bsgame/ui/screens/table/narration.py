"""The lines of the game's log."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never

from bsgame.core import (
    Called,
    Card,
    Dealt,
    Discarded,
    Ended,
    Event,
    Laid,
    Opened,
    Passed,
    PickedUp,
    Played,
    Received,
    Started,
    Stood,
    Swept,
    WentOut,
)
from bsgame.text import table as words
from bsgame.text.events import told
from bsgame.text.names import Who


class LogLine(NamedTuple):
    """`cards` were shown to everyone."""

    seat: int | None
    sentence: str
    cards: tuple[Card, ...] = ()
    verdict: str = ""


def log_lines(events: Iterable[Event], cast: Sequence[Who], *, in_full: bool) -> Iterator[LogLine]:
    """Only public events are told, whoever's history this is."""
    for event in events:
        sentence = told(event, cast, with_manner=in_full)
        match event:
            case Started():
                yield LogLine(event.first, sentence)
            case Called():
                verdict = words.WAS_A_LIE() if event.lie else words.WAS_TRUE()
                yield LogLine(event.caller, sentence, event.cards, verdict)
            case Discarded():
                yield LogLine(event.seat, sentence, event.cards)
            case Played() | PickedUp() | Passed() | Opened() | WentOut():
                yield LogLine(event.seat, sentence)
            case Swept() | Ended():
                yield LogLine(None, sentence)
            case Stood() | Dealt() | Laid() | Received():
                pass
            case _:
                assert_never(event)
