"""The winner, their last word, and what else there is to say of the game."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from bsgame.model.record import Record
from bsgame.model.table import lone_human
from bsgame.review.timeline import Timeline
from bsgame.text import result as words
from bsgame.text.events import WINS
from bsgame.text.names import cast_of, full_name
from bsgame.ui import art
from bsgame.ui.art.faces import losing_mood
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.entries import Line, cut_entry
from bsgame.ui.screens.result.confetti import sunburst
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_out
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    cut_bottom,
    cut_left,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    fitted_paragraph,
)

_RISE_SECONDS = 0.45


class Hero:
    def __init__(self, record: Record, timeline: Timeline, last_words: Mapping[int, str]) -> None:
        self._timeline, self._last_words = timeline, last_words
        self._faces = parts.faces_of(record.table.seats)
        self._boast = Random(len(record.actions)).choice(words.HUMAN_BOASTS)
        self._loser = next((seat for seat in last_words if seat != timeline.winner), None)

    def draw(self, ui: GameFrame, box: Box, notes: Sequence[parts.Mark], age: float) -> None:
        ui.panel(box, palette.NIGHT, radius=18)
        winner, loser = self._timeline.winner, self._loser
        height = 470 + 42 * len(notes) + (0 if loser is None else 76)
        box = box_at(box.center, box.w - 32, min(box.h - 20, height))
        for icon, note, colour in reversed(notes):
            row = cut_bottom(box, 34, 8)
            width = min(row.w, parts.badge_width(ui, note))
            parts.badge(ui, icon, note, box_at(row.center, width, row.h), colour)
        retort = box if loser is None else cut_bottom(box, 72, 4)
        quote, title = cut_bottom(box, 76), cut_bottom(box, 66, 6)
        if winner is None:
            self._draw_standoff(ui, box)
        else:
            self._draw_winner(ui, box, self._faces[winner], age)
        verdict, said = self._verdict()
        ui.panel(box_at(box.midbottom, box.w - 30, 8), palette.GOLD, radius=4)
        fitted_paragraph(
            ui,
            verdict,
            title,
            _title_size(ui, verdict, title.w),
            palette.GOLD,
            face=Face.DISPLAY,
            align="centre",
            down=0.5,
        )
        fitted_paragraph(ui, said, quote, Size.LABEL, face=Face.ITALIC, align="centre", down=0.2)
        if loser is not None:
            self._draw_retort(ui, retort, loser)

    def cut_compact(self, ui: GameFrame, box: Box, notes: Sequence[parts.Mark]) -> None:
        (verdict, said), winner = self._verdict(), self._timeline.winner
        lines = [
            Line(verdict, Size.TITLE, palette.GOLD, Face.DISPLAY),
            Line(said, Size.SMALL, face=Face.ITALIC),
            *(Line(note, Size.SMALL, colour, Face.BOLD, icon) for icon, note, colour in notes),
        ]
        bust = cut_entry(ui, box, lines, 120, partial(ui.panel, fill=palette.NIGHT))
        mood = art.Mood.CONFUSED if winner is None else art.Mood.HAPPY
        ui.head(self._faces[winner or 0], bust.center, bust.w, mood)

    def cut_retort(self, ui: GameFrame, box: Box) -> None:
        if (seat := self._loser) is not None:
            face, said = self._faces[seat], self._retort(ui, box, seat)
            head = cut_entry(ui, box, [Line(said, colour=palette.MUTED, face=Face.ITALIC)], 48)
            ui.head(face, head.center, head.w, losing_mood(face))

    def _verdict(self) -> tuple[str, str]:
        """With what is said of it."""
        winner, players = self._timeline.winner, self._timeline.table.seats
        if winner is None:
            return words.A_DRAW(), words.WHY_DRAWN()
        said = words.QUOTED(line=self._last_words.get(winner) or self._boast())
        return WINS(cast_of(players, lone_human(players))[winner]), said

    def _retort(self, ui: GameFrame, box: Box, seat: int) -> str:
        """Only a face shows who says it, so a screen reader gets the name first."""
        ui.describe(full_name(self._timeline.table.seats[seat].name), box)
        return words.QUOTED(line=self._last_words[seat])

    def _draw_retort(self, ui: GameFrame, box: Box, seat: int) -> None:
        face, said = self._faces[seat], self._retort(ui, box, seat)
        ui.panel(box, palette.PANEL, radius=14)
        box = inset(box, 10, 6)
        ui.head(face, cut_left(box, 56, 10).center, 56, losing_mood(face))
        fitted_paragraph(ui, said, box, Size.SMALL, palette.MUTED, face=Face.ITALIC, down=0.5)

    def _draw_winner(self, ui: GameFrame, box: Box, face: str, age: float) -> None:
        side = min(280, box.h - 10)
        bust = Box(box.centerx - side / 2, box.bottom - side, side, side)
        if age < _RISE_SECONDS:
            ui.redraw_in()
        with ui.clipped(box.inflate(30, 0)):
            ui.put(ui.picture(sunburst, ui.px(box.w + 30), palette.GOLD), bust.move(0, 24).center)
            sunk = side * 0.6 * (1 - ease_out(age / _RISE_SECONDS))
            ui.portrait(face, bust.move(0, sunk), art.Mood.HAPPY)

    def _draw_standoff(self, ui: GameFrame, box: Box) -> None:
        for face, side in zip(self._faces, (-1, 1), strict=False):
            bust = Box(box.centerx + side * 84 - 95, box.bottom - 190, 190, 190)
            ui.portrait(face, bust, art.Mood.CONFUSED, (-side, 0))


def _title_size(ui: GameFrame, title: str, room: float) -> float:
    fitting = int(Size.HERO * room / ui.text_width(title, Size.HERO, Face.DISPLAY))
    return clamp(fitting, Size.BODY, Size.HERO)
