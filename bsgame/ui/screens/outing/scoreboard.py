"""An evening's scoreboard, and at its end the awards."""

from collections.abc import Callable, Sequence

from bsgame.match.outings import Progress
from bsgame.model.evening import Standing, standings, winner
from bsgame.model.table import lone_human
from bsgame.review.awards import awards_for
from bsgame.text import evening as words
from bsgame.text import result
from bsgame.text.names import cast_of, full_name, ordinal
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.card_row import INDEX_SHARE, card_row
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.result.confetti import confetti
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    cut_bottom,
    cut_cells,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    Style,
    button,
    cut_paragraph,
    fitted_paragraph,
    heading,
    page,
)

_WIDTH, _TALLEST_ROW = 800, 112
_NAME, _TOTAL, _GAME = 320, 90, 44


class ScoreboardScene(Scene):
    """`on_next` deals the next game, or after the last one begins another evening."""

    def __init__(self, app: App, evening: Progress, on_next: Callable[[], object]) -> None:
        super().__init__(app)
        self._on_next, self._players = on_next, evening.table.seats
        self._played, self._length = len(evening.endings), evening.outing.length
        self._faces = parts.faces_of(self._players)
        self._board = standings([each.places for each in evening.endings], len(self._players))
        self._awards = awards_for(evening.endings) if evening.is_over else None
        self._opened = app.now

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, self._title(), self.app.pop)
        if ui.compact:
            self._draw_compact(ui, body)
            return
        if self._awards:
            self._draw_awards(ui, rows(cut_right(body, 380, 20), 3))
        board = box_at(body.center, _WIDTH, body.h)
        decor.board(ui, board)
        board = inset(board, 20)
        self._draw_buttons(ui, cut_bottom(board, 62, 8))
        note = cut_bottom(board, 30, 6)
        fitted_paragraph(ui, self._note(), note, Size.CAPTION, palette.MUTED, align="centre")
        self._draw_standings(ui, board)
        if self._awards and winner(self._board) is not None and not ui.settings.reduced_motion:
            confetti(ui, board.move(0, 120).midtop, ui.now - self._opened)

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        self._draw_buttons(ui, cut_bottom(body, 48, 8))
        with parts.scrolling_board(ui, body) as content:
            self._draw_standings(ui, cut_top(content, 23 + 53 * len(self._board), 8))
            cut_paragraph(ui, self._note(), content, Size.CAPTION, palette.MUTED)
            if self._awards:
                self._draw_awards(ui, cut_cells(content, 3, 380, 208, 8))

    def _draw_buttons(self, ui: GameFrame, box: Box) -> None:
        label = words.ANOTHER() if self._awards else words.DEAL(number=self._played + 1)
        if self._awards:
            button(ui, "menu", cut_right(box, 260, 12), result.MENU(), self.app.home)
        press = self._on_next
        button(ui, "next", box, label, press, style=Style.PRIMARY, icon="cards", default=True)

    def _draw_standings(self, ui: GameFrame, board: Box) -> None:
        titles = inset(cut_top(board, 24, 4), 14, 0)
        cut_left(titles, _name_width(titles))
        heading(ui, words.POINTS(), cut_right(titles, _TOTAL))
        heading(ui, words.BY_GAME(), titles)
        board.h = min(board.h, _TALLEST_ROW * len(self._board))
        for standing, row in zip(self._board, rows(board, len(self._board), 5), strict=True):
            self._draw_standing(ui, row, standing)

    def _title(self) -> str:
        if not self._awards:
            return words.AFTER_GAME(number=self._played, length=self._length)
        if (seat := winner(self._board)) is None:
            return words.NOBODY_WINS()
        return words.WINS(cast_of(self._players, lone_human(self._players))[seat])

    def _note(self) -> str:
        first, second, *_ = self._board
        if self._awards and first.total == second.total and second.place > 1:
            return words.BY_WINS() if first.wins > second.wins else words.BY_LATER_GAME()
        return words.SCORING()

    def _draw_standing(self, ui: GameFrame, row: Box, standing: Standing) -> None:
        leads = standing.seat == winner(self._board)
        ink = palette.GOLD if leads else palette.CREAM
        ui.panel(row, palette.RAISED, radius=12, outline=palette.GOLD if leads else None)
        row, size = inset(row, 14, 0), min(72, row.h - 6)
        who = cut_left(row, _name_width(row))
        place = ordinal(standing.place)
        ui.text(place, cut_left(who, 60, 4), Size.BODY, ink, face=Face.BOLD)
        mood = Mood.HAPPY if leads else Mood.NEUTRAL
        ui.head(self._faces[standing.seat], cut_left(who, size, 12).center, size, mood)
        ui.text(self._name(standing.seat), inset(who, 2, 0), face=Face.BOLD, may_cut=True)
        total = cut_right(row, _TOTAL)
        ui.text(str(standing.total), total, Size.SUBHEAD, ink, face=Face.DISPLAY, align="centre")
        # A long evening shows its latest games.
        shown = int(row.w // _GAME)
        to_come: list[int | None] = [None] * (self._length - self._played)
        for points in [*standing.points[-shown:], *to_come][:shown]:
            chip = box_at(cut_left(row, _GAME).center, 36, min(36, row.h - 8))
            won = points == len(self._players) - 1
            ui.panel(chip, palette.GOLD if won else palette.PANEL, radius=9)
            if points is not None:
                ink = palette.INK if won else palette.CREAM
                ui.text(str(points), chip, Size.SMALL, ink, face=Face.BOLD, align="centre")

    def _draw_awards(self, ui: GameFrame, boxes: Sequence[Box]) -> None:
        assert self._awards
        bluff, reader, pickup = self._awards.bluff, self._awards.reader, self._awards.pickup
        titles = (words.BEST_BLUFF, words.SHARPEST_READER, words.BIGGEST_PICKUP)
        cards = []
        for title, earned, card in zip(titles, (bluff, reader, pickup), boxes, strict=True):
            decor.board(ui, card)
            cards.append(card := inset(card, 20, 16))
            heading(ui, title(), cut_top(card, 26, 8))
            if not earned:
                ui.text(words.NOT_EARNED(), card, Size.BODY, palette.MUTED, face=Face.ITALIC)
        if bluff and (claim := bluff.claim):
            said = result.bluff(claim, len(bluff.laid))
            room = self._draw_winner(ui, cards[0], claim.seat, Mood.GLOATING)
            laid = parts.false_first(bluff.laid, claim.rank)
            card_row(ui, laid, cut_top(room, 70, 2), 48, tightest=INDEX_SHARE, loosest=INDEX_SHARE)
            fitted_paragraph(ui, said, room, Size.BODY, palette.MUTED)
        if reader:
            said = words.SPOTTED(reader[1].lies, spotted=reader[1].spotted)
            room = self._draw_winner(ui, cards[1], reader[0], Mood.SUSPICIOUS)
            fitted_paragraph(ui, said, room, Size.BODY, palette.MUTED)
        if pickup:
            room = self._draw_winner(ui, cards[2], pickup.seat, Mood.CAUGHT)
            fitted_paragraph(ui, words.AT_ONCE(pickup.count), room, Size.BODY, palette.MUTED)

    def _draw_winner(self, ui: GameFrame, box: Box, seat: int, mood: Mood) -> Box:
        """Returns the room left for what they did."""
        photo = box_at(cut_left(box, 132, 16).center, 132, 132)
        ui.panel(photo, palette.RAISED, radius=12)
        ui.portrait(self._faces[seat], inset(photo, 5).move(0, 5), mood)
        ui.text(self._name(seat), cut_top(box, 38), Size.SUBHEAD, face=Face.BOLD, may_cut=True)
        return box

    def _name(self, seat: int) -> str:
        return full_name(self._players[seat].name)


def _name_width(row: Box) -> float:
    return min(_NAME, row.w / 2)
