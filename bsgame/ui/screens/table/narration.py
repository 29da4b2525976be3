"""The lines of the game's log."""

from collections.abc import Collection, Iterable, Iterator, Sequence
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
    Sign,
    Started,
    Stood,
    Swept,
    WentOut,
)
from bsgame.match.match import Match
from bsgame.model.tells import Stare
from bsgame.text import table as words
from bsgame.text import watching
from bsgame.text.events import told
from bsgame.text.names import Who, cast_of


class LogLine(NamedTuple):
    """`cards` were shown to everyone."""

    seat: int | None
    sentence: str
    cards: tuple[Card, ...] = ()
    verdict: str = ""
    signs: tuple[Sign, ...] | None = None


def cast_at(match: Match) -> tuple[Who, ...]:
    """Nobody is "you" on a shared screen, even with their hand open."""
    return cast_of(match.table.seats, None if match.shared else match.view.seat)


def log_lines(
    events: Iterable[Event],
    cast: Sequence[Who],
    marked: Collection[int],
    stares: Sequence[Stare],
    *,
    in_full: bool,
) -> Iterator[LogLine]:
    """Only public events are told, whoever's history this is, and the claims that they `marked`."""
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
            case Played(seat=seat):
                yield LogLine(seat, sentence, signs=event.signs or None)
                for stare in (stare for stare in stares if stare.claim == event.number):
                    yield LogLine(seat, watching.STARED_AT(name=cast[seat].name), signs=stare.signs)
                if event.number in marked:
                    yield LogLine(None, watching.YOU_MARK())
            case PickedUp() | Passed() | Opened() | WentOut():
                yield LogLine(event.seat, sentence)
            case Swept() | Ended():
                yield LogLine(None, sentence)
            case Stood() | Dealt() | Laid() | Received():
                pass
            case _:
                assert_never(event)
