"""How a game moves on by itself: the call window, the turn's clock and the curtains."""

from collections.abc import Mapping, Sequence

from bsgame.bots import Bot
from bsgame.core import (
    Action,
    Call,
    Called,
    Claim,
    Discard,
    Event,
    Open,
    PickedUp,
    Stand,
    Stop,
    Turn,
    WentOut,
)
from bsgame.core.turns import clockwise_from
from bsgame.match.call_window import CallWindow
from bsgame.match.curtains import Curtain, Curtains, Purpose
from bsgame.match.game import Game, Step
from bsgame.match.opponents import Opponents
from bsgame.match.timing import STRETCH
from bsgame.match.turn_clock import TurnClock
from bsgame.model.settings import Settings
from bsgame.model.stand_ins import as_played
from bsgame.model.table import lone_human


class Flow:
    """Lasts for as long as the same people and bots are in their seats."""

    def __init__(
        self, game: Game, scripted: Mapping[int, Bot] | None, shared: bool = False
    ) -> None:
        """A table of one person is `shared` too, if phones are in use."""
        self.game = game
        self.table = as_played(game.record.table)
        self.humans = [seat for seat, player in enumerate(self.table.seats) if player.is_human]
        self._lone = lone_human(game.record.table.seats)
        self.shared = bool(self.humans) and (shared or self._lone is None)
        # The people whose phones are awake. They need no curtain.
        self.phones: frozenset[int] = frozenset()
        self.bots = Opponents(game, self.table, scripted)
        self.curtains = Curtains()
        self.window: CallWindow | None = None
        self.clock: TurnClock | None = None
        self.steps: list[Step] = []
        self.skipping = False
        self._planned = False
        # Someone has just gone out, and the table is asked whether to play on.
        self.offers_stop = self._may_stop()
        seats, first = range(len(self.table.seats)), game.record.deal.first
        others = () if game.record.actions else clockwise_from(seats, first)
        self._begin([Curtain(seat, Purpose.OPENING) for seat in others])

    @property
    def viewer(self) -> int | None:
        """The seat whose view the screen gets; None for the public's."""
        return self.curtains.viewer if self.shared else self._lone

    @property
    def due_person(self) -> int | None:
        """The person whose turn it is, or who may end the open claim by taking theirs."""
        phase, window = self.game.view(None).phase, self.window
        if window:
            return window.next_human if window.moment_is_over or not self.shared else None
        if isinstance(phase, Turn) and phase.seat in self.humans and not self.offers_stop:
            return phase.seat
        return None

    @property
    def clock_runs(self) -> bool:
        """Time stops for anyone's look, but not for the person whose turn it is."""
        curtain = self.curtains.current
        return not self.offers_stop and (curtain is None or curtain.purpose is Purpose.TURN)

    def advance(self, seconds: float, settings: Settings) -> None:
        self.plan(settings)
        seconds = seconds if self.clock_runs else 0
        window, clock = self.window, self.clock
        if clock and (window is None or window.moment_is_over):
            clock.thought += seconds * (self.viewer is not None or self.due_person in self.phones)
            clock.elapsed += 0 if window and window.bots_wait(settings) else seconds
        if window:
            window.tick(seconds)
            if (caller := window.caller(settings)) is not None:
                self.do(Call(caller, window.claim.number))
            elif self.clock_runs and (window.is_over(settings) or (clock and clock.has_run_out)):
                self.close_window()
        elif clock and self.clock_runs and (action := clock.due()):
            self.do(action)
        self._name_due_person()

    def plan(self, settings: Settings) -> None:
        """Ask the bots about a turn, once."""
        if (
            not self._planned
            and self.clock
            and isinstance(turn := self.game.view(None).phase, Turn)
        ):
            self._planned = True
            self.clock.plan(turn, STRETCH[settings.pace])

    def close_window(self) -> bool:
        """Anyone who means to call does so now. Says whether the claim stood."""
        assert self.window
        caller = self.window.last_word()
        self.do(Stand() if caller is None else Call(caller, self.window.claim.number))
        return caller is None

    def do(self, action: Action) -> None:
        awaited = isinstance(action, Stand) and self.window and self.window.next_human is not None
        self.game.do(action)
        _, events, _ = self.game.last_step(None)
        went_out = any(isinstance(event, WentOut) for event in events)
        self.offers_stop = went_out and self._may_stop()
        self.window, self._planned = None, False
        # The floor can open while a hand is up. All else is shown to the room.
        if not (awaited or isinstance(action, Open)):
            if went_out or not isinstance(action, Discard):
                self.clock = None
            elif self.clock:
                self.clock.dawdling = False
            self._begin(_looks_after(events))
        self.steps.append(self.game.last_step(self.viewer))

    def set_phones(self, seats: frozenset[int]) -> None:
        self.phones = seats
        self.curtains.excuse(seats)
        self._name_due_person()

    def play_on(self) -> None:
        self.offers_stop = False
        self._name_due_person()

    def _begin(self, looks: list[Curtain]) -> None:
        phase = self.game.view(None).phase
        if isinstance(phase, Claim):
            window = self.window = CallWindow(phase, self.game, self.bots, self.humans, self.shared)
            due = window.next_human
            self.clock = None if due is None else TurnClock(self.game, self.bots)
            asked = window.humans if self.table.options.ask_privately else []
            looks = [Curtain(seat, Purpose.ASK) for seat in asked]
        elif isinstance(phase, Turn):
            due = phase.seat
            if self.clock is None:
                self.clock = TurnClock(self.game, self.bots)
                self.clock.dawdle(phase, self.table)
        else:
            due, looks = None, []
        # Whoever is due sees their hand on their turn, which saves a hand-over.
        people = set(self.humans) - {due} - self.phones if self.shared else set()
        self.curtains.start(look for look in looks if look.seat in people)
        self._name_due_person()

    def _name_due_person(self) -> None:
        if self.shared:
            due = self.due_person
            self.curtains.set_due(None if due in self.phones else due)

    def _may_stop(self) -> bool:
        return bool(self.humans) and not self.skipping and not self.game.view(None).refusal(Stop())


def _looks_after(events: Sequence[Event]) -> list[Curtain]:
    """A pickup is worth a look if it holds more than was turned up."""
    turned_up = sum(len(event.cards) for event in events if isinstance(event, Called))
    pickups = (event for event in events if isinstance(event, PickedUp))
    return [Curtain(pickup.seat, Purpose.PICKUP) for pickup in pickups if pickup.count > turned_up]
