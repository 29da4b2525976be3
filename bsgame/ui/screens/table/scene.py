"""A game in progress: it feeds the match time and input, and shows what comes back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bsgame.bots.seat import BotError
from bsgame.core import View
from bsgame.match.game import stream
from bsgame.match.match import Match
from bsgame.match.prompt import Prompt, Waiting
from bsgame.match.timing import STRETCH
from bsgame.model.record import Record
from bsgame.model.settings import Settings
from bsgame.model.table import host_of
from bsgame.text import table as words
from bsgame.text.rules import sentence
from bsgame.text.shouts import shout
from bsgame.text.watching import STARING
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import explain
from bsgame.ui.screens.table.beats import Beat
from bsgame.ui.screens.table.bodies import Bodies
from bsgame.ui.screens.table.compact.layout import compact_layout
from bsgame.ui.screens.table.foreground import draw_choices, draw_guidance
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hand import Hand
from bsgame.ui.screens.table.hot_seat.curtain import CurtainPanel
from bsgame.ui.screens.table.hot_seat.pads import Pads
from bsgame.ui.screens.table.hud import Tool
from bsgame.ui.screens.table.layout import table_layout
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.narration import cast_at
from bsgame.ui.screens.table.narrator.narrator import TableNarrator
from bsgame.ui.screens.table.playback import Playback
from bsgame.ui.screens.table.script import Script
from bsgame.ui.screens.table.shortcuts import Shortcuts
from bsgame.ui.screens.table.sounds import TableSounds
from bsgame.ui.screens.table.stage import draw_room, draw_stage
from bsgame.ui.screens.table.status import (
    Note,
    countdown_note,
    introduction,
    signs_note,
    stare_note,
)
from bsgame.ui.screens.table.talk import TableTalk
from bsgame.ui.screens.table.tools import TableTools
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Mix, Sound
from bsgame.ui.toolkit.draw_cache import DrawCache
from bsgame.ui.toolkit.paint_budget import PaintBudget

_ASKS_NOTHING = Prompt(Waiting.NOBODY)


class TableScene(Scene):
    in_play = True

    def __init__(
        self,
        app: App,
        match: Match,
        on_finished: Callable[[Record], object],
        seed: int | None = None,
        on_phones: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.match = match
        self.moves = Moves(match, self._play_unless_private)
        self._sounds = TableSounds(app)
        self.narrator = self._narrator = TableNarrator(app, self.moves, self.controls)
        self.playback = Playback(self._sounds.play, self._narrator.tell)
        self.controls.on_click = partial(self._play_unless_private, Sound.CLICK)
        self._on_finished, self._talk_chance = on_finished, stream(seed, "voices")
        self._hand, self._budget, self._cache = Hand(), PaintBudget(), DrawCache()
        self._bodies, self._on_phones = Bodies(), on_phones
        self._keepsakes = app.store.keepsakes(host_of(match.table.seats))
        self._curtain, self._pads = CurtainPanel(match), Pads(app, match)
        self._shortcuts = Shortcuts(
            app, self.controls, self.moves, self.playback, self._pads, lambda: self.prompt
        )
        self._viewer = match.view.seat
        self._situation: object = None
        self._had_turn = False
        self._seat_players()
        if match.fresh:
            self.playback.add(self._script.deal(match.view))
            self.talk.greet()

    @property
    def prompt(self) -> Prompt:
        """The match's, once the table has caught up with it."""
        return self.moves.prompt if self.playback.gives_way_to(self.match.view) else _ASKS_NOTHING

    @property
    def is_busy(self) -> bool:
        """Whether it has yet to show something that has happened in the match."""
        return self.match.has_steps or not self.playback.gives_way_to(self.match.view)

    def update(self, seconds: float) -> bool:
        match = self.match
        match.settings = self.match_settings()
        animating = self.playback.beat is not None
        self.playback.advance(seconds, STRETCH[self.app.settings.pace], self.app.reader.is_speaking)
        self._bodies.advance(seconds)
        self._take_steps()
        if self.talk.asides.advance(seconds, self.playback.beat):
            self.app.redraw()
        if not self.playback.gives_way_to(match.view):
            return True
        if record := match.finished:
            if not self.app.reader.is_speaking:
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
        for delay in match.take_delays():
            self.app.notify(sentence(delay))
        return self._catch_up() or animating

    def draw(self, ui: GameFrame) -> None:
        self._catch_up()
        match, beat, prompt = self.match, self.playback.beat, self.prompt
        near = None if match.shared else match.view.seat
        lay_out = compact_layout if ui.compact else table_layout
        layout = lay_out(ui.width, ui.height, len(self.cast), near)
        showing, progress = beat or self._resting(), self.playback.progress
        if self._tools.hint is None:
            # A remark in passing could lie under the hint.
            showing = self.talk.asides.over(showing)
        shown = TableFrame(
            ui,
            layout,
            match.table,
            self.cast,
            prompt,
            showing,
            progress,
            self._budget,
            self._cache,
            self._bodies,
            self._keepsakes,
        )
        self._sounds.follow(showing, match.table)
        self._narrator.watch(shown, self.note)
        draw_room(shown)
        if self.app.has_focus and not ui.settings.reduced_motion:
            ui.redraw_in(self._bodies.still_for)
        # A frame that is drawn only for a breath or a sign reuses everything else.
        basis = (self.app.changes, ui.attention, showing, prompt)
        self._cache.draw(ui, "foreground", basis, partial(self._draw_foreground, shown))

    def _draw_foreground(self, shown: TableFrame) -> None:
        match, prompt = self.match, shown.prompt
        note = self.note()
        draw_stage(shown, self._hand, self.moves, note)
        draw_choices(shown, self.moves, self._curtain, self._pads, self._stare)
        tools = [*self.aids(shown.view), *self._tools.menus()]
        draw_guidance(shown, self.moves, note, tools, self._tools.show_log, self.app.has_focus)
        timed = prompt.call_clock and prompt.call_clock.running and not self._clock_held
        if self.app.has_focus and (self.playback.beat or match.skipping or timed):
            shown.ui.redraw_in()

    def music(self) -> Mix | None:
        return self._sounds.mix

    def match_settings(self) -> Settings:
        return self._narrator.settings

    def note(self) -> Note | None:
        if self.prompt is _ASKS_NOTHING:
            return None
        watching, view = self.match.watching, self.match.view
        # A screen reader has been told every sign already.
        by_sight = not self.app.reader.running
        return (
            self._tools.hint
            or (stare_note(view, watching.stares, self.cast) if by_sight else None)
            or introduction(watching.introducing)
            or countdown_note(view)
            or (signs_note(view) if by_sight and self.app.frame.compact else None)
        )

    def aids(self, view: View) -> list[Tool]:
        return self._tools.aids(view, self.prompt)

    def interpret(self, command: Command, pad: int | None) -> Command | None:
        if not self.match.shared:
            return command
        return self._pads.interpret(command, pad, self.prompt, self._curtain.armed)

    def intercept(self, command: Command | None) -> bool:
        return self._shortcuts.skip(command)

    def on_command(self, command: Command) -> None:
        self._shortcuts.obey(command)

    def on_shown(self) -> None:
        # The language may have changed, and the names with it.
        if self.cast != cast_at(self.match):
            self._seat_players()

    def on_hidden(self) -> None:
        super().on_hidden()
        self.match.hide_hand()
        self._situation = None
        self._catch_up()
        self._drop_pictures()

    def on_closed(self) -> None:
        self.match.close()
        self._drop_pictures()

    @property
    def _clock_held(self) -> bool:
        """Reading a note stops the clock, and so does picking cards to jump in with."""
        jumping = self.moves.picking.picked and self.prompt.waiting_for is Waiting.JUMP
        # On a shared screen only the clock brings the next person's turn, which then waits anyway.
        handing_over = self.match.shared and self.prompt.next_person is not None
        reading = self._tools.hint or (self.match.watching.introducing and not handing_over)
        return bool(reading or jumping or self._narrator.holds_clock)

    def _seat_players(self) -> None:
        match, seats = self.match, self.match.table.seats
        self.cast = cast_at(match)
        self.talk = TableTalk(match, self.app.store, self._talk_chance)
        humans = [seat for seat, player in enumerate(seats) if player.is_human]
        self._script = Script(self.cast, humans, self.talk, match.shared, match.watching.readers)
        self._tools = TableTools(self.app, self.moves, self.cast, self._set_away, self._on_phones)

    def _stare(self) -> None:
        claim, callers = self.prompt.claim, self.prompt.callers
        if claim and (signs := self.match.watching.stare()) is not None:
            self.playback.finish()
            caption = STARING(name=self.cast[claim.seat].name)
            beats = self._script.stare(self.match.view, claim.seat, signs, caption)
            # The fast pace hurries the game along, but not a look that the player has paid for.
            haste = min(1.0, STRETCH[self.app.settings.pace])
            self.playback.add(replace(beat, seconds=beat.seconds / haste) for beat in beats)
            self.talk.stared(claim.seat, callers[0])

    def _set_away(self, seat: int, away: bool) -> None:
        self.match.set_away(seat, away)
        self._seat_players()
        self._drop_pictures()

    def _play_unless_private(self, sound: Sound) -> None:
        if not self.match.shared or self.match.view.seat is None:
            self.app.play(sound)

    def _drop_pictures(self) -> None:
        """Held here, they would outlast the cache's limit while other screens fill it."""
        self._hand.drop_pictures()
        self._budget, self._cache = PaintBudget(), DrawCache()

    def _take_steps(self) -> None:
        if self.match.view.seat != self._viewer:
            self._change_viewer()
        if steps := self.match.take_steps():
            self.talk.follow()
        for step in steps:
            self._tools.hint = None
            self.playback.add(self._script.beats(step, shout(self.app.settings.shout)))

    def _catch_up(self) -> bool:
        """Take in whatever the match has done, and say whether the table looks different."""
        self._take_steps()
        view, prompt, before = self.match.view, self.prompt, self._situation
        self.moves.picking.keep_only(view.hand)
        self._situation = (
            view.phase,
            view.seat,
            prompt.waiting_for,
            prompt.curtain,
            prompt.undecided,
        )
        if before == self._situation:
            return False
        self._curtain.armed = False
        if self._had_turn and not prompt.turn:
            self.moves.picking.forget_claim()
        new_turn, self._had_turn = bool(prompt.turn) and not self._had_turn, bool(prompt.turn)
        # A card keeps the focus through a claim; otherwise it goes where it is likely wanted.
        if view.seat is None or (new_turn and not self.moves.picking.picked):
            self.controls.focus = None
        if new_turn and before and not self.match.shared:
            self.app.play(Sound.TURN)
        return True

    def _change_viewer(self) -> None:
        """Nothing of one person's hand outlasts their curtain."""
        self._viewer = self.match.view.seat
        self._tools.hint = None
        self.playback.finish()
        self.moves.forget_picks()
        self._hand.put_away()
        self._cache.forget()
        if self._viewer is None:
            # The one sound that tells the room to look back.
            self.app.play(Sound.TURN)

    def _resting(self) -> Beat:
        beat, prompt = self._script.resting(self.match.view), self.prompt
        if prompt.curtain and not prompt.claim:
            return replace(beat, moods={}, watched=prompt.curtain.seat)
        return beat if prompt.dawdler is None else self.talk.dawdling(beat, prompt.dawdler)
