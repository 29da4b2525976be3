"""The moment when a prize is handed over."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf, pi, sin

from bsgame.core.words import all_of
from bsgame.model.ladder import ladder
from bsgame.model.prizes import Kind, Prize
from bsgame.model.table import LONE_NAME, Player
from bsgame.text import prizes as words
from bsgame.text.names import full_name
from bsgame.text.result import QUOTED
from bsgame.ui.art import Mood
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.entries import Line, cut_entry, title_line
from bsgame.ui.screens.common.parts import badge, badge_width
from bsgame.ui.screens.ladder.ending import EndingScene
from bsgame.ui.screens.prizes.pictures import draw_prize
from bsgame.ui.screens.result.confetti import confetti, sunburst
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
    cut_top,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    Style,
    button,
    cut_paragraph,
    fitted_paragraph,
    heading,
    scrolling,
)

_RISE_SECONDS, _HOP_SECONDS = 0.45, 0.3
# The press that left the last screen may come twice.
_GUARD = 0.6
_MOST_NAMED = 3
# How those who are not simply glad give up a keepsake.
_PARTING = {
    "duke": Mood.NERVOUS,
    "velvet": Mood.SUSPICIOUS,
    "sly": Mood.CONFIDENT,
    "minerva": Mood.CHEERFUL,
    "baron": Mood.GLOATING,
    "bandit": Mood.SUSPICIOUS,
}


def show_prizes(
    app: App, winner: Player, prizes: Sequence[Prize], take: Callable[[], object]
) -> None:
    def hand_over() -> None:
        app.push(PrizeScene(app, winner, prizes, take))

    if any(prize.id == ladder()[-1].id for prize in prizes):
        app.push(EndingScene(app, winner, hand_over))
    else:
        hand_over()


class PrizeScene(Scene):
    """One press takes all of `prizes`. The first has the stage."""

    overlay = True

    def __init__(
        self, app: App, winner: Player, prizes: Sequence[Prize], take: Callable[[], object]
    ) -> None:
        super().__init__(app)
        (self._prize, *self._others), self._take, self._opened = prizes, take, app.now
        alone = winner.name == LONE_NAME or len(app.store.people().listed) == 1
        self._title = words.FOR_YOU() if alone else words.FOR_SOMEONE(name=full_name(winner.name))
        app.play(Sound.WIN)

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self._take()

    def draw(self, ui: GameFrame) -> None:
        prize, age = self._prize, inf if ui.settings.reduced_motion else ui.now - self._opened
        card = box_at(ui.bounds.center, 820, 750 if self._others else 620)
        if ui.compact:
            card = box_at(card.center, card.w, 388 if self._others else 330).clip(
                inset(ui.stage, 6)
            )
        ui.glow(card, radius=24, blur=28)
        ui.panel(card, palette.PANEL, radius=24, outline=palette.GOLD)
        if ui.compact:
            self._draw_compact(ui, inset(card, 16))
            return
        body = inset(card, 32, 26)
        title = cut_top(body, 30, 12)
        ui.text(self._title, title, Size.LABEL, face=Face.BOLD, align="centre", may_cut=True)
        stage = cut_top(body, 290, 12)
        self._draw_stage(ui, stage, age)
        name = words.name_of(prize.kind, prize.id)
        ui.text(
            name, cut_top(body, 54), Size.TITLE, palette.GOLD, face=Face.DISPLAY, align="centre"
        )
        self._draw_buttons(ui, cut_bottom(body, 62, 14))
        if self._others:
            self._draw_others(ui, cut_bottom(body, 122, 8))
        how, row = words.how_to_win(prize), cut_top(body, 34, 4)
        badge(ui, "check", how, box_at(row.center, badge_width(ui, how), row.h), palette.MINT)
        said = self._said()
        fitted_paragraph(ui, said, body, Size.LABEL, face=Face.ITALIC, align="centre", down=0.5)
        confetti(ui, stage.move(-160, 40).center, age - _RISE_SECONDS / 2)

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        prize = self._prize
        self._draw_buttons(ui, cut_bottom(body, 48, 10))
        lines = [
            title_line(self._title),
            Line(words.name_of(prize.kind, prize.id), Size.TITLE, palette.GOLD, Face.DISPLAY),
            Line(words.how_to_win(prize), colour=palette.MINT, face=Face.BOLD, icon="check"),
            Line(self._said(), Size.BODY, face=Face.ITALIC),
        ]
        with scrolling(ui, "page", body) as content:
            picture = cut_entry(ui, content, lines, 190, partial(ui.panel, fill=palette.NIGHT))
            draw_prize(ui, prize.kind, prize.id, picture)
            if self._others:
                heading(ui, words.ALSO_WON(), cut_top(content, 24))
                cut_paragraph(ui, self._other_names(), content)

    def _other_names(self) -> str:
        return all_of([words.name_of(prize.kind, prize.id) for prize in self._others])

    def _said(self) -> str:
        if self._prize.kind is Kind.KEEPSAKE:
            return QUOTED(line=words.KEEPSAKES[self._prize.id].line())
        return words.ROOM_IS_YOURS() if self._prize.kind is Kind.ROOM else words.BACK_IS_YOURS()

    def _draw_stage(self, ui: GameFrame, box: Box, age: float) -> None:
        prize = self._prize
        if prize.kind is Kind.ROOM:
            draw_prize(ui, prize.kind, prize.id, box)
            return
        ui.panel(box, palette.NIGHT, radius=18)
        ledge = box_at((box.centerx, box.bottom - 18), 600, 8)
        spot = Box(box.centerx - 105, ledge.y - 209, 210, 210)
        giver = prize.kind is Kind.KEEPSAKE
        spot.x += 140 * giver
        hop = 22 * sin(pi * clamp((age - _RISE_SECONDS * 0.6) / _HOP_SECONDS))
        sunk = spot.h * (1 - ease_out(age / _RISE_SECONDS)) - hop
        with ui.clipped(Box(box.x, box.y, box.w, ledge.y - box.y)):
            ui.put(ui.picture(sunburst, ui.px(460), palette.GOLD), spot.center, clamp(age * 2))
            if giver:
                mood = _PARTING.get(prize.id, Mood.HAPPY)
                ui.portrait(prize.id, Box(ledge.x + 10, ledge.y - 260, 260, 260), mood)
            draw_prize(ui, prize.kind, prize.id, spot.move(0, sunk))
        ui.panel(ledge, palette.GOLD, radius=4)

    def _draw_others(self, ui: GameFrame, box: Box) -> None:
        ui.panel(box, palette.NIGHT, radius=14)
        box, count = inset(box, 14, 8), len(self._others)
        heading(ui, words.ALSO_WON(), cut_top(box, 22))
        ui.describe(self._other_names() if count > _MOST_NAMED else "", box)
        for prize, cell in zip(self._others, columns(box, count, 6), strict=True):
            if count <= _MOST_NAMED:
                name = words.name_of(prize.kind, prize.id)
                ui.text(name, cut_bottom(cell, 22, 2), Size.CAPTION, align="centre")
            picture = box_at(cell.center, min(cell.w, 2 * cell.h), min(cell.size))
            draw_prize(ui, prize.kind, prize.id, picture)

    def _draw_buttons(self, ui: GameFrame, box: Box) -> None:
        first = partial(button, ui, style=Style.PRIMARY, default=True, guard=_GUARD)
        if self._prize.kind is Kind.KEEPSAKE:
            first("take", box_at(box.center, 416, box.h), words.SHELVE(), self._take)
        else:
            use, later = columns(box_at(box.center, 596, box.h), 2)
            first("use", use, words.USE_NOW(), self._use)
            button(ui, "take", later, words.LATER(), self._take, guard=_GUARD)

    def _use(self) -> None:
        self.app.change_settings(**{self._prize.kind.value: self._prize.id})
        self._take()
