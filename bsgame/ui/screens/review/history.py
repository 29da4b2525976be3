"""The list of past games, a page at a time."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from bsgame.core import InputError
from bsgame.core.words import all_of
from bsgame.model.summary import GameSummary
from bsgame.model.table import LONE_NAME, lone_human
from bsgame.text import dates
from bsgame.text import history as words
from bsgame.text.joining import facts
from bsgame.text.names import cast_of, short_name
from bsgame.text.result import A_DRAW
from bsgame.text.rules import sentence
from bsgame.text.shouts import preset_label
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.entries import Line, cut_entry, title_line
from bsgame.ui.screens.review.scene import SitDown, open_verdict, refuse_record
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    Point,
    box_at,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
)
from bsgame.ui.toolkit.navigation import DIRECTIONS
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    beside_title,
    icon_button,
    page,
    scrolling,
    tile,
)

PAGE_SIZE = 7
_ROWS = tuple(f"game.{index}" for index in range(PAGE_SIZE))


class HistoryScene(Scene):
    """Unfinished games come first. Only the games on the page are read."""

    def __init__(self, app: App, sit_down: SitDown) -> None:
        super().__init__(app)
        self._sit_down = sit_down
        self._page = 0
        self._load()

    def on_shown(self) -> None:
        self._load()

    def intercept(self, command: Command | None) -> bool:
        """Left and right turn the page from any game on it."""
        by = DIRECTIONS[command][0] if command and command in DIRECTIONS else 0
        if by and self.controls.focus in _ROWS:
            self._turn_to(self._page + by)
            return True
        return False

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.TITLE(), self.app.pop)
        if not self._total:
            parts.empty_state(ui, body, "minerva", words.EMPTY(), words.WHEN_EMPTY())
            return
        ui.text(words.GAMES(self._total), beside_title(ui, body, 280), Size.LABEL, align="right")
        if ui.compact:
            self._draw_compact(ui, body)
            return
        pane = Control("pages", Box(body), role=Role.PANE, label=words.TITLE(), value=self._place())
        pane.focusable, pane.on_wheel = False, self._on_wheel
        ui.add(pane)
        pager = cut_bottom(body, 52, 14)
        for game, name, row in zip(self._games, _ROWS, rows(body, PAGE_SIZE, 8), strict=False):
            self._draw_tile(ui, game, name, row)
            _draw_game(ui, inset(row, 20, 0), game)
        if self._pages > 1:
            self._draw_pager(ui, box_at(pager.center, 480, pager.h))

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        pager = cut_bottom(body, 40, 10) if self._pages > 1 else None
        with scrolling(ui, "games", body) as content:
            for game, name in zip(self._games, _ROWS, strict=False):
                lines = [
                    title_line(_verdict(game), _ink(game)),
                    Line(_about(ui, game), colour=palette.MUTED),
                ]
                ground = partial(self._draw_tile, ui, game, name)
                _draw_emblem(ui, cut_entry(ui, content, lines, 60, ground).center, game)
        if pager:
            self._draw_pager(ui, box_at(pager.center, 480, pager.h))

    def _draw_tile(self, ui: GameFrame, game: GameSummary, name: str, box: Box) -> None:
        press, label, value = partial(self._open, game), _verdict(game), _about(ui, game)
        tile(ui, name, box, press, label=label, value=value, default=name == _ROWS[0])

    def _draw_pager(self, ui: GameFrame, box: Box) -> None:
        last = self._pages - 1
        for cut, name, icon, tip, to in (
            (cut_left, "newest", "first", words.NEWEST(), 0),
            (cut_left, "newer", "left", words.NEWER(), max(0, self._page - 1)),
            (cut_right, "oldest", "last", words.OLDEST(), last),
            (cut_right, "older", "right", words.OLDER(), min(last, self._page + 1)),
        ):
            turn, key = partial(self._turn_to, to), cut(box, box.h, 8)
            icon_button(ui, name, key, icon, turn, tip=tip, enabled=to != self._page)
        ui.text(self._place(), box, Size.BODY, face=Face.BOLD, align="centre")

    def _place(self) -> str:
        return words.PAGE(number=self._page + 1, last=self._pages)

    def _load(self) -> None:
        # Counting comes first: it can find an unfinished game among the past ones.
        past, waiting = self.app.store.past_count(), self.app.store.unfinished()
        self._unfinished = [game for game in waiting if not game.between_games]
        self._total = len(self._unfinished) + past
        self._pages = max(1, -(-self._total // PAGE_SIZE))
        self._turn_to(self._page)

    def _turn_to(self, number: int) -> None:
        before, self._page = self._page, max(0, min(self._pages - 1, number))
        if self._page != before:
            self.controls.scrolled["games"], self.controls.seeking = 0, True
        start = self._page * PAGE_SIZE
        games = self._unfinished[start : start + PAGE_SIZE]
        offset = max(0, start - len(self._unfinished))
        self._games = games + self.app.store.past_games(offset, PAGE_SIZE - len(games))

    def _on_wheel(self, turned: float) -> None:
        self._turn_to(self._page - round(turned))

    def _open(self, game: GameSummary) -> None:
        try:
            record = self.app.store.load_game(game.id)
        except InputError as error:
            refuse_record(self.app, sentence(error))
        else:
            open_verdict(self.app, record, self._sit_down)


def _draw_game(ui: GameFrame, box: Box, game: GameSummary) -> None:
    faces, winner = parts.faces_of(game.players), _winner(game)
    _two_lines(ui, cut_left(box, 150, 12), *_when(game.started), palette.CREAM)
    _draw_emblem(ui, cut_left(box, 60, 14).center, game)
    _two_lines(ui, cut_left(box, 300, 12), _verdict(game), _terms(ui, game), _ink(game))
    ui.icon("right", cut_right(box, 20, 14).center, 20, palette.MUTED)
    parts.badges(ui, box, _marks(game))
    order = (*game.places, *(seat for seat in range(len(faces)) if seat not in game.places))
    losers = [seat for seat in order if seat != winner]
    # At a full table the heads overlap, to leave the badges their room.
    step = min(42, (box.w - 44) / max(1, len(losers) - 1))
    for place, seat in reversed([*enumerate(losers)]):
        ui.head(faces[seat], (box.x + 20 + place * step, box.centery), 40)


def _draw_emblem(ui: GameFrame, centre: Point, game: GameSummary) -> None:
    if (winner := _winner(game)) is None:
        ui.panel(box_at(centre, 58, 58), palette.NIGHT, radius=29)
        ui.icon("flag" if game.finished else "pause", centre, 26, palette.MUTED)
    else:
        ui.head(parts.faces_of(game.players)[winner], centre, 60)


def _winner(game: GameSummary) -> int | None:
    return game.places[0] if game.finished and game.places else None


def _ink(game: GameSummary) -> palette.Colour:
    winner = _winner(game)
    return palette.GOLD if winner is not None and game.players[winner].is_human else palette.CREAM


def _about(ui: GameFrame, game: GameSummary) -> str:
    marks = (said for _, said, _ in _marks(game))
    players = all_of([short_name(player.name) for player in game.players])
    return facts(*_when(game.started), _terms(ui, game), *marks, players)


def _verdict(game: GameSummary) -> str:
    if not game.finished:
        return words.UNFINISHED()
    if game.abandoned and not game.places:
        return words.ABANDONED()
    # A household shares this list, so a lone player who gave a name goes by it.
    viewer = lone_human(game.players)
    unnamed = viewer is not None and game.players[viewer].name == LONE_NAME
    cast = cast_of(game.players, viewer if unnamed else None)
    return words.WINS(cast[game.places[0]]) if game.places else A_DRAW()


def _terms(ui: GameFrame, game: GameSummary) -> str:
    rules = preset_label(game.rules, ui.settings.shout, game.rule_set)
    return words.RULES_AND_PLAYS(game.plays, rules=rules)


def _marks(game: GameSummary) -> list[parts.Mark]:
    ladder, outing = game.ladder is not None, game.leg.kind if game.leg else None
    return parts.marks(practice=game.practice, helped=game.helped, ladder=ladder, outing=outing)


def _two_lines(ui: GameFrame, box: Box, first: str, second: str, colour: palette.Colour) -> None:
    top, below = rows(box_at(box.center, box.w, 56), 2, 0)
    ui.text(first, top, Size.BODY, colour, face=Face.BOLD)
    ui.text(second, below, Size.SMALL, palette.MUTED)


def _when(started: str | None) -> tuple[str, str]:
    """The date and the time, on the clock of wherever the game was played."""
    with suppress(ValueError):
        when = datetime.fromisoformat(started or "")
        return dates.date(when), dates.weekday_and_time(when)
    return dates.UNDATED(), ""
