"""Who is at the screen: someone can leave their seat to a character, and take it back."""

from collections.abc import Callable
from functools import partial
from math import ceil

from bsgame.match.match import Match
from bsgame.model.characters import characters
from bsgame.text import hot_seat as words
from bsgame.text.names import short_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, columns, cut_bottom, cut_cells, cut_left, cut_top, grid
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, cut_paragraph, dialog, scrolling, switch

_ROW = 58


class CompanyScene(Scene):
    overlay = True

    def __init__(self, app: App, match: Match, on_away: Callable[[int, bool], object]) -> None:
        super().__init__(app)
        self._match, self._on_away = match, on_away

    def draw(self, ui: GameFrame) -> None:
        people = self._match.people
        across = 1 if len(people) <= 5 else 2
        down = ceil(len(people) / across)
        body = dialog(ui, 520 + 240 * across, 240 + _ROW * down, words.WHO_IS_HERE(), self.app.pop)
        forget, done = columns(cut_bottom(body, 56, 16), 2)
        if ui.compact:
            with scrolling(ui, "people", body) as content:
                cut_paragraph(ui, words.STAND_IN_NOTE(), content, Size.SMALL, palette.MUTED)
                self._draw_people(ui, cut_cells(content, len(people), 460, _ROW - 6, 6))
        else:
            ui.text(words.STAND_IN_NOTE(), cut_top(body, 30, 10), Size.SMALL, palette.MUTED)
            self._draw_people(ui, grid(body, across, down, 6))
        if self.app.pad_owners:
            button(ui, "forget_pads", forget, words.FORGET_PADS(), self.app.pad_owners.clear)
        button(ui, "done", done, words.DONE(), self.app.pop, style=Style.PRIMARY, icon="check")

    def _draw_people(self, ui: GameFrame, cells: list[Box]) -> None:
        people, seated = self._match.people, self._match.table.seats
        here = [seat for seat in people if seated[seat].is_human]
        for (seat, person), row in zip(people.items(), cells, strict=False):
            ui.head(seated[seat].face, cut_left(row, 48, 6).center, 48)
            says = words.IS_HERE if seat in here else words.STANDS_IN
            character = characters().get(person.stand_in or "")
            label = says(name=short_name(person.name), character=character and character.name)
            toggle = partial(self._set_here, seat)
            switch(ui, f"here.{seat}", row, label, seat in here, toggle, enabled=here != [seat])

    def _set_here(self, seat: int, here: bool) -> None:
        self._on_away(seat, not here)
