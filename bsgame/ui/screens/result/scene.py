"""The end of a game: the winner, the places, the best bluffs and the lies spotted."""

from collections.abc import Callable, Iterator, Mapping

from bsgame.model.ending import ending_of
from bsgame.model.ladder import ladder
from bsgame.model.night import Visit
from bsgame.model.outing import Kind
from bsgame.model.record import Record
from bsgame.model.spotting import best_read, spotting
from bsgame.model.table import lone_human
from bsgame.review.timeline import timeline_of
from bsgame.text import result as words
from bsgame.text.history import PRACTICE
from bsgame.text.names import cast_of
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.entries import Line, cut_entry
from bsgame.ui.screens.result.confetti import confetti
from bsgame.ui.screens.result.hero import Hero
from bsgame.ui.screens.result.places import Places
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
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
from bsgame.ui.toolkit.widgets import (
    Style,
    button,
    fitted_paragraph,
    scrolling,
)

_WIDTH, _HERO_WIDTH = 1160, 390
# The key that skips the last animation is also the one that asks for a rematch.
_REMATCH_GUARD = 1.0
# At a shared screen only the sharpest are listed. Everyone's own line is in their verdict.
_MOST_SPOTTERS = 3
_SPOTTER_HEIGHT, _COMPACT_PLACE = 38, 68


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
        self._cast = cast_of(self._players, lone_human(self._players))
        self._timeline = timeline = timeline_of(record)
        self._places = Places(timeline, parts.faces_of(self._players))
        self._hero = Hero(record, timeline, last_words)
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
        app.play(Sound.WIN if self._human_won else Sound.LOSE)

    def on_command(self, command: Command) -> None:
        """Back belongs to the Menu button, and never uncovers the dead table."""

    def draw(self, ui: GameFrame) -> None:
        seats = len(self._players)
        strip = _SPOTTER_HEIGHT * (len(self._spotters) + bool(self._best_read))
        card = box_at(ui.bounds.center, _WIDTH, min(770, max(650, 190 + 54 * seats) + strip))
        card = card.clip(inset(ui.stage, 6))
        ui.glow(card, radius=24, blur=28)
        ui.panel(card, palette.PANEL, radius=24, outline=palette.GOLD)
        age = float("inf") if ui.settings.reduced_motion else ui.now - self._opened
        if ui.compact:
            self._draw_compact(ui, inset(card, 14))
            return
        body = inset(card, 28)
        self._draw_buttons(ui, cut_bottom(body, 62, 16))
        hero = cut_left(body, _HERO_WIDTH, 28)
        self._hero.draw(ui, hero, self._notes(), age)
        if self._spotters:
            self._draw_spotters(ui, cut_bottom(body, strip + 12, 10))
        self._places.draw(ui, body)
        if self._timeline.winner is not None:
            confetti(ui, (hero.centerx, hero.y + 250), age)

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        self._draw_buttons(ui, cut_bottom(body, 48, 10))
        with scrolling(ui, "page", body) as content:
            self._hero.cut_compact(ui, content, self._notes())
            self._places.draw(ui, cut_top(content, 27 + _COMPACT_PLACE * len(self._players), 8))
            if read := self._who_read_best():
                cut_entry(ui, content, [Line(read, colour=palette.GOLD, icon="star")])
            for said, score in self._lies_spotted():
                cut_entry(ui, content, [Line(said), Line(score, colour=palette.SKY)])
            self._hero.cut_retort(ui, content)
            self._draw_same_deal(ui, cut_top(content, 48 if self._on_same_deal else 0))

    def _notes(self) -> list[parts.Mark]:
        notes: list[parts.Mark] = []
        if self._climbed:
            notes.append(("ladder", words.LADDER_WON(), palette.MINT))
        if visit := self._visit:
            points = words.NIGHT_POINTS(place=visit.for_place, reading=visit.for_reading)
            notes.append(("star", points, palette.GOLD))
            if visit.cost_a_life:
                notes.append(("spent", words.LOST_A_LIFE(), palette.CORAL))
        if self._places.has_level_hands():
            notes.append(("cards", words.LEVEL_HANDS(), palette.MUTED))
        if self._timeline.last_pickup and self._players[2:]:
            notes.append(("cards", words.LAST_CALL_FREE(), palette.MUTED))
        if self._timeline.drawn and self._timeline.places:
            notes.append(("clock", words.REST_DREW(), palette.MUTED))
        if self._record.helped:
            notes.append(("hint", words.HELPED(), palette.SKY))
        if self._record.practice:
            notes.append(("cap", PRACTICE(), palette.LILAC))
        return notes

    def _who_read_best(self) -> str:
        if not (read := self._best_read):
            return ""
        name, other = self._cast[read.reader].name, self._cast[read.claimant].name
        return words.BEST_READ(read.tally.lies, name=name, other=other, spotted=read.tally.spotted)

    def _lies_spotted(self) -> Iterator[tuple[str, str]]:
        """Each with its score, unless a night's points stand for that."""
        for seat, tally in self._spotters:
            score = "" if self._visit else words.SCORE(points=round(100 * tally.score))
            yield words.spotted(tally, self._cast[seat]), score

    def _draw_spotters(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.NIGHT, radius=12)
        box = inset(box, 16, 6)
        if read := self._who_read_best():
            row = cut_top(box, _SPOTTER_HEIGHT)
            ui.icon("star", cut_left(row, 24, 10).center, 24, palette.GOLD)
            fitted_paragraph(ui, read, row, Size.SMALL, palette.GOLD, face=Face.BOLD, down=0.5)
        for said, score in self._lies_spotted():
            row = cut_top(box, _SPOTTER_HEIGHT)
            ui.icon("eye", cut_left(row, 24, 10).center, 24, palette.SKY)
            corner = cut_right(row, 140, 8)
            fitted_paragraph(ui, said, row, Size.SMALL, face=Face.BOLD, down=0.5)
            ui.text(score, corner, Size.SMALL, palette.SKY, face=Face.BOLD, align="right")

    def _draw_same_deal(self, ui: GameFrame, box: Box) -> None:
        if self._on_same_deal:
            button(ui, "same_deal", box, words.SAME_DEAL(), self._on_same_deal, icon="first")

    def _draw_buttons(self, ui: GameFrame, box: Box) -> None:
        has_four = self._on_same_deal and not ui.compact
        rematch, *again, review, menu = columns(box, 4 if has_four else 3)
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
        if again:
            self._draw_same_deal(ui, again[0])
        button(ui, "review", review, words.REVIEW(), self._on_review, icon="eye")
        button(ui, "menu", menu, words.MENU(), self.app.home, command=Command.BACK)

    def _rematch(self) -> None:
        self.app.pop()
        self._on_rematch()

    def _climb(self) -> None:
        self.app.home()
        self._on_climb()
