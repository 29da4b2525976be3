"""The ladder: set tables, each opened by winning the one before."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bsgame.core.words import all_of
from bsgame.model.ladder import Rung, highest_open, ladder
from bsgame.model.seating import Seating
from bsgame.model.table import Table
from bsgame.text import ladder as words
from bsgame.text.joining import facts
from bsgame.text.levels import level_name
from bsgame.text.names import full_name
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.ladder.ending import EndingScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    abreast,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    Style,
    beside_title,
    button,
    cut_paragraph,
    fitted_paragraph,
    fitted_text,
    heading,
    page,
    tile,
)

_WAITING = (Mood.NEUTRAL, Mood.CONFIDENT, Mood.THINKING)


class LadderScene(Scene):
    def __init__(self, app: App, on_play: Callable[[Table], object]) -> None:
        super().__init__(app)
        self._on_play = on_play
        self._human = app.store.lone_player()
        self._won = app.store.statistics().of(self._human).ladder_won
        self._open = self._shown = highest_open(self._won)
        self.controls.focus = "play"

    def on_command(self, command: Command) -> None:
        if command is Command.RULES:
            self._read_rules()
        else:
            super().on_command(command)

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.TITLE(), self.app.pop)
        rungs = ladder()
        won = sum(rung.id in self._won for rung in rungs)
        score = words.ALL_WON() if won == len(rungs) else words.SCORE(won=won, tables=len(rungs))
        place = beside_title(ui, body, 300 if ui.compact else 400)
        ui.text(score, place, Size.LABEL, palette.GOLD, face=Face.BOLD, align="right")
        if ui.compact:
            self._draw_compact(ui, body)
            return
        steps = cut_left(body, 400, 20)
        decor.board(ui, steps)
        for index, step in enumerate(reversed(rows(inset(steps, 14), len(rungs), 8))):
            self._draw_step(ui, index, rungs[index], step)
        decor.board(ui, body)
        self._draw_table(ui, rungs[self._shown], inset(body, 20))

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        rungs = ladder()
        for index, step in enumerate(columns(cut_top(body, 46, 8), len(rungs), 6)):
            self._draw_tile(ui, index, step)
            self._draw_badge(ui, index, box_at(step.center, 36, 36))
        rung, footer = rungs[self._shown], cut_bottom(body, 48, 8)
        said, state = words.TABLES[rung.id], self._state(self._shown)
        company = all_of([f"{full_name(p.name)} ({level_name(p.level)})" for p in rung.opponents])
        with scrolling_board(ui, body) as content, abreast(content, 2, 370) as (text, picture):
            cut_paragraph(ui, said.name(), text, Size.HEADING, face=Face.DISPLAY, gap=0)
            cut_paragraph(ui, facts(state, company), text, Size.SMALL, face=Face.BOLD)
            heading(ui, words.NEW_HERE(), cut_top(text, 24))
            cut_paragraph(ui, said.new(), text)
            if rung.id not in self._won:
                cut_paragraph(ui, words.ITS_ROOM(), text, Size.SMALL, palette.GOLD)
            self._draw_company(ui, rung, cut_top(picture, max(230, body.h - 110), 8))
            cut_paragraph(ui, said.flavour(), picture, Size.SMALL, palette.MUTED, face=Face.ITALIC)
        self._draw_buttons(ui, rung, footer)

    def _state(self, index: int) -> str:
        if ladder()[index].id in self._won:
            return words.WON()
        return words.LOCKED() if index > self._open else words.NEXT()

    def _draw_tile(self, ui: GameFrame, index: int, box: Box) -> None:
        name, state = words.TABLES[ladder()[index].id].name(), self._state(index)
        show, chosen = partial(setattr, self, "_shown", index), index == self._shown
        tile(ui, f"table.{index}", box, show, label=name, value=state, chosen=chosen)

    def _draw_badge(self, ui: GameFrame, index: int, badge: Box) -> None:
        won, locked = ladder()[index].id in self._won, index > self._open
        ui.panel(badge, palette.GOLD if won else palette.NIGHT, radius=23)
        if won or locked:
            mark = ("trophy", palette.INK) if won else ("lock", palette.FAINT)
            ui.icon(mark[0], badge.center, 24, mark[1])
        else:
            ui.text(
                str(index + 1), badge, Size.LABEL, palette.GOLD, face=Face.DISPLAY, align="centre"
            )

    def _draw_step(self, ui: GameFrame, index: int, rung: Rung, box: Box) -> None:
        name, state = words.TABLES[rung.id].name(), self._state(index)
        locked, inner = index > self._open, inset(box, 12, 8)
        self._draw_tile(ui, index, box)
        self._draw_badge(ui, index, box_at(cut_left(inner, 46, 12).center, 46, 46))
        ink = palette.MUTED if locked else palette.CREAM
        ui.text(name, cut_top(inner, 28), Size.BODY, ink, face=Face.BOLD)
        for player in reversed(rung.opponents):
            ui.head(player.face, cut_right(inner, 24).center, 30)
        ui.text(state, inner, Size.CAPTION, palette.MUTED)

    def _draw_company(self, ui: GameFrame, rung: Rung, box: Box) -> list[float]:
        moods = (Mood.CAUGHT, Mood.NERVOUS, Mood.CONFUSED) if rung.id in self._won else _WAITING
        sitters = [(p.face, moods[n % len(moods)]) for n, p in enumerate(rung.opponents)]
        return decor.snapshot(ui, box, sitters, rung.id, horizon=0.68)

    def _draw_table(self, ui: GameFrame, rung: Rung, box: Box) -> None:
        picture = cut_top(box, 322, 14)
        centres = self._draw_company(ui, rung, picture)
        for player, x in zip(rung.opponents, centres, strict=True):
            plate = box_at((x, picture.bottom - 44), 124, 56)
            ui.panel(plate, palette.PANEL, outline=palette.LINE)
            plate = inset(plate, 6, 4)
            name = full_name(player.name)
            ui.text(name, cut_top(plate, 26), Size.BODY, face=Face.BOLD, align="centre")
            ui.text(level_name(player.level), plate, Size.CAPTION, palette.MUTED, align="centre")
        said = words.TABLES[rung.id]
        ui.text(said.name(), cut_top(box, 46, 2), Size.HEADING, face=Face.DISPLAY)
        fitted_text(
            ui, said.flavour(), cut_top(box, 32, 14), Size.BODY, palette.MUTED, face=Face.ITALIC
        )
        heading(ui, words.NEW_HERE(), cut_top(box, 24, 2))
        footer = cut_bottom(box, 64)
        if rung.id not in self._won:
            row = cut_bottom(box, 40)
            ui.icon("star", cut_left(row, 20, 8).center, 20, palette.GOLD)
            ui.text(words.ITS_ROOM(), row, Size.SMALL, palette.GOLD)
        fitted_paragraph(ui, said.new(), box, Size.BODY)
        self._draw_buttons(ui, rung, footer)

    def _draw_buttons(self, ui: GameFrame, rung: Rung, footer: Box) -> None:
        won, locked = rung.id in self._won, self._shown > self._open
        width = min(230, 0.32 * footer.w)
        place = cut_left(footer, width, 12)
        button(ui, "read", place, words.ITS_RULES(), self._read_rules, icon="book")
        if won and rung is ladder()[-1]:
            place = cut_left(footer, width, 12)
            button(ui, "ending", place, words.SEE_THE_ENDING(), self._see_the_ending, icon="trophy")
        if locked:
            label = words.WIN_FIRST(table=words.TABLES[ladder()[self._shown - 1].id].name())
            button(ui, "play", footer, label, self._play, icon="lock", enabled=False)
        else:
            label = words.PLAY_AGAIN() if won else words.TAKE_YOUR_SEAT()
            size = Size.LABEL if ui.compact else Size.SUBHEAD
            button(ui, "play", footer, label, self._play, style=Style.PRIMARY, size=size)

    def _table(self) -> Table:
        rung = ladder()[self._shown]
        seating = Seating(Table((self._human, *rung.opponents), rung.rules))
        return replace(seating.table(), ladder=rung.id)

    def _read_rules(self) -> None:
        table = self._table()
        self.app.push(RulesScene(self.app, table.rules, table.seats))

    def _see_the_ending(self) -> None:
        self.app.push(EndingScene(self.app, self._human))

    def _play(self) -> None:
        self._on_play(self._table())
