"""The end of a game: the winner, the places and the best bluffs."""

from collections.abc import Callable, Mapping
from random import Random

from bsgame.model.record import Record
from bsgame.model.table import lone_human
from bsgame.review.highlights import best_bluffs, lie_tally
from bsgame.review.timeline import Moment, timeline_of
from bsgame.text import result as words
from bsgame.text.events import WINS
from bsgame.text.names import cast_of, full_name, ordinal
from bsgame.ui import art
from bsgame.ui.art.card_row import INDEX_SHARE, card_row
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.result.confetti import confetti, sunburst
from bsgame.ui.screens.review.scene import ReviewScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_out
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, columns, cut_bottom, cut_left, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, fitted_paragraph, heading

_WIDTH, _HERO_WIDTH = 1100, 390
_RISE_SECONDS = 0.45
# The key that skips the last animation is also the one that asks for a rematch.
_REMATCH_GUARD = 1.0
_MOST_CARDS = 4


class ResultScene(Scene):
    """Plays the winning or losing sound as it opens. Rematch closes it before `on_rematch`."""

    overlay = True

    def __init__(
        self,
        app: App,
        record: Record,
        on_rematch: Callable[[], object],
        on_climb: Callable[[], object],
        last_words: Mapping[int, str] = {},
    ) -> None:
        super().__init__(app)
        self._record, self._on_rematch, self._on_climb = record, on_rematch, on_climb
        self._players = record.table.seats
        self._faces = parts.faces_of(self._players)
        self._timeline = timeline = timeline_of(record)
        self._bluffs = {seat: timeline.moments[at] for seat, at in best_bluffs(timeline).items()}
        self._tallies = [lie_tally(timeline, seat) for seat in range(len(self._players))]
        self._opened = app.now
        winner = None if timeline.winner is None else self._players[timeline.winner]
        self._human_won = winner is not None and winner.is_human
        self._climbed = self._human_won and record.table.ladder is not None
        self._last_words = last_words
        app.play(Sound.WIN if self._human_won else Sound.LOSE)

    def on_command(self, command: Command) -> None:
        """Back belongs to the Menu button, and never uncovers the dead table."""

    def draw(self, ui: GameFrame) -> None:
        seats = len(self._players)
        card = box_at(ui.bounds.center, _WIDTH, max(610, 190 + 54 * seats))
        ui.glow(card, radius=24, blur=28)
        ui.panel(card, palette.PANEL, radius=24, outline=palette.GOLD)
        body = inset(card, 28)
        hero = cut_left(body, _HERO_WIDTH, 28)
        age = float("inf") if ui.settings.reduced_motion else ui.now - self._opened
        self._draw_hero(ui, hero, age)
        self._draw_buttons(ui, cut_bottom(body, 62, 16))
        self._draw_places(ui, body)
        if self._timeline.winner is not None:
            confetti(ui, (hero.centerx, hero.y + 250), age)

    def _draw_hero(self, ui: GameFrame, box: Box, age: float) -> None:
        ui.panel(box, palette.NIGHT, radius=18)
        notes = self._notes()
        box = box_at(box.center, box.w - 32, min(box.h - 20, 470 + 42 * len(notes)))
        for icon, note, colour in reversed(notes):
            row = cut_bottom(box, 34, 8)
            width = min(row.w, parts.badge_width(ui, note))
            parts.badge(ui, icon, note, box_at(row.center, width, row.h), colour)
        quote, title = cut_bottom(box, 84), cut_bottom(box, 66, 6)
        winner = self._timeline.winner
        if winner is None:
            self._draw_standoff(ui, box)
            verdict, said = words.A_DRAW(), words.WHY_DRAWN()
        else:
            self._draw_winner(ui, box, self._faces[winner], age)
            verdict = WINS(cast_of(self._players, lone_human(self._players))[winner])
            said = words.QUOTED(line=self._boast(winner))
        ui.panel(box_at(box.midbottom, box.w - 30, 8), palette.GOLD, radius=4)
        fitted_paragraph(
            ui,
            verdict,
            title,
            _title_size(ui, verdict, title.w),
            palette.GOLD,
            face=Face.DISPLAY,
            align="centre",
            down=0.5,
        )
        fitted_paragraph(ui, said, quote, Size.LABEL, face=Face.ITALIC, align="centre", down=0.2)

    def _boast(self, winner: int) -> str:
        boast = Random(len(self._record.actions)).choice(words.HUMAN_BOASTS)
        return self._last_words.get(winner) or boast()

    def _draw_winner(self, ui: GameFrame, box: Box, face: str, age: float) -> None:
        side = min(280, box.h - 10)
        bust = Box(box.centerx - side / 2, box.bottom - side, side, side)
        if age < _RISE_SECONDS:
            ui.redraw_in()
        with ui.clipped(box.inflate(30, 0)):
            ui.put(ui.picture(sunburst, ui.px(box.w + 30), palette.GOLD), bust.move(0, 24).center)
            sunk = side * 0.6 * (1 - ease_out(age / _RISE_SECONDS))
            ui.portrait(face, bust.move(0, sunk), art.Mood.HAPPY)

    def _draw_standoff(self, ui: GameFrame, box: Box) -> None:
        for face, side in zip(self._faces, (-1, 1), strict=False):
            bust = Box(box.centerx + side * 84 - 95, box.bottom - 190, 190, 190)
            ui.portrait(face, bust, art.Mood.CONFUSED, (-side, 0))

    def _notes(self) -> list[tuple[str, str, palette.Colour]]:
        notes: list[tuple[str, str, palette.Colour]] = []
        if self._climbed:
            notes.append(("ladder", words.LADDER_WON(), palette.MINT))
        if self._timeline.drawn and self._timeline.places:
            notes.append(("clock", words.REST_DREW(), palette.MUTED))
        if self._record.helped:
            notes.append(("hint", words.HELPED(), palette.SKY))
        if self._record.practice:
            notes.append(("cap", words.PRACTICE(), palette.LILAC))
        return notes

    def _draw_places(self, ui: GameFrame, box: Box) -> None:
        places = self._timeline.places
        order = [*places, *(seat for seat in range(len(self._players)) if seat not in places)]
        titles = inset(cut_top(box, 26, 6), 12, 0)
        heading(ui, words.PLACES(), cut_left(titles, 270, 10))
        heading(ui, words.BEST_BLUFF(), titles)
        height = (box.h + 5) / len(order) - 5
        for seat in order:
            row = cut_top(box, height, 5)
            won = seat == self._timeline.winner
            ui.panel(row, palette.RAISED, radius=12, outline=palette.GOLD if won else None)
            row = inset(row, 12, 0)
            place = ordinal(places.index(seat) + 1) if seat in places else words.NO_PLACE()
            ink = palette.GOLD if won else palette.MUTED
            ui.text(place, cut_left(row, 56, 4), Size.BODY, ink, face=Face.BOLD)
            size = min(76, height - 8, 30 + height / 3)
            ui.head(self._faces[seat], cut_left(row, size, 10).center, size)
            self._draw_name(ui, cut_left(row, 200 - size, 10), seat)
            _draw_bluff(ui, row, self._bluffs.get(seat), words.tally(*self._tallies[seat]))

    def _draw_name(self, ui: GameFrame, box: Box, seat: int) -> None:
        counts = self._timeline.moments[-1].counts
        left = counts[seat] if counts and box.h > 60 else 0
        box = box_at(box.center, box.w, 54)
        name = full_name(self._players[seat].name)
        ui.text(name, cut_top(box, 28) if left else box, face=Face.BOLD, may_cut=True)
        if left:
            lost = self._record.table.rules.play_until == 1 and left == sum(counts)
            ui.text(
                words.LOSER() if lost else words.CARDS_LEFT(left), box, Size.CAPTION, palette.MUTED
            )

    def _draw_buttons(self, ui: GameFrame, box: Box) -> None:
        rematch, review, menu = columns(box, 3)
        name, label, icon, press = "rematch", words.REMATCH(), "cards", self._rematch
        if self._climbed:
            name, label, icon, press = "ladder", words.NEXT_TABLE(), "ladder", self._climb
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
        button(ui, "review", review, words.REVIEW(), self._review, icon="eye")
        button(ui, "menu", menu, words.MENU(), self.app.home, command=Command.BACK)

    def _rematch(self) -> None:
        self.app.pop()
        self._on_rematch()

    def _climb(self) -> None:
        self.app.home()
        self._on_climb()

    def _review(self) -> None:
        self.app.push(ReviewScene(self.app, self._record))


def _title_size(ui: GameFrame, title: str, room: float) -> float:
    fitting = int(Size.HERO * room / ui.text_width(title, Size.HERO, Face.DISPLAY))
    return clamp(fitting, Size.BODY, Size.HERO)


def _draw_bluff(ui: GameFrame, box: Box, moment: Moment | None, tally: str) -> None:
    if moment is None or moment.claim is None:
        ui.text(tally, box, Size.SMALL, palette.MUTED, face=Face.ITALIC)
        return
    cards = parts.false_first(moment.laid, moment.claim.rank)[:_MOST_CARDS]
    width = clamp(box.h * 0.55, 50, 72)
    row = inset(cut_left(box, width * 1.88, 8), 0, 6)
    card_row(ui, cards, row, width, tightest=INDEX_SHARE, loosest=INDEX_SHARE)
    if box.h > 60:
        box = box_at(box.center, box.w, 54)
        ui.text(tally, cut_bottom(box, 26), Size.CAPTION, palette.MUTED)
    said = words.bluff(moment.claim, len(moment.laid), len(cards))
    fitted_paragraph(ui, said, box, Size.BODY, face=Face.BOLD, down=0.5)
