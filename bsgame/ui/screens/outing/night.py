"""Between a night's tables: the way so far, and then a favour, the doors, or the ending."""

from collections.abc import Callable

from bsgame.model.doors import TABLES, Door
from bsgame.model.night import LIVES, SEAT, Night, Visit
from bsgame.model.outing import Favour
from bsgame.text import night as words
from bsgame.text import result
from bsgame.text.history import PRACTICE
from bsgame.text.joining import facts
from bsgame.text.names import character_name, ordinal
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.faces import losing_mood
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.entries import Line, cut_entry, title_line
from bsgame.ui.screens.outing.doors import cut_doors, cut_favours, draw_doors, draw_favours
from bsgame.ui.screens.result.confetti import confetti
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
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
    Style,
    beside_title,
    button,
    fitted_paragraph,
    page,
    scrolling,
)


class NightScene(Scene):
    def __init__(
        self,
        app: App,
        night: Night,
        on_door: Callable[[Door], object],
        on_favour: Callable[[Favour], object],
        on_another: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.night, self._opened = night, app.now
        self._on_door, self._on_favour, self._on_another = on_door, on_favour, on_another
        self._player = night.outing.table.seats[SEAT]
        nights = app.store.statistics().of(self._player).nights if night.is_over else {}
        self._best = max(nights.values(), default=0)

    def draw(self, ui: GameFrame) -> None:
        night = self.night
        body = page(ui, words.TITLE(), self._leave)
        if ui.compact:
            self._draw_compact(ui, body)
            return
        header = Box(body.right - 720, body.y - 70, 720, 48)
        self._draw_standing(ui, cut_right(header, 340, 14))
        ui.text(self._name(), header, Size.BODY, face=Face.BOLD, align="right", may_cut=True)
        for number, chip in enumerate(columns(cut_top(body, 68, 10), TABLES, 10), 1):
            self._draw_table(ui, chip, number)
        line = cut_top(body, 50, 10)
        ui.panel(line, palette.GLASS, radius=14)
        line, news = inset(line, 16, 2), self._news()
        fitted_paragraph(ui, news, line, Size.LABEL, face=Face.BOLD, align="centre", down=0.5)
        if night.is_over:
            self._draw_ending(ui, body)
        elif night.favours:
            draw_favours(ui, body, night, self._on_favour)
        else:
            draw_doors(ui, body, night, self._on_door)
        if night.is_won and not ui.settings.reduced_motion:
            confetti(ui, ui.stage.move(-240, 80).center, ui.now - self._opened)

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        night = self.night
        self._draw_standing(ui, beside_title(ui, body, 290))
        if night.is_over:
            self._draw_buttons(ui, *columns(cut_bottom(body, 48, 8), 2))
        with scrolling(ui, "page", body) as content:
            cut_entry(ui, content, [title_line(self._news())])
            if night.is_over:
                self._cut_ending(ui, content)
            elif night.favours:
                cut_favours(ui, content, night, self._on_favour)
            else:
                cut_doors(ui, content, night, self._on_door)
            for number, chip in enumerate(cut_cells(content, TABLES, 185, 68, 8), 1):
                self._draw_table(ui, chip, number)
            cut_entry(ui, content, [Line(self._name(), colour=palette.MUTED)])

    def _name(self) -> str:
        outing = self.night.outing
        helped = any(visit.ending.record.helped for visit in self.night.visits)
        mark = PRACTICE() if outing.practice else result.HELPED() if helped else ""
        return facts(mark, words.name_of(outing.seed))

    def _leave(self) -> None:
        # A look at the first doors leaves nothing to continue.
        if not self.app.store.games_of(self.night.outing):
            self.app.store.end_outing(self.night.outing)
        self.app.pop()

    def _news(self) -> str:
        night, at_duel = self.night, self.night.table == TABLES
        rival = character_name(night.grudge.character) if at_duel else ""
        duelled = len(night.visits) >= TABLES
        if night.is_over:
            ending = words.FINISHED if night.is_won else words.BEATEN
            return ending(name=rival) if duelled else words.OUT_OF_LIVES()
        if night.favours:
            return words.CHOOSE_A_FAVOUR()
        if duelled:
            return words.DUEL_AGAIN(name=rival)
        if at_duel:
            cards, lies = words.CARDS(night.grudge.cards), words.LIES(night.grudge.lies)
            return words.GRUDGE(name=rival, cards=cards, lies=lies)
        if not night.visits:
            return words.FIRST_DOORS()
        if night.visits[-1].cost_a_life:
            return words.LOST_A_LIFE()
        return words.CHOOSE_A_DOOR() if night.visits[-1].won else words.SURVIVED()

    def _draw_standing(self, ui: GameFrame, pill: Box) -> None:
        night = self.night
        ui.panel(pill, palette.GLASS, radius=24)
        pill = inset(pill, 18, 0)
        ui.describe(words.LIVES(night.lives), pill.move(-pill.w / 2, 0))
        for life in range(LIVES):
            icon, ink = ("heart", palette.CORAL) if life < night.lives else ("spent", palette.FAINT)
            ui.icon(icon, cut_left(pill, 30, 6).center, 30, ink)
        score = words.SCORE(points=night.score)
        ui.text(score, pill, Size.LABEL, palette.GOLD, face=Face.BOLD, align="right")

    def _draw_table(self, ui: GameFrame, box: Box, number: int) -> None:
        night = self.night
        visit = night.scoring[number - 1] if number <= len(night.scoring) else None
        is_next = number == night.table and not night.is_over
        ui.panel(box, palette.PANEL, outline=palette.GOLD if is_next else palette.RAISED)
        box = inset(box, 14, 8)
        name = words.DUEL() if number == TABLES else words.TABLE(number=number)
        if visit is None:
            ui.describe(result.NEXT_TABLE() if is_next else "", box.move(-1, 0))
            ui.text(
                name, box, Size.BODY, palette.GOLD if is_next else palette.FAINT, face=Face.BOLD
            )
            return
        if mark := _mark(visit):
            ui.icon(mark[0], cut_right(box, 26, 4).center, 26, mark[1])
        ui.text(name, cut_top(box, 22), Size.CAPTION, palette.MUTED)
        place = ordinal(visit.place) if visit.place else result.NO_PLACE()
        ui.text(words.PLACE_AND_POINTS(place=place, points=visit.points), box, face=Face.BOLD)
        ui.describe(result.LOST_A_LIFE() if visit.cost_a_life else "", box)

    def _draw_ending(self, ui: GameFrame, box: Box) -> None:
        decor.board(ui, box)
        box = inset(box, 20)
        self._draw_last_table(ui, cut_left(box, 680, 28))
        menu = cut_bottom(box, 60, 10)
        self._draw_buttons(ui, cut_bottom(box, 60, 16), menu)
        self._draw_scores(ui, box, 2.6)

    def _cut_ending(self, ui: GameFrame, box: Box) -> None:
        scores, picture = cut_cells(box, 2, 390, 230, 8)
        decor.board(ui, scores)
        self._draw_scores(ui, inset(scores, 20, 10), 1.9)
        self._draw_last_table(ui, picture)

    def _draw_last_table(self, ui: GameFrame, box: Box) -> None:
        night = self.night
        last = night.visits[-1].ending.record.table.seats
        sitters = [
            (p.face, Mood.HAPPY if p.is_human == night.is_won else losing_mood(p.face or ""))
            for p in last
        ]
        decor.snapshot(ui, box, sitters, horizon=0.74)

    def _draw_buttons(self, ui: GameFrame, another: Box, menu: Box) -> None:
        button(ui, "menu", menu, result.MENU(), self.app.home)
        label = words.ANOTHER()
        button(ui, "another", another, label, self._on_another, style=Style.PRIMARY, default=True)

    def _draw_scores(self, ui: GameFrame, box: Box, spacing: float) -> None:
        night = self.night
        for name, points, size, ink in (
            (words.FOR_PLACES, sum(v.for_place for v in night.scoring), Size.LABEL, palette.CREAM),
            (
                words.FOR_READING,
                sum(v.for_reading for v in night.scoring),
                Size.LABEL,
                palette.CREAM,
            ),
            (words.TOTAL, night.score, Size.HERO, palette.GOLD),
            (words.BEST, self._best, Size.LABEL, palette.MUTED),
        ):
            row, face = (
                cut_top(box, spacing * size),
                Face.DISPLAY if size == Size.HERO else Face.BOLD,
            )
            figure = cut_right(row, 180)
            ui.text(name(), row, size, ink, face=face)
            ui.text(words.POINTS(points=points), figure, size, ink, face=face, align="right")


def _mark(visit: Visit) -> tuple[str, palette.Colour] | None:
    if visit.cost_a_life:
        return "spent", palette.CORAL
    return ("trophy", palette.GOLD) if visit.won else None
