"""A game watched again: with the cards open if it is finished, and a coach."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bsgame.core import InputError
from bsgame.match.practice import practice_from, rewound
from bsgame.model.record import Record
from bsgame.model.settings import Pace
from bsgame.review import highlights
from bsgame.review.timeline import timeline_of
from bsgame.storage.record_file import read_record
from bsgame.text import review as words
from bsgame.text.names import cast_of, short_name
from bsgame.text.table import CANNOT_START
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene, explain
from bsgame.ui.screens.review.chart import CHART, GameChart, position
from bsgame.ui.screens.review.hands import compact_height, draw_hands
from bsgame.ui.screens.review.moment import draw_moment, draw_remark
from bsgame.ui.screens.review.pupils import Pupils
from bsgame.ui.screens.review.verdict import VerdictScene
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
    cut_cells,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    beside_title,
    button,
    fitted_paragraph,
    heading,
    icon_button,
    page,
    scrolling,
)
from bsgame.ui.toolkit.widgets.buttons import Press

_MOMENT_SECONDS = {Pace.RELAXED: 2.4, Pace.NORMAL: 1.6, Pace.FAST: 0.8}

# A name, a label, an icon, what it does, and whether it can be pressed.
_Key = tuple[str, str, str, Press, bool]

SitDown = Callable[[App, Record], object]
"""Opens a table at a record's position. The table leads here, so it cannot be imported."""


def open_record(app: App, path: str | Path, sit_down: SitDown) -> None:
    """Review a record's file, or say why it cannot be read."""
    try:
        record = read_record(path)
    except InputError as error:
        refuse_record(app, f"{error}.")
    else:
        app.push(ReviewScene(app, record, sit_down))


def open_verdict(app: App, record: Record, sit_down: SitDown) -> None:
    """The review, beginning with the coach's verdict if there is one."""
    app.push(review := ReviewScene(app, record, sit_down))
    review.show_verdict()


def refuse_record(app: App, reason: str) -> None:
    app.push(ConfirmScene(app, words.CANNOT_SHOW(), reason, [Answer(words.OK())]))


