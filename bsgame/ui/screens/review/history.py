"""The list of past games, a page at a time."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from bsgame.core import InputError
from bsgame.core.words import counted
from bsgame.model.summary import GameSummary
from bsgame.review.story import verdict
from bsgame.text.rules import sentence
from bsgame.text.shouts import preset_label
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.review.scene import ReviewScene, refuse_record
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.controls import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_left, cut_right, inset, rows
from bsgame.ui.toolkit.navigation import DIRECTIONS
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import icon_button, page, tile

PAGE_SIZE = 7


class HistoryScene(Scene):
    """Unfinished games come first. Only the games on the page are read."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self._load()

    def on_shown(self) -> None:
        self._load()

    def intercept(self, command: Command | None) -> bool:
        """Left and right turn the page from any game on it."""
        by = DIRECTIONS[command][0] if command and command in DIRECTIONS else 0
        if by and (self.controls.focus or "").startswith("game."):
            self._turn_to(self._page + by)
            return True
        return False

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, "Past games", self.app.pop)
        if not self._total:
            words = (
                "Every game is kept here. Play one, then come back to see who got away with what."
            )
            parts.empty_state(ui, body, "minerva", "No games yet", words)
            return
        total = Box(body.centerx, body.y - 76, body.w / 2, 60)
        ui.text(f"{self._total:,} game{'s' * (self._total > 1)}", total, Size.LABEL, align="right")
        ui.add(Control("pages", Box(body), focusable=False, on_wheel=self._on_wheel))
        pager = cut_bottom(body, 52, 14)
        for index, row in enumerate(rows(body, PAGE_SIZE, 8)[: len(self._games)]):
            game = self._games[index]
            tile(ui, f"game.{index}", row, partial(self._open, game), default=not index)
            _draw_game(ui, inset(row, 20, 0), game)
        if self._pages > 1:
            self._draw_pager(ui, box_at(pager.center, 480, pager.h))

    def _draw_pager(self, ui: GameFrame, box: Box) -> None:
        last = self._pages - 1
        for cut, name, icon, tip, to in (
            (cut_left, "newest", "first", "Newest", 0),
            (cut_left, "newer", "left", "Newer", max(0, self._page - 1)),
            (cut_right, "oldest", "last", "Oldest", last),
            (cut_right, "older", "right", "Older", min(last, self._page + 1)),
        ):
            turn, key = partial(self._turn_to, to), cut(box, box.h, 8)
            icon_button(ui, name, key, icon, turn, tip=tip, enabled=to != self._page)
        ui.text(
            f"Page {self._page + 1} of {self._pages}",
            box,
            Size.BODY,
            face=Face.BOLD,
            align="centre",
        )

    def _load(self) -> None:
        self._unfinished = self.app.store.unfinished()
        self._total = len(self._unfinished) + self.app.store.past_count()
        self._pages = max(1, -(-self._total // PAGE_SIZE))
        self._turn_to(self._page)

    def _turn_to(self, number: int) -> None:
        self._page = max(0, min(self._pages - 1, number))
        start = self._page * PAGE_SIZE
        games = self._unfinished[start : start + PAGE_SIZE]
        offset = max(0, start - len(self._unfinished))
        self._games = games + self.app.store.past_games(offset, PAGE_SIZE - len(games))

    def _on_wheel(self, turned: float) -> None:
        # A touchpad sends many small turns, which would race through the pages.
        if abs(turned) >= 1:
            self._turn_to(self._page + (1 if turned < 0 else -1))

    def _open(self, game: GameSummary) -> None:
        try:
            record = self.app.store.load_game(game.id)
        except InputError as error:
            refuse_record(self.app, sentence(error))
        else:
            self.app.push(ReviewScene(self.app, record))


def _draw_game(ui: GameFrame, box: Box, game: GameSummary) -> None:
    faces, names = parts.faces_of(game.players), [player.name for player in game.players]
    winner = game.places[0] if game.finished and game.places else None
    _two_lines(ui, cut_left(box, 150, 12), *_when(game.started), palette.CREAM)
    emblem = cut_left(box, 60, 14).center
    if winner is None:
        ui.panel(box_at(emblem, 58, 58), palette.NIGHT, radius=29)
        ui.icon("flag" if game.finished else "pause", emblem, 26, palette.MUTED)
    else:
        ui.head(faces[winner], emblem, 60)
    title = verdict(names, game.places) if game.finished else "Unfinished"
    rules = preset_label(game.rules, ui.settings.shout)
    ink = palette.GOLD if winner is not None and game.players[winner].is_human else palette.CREAM
    _two_lines(ui, cut_left(box, 300, 12), title, f"{rules} · {counted(game.plays, 'play')}", ink)
    ui.icon("right", cut_right(box, 20, 14).center, 20, palette.MUTED)
    badges = cut_right(box, 130, 12)
    marks = [("ladder", "Ladder", palette.MINT)] if game.ladder is not None else []
    marks += [("hint", "Helped", palette.SKY)] if game.helped else []
    stack = box_at(badges.center, badges.w, 32 * len(marks) - 2)
    for (icon, words, colour), row in zip(marks, rows(stack, len(marks), 2), strict=True):
        parts.badge(ui, icon, words, row, colour)
    for seat in (*game.places, *(seat for seat in range(len(faces)) if seat not in game.places)):
        if seat != winner:
            ui.head(faces[seat], cut_left(box, 41, 1).center, 40)


def _two_lines(ui: GameFrame, box: Box, first: str, second: str, colour: palette.Colour) -> None:
    top, below = rows(box_at(box.center, box.w, 56), 2, 0)
    parts.name_text(ui, first, top, Size.BODY, colour)
    ui.text(second, below, Size.SMALL, palette.MUTED)


def _when(started: str | None) -> tuple[str, str]:
    """The date and the time, on the clock of wherever the game was played."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(started or "")
        return f"{moment.day} {moment:%b} {moment.year}", f"{moment:%a %H:%M}"
    return "Undated", ""
