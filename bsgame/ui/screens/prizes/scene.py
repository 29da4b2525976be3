"""The page of prizes: what is won, how to win the rest, and the choice of room and card back."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bsgame.model.prizes import Kind, Prize, prizes_of
from bsgame.model.table import Player
from bsgame.text import looks
from bsgame.text import prizes as words
from bsgame.text.joining import facts
from bsgame.text.names import full_name
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.shelf import keepsake
from bsgame.ui.screens.common.counting import once_counted
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.screens.prizes.pictures import draw_prize
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    cut_bottom,
    cut_cells,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    beside_title,
    fitted_paragraph,
    fitted_text,
    page,
    segments,
    stepper,
    tile,
)
from bsgame.ui.toolkit.widgets.charts import bar

_ACROSS = 4


def open_prizes(app: App, tab: Kind = Kind.KEEPSAKE) -> None:
    once_counted(app, lambda: app.push(PrizesScene(app, tab)))


class PrizesScene(Scene):
    """Keepsakes are a person's own. Rooms and backs are settings, which everyone here shares."""

    def __init__(self, app: App, tab: Kind) -> None:
        super().__init__(app)
        statistics, people = app.store.statistics(), app.store.people()
        lone = app.store.lone_player()
        self._tab, self._whose = tab, lone.person_id
        self._people: dict[str, Player] = {who: people.player(who) for who in people.listed}
        self._people.setdefault(self._whose, lone)
        self._prizes = {
            who: prizes_of(statistics.of(player), app.store.casebook(who))
            for who, player in self._people.items()
        }
        # What is in use stays open, though whoever won it has gone.
        self._open = {prize.id for own in self._prizes.values() for prize in own if prize.won}
        self._open |= {app.settings.theme, app.settings.card_back}
        self.controls.focus = f"tab.{list(Kind).index(tab)}"

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, looks.PRIZES(), self.app.pop)
        tabs = {kind: name() for kind, name in words.TABS.items()}
        header = beside_title(ui, body, 360 if ui.compact else body.w - 270)
        place = cut_top(body, 40, 8) if ui.compact else cut_left(header, 600, 30)
        turn = partial(setattr, self, "_tab")
        segments(ui, "tab", place, tabs, self._tab, turn, label=looks.PRIZES())
        prizes = {prize.id: prize for prize in self._prizes[self._whose] if prize.kind is self._tab}
        if self._tab is Kind.KEEPSAKE:
            self._draw_people(ui, header)
            with self._cells(ui, body, len(prizes), 3, 370) as boxes:
                for prize, box in zip(prizes.values(), boxes, strict=True):
                    _draw_keepsake(ui, prize, box)
        else:
            ids = looks.ROOMS if self._tab is Kind.ROOM else looks.CARD_BACKS
            with self._cells(ui, body, len(ids), _ACROSS, 270) as boxes:
                for look, box in zip(ids, boxes, strict=False):
                    self._draw_look(ui, look, None if look in self._open else prizes.get(look), box)

    @contextmanager
    def _cells(
        self, ui: GameFrame, body: Box, count: int, across: int, least_width: float
    ) -> Iterator[list[Box]]:
        if ui.compact:
            with scrolling_board(ui, body, f"{self._tab}s") as content:
                yield cut_cells(content, count, least_width, 200)
        else:
            decor.board(ui, body)
            yield grid(inset(body, 18), across, -(-count // across))

    def _draw_people(self, ui: GameFrame, box: Box) -> None:
        if len(self._people) > 1:
            names = {who: full_name(player.name) for who, player in self._people.items()}
            turn = partial(setattr, self, "_whose")
            stepper(ui, "whose", box, names, self._whose, turn, label=words.WHOSE(), may_cut=True)

    def _draw_look(self, ui: GameFrame, look: str, unwon: Prize | None, box: Box) -> None:
        kind, name = self._tab, words.name_of(self._tab, look)
        choose = partial(self.app.change_settings, **{kind.value: look})
        chosen = look == getattr(ui.settings, kind)
        note = words.how_to_win(unwon) if unwon else words.IN_USE() if chosen else ""
        tile(
            ui,
            f"{kind}.{look}",
            box,
            choose,
            chosen=chosen,
            enabled=not unwon,
            label=name,
            value=note,
        )
        inner = inset(box, 9)
        below, caption = cut_bottom(inner, 22), cut_bottom(inner, 28, 6)
        draw_prize(ui, kind, look, inner)
        if unwon:
            badge = box_at(inner.move(-22, 22).topright, 36, 36)
            ui.panel(badge, palette.NIGHT, radius=18, outline=palette.LINE)
            ui.icon("lock", badge.center, 20, palette.CREAM)
        ink = palette.MUTED if unwon else palette.CREAM
        ui.text(name, caption, Size.BODY, ink, face=Face.BOLD, align="centre")
        ui.text(note, below, Size.CAPTION, palette.GOLD if chosen else ink, align="centre")


def _draw_keepsake(ui: GameFrame, prize: Prize, box: Box) -> None:
    name, how = words.name_of(prize.kind, prize.id), words.how_to_win(prize)
    state = words.WON() if prize.won else words.SO_FAR(have=int(prize.have), need=prize.need)
    told = Control(prize.id, box, role=Role.STATUS, label=name, value=facts(how, state))
    told.focusable = False
    ui.add(told)
    ui.panel(box, palette.RAISED if prize.won else palette.NIGHT, radius=14)
    inner = inset(box, 14, 16)
    niche = cut_left(inner, 136, 14)
    ui.panel(cut_bottom(niche, 8), palette.GOLD if prize.won else palette.LINE, radius=4)
    picture = ui.picture(keepsake, prize.id, ui.px(niche.w), prize.won)
    ui.put(picture, (niche.centerx, niche.bottom - niche.w / 2 + 1))
    title, row = cut_top(inner, 54, 6), cut_bottom(inner, 26, 4)
    mood = Mood.HAPPY if prize.won else Mood.NEUTRAL
    ui.head(prize.id, cut_left(title, 48, 8).center, 50, mood)
    fitted_paragraph(ui, name, title, Size.BODY, face=Face.BOLD, down=0.5)
    fitted_paragraph(ui, how, inner, Size.SMALL, palette.MUTED if prize.won else palette.CREAM)
    if prize.won:
        ui.icon("check", cut_left(row, 20, 6).center, 20, palette.GOLD)
        ui.text(state, row, Size.SMALL, palette.GOLD, face=Face.BOLD)
    elif prize.need > 1:
        fitted_text(ui, state, cut_right(row, 92, 6), Size.CAPTION, palette.MUTED, align="right")
        bar(ui, inset(row, 0, 7), prize.have / prize.need, palette.GOLD)
