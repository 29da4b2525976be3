"""One running game, as the screen may work it. Time comes in through `tick`, and leaves as
ordinary logged actions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bsgame.bots import Bot
from bsgame.bots.seat import BotError
from bsgame.core import Call, Discard, Event, IllegalActionError, Over, Pass, Play, Stop, View
from bsgame.match.curtains import Curtain, Purpose
from bsgame.match.flow import Flow
from bsgame.match.game import Game, Step
from bsgame.match.meeting import acquainted
from bsgame.match.outings import standing_of
from bsgame.match.prompt import Prompt
from bsgame.match.prompting import prompt_for
from bsgame.match.timing import tempo_of
from bsgame.match.watching import Watching
from bsgame.model.record import Record
from bsgame.model.settings import Settings
from bsgame.model.stand_ins import with_person_away
from bsgame.model.table import Player, Table
from bsgame.storage.store import Store

_SKIPPED_A_TICK = 12


class Match:
    """Raises `BotError`, from here or from `tick`, if a bot fails."""

    def __init__(
        self,
        record: Record,
        store: Store,
        settings: Settings,
        seed: int | None = None,
        bots: Mapping[int, Bot] | None = None,
    ) -> None:
        self.settings = settings
        self.game_id = record.id
        self.practice = record.practice
        # Read now: once the game is decided, the lives would give away a verdict not yet shown.
        self.standing = standing_of(store, record)
        self.fresh = not record.actions
        record = record if seed is None else replace(record, seed=seed)
        self._game = Game(acquainted(record, store) if bots is None else record, store)
        self._scripted = bots
        self._failure: BotError | None = None
        # Made while an own bot was still deciding whether to call the open claim.
        self._early_move: Play | Pass | Discard | None = None
        self._flow = Flow(self._game, bots)
        # Whether several people take turns at the screen.
        self.shared = self._flow.shared
        self.watching = Watching(self._game, store, lambda: self._flow)
        self._game.save()

    @property
    def table(self) -> Table:
        """With a character in the seat of anyone who is away."""
        return self._flow.table

    @property
    def people(self) -> dict[int, Player]:
        """By seat, those who are away included."""
        return {seat: p for seat, p in enumerate(self._game.record.table.seats) if p.is_human}

    @property
    def view(self) -> View:
        """All that the screen may show now."""
        return self._game.view(self._flow.viewer)

    @property
    def public_history(self) -> Sequence[Event]:
        """What a spectator has seen."""
        return self._game.view(None).history

    @property
    def finished(self) -> Record | None:
        """The record, which holds every hand, once the game is over."""
        return self._game.record if isinstance(self.view.phase, Over) else None

    @property
    def needs_curtains(self) -> bool:
        return self.shared and set(self._flow.humans) != self._flow.phones

    @property
    def due_person(self) -> int | None:
        return self._flow.due_person

    @property
    def skipping(self) -> bool:
        return self._flow.skipping

    @property
    def helped(self) -> bool:
        return self._game.record.helped

    def prompt(self, seat: int | None) -> Prompt:
        """What is asked of `seat`, or with None of everyone who can see the screen."""
        return prompt_for(self._flow, seat, self.settings, self.watching.skills(seat))

    @property
    def has_steps(self) -> bool:
        return bool(self._flow.steps)

    def take_steps(self) -> list[Step]:
        steps, self._flow.steps = self._flow.steps, []
        return [step for step in steps if step.after.seat in (None, self._flow.viewer)]

    def tick(self, seconds: float) -> None:
        if self._failure:
            raise self._failure
        if not self._flow.bots.are_ready():
            return
        if move := self._early_move:
            self._early_move = None
            self._make(move)
        elif not self.skipping:
            self._flow.advance(seconds, self.settings)
            self.watching.introduce()
        else:
            for _ in range(_SKIPPED_A_TICK):
                if self._flow.bots.are_ready():
                    self._flow.plan(self.settings)
                    self.hurry()
                    self._flow.advance(0, self.settings)
            self._flow.steps.clear()

    def take_delays(self) -> list[BotError]:
        """Each names an own bot that keeps the table waiting, and is given once."""
        delays = self._flow.bots.delays
        return [delays.pop(0) for _ in range(len(delays))]

    def act(self, action: Play | Pass | Discard) -> bool:
        """The viewer's move, or a phone's. False if someone called the open claim first.

        Raises `IllegalActionError` if their view refuses it.
        """
        flow = self._flow
        holds_hand = action.seat == flow.viewer or action.seat in flow.phones
        if not holds_hand or (turn := self.prompt(action.seat).turn) is None:
            raise PermissionError("only a seat whose hand is showing can act, on its turn")
        if why := turn.refusal(action):
            raise IllegalActionError(why)
        if isinstance(action, Play):
            action = replace(action, tempo=tempo_of(flow.clock.thought if flow.clock else 0))
        flow.curtains.lower()
        try:
            if flow.window and not flow.bots.are_ready():
                self._early_move = action
                return True
            return self._make(action)
        except BotError as error:
            self._failure = error
            return False

    def call(self, call: Call) -> None:
        """Takes effect on the next tick, so that calls made together are weighed together."""
        if (window := self._flow.window) and call.claim == window.claim.number:
            window.call(call.seat)

    def let_go(self, seat: int) -> None:
        """`seat` will not call. They can still change their mind while the claim is open."""
        if window := self._flow.window:
            window.decline(seat)
            if self._flow.curtains.current == (seat, Purpose.ASK):
                self._flow.curtains.finish()

    def ask_for_look(self, seat: int) -> None:
        if seat in self.prompt(self._flow.viewer).lookers:
            # A phone's turn can always be taken at the screen.
            purpose = Purpose.TURN if seat == self._flow.due_person else Purpose.LOOK
            self._flow.curtains.cut_in(Curtain(seat, purpose))

    def jump(self, seat: int) -> None:
        curtain = self._flow.curtains.current
        first = curtain is None or curtain.purpose is not Purpose.JUMP
        if first and seat in self.prompt(None).jumpers:
            self._flow.curtains.cut_in(Curtain(seat, Purpose.JUMP))

    def show_hand(self) -> None:
        """To the person whom the curtain names."""
        self._flow.curtains.lift()

    def hide_hand(self) -> None:
        self._flow.curtains.lower()

    def put_down(self) -> None:
        """End a look, or turn one down. A turn has to be played."""
        self._flow.curtains.finish()

    def hurry(self) -> None:
        """Do not wait for the bots."""
        flow = self._flow
        if self.prompt(None).can_hurry and (waiting := flow.window or flow.clock):
            waiting.hurry()

    def play_on(self) -> None:
        self._flow.play_on()

    def stop(self) -> None:
        if self._flow.offers_stop:
            self._flow.do(Stop())

    def skip_to_result(self) -> None:
        if self.prompt(None).can_skip:
            self._flow.offers_stop, self._flow.skipping = False, True

    def set_away(self, seat: int, away: bool) -> None:
        """A character takes a person's seat, or gives it back."""
        self._game.amend(table=with_person_away(self._game.record.table, seat, away))
        self._start_again()

    def expect_phones(self, expected: bool) -> None:
        """Once they are, the screen shows no hand but behind a curtain, even to a lone person."""
        table = self._game.record.table
        self._game.amend(table=replace(table, options=replace(table.options, phones=expected)))
        if expected and not self.shared:
            self.shared = True
            self._start_again()

    def set_phones(self, seats: Iterable[int]) -> None:
        """Those whose phones are awake. Anyone else plays from the screen."""
        if (here := frozenset(seats).intersection(self._flow.humans)) != self._flow.phones:
            self._flow.set_phones(here)

    def phone_view(self, seat: int) -> View:
        if seat not in self._flow.phones:
            raise PermissionError("only a seat that is on a phone has a view of its own")
        return self._game.view(seat)

    def mark_helped(self) -> None:
        self._game.amend(helped=True)

    def close(self) -> None:
        self._flow.bots.close()
        self._game.close()

    def _start_again(self) -> None:
        phones = self._flow.phones
        self._flow.bots.close()
        self._flow, self._early_move = Flow(self._game, self._scripted, self.shared), None
        self.set_phones(phones)

    def _make(self, move: Play | Pass | Discard) -> bool:
        if stood := not self._flow.window or self._flow.close_window():
            self._flow.do(move)
        return stood
