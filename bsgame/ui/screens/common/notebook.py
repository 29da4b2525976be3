"""The notebook: a page for each character."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from bsgame.core import Event, Sign
from bsgame.match.notebook import Notebook, Page
from bsgame.model.characters import characters
from bsgame.model.notebook import Reveals
from bsgame.text import notebook as words
from bsgame.text import signs
from bsgame.text.characters import blurb
from bsgame.text.names import character_name
from bsgame.text.statistics import GAMES
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    button,
    cut_paragraph,
    fitted_paragraph,
    fitted_text,
    scrolling,
    tile,
)

_RULED = (222, 208, 182)
_TAB = 150

Guess = Callable[[str, Sign], object]


class NotebookView:
    """With `guess`, it lies on a table where `seen` has happened, and a tell can be named."""

    def __init__(
        self, notebook: Notebook, seen: Sequence[Event] = (), guess: Guess | None = None
    ) -> None:
        self._notebook, self._seen, self._guess = notebook, seen, guess
        # What a character has just said, in place of its blurb.
        self.remarks: dict[str, str] = {}
        self.read_again()
        self.open_at = max(self._pages, key=lambda who: self._pages[who].met.games)

    def read_again(self) -> None:
        notebook = self._notebook
        self._pages = {who: notebook.page(who, self._seen) for who in notebook.characters}
        noted = (who for who, page in self._pages.items() if page.plays.seen)
        self._guessable = set(filter(notebook.may_guess, noted)) if self._guess else set()

    def draw(self, ui: GameFrame, box: Box) -> None:
        if ui.compact:
            self._draw_compact(ui, Box(box))
            return
        across = ceil(len(self._pages) / 3)
        box = inset(box, (3 - across) * _TAB / 2, 0)
        cells = grid(cut_left(box, across * _TAB, 18), across, 3, 10)
        for (who, page), cell in zip(self._pages.items(), cells, strict=False):
            name, met = character_name(who), self._games(page)
            self._draw_tab(ui, cell, page)
            cell = inset(cell, 8, 14)
            ui.text(met, cut_bottom(cell, 26), Size.SMALL, palette.MUTED, align="centre")
            ui.text(name, cut_bottom(cell, 30), Size.LABEL, face=Face.BOLD, align="centre")
            ui.head(who, cell.center, 104)
        self._draw_page(ui, box, self._pages[self.open_at])

    def _games(self, page: Page) -> str:
        games = page.met.games
        return GAMES(games) if games else words.NOT_MET() if self._guess is None else ""

    def _draw_tab(self, ui: GameFrame, box: Box, page: Page) -> None:
        who = page.character
        turn, name = partial(setattr, self, "open_at", who), character_name(who)
        chosen = who == self.open_at
        tile(ui, f"page.{who}", box, turn, label=name, value=self._games(page), chosen=chosen)

    def _draw_compact(self, ui: GameFrame, box: Box) -> None:
        across = ceil(len(self._pages) / 5)
        cells = grid(cut_left(box, across * 60, 10), across, 5, 6)
        for page, cell in zip(self._pages.values(), cells, strict=False):
            self._draw_tab(ui, cell, page)
            ui.head(page.character, cell.center, 48)
        page = self._pages[self.open_at]
        who = page.character
        ui.panel(box, palette.CREAM, radius=16)
        # An answer to a guess is at the top of the page, which so begins there again.
        with scrolling(ui, f"notes.{who}.{who in self.remarks}", inset(box, 14, 12)) as content:
            ink = partial(cut_paragraph, ui, box=content, colour=palette.INK, gap=4)
            ink(character_name(who), size=Size.TITLE, face=Face.DISPLAY)
            if met := self._acquaintance(page):
                ink(met, face=Face.BOLD)
            ink(self.remarks.get(who) or blurb(who), colour=palette.SEPIA, face=Face.ITALIC, gap=8)
            advice = self._advice(page)
            height = ui.paragraph_height(advice, content.w - 70, Size.BODY, Face.BOLD)
            _draw_advice(ui, cut_top(content, height + 16, 8), advice)
            for sign in characters()[who].signs:
                row = cut_top(content, 118)
                ui.panel(cut_top(row, 1.5, 4), _RULED, radius=0)
                ui.signing(who, box_at(cut_left(row, 84, 10).center, 84, 84), [sign])
                top = cut_top(row, 54)
                self._draw_guess(ui, inset(cut_right(top, 130, 8), 0, 3), page, sign)
                fitted_text(ui, signs.NAMES[sign](), top, Size.BODY, palette.INK, face=Face.BOLD)
                _draw_counts(ui, row, page, sign)
            if page.met.manners:
                for line in (words.BY_MANNER(), *_manners(page)):
                    ink(line, size=Size.CAPTION, colour=palette.SEPIA)

    def _draw_page(self, ui: GameFrame, box: Box, page: Page) -> None:
        ui.glow(box, radius=16)
        ui.panel(box, palette.CREAM, radius=16)
        for row in rows(inset(cut_left(box, 40), 0, 14), 12, 0):
            ui.panel(box_at(row.move(2, 0).center, 14, 14), palette.PANEL, radius=7)
        box = inset(box, 24, 20)
        self._draw_heading(ui, cut_top(box, 140, 10), page)
        _draw_advice(ui, cut_bottom(box, 58, 6), self._advice(page))
        if page.met.manners:
            _draw_manners(ui, cut_bottom(box, 72), page)
        own = characters()[page.character].signs
        for sign, row in zip(own, rows(box, len(own), 0), strict=True):
            ui.panel(cut_top(row, 1.5), _RULED, radius=0)
            self._draw_guess(ui, box_at(cut_right(row, 130, 10).center, 130, 48), page, sign)
            _draw_sign(ui, row, page, sign)

    def _draw_heading(self, ui: GameFrame, box: Box, page: Page) -> None:
        who, photo = page.character, cut_left(box, box.h, 24)
        ui.panel(photo, palette.RAISED, radius=12)
        ui.portrait(who, inset(photo, 5).move(0, 5))
        ui.text(character_name(who), cut_top(box, 54), Size.TITLE, palette.INK, face=Face.DISPLAY)
        met = self._acquaintance(page)
        ui.text(met, cut_bottom(box, 30), Size.BODY, palette.INK, face=Face.BOLD)
        said = self.remarks.get(who) or blurb(who)
        fitted_paragraph(ui, said, box, Size.BODY, palette.SEPIA, face=Face.ITALIC, down=0.2)

    def _acquaintance(self, page: Page) -> str:
        facts = [words.MET(page.met.games)] * bool(page.met.games)
        facts += [words.CRACKED(page.cracked)] * bool(page.cracked)
        return " · ".join(facts) or ("" if self._guess else words.NOT_MET_YET())

    def _draw_guess(self, ui: GameFrame, box: Box, page: Page, sign: Sign) -> None:
        if page.named and page.named.sign == sign:
            ui.panel(box, palette.GOLD, radius=box.h)
            fitted_text(
                ui,
                words.THE_TELL(),
                inset(box, 8, 0),
                Size.BODY,
                palette.INK,
                face=Face.BOLD,
                align="centre",
            )
        elif sign in page.wrong:
            fitted_text(
                ui, words.NOT_IT(), box, Size.BODY, palette.SEPIA, face=Face.ITALIC, align="centre"
            )
        elif self._guess and page.character in self._guessable:
            guess, name = partial(self._guess, page.character, sign), signs.NAMES[sign]()
            button(ui, f"guess.{sign}", box, words.NAME_IT(), guess, size=Size.BODY, value=name)

    def _advice(self, page: Page) -> str:
        name = character_name(page.character)
        if page.tonight:
            return words.TOLD[page.named.when_lying]() if page.named else words.TONIGHT()
        if page.named:
            return words.NAMED[page.named.when_lying]()
        if page.feigning:
            return words.FEIGNING()
        if page.waiting:
            return words.WAIT(name=name)
        if not page.plays.seen:
            return words.BLANK(name=name)
        return words.LOOK_FOR_IT() if self._guess else words.NAME_AT_A_TABLE()


def _draw_advice(ui: GameFrame, box: Box, advice: str) -> None:
    ui.panel(box, palette.GOLD, radius=10)
    box = inset(box, 16, 3)
    ui.icon("hint", cut_left(box, 26, 12).center, 26, palette.INK)
    fitted_text(ui, advice, box, Size.BODY, palette.INK, face=Face.BOLD)


def _draw_sign(ui: GameFrame, box: Box, page: Page, sign: Sign) -> None:
    ui.signing(page.character, box_at(cut_left(box, box.h, 8).center, box.h - 4, box.h - 4), [sign])
    fitted_text(
        ui, signs.NAMES[sign](), cut_left(box, 132, 8), Size.BODY, palette.INK, face=Face.BOLD
    )
    _draw_counts(ui, box, page, sign)


def _draw_counts(ui: GameFrame, box: Box, page: Page, sign: Sign) -> None:
    """A bar for the share of lies that showed the sign, and one for the share of truths."""
    plays, shown = page.plays, page.signs.get(sign, Reveals())
    counts = (
        (words.ON_LIES, shown.lies, plays.lies, palette.RED),
        (words.ON_TRUTHS, shown.seen - shown.lies, plays.seen - plays.lies, palette.GREEN),
    )
    lines = rows(box_at(box.center, box.w, 56), 2, 0)
    for (phrase, part, whole, ink), line in zip(counts, lines, strict=True):
        bar = inset(cut_left(line, 90, 10), 0, 7)
        ui.panel(bar, _RULED, radius=7)
        with ui.clipped(Box(bar.x, bar.y, bar.w * part / max(1, whole), bar.h)):
            ui.panel(bar, ink, radius=7)
        fitted_text(ui, phrase(whole, shown=part), line, Size.SMALL, palette.INK)


def _draw_manners(ui: GameFrame, box: Box, page: Page) -> None:
    ui.panel(cut_top(box, 1.5), _RULED, radius=0)
    ui.text(words.BY_MANNER(), cut_top(box, 26), Size.CAPTION, palette.SEPIA, face=Face.BOLD)
    for said, cell in zip(_manners(page), grid(box, 2, 2, 0), strict=False):
        ui.text(said, cell, Size.CAPTION, palette.SEPIA)


def _manners(page: Page) -> list[str]:
    seen = page.met.manners
    return [
        phrase(seen[manner].lies, seen=seen[manner].seen)
        for manner, phrase in words.MANNER_LIES.items()
        if manner in seen
    ]
