"""A record cut into the moments that a viewer walks through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeVar, assert_never

from bsgame.core import (
    Action,
    Call,
    Called,
    Card,
    Claim,
    Dealt,
    Discard,
    Discarded,
    Ended,
    Event,
    Laid,
    Opened,
    Over,
    Pass,
    Passed,
    PickedUp,
    Play,
    Played,
    Received,
    Sign,
    Stand,
    Started,
    Stood,
    Swept,
    View,
    WentOut,
    seen_by,
)
from bsgame.core.engine import State, view
from bsgame.core.events import is_lie
from bsgame.model.places import final_places, last_pickup
from bsgame.model.record import Record, replay
from bsgame.model.table import Table

_Event = TypeVar("_Event", bound=Event)


@dataclass(frozen=True, slots=True)
class Decision:
    """What a human knew and did. `action` is None for a claim that they did not call."""

    seat: int
    view: View
    action: Play | Pass | Discard | Call | None


@dataclass(frozen=True, slots=True)
class Secrets:
    """What the table could not see."""

    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    top_play: tuple[Card, ...]
    decisions: tuple[Decision, ...]
    # The pile that this moment sweeps away.
    swept: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Moment:
    """The deal or one action, and the position after it. A claim that stands does so here."""

    events: tuple[Event, ...]
    # Empty while a table that hides its counts is still playing.
    counts: tuple[int, ...]
    pile: int
    places: tuple[int, ...]
    # The claim that this moment makes or calls.
    claim: Claim | None
    secrets: Secrets | None = None
    # How many of the record's actions came before it.
    start: int = 0
    # What a play showed: None with tells off, or from a seat that shows no signs.
    signs: tuple[Sign, ...] | None = None
    # What a stare at this play showed, and who marked it. Both wait until the game is over.
    stare: tuple[Sign, ...] | None = None
    marked_by: tuple[int, ...] = ()

    def find(self, kind: type[_Event]) -> _Event | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    @property
    def actor(self) -> int | None:
        """The seat that this moment is about."""
        match self.events[0] if self.events else None:
            case Called(seat) | Played(seat) | Passed(seat) | Discarded(seat) | Opened(seat):
                return seat
            case None | Started() | Stood() | PickedUp() | Swept() | WentOut() | Ended():
                return None
            case Dealt() | Laid() | Received():
                return None
            case unknown:
                assert_never(unknown)

    @property
    def laid(self) -> tuple[Card, ...]:
        """The cards behind `claim`, where they may be shown."""
        if called := self.find(Called):
            return called.cards
        return self.secrets.top_play if self.secrets and self.claim else ()

    @property
    def lie(self) -> bool | None:
        """None where there is no claim, or it is still a secret."""
        if self.claim and (laid := self.laid):
            return is_lie(laid, self.claim.rank, self.claim.count)
        return None

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.secrets.decisions if self.secrets else ()

    def decision_of(self, seat: int) -> Decision | None:
        return next((made for made in self.decisions if made.seat == seat), None)


@dataclass(frozen=True, slots=True)
class Timeline:
    table: Table
    moments: tuple[Moment, ...]
    finished: bool
    drawn: bool
    # What a call on the last play cost, which counts for no place.
    last_pickup: PickedUp | None = None

    @property
    def places(self) -> tuple[int, ...]:
        return self.moments[-1].places

    @property
    def winner(self) -> int | None:
        return self.places[0] if self.places else None

    def actions_before_choice(self, index: int, seat: int) -> int:
        """Where `seat` takes a moment up again: facing another's claim, or else just before it."""
        moment = self.moments[index]
        return moment.start + (moment.find(Played) is not None and moment.actor != seat)


def timeline_of(record: Record) -> Timeline:
    """An unfinished game's timeline is made from a spectator's views alone."""
    states, events = zip(*replay(record), strict=True)
    public = [view(state, None) for state in states]
    end = public[-1].phase
    humans = [seat for seat, player in enumerate(record.table.seats) if player.is_human]
    signers = {
        action.seat for action in record.actions if isinstance(action, Play) and action.signs
    }
    moments = []
    for start, stop in _spans(record.actions):
        told = seen_by((event for batch in events[start : stop + 1] for event in batch), None)
        moment = _public_moment(public[max(0, start - 1)], public[stop], told, start)
        if (played := moment.find(Played)) and record.table.options.tells:
            moment = replace(moment, signs=played.signs if played.seat in signers else None)
            moment = _as_read(moment, played.number, record) if isinstance(end, Over) else moment
        if isinstance(end, Over):
            made = (states[start - 1], record.actions[start - 1], states[start]) if start else None
            swept = states[start - 1].pile if moment.find(Swept) else ()
            moment = _opened(moment, states[stop], _decisions(humans, *made) if made else (), swept)
        elif record.table.options.hide_counts:
            moment = replace(moment, counts=())
        moments.append(moment)
    finished, drawn = isinstance(end, Over), end == Over(drawn=True)
    return Timeline(record.table, tuple(moments), finished, drawn, last_pickup(public[-1]))


def _spans(actions: tuple[Action, ...]) -> Iterator[tuple[int, int]]:
    """Each moment's first and last action, counted from 1. The deal is 0."""
    starts = [n for n, action in enumerate(actions, 1) if not isinstance(action, Stand)]
    return ((start, after - 1) for start, after in pairwise([0, *starts, len(actions) + 1]))


def _public_moment(before: View, after: View, events: tuple[Event, ...], first: int) -> Moment:
    about_a_claim = isinstance(before.phase, Claim) or after.last_claim != before.last_claim
    claim = after.last_claim if about_a_claim else None
    places = final_places(after)
    return Moment(events, after.counts, after.pile, places, claim, start=max(0, first - 1))


def _as_read(moment: Moment, claim: int, record: Record) -> Moment:
    stare = next((stare.signs for stare in record.stares if stare.claim == claim), None)
    marked_by = {hunch.seat for hunch in record.hunches if hunch.claim == claim}
    return replace(moment, stare=stare, marked_by=tuple(sorted(marked_by)))


def _opened(
    moment: Moment, state: State, decisions: tuple[Decision, ...], swept: tuple[Card, ...]
) -> Moment:
    secrets = Secrets(state.hands, state.pile, state.top_play, decisions, swept)
    return replace(
        moment, counts=tuple(map(len, state.hands)), pile=len(state.pile), secrets=secrets
    )


def _decisions(
    humans: list[int], before: State, action: Action, after: State
) -> tuple[Decision, ...]:
    """The acting seat's comes first."""
    found = []
    if isinstance(action, Play | Pass | Discard | Call) and action.seat in humans:
        found.append(Decision(action.seat, view(before, action.seat), action))
    if isinstance(action, Play | Call):
        asked = (view(after if isinstance(action, Play) else before, seat) for seat in humans)
        found += [
            Decision(seat, seen, None)
            for seat, seen in zip(humans, asked, strict=True)
            if seat != action.seat and seen.options.can_call
        ]
    return tuple(found)
