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
from bsgame.text import review as words
from bsgame.text.names import cast_of, short_name
from bsgame.text.result import HELPED
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.review.chart import CHART, GameChart, draw_key, position
from bsgame.ui.screens.review.hands import draw_hands
from bsgame.ui.screens.review.moment import draw_moment, draw_remark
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
from bsgame.ui.toolkit.widgets import Style, button, fitted_paragraph, heading, icon_button, page
from bsgame.ui.toolkit.widgets.buttons import Press

_MOMENT_SECONDS = {Pace.RELAXED: 2.4, Pace.NORMAL: 1.6, Pace.FAST: 0.8}


def open_record(app: App, path: str | Path) -> None:
    """Review a record's file, or say why it cannot be read."""
    try:
        record = read_record(path)
    except InputError as error:
        refuse_record(app, f"{error}.")
    else:
        app.push(ReviewScene(app, record))


def refuse_record(app: App, reason: str) -> None:
    app.push(ConfirmScene(app, words.CANNOT_SHOW(), reason, [Answer(words.OK())]))


class ReviewScene(Scene):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        # The record is not kept: all that is drawn comes from the timeline.
        self._timeline = timeline = timeline_of(record)
        self._helped = record.helped
        self._faces = parts.faces_of(timeline.table.seats)
        self._chart = GameChart(timeline, self._faces)
        self._remarks = Remarks(timeline)
        self._decisions = highlights.key_decisions(timeline)
        self._jumps = (
            ("bluff", words.BEST_BLUFF, "mask", highlights.best_bluff(timeline)),
            ("call", words.WORST_CALL, "warning", highlights.worst_call(timeline)),
            ("turn", words.TURNING_POINT, "bolt", highlights.turning_point(timeline)),
        )
        self._last = len(timeline.moments) - 1
        self.index = 0
        # Seconds until the next moment, while playing by itself.
        self._playing: float | None = None
        # Which of this moment's decisions the coach is talking about.
        self._pupil = 0

    def update(self, seconds: float) -> bool:
        if self._playing is None:
            return False
        self._playing -= seconds
        if self._playing > 0:
            return False
        self._seek(self.index + 1)
        if self.index < self._last:
            self._playing = _MOMENT_SECONDS[self.app.settings.pace]
        return True

    def on_command(self, command: Command) -> None:
        """The shoulder buttons step, wherever the focus is."""
        if by := {Command.SELECT_DUE: -1, Command.MANNER: 1}.get(command):
            self._seek(self.index + by)

    def intercept(self, command: Command | None) -> bool:
        if command in (Command.SELECT, Command.CONFIRM) and self.controls.focus == CHART:
            self._toggle_playing()
            return True
        return False

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.TITLE(), self.app.pop)
        taken = max(260, 90 + ui.text_width(words.TITLE(), Size.TITLE, Face.DISPLAY))
        self._draw_jumps(ui, Box(body.x + taken, body.y - 72, body.w - taken, 52))
        self._draw_transport(ui, cut_bottom(body, 196, 12))
        side = cut_right(body, 420, 12)
        moment = self._timeline.moments[self.index]
        draw_hands(ui, body, self._timeline, moment, self._faces)
        draw_moment(ui, cut_top(side, 236, 12), self._timeline, self.index, self._faces)
        self._draw_coach(ui, side)

    def _draw_jumps(self, ui: GameFrame, box: Box) -> None:
        following = next((at for at in self._decisions if at > self.index), None)
        if following is None and self._decisions:
            following = self._decisions[0]
        jumps = (*self._jumps, ("decision", words.NEXT_DECISION, "cap", following))
        for (name, label, icon, at), cell in zip(jumps, columns(box, 4), strict=True):
            here = at == self.index and name != "decision"
            button(
                ui,
                f"jump.{name}",
                cell,
                label(),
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
            ("first", "first", words.THE_DEAL(), partial(self._seek, 0), behind),
            ("previous", "left", words.STEP_BACK(), partial(self._seek, self.index - 1), behind),
            (
                "play",
                "pause" if playing else "play",
                words.PAUSE() if playing else words.PLAY(),
                self._toggle_playing,
                self._last > 0,
            ),
            ("next", "right", words.STEP_ON(), partial(self._seek, self.index + 1), ahead),
            ("last", "last", words.THE_END(), partial(self._seek, self._last), ahead),
        )
        where = position(self.index, self._last)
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
        decisions = self._timeline.moments[self.index].decisions
        decision = decisions[self._pupil % len(decisions)] if decisions else None
        players = self._timeline.table.seats
        title = words.COACH()
        if len(decisions) > 1:
            other = box_at(cut_right(top, 34, 6).center, 34, 34)
            icon_button(ui, "pupil", other, "right", self._next_pupil, tip=words.NEXT_PUPIL())
        if decision and sum(player.is_human for player in players) > 1:
            ui.head(self._faces[decision.seat], cut_right(top, 32, 6).center, 32)
            title = words.COACHING(name=short_name(players[decision.seat].name))
        elif self._helped:
            mark = cut_right(top, parts.badge_width(ui, HELPED()), 6)
            parts.badge(ui, "hint", HELPED(), inset(mark, 0, 2), palette.SKY)
        ui.icon("cap", cut_left(top, 26, 8).center, 26, palette.GOLD)
        heading(ui, title, top)
        if decision and self.controls.pressed != CHART:
            remark = self._remarks.on(self.index, decision)
            draw_remark(ui, box, remark, cast_of(players, decision.seat))
        else:
            fitted_paragraph(ui, self._coach_says(), box, Size.SMALL, palette.MUTED, down=0.3)

    def _coach_says(self) -> str:
        if not self._timeline.finished:
            return words.COACH_WAITS()
        if not any(player.is_human for player in self._timeline.table.seats):
            return words.NOBODY_TO_COACH()
        dragging = self.controls.pressed == CHART
        return words.LET_GO_OF_CHART() if dragging else words.ABOUT_THE_COACH()

    def _seek(self, index: int) -> None:
        self.index, self._playing, self._pupil = max(0, min(self._last, index)), None, 0

    def _toggle_playing(self) -> None:
        if self._playing is not None:
            self._playing = None
        elif self._last:
            self._seek(self.index + 1 if self.index < self._last else 0)
            self._playing = (
                _MOMENT_SECONDS[self.app.settings.pace] if self.index < self._last else None
            )

    def _next_pupil(self) -> None:
        self._pupil += 1