class ReviewScene(Scene):
    def __init__(self, app: App, record: Record, sit_down: SitDown) -> None:
        super().__init__(app)
        # The record is only for playing on: all that is drawn comes from the timeline.
        self._record, self._sit_down = record, sit_down
        self._timeline = timeline = timeline_of(record)
        self._faces = parts.faces_of(timeline.table.seats)
        self._chart = GameChart(timeline, self._faces)
        self._best_bluff = highlights.best_bluff(timeline)
        coached = timeline.finished and any(player.is_human for player in timeline.table.seats)
        self._pupils = Pupils(record, timeline) if coached else None
        self._last = len(timeline.moments) - 1
        self.index, self._shown_at = 0, app.now
        # Seconds until the next moment, while playing by itself.
        self._playing: float | None = None

    def show_verdict(self) -> None:
        if self._pupils:
            self._playing = None
            self.app.push(VerdictScene(self.app, self._timeline, self._pupils, self._seek))

    def update(self, seconds: float) -> bool:
        awaited = self._awaits_remark()
        if self._pupils:
            self._pupils.work()
        if self._playing is None:
            return awaited
        self._playing -= seconds
        if self._playing > 0:
            return awaited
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
        if ui.compact:
            self._draw_compact(ui, body)
            return
        taken = max(260, 90 + ui.text_width(words.TITLE(), Size.TITLE, Face.DISPLAY))
        self._draw_header(ui, Box(body.x + taken, body.y - 72, body.w - taken, 52))
        self._draw_transport(ui, cut_bottom(body, 148, 12))
        side = cut_right(body, 440, 12)
        timeline, age = self._timeline, ui.now - self._shown_at
        draw_hands(ui, body, timeline, timeline.moments[self.index], self._faces)
        draw_moment(ui, cut_top(side, 284, 12), timeline, self.index, self._faces, age)
        self._draw_coach(ui, side)

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        """The keys and the chart stay in sight, so that a step can be watched anywhere."""
        header = beside_title(ui, body, 350)
        for name, label, icon, press, usable in self._ways_on():
            icon_button(ui, name, cut_right(header, 44, 6), icon, press, tip=label, enabled=usable)
        ui.text(position(self.index, self._last), header, face=Face.BOLD, align="centre")
        transport = cut_bottom(body, 46, 10)
        self._draw_keys(ui, cut_left(transport, 232, 4))
        self._chart.draw(ui, inset(transport, 0, 2), self.index, self._seek)
        timeline, age = self._timeline, ui.now - self._shown_at
        with scrolling(ui, "page", body) as content:
            moment, coach = cut_cells(content, 2, 440, 274, 8)
            draw_moment(ui, moment, timeline, self.index, self._faces, age)
            self._draw_coach(ui, coach)
            felt = cut_top(content, compact_height(timeline), 8)
            draw_hands(ui, felt, timeline, timeline.moments[self.index], self._faces)
            if marks := self._marks():
                parts.badges(ui, cut_top(content, 32), marks)

    def _ways_on(self) -> Iterator[_Key]:
        """From the right."""
        if pupils := self._pupils:
            still_in = pupils.seat not in self._timeline.moments[max(0, self.index - 1)].places
            yield "play_on", words.PLAY_ON(), "cards", partial(self._play_on, pupils.seat), still_in
            yield "verdict", words.VERDICT(), "cap", self.show_verdict, True
        if self._best_bluff is not None:
            yield "bluff", words.BEST_BLUFF(), "mask", partial(self._seek, self._best_bluff), True

    def _marks(self) -> list[parts.Mark]:
        """There is room for one, and help matters little in practice."""
        return parts.marks(practice=self._record.practice, helped=self._record.helped)[:1]

    def _draw_header(self, ui: GameFrame, box: Box) -> None:
        for name, label, icon, press, usable in self._ways_on():
            place = cut_right(box, 270 if name == "play_on" else 190, 12)
            button(ui, name, place, label, press, icon=icon, enabled=usable)
        parts.badges(ui, box, self._marks())

    def _draw_transport(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
        box = inset(box, 16)
        left = cut_left(box, 232, 8)
        left = box_at(left.center, left.w, 86)
        where = position(self.index, self._last)
        ui.text(where, cut_top(left, 28, 10), Size.BODY, face=Face.BOLD, align="centre")
        self._draw_keys(ui, cut_top(left, 48))
        self._chart.draw(ui, box, self.index, self._seek)

    def _draw_keys(self, ui: GameFrame, box: Box) -> None:
        toggle, sign = (words.PLAY, "play") if self._playing is None else (words.PAUSE, "pause")
        behind, ahead = self.index > 0, self.index < self._last
        keys: tuple[_Key, ...] = (
            ("first", words.THE_DEAL(), "first", partial(self._seek, 0), behind),
            ("previous", words.STEP_BACK(), "left", partial(self._seek, self.index - 1), behind),
            ("play", toggle(), sign, self._toggle_playing, self._last > 0),
            ("next", words.STEP_ON(), "right", partial(self._seek, self.index + 1), ahead),
            ("last", words.THE_END(), "last", partial(self._seek, self._last), ahead),
        )
        for (name, tip, icon, press, usable), cell in zip(keys, columns(box, 5, 4), strict=True):
            key = box_at(cell.center, cell.w, cell.w)
            icon_button(ui, name, key, icon, press, tip=tip, enabled=usable, lit=name == "play")

    def _draw_coach(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.PANEL, radius=18, outline=palette.LINE, line=1)
        box = inset(box, 16, 10)
        top = cut_top(box, 34, 2)
        pupils, players, title = self._pupils, self._timeline.table.seats, words.COACH()
        if pupils and len(pupils.seats) > 1:
            other = box_at(cut_right(top, 34, 6).center, 34, 34)
            icon_button(ui, "pupil", other, "right", pupils.choose_next, tip=words.NEXT_PUPIL())
            ui.head(self._faces[pupils.seat], cut_right(top, 32, 6).center, 32)
            title = words.COACHING(name=short_name(players[pupils.seat].name))
        ui.icon("cap", cut_left(top, 26, 8).center, 26, palette.GOLD)
        heading(ui, title, top)
        if pupils and (remark := pupils.remarks.made.get(self.index)):
            draw_remark(ui, box, remark, cast_of(players, pupils.seat))
        else:
            fitted_paragraph(ui, self._coach_says(), box, Size.SMALL, palette.MUTED, down=0.3)

    def _coach_says(self) -> str:
        if not self._timeline.finished:
            return words.COACH_WAITS()
        if not self._pupils:
            return words.NOBODY_TO_COACH()
        return words.THINKING() if self._awaits_remark() else words.ABOUT_THE_COACH()

    def _awaits_remark(self) -> bool:
        if not (pupils := self._pupils) or self.index in pupils.remarks.made:
            return False
        return self._timeline.moments[self.index].decision_of(pupils.seat) is not None

    def _play_on(self, seat: int) -> None:
        actions = self._timeline.actions_before_choice(self.index, seat)
        try:
            practice = practice_from(rewound(self._record, actions))
        except InputError as error:
            explain(self.app, CANNOT_START(), error)
        else:
            self._sit_down(self.app, practice)

    def _seek(self, index: int) -> None:
        self.index, self._playing = max(0, min(self._last, index)), None
        self._shown_at = self.app.now

    def _toggle_playing(self) -> None:
        if self._playing is not None:
            self._playing = None
        elif self._last:
            self._seek(self.index + 1 if self.index < self._last else 0)
            self._playing = (
                _MOMENT_SECONDS[self.app.settings.pace] if self.index < self._last else None
            )
