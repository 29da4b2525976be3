"""The end of a game: the winner, the places, the best bluffs and the lies spotted."""

from collections.abc import Callable, Mapping
from random import Random

from bsgame.model.ending import ending_of
from bsgame.model.ladder import ladder
from bsgame.model.night import Visit
from bsgame.model.outing import Kind
from bsgame.model.record import Record
from bsgame.model.spotting import best_read, spotting
from bsgame.model.table import lone_human
from bsgame.review.timeline import timeline_of
from bsgame.text import result as words
from bsgame.text.events import WINS
from bsgame.text.history import PRACTICE
from bsgame.text.names import cast_of
from bsgame.ui import art
from bsgame.ui.art.faces import losing_mood
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.result.confetti import confetti, sunburst
from bsgame.ui.screens.result.places import Places
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_out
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
from bsgame.ui.toolkit.widgets import Style, button, fitted_paragraph

_WIDTH, _HERO_WIDTH = 1160, 390
_RISE_SECONDS = 0.45
# The key that skips the last animation is also the one that asks for a rematch.
_REMATCH_GUARD = 1.0
# At a shared screen only the sharpest are listed. Everyone's own line is in their verdict.
_MOST_SPOTTERS = 3
_SPOTTER_HEIGHT = 38


class ResultScene(Scene):
    """Plays the winning or losing sound as it opens. Rematch closes it before `on_rematch`."""

    overlay = True

    def __init__(
        self,
        app: App,
        record: Record,
        on_rematch: Callable[[], object],
        on_climb: Callable[[], object],
        on_review: Callable[[], object],
        last_words: Mapping[int, str] = {},
        on_same_deal: Callable[[], object] | None = None,
        on_next: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._record, self._on_rematch, self._on_climb = record, on_rematch, on_climb
        self._on_review, self._on_same_deal = on_review, on_same_deal
        self._on_next = on_next
        self._players = record.table.seats
        self._faces = parts.faces_of(self._players)
        self._timeline = timeline = timeline_of(record)
        self._places = Places(timeline, self._faces)
        people = [seat for seat, player in enumerate(self._players) if player.is_human]
        tallies = [(seat, spotting(record, seat)) for seat in people if record.table.options.tells]
        self._spotters = sorted(tallies, key=lambda each: -each[1].score)[:_MOST_SPOTTERS]
        self._best_read = best_read(record) if people[1:] else None
        at_night = record.leg and record.leg.kind is Kind.NIGHT
        self._visit = Visit(ending) if at_night and (ending := ending_of(record)) else None
        self._opened = app.now
        winner = None if timeline.winner is None else self._players[timeline.winner]
        self._human_won = winner is not None and winner.is_human
        self._climbed = self._human_won and record.table.ladder is not None
        self._last_words = last_words
        app.play(Sound.WIN if self._human_won else Sound.LOSE)

    def on_command(self, command: Command) -> None:
        """Back belongs to the Menu button, and never uncovers the dead table."""

    def draw(self, ui: GameFrame) -> None:
        seats = len(self._players)
        strip = _SPOTTER_HEIGHT * (len(self._spotters) + bool(self._best_read))
        card = box_at(ui.bounds.center, _WIDTH, min(770, max(650, 190 + 54 * seats) + strip))
        ui.glow(card, radius=24, blur=28)
        ui.panel(card, palette.PANEL, radius=24, outline=palette.GOLD)
        body = inset(card, 28)
        self._draw_buttons(ui, cut_bottom(body, 62, 16))
        hero = cut_left(body, _HERO_WIDTH, 28)
        age = float("inf") if ui.settings.reduced_motion else ui.now - self._opened
        self._draw_hero(ui, hero, age)
        if self._spotters:
            self._draw_spotters(ui, cut_bottom(body, strip + 12, 10))
        self._places.draw(ui, body)
        if self._timeline.winner is not None:
            confetti(ui, (hero.centerx, hero.y + 250), age)

    def _draw_hero(self, ui: GameFrame, box: Box, age: float) -> None:
        ui.panel(box, palette.NIGHT, radius=18)
        notes, winner = self._notes(), self._timeline.winner
        loser = next((seat for seat in self._last_words if seat != winner), None)
        height = 470 + 42 * len(notes) + (0 if loser is None else 76)
        box = box_at(box.center, box.w - 32, min(box.h - 20, height))
        for icon, note, colour in reversed(notes):
            row = cut_bottom(box, 34, 8)
            width = min(row.w, parts.badge_width(ui, note))
            parts.badge(ui, icon, note, box_at(row.center, width, row.h), colour)
        if loser is not None:
            self._draw_retort(ui, cut_bottom(box, 72, 4), loser)
        quote, title = cut_bottom(box, 76), cut_bottom(box, 66, 6)
        if winner is None:
            self._draw_standoff(ui, box)
            verdict, said = words.A_DRAW(), words.WHY_DRAWN()
        else:
            self._draw_winner(ui, box, self._faces[winner], age)
            verdict = WINS(cast_of(self._players, lone_human(self._players))[winner])
            said = words.QUOTED(line=self._boast(winner))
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

    def _boast(self, winner: int) -> str:
        boast = Random(len(self._record.actions)).choice(words.HUMAN_BOASTS)
        return self._last_words.get(winner) or boast()

    def _draw_retort(self, ui: GameFrame, box: Box, seat: int) -> None:
        face, said = self._faces[seat], words.QUOTED(line=self._last_words[seat])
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

    def _notes(self) -> list[parts.Mark]:
        notes: list[parts.Mark] = []
        if self._climbed:
            notes.append(("ladder", words.LADDER_WON(), palette.MINT))
        if visit := self._visit:
            points = words.NIGHT_POINTS(place=visit.for_place, reading=visit.for_reading)
            notes.append(("star", points, palette.GOLD))
            if visit.cost_a_life:
                notes.append(("spent", words.LOST_A_LIFE(), palette.CORAL))
        pickup = self._timeline.last_pickup
        if pickup and self._players[pickup.seat].is_human and self._players[2:]:
            notes.append(("cards", words.LAST_CALL_FREE(), palette.MUTED))
        if self._timeline.drawn and self._timeline.places:
            notes.append(("clock", words.REST_DREW(), palette.MUTED))
        if self._record.helped:
            notes.append(("hint", words.HELPED(), palette.SKY))
        if self._record.practice:
            notes.append(("cap", PRACTICE(), palette.LILAC))
        return notes

    def _draw_spotters(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.NIGHT, radius=12)
        box, cast = inset(box, 16, 6), cast_of(self._players, lone_human(self._players))
        if read := self._best_read:
            row, names = (
                cut_top(box, _SPOTTER_HEIGHT),
                (cast[read.reader].name, cast[read.claimant].name),
            )
            ui.icon("star", cut_left(row, 24, 10).center, 24, palette.GOLD)
            said = words.BEST_READ(
                read.tally.lies, name=names[0], other=names[1], spotted=read.tally.spotted
            )
            fitted_paragraph(ui, said, row, Size.SMALL, palette.GOLD, face=Face.BOLD, down=0.5)
        for seat, tally in self._spotters:
            row = cut_top(box, _SPOTTER_HEIGHT)
            ui.icon("eye", cut_left(row, 24, 10).center, 24, palette.SKY)
            if not self._visit:
                score, corner = words.SCORE(points=round(100 * tally.score)), cut_right(row, 140, 8)
                ui.text(score, corner, Size.SMALL, palette.SKY, face=Face.BOLD, align="right")
            said = words.spotted(tally, cast[seat])
            fitted_paragraph(ui, said, row, Size.SMALL, face=Face.BOLD, down=0.5)

    def _draw_buttons(self, ui: GameFrame, box: Box) -> None:
        rematch, *again, review, menu = columns(box, 4 if self._on_same_deal else 3)
        press: Callable[[], object]
        name, label, icon, press = "rematch", words.REMATCH(), "cards", self._rematch
        if self._on_next:
            name, label, icon, press = "next", words.CARRY_ON(), "play", self._on_next
        elif self._climbed:
            name, label, icon, press = "ladder", words.NEXT_TABLE(), "ladder", self._climb
            if self._record.table.ladder == ladder()[-1].id:
                label, icon = words.THE_CUP(), "trophy"
        button(
            ui,
            name,
            rematch,
            label,
            press,
            style=Style.PRIMARY,
            icon=icon,
            default=True,
            guard=_REMATCH_GUARD,
        )
        if self._on_same_deal:
            button(ui, "same_deal", again[0], words.SAME_DEAL(), self._on_same_deal, icon="first")
        button(ui, "review", review, words.REVIEW(), self._on_review, icon="eye")
        button(ui, "menu", menu, words.MENU(), self.app.home, command=Command.BACK)

    def _rematch(self) -> None:
        self.app.pop()
        self._on_rematch()

    def _climb(self) -> None:
        self.app.home()
        self._on_climb()


def _title_size(ui: GameFrame, title: str, room: float) -> float:
    fitting = int(Size.HERO * room / ui.text_width(title, Size.HERO, Face.DISPLAY))
    return clamp(fitting, Size.BODY, Size.HERO)
