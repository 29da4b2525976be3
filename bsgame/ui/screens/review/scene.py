"""A game watched again: with the cards open if it is finished, and a coach."""

from functools import partial
from pathlib import Path

from bsgame.core import InputError
from bsgame.model.record import Record
from bsgame.model.settings import Pace
from bsgame.review import highlights
from bsgame.review.remarks import Remarks
from bsgame.review.timeline import timeline_of
from bsgame.storage.record_file import read_record
from bsgame.text.names import short_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.review.chart import GameChart, draw_key
from bsgame.ui.screens.review.hands import draw_hands
from bsgame.ui.screens.review.moment import draw_moment, draw_note
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, heading, icon_button, page
from bsgame.ui.toolkit.widgets.buttons import Press

_STEP_SECONDS = {Pace.RELAXED: 2.4, Pace.NORMAL: 1.6, Pace.FAST: 0.8}


def open_record(app: App, path: str | Path) -> None:
    """Review a record's file, or say why it cannot be read."""
    try:
        record = read_record(path)
    except InputError as error:
        refuse_record(app, f"{error}.")
    else:
        app.push(ReviewScene(app, record))


def refuse_record(app: App, reason: str) -> None:
    app.push(ConfirmScene(app, "That game cannot be shown", reason, [Answer("OK")]))


class ReviewScene(Scene):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        # The record is not kept: all that is drawn comes from the timeline.
        self._timeline = timeline = timeline_of(record)
        self._helped = record.helped
        self._faces = parts.faces_of(timeline.table.seats)
        self._chart = GameChart(timeline, self._faces)
        self._notes = Remarks(timeline)
        self._decisions = highlights.key_decisions(timeline)
        self._jumps = (
            ("bluff", "Best bluff", "mask", highlights.best_bluff(timeline)),
            ("call", "Worst call", "warning", highlights.worst_call(timeline)),
            ("turn", "Turning point", "bolt", highlights.turning_point(timeline)),
        )
        self._last = len(timeline.steps) - 1
        self.index = 0
        # Seconds until the next step, while playing by itself.
        self._playing: float | None = None
        # Which of this step's decisions the coach is talking about.
        self._pupil = 0

    def update(self, seconds: float) -> bool:
        if self._playing is None:
            return False
        self._playing -= seconds
        if self._playing > 0:
            return False
        self._seek(self.index + 1)
        if self.index < self._last:
            self._playing = _STEP_SECONDS[self.app.settings.pace]
        return True

    def on_command(self, command: Command) -> None:
        """The shoulder buttons step, wherever the focus is."""
        if by := {Command.SELECT_DUE: -1, Command.MANNER: 1}.get(command):
            self._seek(self.index + by)

    def intercept(self, command: Command | None) -> bool:
        if command in (Command.SELECT, Command.CONFIRM) and self.controls.focus == "chart":
            self._toggle_playing()
            return True
        return False

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, "Review", self.app.pop)
        self._draw_jumps(ui, Box(body.x + 260, body.y - 72, body.w - 260, 52))
        self._draw_transport(ui, cut_bottom(body, 196, 12))
        side = cut_right(body, 420, 12)
        step = self._timeline.steps[self.index]
        draw_hands(ui, body, self._timeline, step, self._faces)
        draw_moment(ui, cut_top(side, 236, 12), self._timeline, self.index, self._faces)
        self._draw_coach(ui, side)

    def _draw_jumps(self, ui: GameFrame, box: Box) -> None:
        following = next((at for at in self._decisions if at > self.index), None)
        if following is None and self._decisions:
            following = self._decisions[0]
        jumps = (*self._jumps, ("decision", "Next decision", "cap", following))
        for (name, label, icon, at), cell in zip(jumps, columns(box, 4), strict=True):
            here = at == self.index and name != "decision"
            button(
                ui,
                f"jump.{name}",
                cell,
                label,
                partial(self._seek, at or 0),
                style=Style.PRIMARY if here else Style.PLAIN,
                icon="check" if here else icon,
                enabled=at is not None,
                size=Size.BODY,
            )

    def _draw_transport(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
        box = inset(box, 16)
        left = cut_left(box, 232, 8)
        draw_key(ui, cut_bottom(left, 60))
        playing = self._playing is not None
        behind, ahead = self.index > 0, self.index < self._last
        keys: tuple[tuple[str, str, str, Press, bool], ...] = (
            ("first", "first", "The deal", partial(self._seek, 0), behind),
            ("previous", "left", "Step back", partial(self._seek, self.index - 1), behind),
            (
                "play",
                "pause" if playing else "play",
                "Pause" if playing else "Play",
                self._toggle_playing,
                self._last > 0,
            ),
            ("next", "right", "Step on", partial(self._seek, self.index + 1), ahead),
            ("last", "last", "The end", partial(self._seek, self._last), ahead),
        )
        where = f"Step {self.index:,} of {self._last:,}" if self.index else "The deal"
        ui.text(where, cut_top(left, 28, 10), Size.BODY, face=Face.BOLD, align="centre")
        for (name, icon, tip, press, usable), cell in zip(
            keys, columns(cut_top(left, 48), 5, 4), strict=True
        ):
            key = box_at(cell.center, cell.w, cell.w)
            icon_button(ui, name, key, icon, press, tip=tip, enabled=usable, lit=name == "play")
        self._chart.draw(ui, box, self.index, self._seek)

    def _draw_coach(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
        box = inset(box, 16, 10)
        top = cut_top(box, 34, 2)
        decisions = self._timeline.steps[self.index].decisions
        decision = decisions[self._pupil % len(decisions)] if decisions else None
        players = self._timeline.table.seats
        title = "The coach"
        if len(decisions) > 1:
            other = box_at(cut_right(top, 34, 6).center, 34, 34)
            icon_button(ui, "pupil", other, "right", self._next_pupil, tip="Next player")
        if decision and sum(player.is_human for player in players) > 1:
            ui.head(self._faces[decision.seat], cut_right(top, 32, 6).center, 32)
            title = f"Coaching {short_name(players[decision.seat].name)}"
        elif self._helped:
            mark = cut_right(top, parts.badge_width(ui, "Played with help"), 6)
            parts.badge(ui, "hint", "Played with help", inset(mark, 0, 2), palette.SKY)
        ui.icon("cap", cut_left(top, 26, 8).center, 26, palette.GOLD)
        heading(ui, title, top)
        if decision and self.controls.pressed != "chart":
            draw_note(ui, box, self._notes.note(self.index, decision))
        else:
            parts.boxed_paragraph(ui, self._coach_says(), box, Size.SMALL, palette.MUTED, down=0.3)

    def _coach_says(self) -> str:
        if not self._timeline.finished:
            return (
                "An unfinished game is shown only as the table saw it. "
                "Finish it to open the hands and hear from the coach."
            )
        if not any(player.is_human for player in self._timeline.table.seats):
            return "Only bots played this game, so there is nobody to coach."
        if self.controls.pressed == "chart":
            return "Let go of the chart to hear from the coach."
        return (
            "At each of your plays, and each claim that you could call, "
            "the coach says what it would have done, knowing only what you knew."
        )

    def _seek(self, index: int) -> None:
        self.index, self._playing, self._pupil = max(0, min(self._last, index)), None, 0

    def _toggle_playing(self) -> None:
        if self._playing is not None:
            self._playing = None
        elif self._last:
            self._seek(self.index + 1 if self.index < self._last else 0)
            self._playing = (
                _STEP_SECONDS[self.app.settings.pace] if self.index < self._last else None
            )

    def _next_pupil(self) -> None:
        self._pupil += 1
