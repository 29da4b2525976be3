"""A game in progress: it feeds the match time and input, and shows what comes back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bsgame.bots.seat import BotError
from bsgame.core import View
from bsgame.match.game import stream
from bsgame.match.match import Match
from bsgame.match.prompt import Waiting
from bsgame.match.timing import STRETCH
from bsgame.model.record import Record
from bsgame.model.settings import Settings
from bsgame.model.table import lone_human
from bsgame.text import table as words
from bsgame.text.names import cast_of
from bsgame.text.shouts import shout
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import explain
from bsgame.ui.screens.table.beats import Beat, Gathering, Laying, Speech
from bsgame.ui.screens.table.dock import draw_dock
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hand import Hand
from bsgame.ui.screens.table.hud import Tool, draw_short_log, draw_tools
from bsgame.ui.screens.table.layout import table_layout
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.playback import Playback
from bsgame.ui.screens.table.public_dock import draw_offers, draw_public_dock
from bsgame.ui.screens.table.script import Script
from bsgame.ui.screens.table.stage import draw_stage
from bsgame.ui.screens.table.status import Note, draw_note, draw_status, standing_note
from bsgame.ui.screens.table.talk import TableTalk
from bsgame.ui.screens.table.tools import TableTools
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit.control import Role
from bsgame.ui.toolkit.draw_cache import DrawCache
from bsgame.ui.toolkit.paint_budget import PaintBudget


class TableScene(Scene):
    in_play = True

    def __init__(
        self,
        app: App,
        match: Match,
        on_finished: Callable[[Record], object],
        seed: int | None = None,
    ) -> None:
        super().__init__(app)
        self.match = match
        self.moves = Moves(match, app.play)
        self.playback = Playback(app.play)
        self.cast = cast_of(match.table.seats, lone_human(match.table.seats))
        self._on_finished = on_finished
        self._talk = TableTalk(match.table.seats, stream(seed, "voices"))
        self._script = Script(self.cast, match.humans, self._talk)
        self._hand, self._budget, self._cache = Hand(), PaintBudget(), DrawCache()
        self._tools = TableTools(app, self.moves, self.cast)
        self._dawdling: Speech | None = None
        self._viewer = match.view.seat
        self._curtain = self.moves.prompt.curtain
        self._situation: object = None
        if match.fresh:
            self.playback.add(self._script.deal(match.view))

    def update(self, seconds: float) -> bool:
        match = self.match
        match.settings = self.match_settings()
        animating = self.playback.beat is not None
        self.playback.advance(seconds, STRETCH[self.app.settings.pace])
        self._catch_up()
        if not self._takes_moves:
            return True
        if record := match.finished:
            self._on_finished(record)
            return True
        if animating and self.playback.beat is None and not match.shared:
            # Laying out the table afresh is work enough for one frame.
            return True
        try:
            match.tick(0 if animating or self._clock_held else seconds)
        except BotError as error:
            self.app.home()
            explain(self.app, words.BOT_FAILED(), error)
            return True
        return self._catch_up() or animating

    def draw(self, ui: GameFrame) -> None:
        self._catch_up()
        match, beat = self.match, self.playback.beat
        near = None if match.shared else match.view.seat
        layout = table_layout(ui.width, ui.height, len(self.cast), near)
        prompt = self.moves.prompt
        showing = beat or self._resting()
        shown = TableFrame(
            ui,
            layout,
            match.table,
            self.cast,
            prompt,
            showing,
            self.playback.progress,
            self._budget,
            self._cache,
        )
        draw_stage(shown, self._hand, self.moves)
        if self._takes_moves and not match.finished and not draw_offers(shown, self.moves):
            (draw_public_dock if shown.view.seat is None else draw_dock)(shown, self.moves)
        if note := self.note():
            draw_note(shown, note)
        draw_status(shown, self.moves.picking.play(shown.view), self.app.has_focus)
        draw_short_log(shown, partial(self._tools.show_log, shown.view))
        draw_tools(shown, [*self.aids(shown.view), *self._tools.menus()])
        if self.app.has_focus and (beat or match.skipping or self._window_runs):
            ui.redraw_in()

    def match_settings(self) -> Settings:
        return self.app.settings

    def note(self) -> Note | None:
        if self.playback.beat:
            return None
        return self._tools.hint or standing_note(self.match.view, self.match.shared)

    def aids(self, view: View) -> list[Tool]:
        return self._tools.aids(
            view,
            self.playback.beat is None and self.moves.prompt.waiting_for is not Waiting.PLAY_ON,
        )

    def intercept(self, command: Command | None) -> bool:
        """An input that skips an animation does nothing else."""
        beat, pointer = self.playback.beat, self.app.input.pointer
        if beat is None or not self.playback.skippable or isinstance(beat.motion, Gathering):
            return False
        if command is None:
            aimed_at = self.controls.at(pointer) if pointer else None
        elif command in (Command.SELECT, Command.CONFIRM):
            aimed_at = self.controls.bound_to(command)
        else:
            return False
        if aimed_at and aimed_at.role is not Role.ITEM:
            return False
        self.playback.finish()
        return True

    def on_command(self, command: Command) -> None:
        actions = {
            Command.SELECT_DUE: self.moves.pick_due,
            Command.PUT_BACK: self.moves.put_back,
            Command.RANK: self.moves.next_rank,
            Command.SNEAK: self.moves.next_count,
            Command.MANNER: self.moves.next_manner,
            Command.CONFIRM: self.match.hurry,
        }
        blocked = self.playback.beat or (
            command is Command.CONFIRM and not self.moves.prompt.can_hurry
        )
        if command in actions and not blocked:
            actions[command]()

    def on_hidden(self) -> None:
        super().on_hidden()
        self.match.hide_hand()
        self._catch_up()
        self._drop_pictures()

    def on_closed(self) -> None:
        self.match.close()
        self._drop_pictures()

    @property
    def _takes_moves(self) -> bool:
        """A claim can be answered from the moment it is spoken, while its cards still fly."""
        beat = self.playback.beat
        return beat is None or (isinstance(beat.motion, Laying) and beat.view is self.match.view)

    @property
    def _window_runs(self) -> bool:
        clock = self.moves.prompt.call_clock
        return clock is not None and clock.running and not self._clock_held

    @property
    def _clock_held(self) -> bool:
        """Reading a hint stops the clock, and so does picking cards to jump in with."""
        return self._tools.hint is not None or bool(
            self.moves.picking.picked and self.moves.prompt.jumpers
        )

    def _drop_pictures(self) -> None:
        """Held here, they would outlast the cache's limit while other screens fill it."""
        self._hand.drop_pictures()
        self._budget, self._cache = PaintBudget(), DrawCache()

    def _catch_up(self) -> bool:
        """Take in whatever the match has done, and say whether the table looks different."""
        match = self.match
        view = match.view
        if view.seat != self._viewer:
            # Nothing of one person's hand outlasts their curtain.
            self._viewer = view.seat
            self.playback.finish()
            self.moves.forget_picks()
            self._hand.put_away()
            self._cache.forget()
        for step in match.take_steps():
            self._tools.hint = self._dawdling = None
            self.playback.add(self._script.beats(step, shout(self.app.settings.shout)))
        prompt = self.moves.prompt
        if prompt.curtain != self._curtain:
            # One curtain can follow another at once, and its buttons have then just appeared.
            self._curtain = prompt.curtain
            self.controls.suspend()
        before = self._situation
        self._situation = (
            view.phase,
            view.seat,
            replace(prompt, call_clock=None, jump_clock=None),
            self.playback.beat is None,
        )
        if before == self._situation:
            return False
        self._greet_situation()
        return True

    def _greet_situation(self) -> None:
        match, view = self.match, self.match.view
        if self.playback.beat is None:
            # A card keeps the focus through a claim; otherwise it goes where it is likely wanted.
            own_turn = bool(view.options.ranks)
            if view.seat is None or (own_turn and not self.moves.picking.picked):
                self.controls.focus = None
            if own_turn and not match.shared:
                self.app.play(Sound.TURN)

    def _resting(self) -> Beat:
        beat, seat = self._script.resting(self.match.view), self.moves.prompt.dawdler
        if seat is None:
            return beat
        self._dawdling = self._dawdling or Speech(seat, aside=self._talk.line(seat, "dawdle"))
        return replace(beat, speech=self._dawdling)
