"""The statistics screen's notebook: a page for each character."""

from collections.abc import Mapping
from functools import partial

from bsgame.core import Manner
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.statistics import NotebookPage, Reveals
from bsgame.review.notebook import hunch
from bsgame.text import notebook as words
from bsgame.text.characters import blurb
from bsgame.text.statistics import GAMES
from bsgame.ui import art
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_left, cut_top, grid, inset, rows
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_paragraph, tile

_RULED = (222, 208, 182)
_MOST_TOKENS = 22


class Notebook:
    def __init__(self, pages: Mapping[str, NotebookPage]) -> None:
        self._pages = {who: pages.get(who, NotebookPage()) for who in CHARACTER_IDS}
        self._open = max(CHARACTER_IDS, key=lambda who: self._pages[who].games)

    def draw(self, ui: GameFrame, box: Box) -> None:
        cells = grid(cut_left(box, 450, 18), 3, 3, 10)
        for who, cell in zip(CHARACTER_IDS, cells, strict=True):
            chosen, games = who == self._open, self._pages[who].games
            name, met = characters()[who].name, GAMES(games) if games else words.NOT_MET()
            turn = partial(self._turn_to, who)
            tile(ui, f"page.{who}", cell, turn, label=name, value=met, chosen=chosen)
            if chosen:
                ui.icon("book", (cell.x + 22, cell.y + 22), 22, palette.GOLD)
            cell = inset(cell, 8, 14)
            ui.text(met, cut_bottom(cell, 26), Size.SMALL, palette.MUTED, align="centre")
            ui.text(name, cut_bottom(cell, 30), Size.LABEL, face=Face.BOLD, align="centre")
            ui.head(who, cell.center, 104)
        self._draw_page(ui, box, self._open, self._pages[self._open])

    def _turn_to(self, who: str) -> None:
        self._open = who

    def _draw_page(self, ui: GameFrame, box: Box, who: str, page: NotebookPage) -> None:
        character = characters()[who]
        ui.glow(box, radius=16)
        ui.panel(box, palette.CREAM, radius=16)
        for row in rows(inset(cut_left(box, 40), 0, 14), 12, 0):
            ui.panel(box_at(row.move(2, 0).center, 14, 14), palette.PANEL, radius=7)
        box = inset(box, 24, 22)
        top = cut_top(box, 190, 12)
        photo = cut_left(top, 190, 24)
        ui.panel(photo, palette.RAISED, radius=12)
        ui.portrait(who, Box(photo.x + 5, photo.y + 10, 180, 180))
        ui.text(character.name, cut_top(top, 64), Size.HERO, palette.INK, face=Face.DISPLAY)
        met = words.MET(page.games) if page.games else words.NOT_MET_YET()
        ui.text(met, cut_bottom(top, 36), Size.BODY, palette.INK, face=Face.BOLD)
        fitted_paragraph(ui, blurb(who), top, Size.BODY, palette.SEPIA, face=Face.ITALIC, down=0.2)
        note = cut_bottom(box, 58, 10)
        ui.panel(note, palette.GOLD, radius=10)
        note = inset(note, 16, 0)
        ui.icon("hint", cut_left(note, 26, 12).center, 26, palette.INK)
        conclusion = words.conclusion(character.name, page, hunch(page))
        ui.text(conclusion, note, Size.BODY, palette.INK, face=Face.BOLD)
        ui.text(
            words.REVEALS().upper(),
            cut_top(box, 28),
            Size.CAPTION,
            palette.SEPIA,
            face=Face.BOLD,
        )
        for manner, row in zip(Manner, rows(box, len(Manner), 0), strict=True):
            _draw_manner(ui, row, who, manner, page.manners.get(manner, Reveals()))


def _draw_manner(ui: GameFrame, box: Box, who: str, manner: Manner, reveals: Reveals) -> None:
    ui.panel(cut_top(box, 1.5), _RULED, radius=0)
    head = ui.picture(art.head_icon, who, ui.px(66), MANNER_MOODS[manner])
    ui.put(head, cut_left(box, 66, 16).center)
    observed = words.observation(manner, reveals)
    if not reveals.seen:
        ui.text(observed, box, Size.BODY, palette.SEPIA, face=Face.ITALIC)
        return
    top, below = rows(inset(box, 0, 9), 2, 0)
    ui.text(observed, top, Size.BODY, palette.INK)
    # A token for each reveal, or for each fair part of them when there are too many.
    tokens = min(reveals.seen, _MOST_TOKENS)
    for index in range(tokens):
        lie = index < round(tokens * reveals.lies / reveals.seen)
        token = box_at(cut_left(below, 22, 3).center, 22, 22)
        ui.panel(token, palette.RED if lie else palette.GREEN, radius=5 if lie else 11)
        ui.icon("cross" if lie else "check", token.center, 13)
