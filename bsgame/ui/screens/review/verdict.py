"""The coach's verdict: five moments at most, each a way into the review."""

from collections.abc import Callable, Sequence
from functools import partial

from bsgame.model.advice import Compared
from bsgame.review.timeline import Timeline
from bsgame.review.verdict import MOST_MISTAKES, Verdict, verdict_of
from bsgame.text import coach, result, signs
from bsgame.text import verdict as words
from bsgame.text.joining import facts
from bsgame.text.names import Who, cast_of, short_name
from bsgame.text.review import THINKING
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.entries import Line, cut_entry, title_line
from bsgame.ui.screens.review.moment import draw_actor
from bsgame.ui.screens.review.pupils import Pupils
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    button,
    cut_paragraph,
    dialog,
    fitted_paragraph,
    heading,
    scrolling,
    stepper,
    tile,
)
from bsgame.ui.toolkit.widgets.charts import bar

_GAP = 10


class VerdictScene(Scene):
    """It lies over the review, and closes before `on_moment` is given the one that was chosen."""

    overlay = True
    works_unwatched = True

    def __init__(
        self, app: App, timeline: Timeline, pupils: Pupils, on_moment: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._timeline, self._pupils, self._on_moment = timeline, pupils, on_moment
        self._faces = parts.faces_of(timeline.table.seats)
        self._verdicts: dict[int, Verdict] = {}
        self._shown_at = app.now

    @property
    def _cast(self) -> Sequence[Who]:
        return cast_of(self._timeline.table.seats, self._pupils.seat)

    def update(self, seconds: float) -> bool:
        if busy := self._pupils.work():
            self._shown_at = self.app.now
        return busy

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 1160, 720, words.TITLE(), self.app.pop)
        pupils, players = self._pupils, self._timeline.table.seats
        if len(pupils.seats) > 1:
            names = {seat: short_name(players[seat].name) for seat in pupils.seats}
            corner = Box(body.right - 400, body.y - 62, 340, 46)
            corner = cut_top(body, 40, 10) if ui.compact else corner
            stepper(ui, "pupil", corner, names, pupils.seat, self._choose, label=words.PUPIL())
        self._draw_foot(ui, cut_bottom(body, 46, 10) if ui.compact else cut_bottom(body, 56, 16))
        if not pupils.remarks.done:
            middle = box_at(body.center, 460, 70)
            ui.text(THINKING(), cut_top(middle, 40, 14), Size.LABEL, palette.MUTED, align="centre")
            bar(ui, middle, pupils.remarks.share, palette.GOLD)
            ui.redraw_in()
            return
        if pupils.seat not in self._verdicts:
            self._verdicts[pupils.seat] = verdict_of(pupils.remarks)
        if ui.compact:
            with scrolling(ui, "page", body) as content:
                self._cut_compact(ui, content, self._verdicts[pupils.seat])
        else:
            self._draw_columns(ui, body, self._verdicts[pupils.seat])

    def _draw_columns(self, ui: GameFrame, body: Box, verdict: Verdict) -> None:
        right = cut_right(body, 470, 24)
        heading(ui, words.COSTLIEST(), cut_top(body, 26, 6))
        cells = rows(body, MOST_MISTAKES, _GAP)
        for number, (index, cell) in enumerate(zip(verdict.costliest, cells, strict=False)):
            self._draw_decision(ui, f"mistake.{number}", cell, index)
        if spare := cells[len(verdict.costliest) :]:
            nothing = words.NO_MORE_MISTAKES if verdict.costliest else words.NO_MISTAKES
            _draw_nothing(ui, spare[0].union(spare[-1]), nothing())
        heading(ui, words.BEST(), cut_top(right, 26, 6))
        if verdict.best is None:
            _draw_nothing(ui, cut_top(right, cells[0].h, _GAP), words.NO_BEST())
        else:
            self._draw_decision(ui, "best", cut_top(right, cells[0].h, _GAP), verdict.best)
        heading(ui, words.MISSED_LIE(), cut_top(right, 26, 6))
        if verdict.missed_lie is None:
            _draw_nothing(ui, right, words.NO_MISSED_LIE())
        else:
            self._draw_lie(ui, right, verdict.missed_lie)

    def _cut_compact(self, ui: GameFrame, box: Box, verdict: Verdict) -> None:
        def cut_nothing(why: str) -> None:
            cut_paragraph(ui, why, box, Size.SMALL, palette.MUTED)

        heading(ui, words.COSTLIEST(), cut_top(box, 26, 4))
        for number, index in enumerate(verdict.costliest):
            self._cut_decision(ui, f"mistake.{number}", box, index)
        if not verdict.costliest:
            cut_nothing(words.NO_MISTAKES())
        heading(ui, words.BEST(), cut_top(box, 26, 4))
        if verdict.best is None:
            cut_nothing(words.NO_BEST())
        else:
            self._cut_decision(ui, "best", box, verdict.best)
        heading(ui, words.MISSED_LIE(), cut_top(box, 26, 4))
        if verdict.missed_lie is None:
            cut_nothing(words.NO_MISSED_LIE())
        else:
            self._cut_lie(ui, box, verdict.missed_lie)
        cut_paragraph(ui, self._spotted(), box, Size.SMALL, face=Face.BOLD)
        cut_paragraph(ui, words.ABOUT(), box, Size.CAPTION, palette.MUTED)

    def _draw_foot(self, ui: GameFrame, box: Box) -> None:
        whole, watch = box if ui.compact else cut_right(box, 340, 24), partial(self._open, 0)
        button(ui, "watch", whole, words.WHOLE_GAME(), watch, icon="play", default=True)
        if not ui.compact:
            if said := self._spotted():
                ui.text(said, cut_top(box, 28), Size.SMALL, face=Face.BOLD)
            fitted_paragraph(ui, words.ABOUT(), box, Size.CAPTION, palette.MUTED, down=0.5)

    def _spotted(self) -> str:
        who, tells = self._cast[self._pupils.seat], self._timeline.table.options.tells
        return result.spotted(self._pupils.spotting, who) if tells else ""

    def _tile(self, ui: GameFrame, name: str, index: int, said: Sequence[str], box: Box) -> None:
        tile(ui, name, box, partial(self._open, index), label=said[0], value=facts(*said[1:]))

    def _decision(self, index: int) -> tuple[str, str, str, str]:
        """What was done, how it is judged, what it cost, and why."""
        moment, remark = self._timeline.moments[index], self._pupils.remarks.made[index]
        made = remark.outcome
        assert isinstance(made, Compared)
        # The coach's reason is for its own move, which a good one need not have been.
        reason = coach.reason(remark.advice, self._cast) if made.cost or made.agreed else ""
        deed = words.deed(remark, moment.claim, self._cast)
        cost = coach.cost(made) if made.cost else ""
        return deed, words.judgement(remark, moment.lie), cost, reason

    def _lie(self, index: int) -> tuple[str, str]:
        moment, stakes = self._timeline.moments[index], self._pupils.remarks.made[index].stakes
        assert moment.claim is not None and stakes is not None
        return words.lied(moment.claim, self._cast), words.worth_seeing(stakes)

    def _cut_decision(self, ui: GameFrame, name: str, box: Box, index: int) -> None:
        deed, judgement, cost, reason = said = self._decision(index)
        lines = [
            title_line(deed),
            Line(judgement, colour=palette.GOLD if cost else palette.MINT, face=Face.BOLD),
            Line(cost, colour=palette.CORAL, icon="down"),
            Line(reason, colour=palette.MUTED),
        ]
        cut_entry(ui, box, lines, 0, partial(self._tile, ui, name, index, said))

    def _cut_lie(self, ui: GameFrame, box: Box, index: int) -> None:
        moment, (lied, worth) = self._timeline.moments[index], self._lie(index)
        assert moment.claim is not None
        shown = "" if moment.signs is None else signs.listed(moment.signs)
        lines = [
            title_line(lied),
            Line(shown, colour=palette.SKY),
            Line(worth, colour=palette.MUTED),
        ]
        bust = cut_entry(ui, box, lines, 130, partial(self._tile, ui, "lie", index, (lied, worth)))
        draw_actor(ui, bust, moment, self._faces[moment.claim.seat], ui.now - self._shown_at)

    def _draw_decision(self, ui: GameFrame, name: str, box: Box, index: int) -> None:
        moment = self._timeline.moments[index]
        deed, judgement, cost, reason = said = self._decision(index)
        self._tile(ui, name, index, said, box)
        box = inset(box, 16, 12)
        ui.icon("right", cut_right(box, 18, 8).center, 18, palette.MUTED)
        top = cut_top(box, 42, 4)
        if moment.actor is not None:
            ui.head(self._faces[moment.actor], cut_left(top, 42, 10).center, 42)
        if cost:
            mark = cut_right(top, parts.badge_width(ui, cost), 8)
            parts.badge(ui, "down", cost, inset(mark, 0, 6), palette.CORAL)
        fitted_paragraph(ui, deed, top, Size.BODY, face=Face.BOLD, down=0.5)
        ink = palette.GOLD if cost else palette.MINT
        fitted_paragraph(ui, judgement, cut_top(box, 34), Size.SMALL, ink, face=Face.BOLD, down=0.5)
        fitted_paragraph(ui, reason, box, Size.SMALL, palette.MUTED)

    def _draw_lie(self, ui: GameFrame, box: Box, index: int) -> None:
        moment, (lied, worth) = self._timeline.moments[index], self._lie(index)
        assert moment.claim is not None
        self._tile(ui, "lie", index, (lied, worth), box)
        box = inset(box, 16, 14)
        ui.icon("right", cut_right(box, 18, 8).center, 18, palette.MUTED)
        fitted_paragraph(ui, worth, cut_bottom(box, 52, 12), Size.SMALL, palette.MUTED, down=0.5)
        bust = cut_left(box, box.h, 14)
        draw_actor(ui, bust, moment, self._faces[moment.claim.seat], ui.now - self._shown_at)
        ui.panel(box_at(bust.midbottom, bust.w, 6), palette.GOLD, radius=3)
        if moment.signs:
            doubt = cut_bottom(box, 26)
            fitted_paragraph(ui, words.TELL_OR_NOT(), doubt, Size.CAPTION, palette.MUTED, down=0.5)
        if moment.signs is not None:
            names = [signs.NAMES[sign]() for sign in moment.signs] or [signs.listed(())]
            lines = cut_bottom(box, min(84, 24 * len(names)))
            for name, line in zip(names, rows(lines, len(names), 0), strict=True):
                fitted_paragraph(ui, name, line, Size.SMALL, palette.SKY, down=0.5)
        fitted_paragraph(ui, lied, box, Size.BODY, face=Face.BOLD, down=0.5)

    def _choose(self, seat: int) -> None:
        self._pupils.choose(seat)
        self._shown_at = self.app.now

    def _open(self, index: int) -> None:
        self.app.pop()
        self._on_moment(index)


def _draw_nothing(ui: GameFrame, box: Box, why: str) -> None:
    ui.panel(box, palette.NIGHT, radius=13, alpha=0.5)
    fitted_paragraph(ui, why, inset(box, 24), Size.BODY, palette.MUTED, align="centre", down=0.5)
