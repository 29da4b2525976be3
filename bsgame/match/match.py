"""One running game. Time comes in through `tick`, and leaves as ordinary logged actions."""

from collections.abc import Mapping
from dataclasses import replace

from bsgame.bots import Bot
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.core import (
    Action,
    Call,
    Claim,
    Discard,
    Open,
    Over,
    Pass,
    PickedUp,
    Play,
    Stand,
    Stop,
    Turn,
    View,
    WentOut,
)
from bsgame.core.turns import jumpers
from bsgame.match.call_window import CallWindow
from bsgame.match.curtains import Curtains, Purpose
from bsgame.match.game import Game, Step, stream
from bsgame.match.prompt import Countdown, Prompt, Waiting
from bsgame.match.timing import STRETCH, tempo_of
from bsgame.match.turn_clock import TurnClock
from bsgame.model.characters import characters
from bsgame.model.record import Record
from bsgame.model.settings import Settings
from bsgame.storage.store import Store

_SKIPPED_A_TICK = 12


class Match:
    """Raises `BotError`, from here or from any method that moves the game, if a bot fails."""

    def __init__(
        self,
        record: Record,
        store: Store,
        settings: Settings,
        seed: int | None = None,
        bots: Mapping[int, Bot] | None = None,
    ) -> None:
        self.table = table = record.table
        self.settings = settings
        self.humans = [seat for seat, player in enumerate(table.seats) if player.is_human]
        self._bots = {
            seat: SeatedBot(
                player.bot,
                bots[seat]
                if bots
                else make_bot(
                    player.bot, stream(seed, f"bot {seat}"), player.level, table.options.tells
                ),
            )
            for seat, player in enumerate(table.seats)
            if player.bot is not None
        }
        self._timing = stream(seed, "timing")
        self._game = Game(record, store)
        self._steps: list[Step] = []
        self.curtains = Curtains(self.humans)
        # Whether several people take turns at the screen.
        self.shared = self.curtains.in_use
        self.window: CallWindow | None = None
        self.clock: TurnClock | None = None
        # Someone has just gone out, and the table is asked whether to play on.
        self.offers_stop = False
        self.skipping = False
        self.game_id = record.id
        self.fresh = not record.actions
        self._planned = False
        self._queue_turn()
        self._open_window()

    @property
    def view(self) -> View:
        """All that the screen may show now."""
        return self._game.view(self.curtains.viewer)

    @property
    def finished(self) -> Record | None:
        """The record, which holds every hand, once the game is over."""
        return self._game.record if isinstance(self.view.phase, Over) else None

    @property
    def humans_out(self) -> bool:
        return not set(self.humans) & set(self.view.seats_in)

    @property
    def jumpers(self) -> list[int]:
        """The humans who may jump in now. People can jump only on a bot."""
        phase = self.view.phase
        if not isinstance(phase, Turn) or phase.seat in self.humans:
            return []
        return [seat for seat in self.humans if self._game.view(seat).options.ranks]

    @property
    def clock_runs(self) -> bool:
        if self.offers_stop:
            return False
        curtain = self.curtains.current
        if curtain is None:
            return True
        # A person's own turn is timed while their hand is up; nothing else behind a curtain is.
        return self.curtains.lifted and curtain.purpose is Purpose.TURN and self.window is None

    def prompt(self, seat: int | None) -> Prompt:
        """What is asked of `seat`, or with None of everyone who can see the screen."""
        seen, window, clock = self._game.view(seat), self.window, self.clock
        prompt = Prompt(
            self._waiting_for(seen),
            self.curtains.current,
            jumpers=tuple(self.jumpers),
            can_hurry=self.clock_runs and not seen.options.ranks,
            can_skip=self.humans_out and not self.skipping and not self.finished,
        )
        if window:
            lasts = window.seconds(self.settings) if window.humans else None
            return replace(
                prompt,
                claim=window.claim,
                callers=tuple(window.humans),
                lookers=tuple(human for human in window.humans if human not in window.looked),
                plays_next=seat == window.next_human
                and (window.let_go or not self.curtains.in_use),
                call_clock=self._countdown(lasts, window.elapsed),
            )
        if clock and isinstance(turn := seen.phase, Turn):
            lasts = None if turn.open or self.offers_stop else seen.rules.jump_in
            dawdler = turn.seat if clock.dawdling else None
            return replace(
                prompt, jump_clock=self._countdown(lasts, clock.elapsed), dawdler=dawdler
            )
        return prompt

    def take_steps(self) -> list[Step]:
        steps, self._steps = self._steps, []
        return [step for step in steps if step.after.seat in (None, self.curtains.viewer)]

    def tick(self, seconds: float) -> None:
        if self.skipping:
            for _ in range(_SKIPPED_A_TICK):
                self._plan()
                self.hurry()
                self._advance(0)
            self._steps.clear()
        else:
            self._plan()
            self._advance(seconds if self.clock_runs else 0)

    def act(self, action: Play | Pass | Discard) -> None:
        """The viewer's move. Raises `IllegalActionError` if their view refuses it."""
        if action.seat != self.curtains.viewer:
            raise PermissionError("only the seat whose hand is showing can act")
        if isinstance(action, Play):
            action = replace(action, tempo=tempo_of(self.clock.elapsed if self.clock else 0))
        self._do(action)

    def call(self, call: Call) -> None:
        """Takes effect on the next tick, so that calls made together are weighed together."""
        if self.window and call.claim == self.window.claim.number:
            self.window.call(call.seat)

    def let_go(self) -> None:
        """The people who can see the screen will not call."""
        curtain = self.curtains.current
        if self.window is None:
            return
        if curtain is None:
            self.window.let_go = True
        elif curtain.purpose is not Purpose.TURN:
            self.put_down()
        elif self.curtains.lifted and not self.window.human_has_called:
            self._do(Stand())

    def check_hand(self, seat: int) -> None:
        window = self.window
        if window and not self.curtains.current and seat in set(window.humans) - window.looked:
            window.looked.add(seat)
            self.curtains.add(seat, Purpose.CHECK)

    def jump(self, seat: int) -> None:
        if not self.curtains.current and seat in self.jumpers:
            self.curtains.add(seat, Purpose.JUMP)

    def show_hand(self) -> None:
        """To the person whom the curtain names."""
        self.curtains.lift()

    def hide_hand(self) -> None:
        self.curtains.lower()

    def put_down(self) -> None:
        """End a look, or turn one down. A turn has to be played."""
        curtain = self.curtains.current
        if curtain is None or curtain.purpose is Purpose.TURN:
            return
        self.curtains.finish()
        if curtain.purpose is Purpose.ASK and self.window and not self.curtains.current:
            self.window.let_go = True

    def hurry(self) -> None:
        """Do not wait for the bots."""
        if self.clock:
            self.clock.hurry()
        elif self.window and not self.window.humans:
            self.window.let_go = True

    def play_on(self) -> None:
        self.offers_stop = False

    def stop(self) -> None:
        if self.offers_stop:
            self._do(Stop())

    def skip_to_result(self) -> None:
        if self.humans_out:
            self.offers_stop, self.skipping = False, True

    def mark_helped(self) -> None:
        self._game.mark_helped()

    def close(self) -> None:
        self._game.close()

    def _waiting_for(self, seen: View) -> Waiting:
        curtain, public = self.curtains.current, seen.seat is None
        if self.offers_stop:
            return Waiting.PLAY_ON
        if curtain and public:
            return Waiting.HAND_OVER
        if curtain and curtain == (seen.seat, Purpose.PICKUP):
            return Waiting.LOOK
        if seen.options.can_call or (public and self.window and self.window.humans):
            return Waiting.CALL
        if isinstance(seen.phase, Turn) and seen.phase.seat == seen.seat:
            return Waiting.TURN
        return Waiting.JUMP if seen.options.ranks or (public and self.jumpers) else Waiting.NOBODY

    def _countdown(self, seconds: float | None, elapsed: float) -> Countdown | None:
        return Countdown(seconds, max(0, seconds - elapsed), self.clock_runs) if seconds else None

    def _plan(self) -> None:
        """Ask the bots about the position, once."""
        if self._planned:
            return
        self._planned = True
        public = self._game.view(None)
        if isinstance(phase := public.phase, Turn):
            if self.clock is None:
                self.clock = TurnClock(self._game, self._bots, self._timing)
                self.clock.dawdle(self._dawdle_chance(public, phase))
            self.clock.plan(phase, STRETCH[self.settings.pace])

    def _open_window(self) -> None:
        self.window = None
        if isinstance(claim := self._game.view(None).phase, Claim):
            window = self.window = CallWindow(
                claim, self._game, self._bots, self.humans, self._timing
            )
            for seat in window.humans if self.table.options.ask_privately else ():
                if seat != window.next_human:
                    self.curtains.add(seat, Purpose.ASK)

    def _dawdle_chance(self, public: View, turn: Turn) -> float:
        character = characters().get(self.table.seats[turn.seat].bot or "")
        may_jump = jumpers(public.rules, public.seats_in, turn.seat, public.last_claim)
        can_jump = any(seat in self.humans for seat in may_jump)
        return character.dawdles if character and can_jump else 0.0

    def _advance(self, seconds: float) -> None:
        if window := self.window:
            window.tick(seconds, self.settings)
            if (caller := window.caller(self.settings)) is not None:
                self._do(Call(caller, window.claim.number))
            elif window.let_go and not self.curtains.current:
                if self.curtains.in_use and window.next_human is not None:
                    self.curtains.add(window.next_human, Purpose.TURN)
                else:
                    self._do(Stand())
        elif self.clock and self.clock_runs:
            self.clock.elapsed += seconds
            if action := self.clock.due():
                self._do(action)

    def _do(self, action: Action) -> None:
        self._game.do(action)
        _, events, public = self._game.last_step(None)
        went_out = any(isinstance(event, WentOut) for event in events)
        same_turn = isinstance(action, Open | Discard) and not went_out
        if not same_turn:
            self.clock = None
        elif self.clock and isinstance(action, Discard):
            self.clock.dawdling = False
        self._planned = False
        playing = isinstance(public.phase, Turn)
        self.offers_stop = went_out and playing and bool(self.humans) and not self.skipping
        keeps_screen = same_turn or (isinstance(action, Stand) and playing and not went_out)
        if not (keeps_screen and self.curtains.current):
            self.curtains.clear()
            takers = [event.seat for event in events if isinstance(event, PickedUp)]
            self._queue_turn(*takers)
        self._open_window()
        self._steps.append(self._game.last_step(self.curtains.viewer))

    def _queue_turn(self, taker: int | None = None) -> None:
        phase = self._game.view(None).phase
        if not isinstance(phase, Turn):
            return
        # Whoever is due sees their pickup on their turn, which saves a handover.
        if taker is not None and taker in self.humans and taker != phase.seat:
            self.curtains.add(taker, Purpose.PICKUP)
        if phase.seat in self.humans:
            self.curtains.add(phase.seat, Purpose.TURN)
