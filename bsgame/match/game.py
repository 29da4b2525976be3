"""A game's state and its record, kept in step and saved after every action."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from bsgame.core import Action, Event, Over, Stand, View, deal_cards, seen_by
from bsgame.core.engine import State, apply, view
from bsgame.model.record import Record, final_state, new_record
from bsgame.model.table import Table
from bsgame.storage.store import Store


class Step(NamedTuple):
    """One action as one pair of eyes saw it."""

    before: View
    events: tuple[Event, ...]
    after: View


def stream(seed: int | str | None, purpose: str) -> Random:
    """Chance for one purpose. Text seeds are hashed, so no stream gives another away."""
    return Random() if seed is None else Random(f"{seed}/{purpose}")


def deal_record(table: Table, seed: int | None, dealer: int | None = None) -> Record:
    rng = stream(seed, "deal")
    seats = len(table.seats)
    dealer = rng.randrange(seats) if dealer is None else dealer % seats
    return new_record(table, deal_cards(table.rules, seats, dealer, rng), dealer)


class Game:
    def __init__(self, record: Record, store: Store) -> None:
        self.record = record
        self._store = store
        self._state = final_state(record)
        self._views: dict[int | None, View] = {}
        self._last: tuple[State, tuple[Event, ...]] = (self._state, ())
        self._standing: tuple[State, tuple[Event, ...]] | None = None
        self._views_ahead: dict[int, View] = {}

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = view(self._state, seat)
        return self._views[seat]

    def view_ahead(self, seat: int) -> View:
        """What `seat` will see if the open claim stands."""
        if seat not in self._views_ahead:
            self._views_ahead[seat] = view(self._stood()[0], seat)
        return self._views_ahead[seat]

    def chance(self, purpose: str) -> Random:
        """The same at this point of this game, however often it is left and resumed."""
        return stream(self.seed, f"{purpose} at {len(self.record.actions)}")

    @property
    def seed(self) -> int | str | None:
        return self.record.id if self.record.seed is None else self.record.seed

    def do(self, action: Action) -> None:
        after, events = self._stood() if isinstance(action, Stand) else apply(self._state, action)
        self._last, self._state = (self._state, events), after
        self._views, self._views_ahead, self._standing = {}, {}, None
        self.record = replace(self.record, actions=(*self.record.actions, action))
        self.save()

    def last_step(self, seat: int | None) -> Step:
        before, events = self._last
        return Step(view(before, seat), seen_by(events, seat), self.view(seat))

    def amend(self, **changes: Any) -> None:
        """Change what the record says about the game, other than its moves."""
        if (amended := replace(self.record, **changes)) != self.record:
            self.record = amended
            self.save()

    def close(self) -> None:
        if self.record.id is not None:
            self._store.release(self.record.id)

    def _stood(self) -> tuple[State, tuple[Event, ...]]:
        self._standing = self._standing or apply(self._state, Stand())
        return self._standing

    def save(self) -> None:
        if isinstance(self._state.phase, Over):
            self._store.finish_game(self.record)
        else:
            self._store.save_game(self.record)
