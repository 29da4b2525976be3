"""The game's public history, in words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bsgame.core import (
    Called,
    Card,
    Discarded,
    Ended,
    Event,
    Manner,
    Opened,
    Passed,
    PickedUp,
    Played,
    Started,
    WentOut,
)
from bsgame.core.words import claim_words, counted, rank_plural
from bsgame.text.names import ordinal


class LogLine(NamedTuple):
    """`deed` follows the name of `seat`. `cards` were shown to everyone."""

    seat: int | None
    deed: str
    cards: tuple[Card, ...] = ()
    detail: str = ""


def whose(name: str) -> str:
    return "Your" if name == "You" else f"{name}’s"


def entries(events: Iterable[Event]) -> Iterator[LogLine]:
    """Only public events are told, whoever's history this is."""
    for event in events:
        match event:
            case Started():
                yield LogLine(event.first, "to start")
            case Played():
                words = claim_words(event.count, event.rank)
                manner = "" if event.manner is Manner.PLAIN else str(event.manner)
                yield LogLine(
                    event.seat, f"jumped in: {words}" if event.jumped else words, (), manner
                )
            case Called():
                deed = "caught a lie" if event.lie else "called, but it was true"
                yield LogLine(event.caller, deed, event.cards)
            case PickedUp():
                yield LogLine(event.seat, f"picked up {counted(event.count, 'card')}")
            case Passed():
                yield LogLine(event.seat, "passed")
            case Discarded():
                yield LogLine(
                    event.seat, f"discarded {rank_plural(event.cards[0].rank)}", event.cards
                )
            case Opened():
                yield LogLine(event.seat, "took too long")
            case WentOut():
                yield LogLine(event.seat, f"went out {ordinal(event.place)}")
            case Ended(drawn=True):
                yield LogLine(None, "Drawn at the play limit")
