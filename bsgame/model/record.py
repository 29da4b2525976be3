"""A game as it is kept: the table, the deal and every action."""

import os
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from bsgame.core import Action, Deal, Event, IllegalActionError, faults
from bsgame.core.engine import State, apply, new_game
from bsgame.model.impressions import Recollection
from bsgame.model.outing import Leg
from bsgame.model.table import Table
from bsgame.model.tells import STARES_A_GAME, Hunch, Stare, Tell


@dataclass(frozen=True, slots=True)
class Record:
    table: Table
    deal: Deal
    actions: tuple[Action, ...] = ()
    # Random hex, given to games started here.
    id: str | None = None
    # ISO 8601, with the offset from UTC.
    started: str | None = None
    dealer: int | None = None
    # Whether a hint or the deductions panel was used.
    helped: bool = False
    # Taken up from another record's position, so it counts for nothing.
    practice: bool = False
    # What the bots' chance is drawn from, if not the id.
    seed: int | None = None
    # The characters' tells in this game, and what they remembered of its people as it began.
    tells: tuple[Tell, ...] = ()
    recollections: tuple[Recollection, ...] = ()
    hunches: tuple[Hunch, ...] = ()
    stares: tuple[Stare, ...] = ()
    # Given up before its end. It is filed and counted, as a game that was not won.
    abandoned: bool = False
    stares_allowed: int = STARES_A_GAME
    leg: Leg | None = None


def new_record(table: Table, deal: Deal, dealer: int | None = None) -> Record:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return Record(table, deal, id=os.urandom(8).hex(), started=started, dealer=dealer)


def replay(record: Record) -> Iterator[tuple[State, tuple[Event, ...]]]:
    """The position at the deal and after each action, with what that action made happen."""
    state = new_game(record.table.rules, record.deal)
    yield state, ()
    for number, action in enumerate(record.actions, 1):
        try:
            state, events = apply(state, action)
        except IllegalActionError as error:
            raise IllegalActionError(faults.ILLEGAL_ACTION(number=number, fault=error)) from None
        yield state, events


def final_state(record: Record) -> State:
    [(state, _)] = deque(replay(record), maxlen=1)
    return state
