"""Who takes one seat: a person, or a character at a level."""

from dataclasses import replace
from functools import partial
from typing import Any

from bsgame.model.seating import Seating, is_default_name
from bsgame.model.table import Player
from bsgame.text import setup as words
from bsgame.text.names import full_name
from bsgame.text.people import NAME_AND_FACE
from bsgame.ui import art
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.parts import draw_done
from bsgame.ui.screens.people.choosing import draw_people
from bsgame.ui.screens.people.naming import Naming, draw_sitter
from bsgame.ui.screens.setup.bot_seat import BotSeat
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    beside_close,
    button,
    dialog,
    fitted_paragraph,
    icon_button,
    scrolling,
    segments,
    switch,
)


class SeatScene(Scene):
    """Changes `seating` as it goes. A name is taken when it closes, however that happens."""

    overlay = True

    def __init__(self, app: App, seating: Seating, seat: int) -> None:
        super().__init__(app)
        self._seating, self._seat = seating, seat
        self._removing = False
        self._people = app.store.people()
        # None while a person is being picked from the list.
        self._naming: Naming | None = None
        self._open()

    @property
    def _player(self) -> Player:
        return self._seating.seats[self._seat]

    @property
    def _typed(self) -> str | None:
        return self._naming.typed if self._naming else None

    @property
    def _name(self) -> str:
        return self._seating.name_for(self._seat, self._typed or self._player.name)

    @property
    def _free(self) -> set[str]:
        """The people who have no seat."""
        return self._people.listed.keys() - {player.person or "" for player in self._seating.seats}

    @property
    def _namesake(self) -> str | None:
        who = self._people.called(self._typed) if self._typed else None
        return who if who in self._free else None

    @property
    def _bot(self) -> BotSeat:
        return BotSeat(self._seating, self._seat)

    def on_closed(self) -> None:
        if self._removing:
            self._seating.remove(self._seat)
        else:
            self._take_name()

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 1060, 680, words.SEAT(number=self._seat + 1), self.app.pop)
        if ui.compact:
            draw_done(ui, beside_close(ui, body, 160), self.app.pop)
            with scrolling(ui, "seat", body) as content:
                self._draw_compact(ui, content)
            return
        self._draw_moves(ui, Box(body.right - 180, body.y - 61, 100, 44))
        side = cut_left(body, 310, 28)
        removal = cut_bottom(side, 56, 12)
        self._draw_sitter(ui, side)
        self._draw_kind(ui, body)
        footer = cut_bottom(body, 56, 14)
        done = cut_right(footer, 220, 90)
        self._draw_hints(ui, footer)
        if self._player.is_human:
            self._draw_human(ui, body)
        else:
            self._bot.draw(ui, body)
        draw_done(ui, done, self.app.pop)
        self._draw_removal(ui, removal)

    def _draw_compact(self, ui: GameFrame, box: Box) -> None:
        self._draw_kind(ui, box)
        if self._player.is_human:
            self._draw_human(ui, box)
            if self._naming is None or self._people.listed:
                self._draw_other_way(ui, cut_top(box, 56, 8).move(0, 4))
            self._draw_hints(ui, box)
        else:
            self._bot.draw(ui, box)
        self._draw_moves(ui, cut_right(cut_top(box, 44, 10), 100))
        self._draw_removal(ui, box)

    def _draw_kind(self, ui: GameFrame, box: Box) -> None:
        """If there is a choice, it is cut off the top of `box`. So are the next two."""
        if not self._seating.is_needed(self._seat):
            kinds = {True: words.A_PERSON(), False: words.A_BOT()}
            place, human = cut_top(box, 50, 14), self._player.is_human
            segments(ui, "kind", place, kinds, human, self._set_human, label=words.WHO_SITS())

    def _draw_hints(self, ui: GameFrame, box: Box) -> None:
        if self._player.is_human and self._seating.humans[1:]:
            switch(
                ui, "hints", cut_top(box, 56), words.HINTS(), self._player.hints, self._set_hints
            )

    def _draw_removal(self, ui: GameFrame, box: Box) -> None:
        if self._seating.can_remove(self._seat):
            place = cut_top(box, 56)
            button(ui, "remove", place, words.REMOVE(), self._remove, icon="trash", size=Size.BODY)

    def _draw_moves(self, ui: GameFrame, box: Box) -> None:
        label = Box(box.x - 252, box.y, 240, box.h)
        ui.text(words.MOVE(), label, Size.SMALL, palette.MUTED, align="right")
        ways = (("left", words.MOVE_EARLIER, -1), ("right", words.MOVE_LATER, 1))
        for (icon, tip, by), place in zip(ways, columns(box, 2), strict=True):
            icon_button(ui, f"move.{icon}", place, icon, partial(self._move, by), tip=tip())

    def _move(self, by: int) -> None:
        self._seat = self._seating.move(self._seat, by)

    def _set_hints(self, hints: bool) -> None:
        self._change(hints=hints)

    def _draw_sitter(self, ui: GameFrame, box: Box) -> None:
        player = self._player
        if not player.is_human:
            draw_sitter(ui, box, player.name, player.face, art.Mood.CONFIDENT)
            fitted_paragraph(
                ui, self._bot.blurb, box, Size.BODY, palette.MUTED, face=Face.ITALIC, align="centre"
            )
            return
        draw_sitter(ui, box, full_name(self._name), player.face, art.Mood.HAPPY)
        self._draw_other_way(ui, cut_bottom(box, 56))

    def _draw_other_way(self, ui: GameFrame, place: Box) -> None:
        """From the list of people to naming one, or back."""
        small = partial(button, ui, size=Size.BODY, icon="person")
        if self._naming is None:
            small("change", place, NAME_AND_FACE(), self._start_naming)
        elif self._people.listed:
            small("list", place, words.PICK_A_PERSON(), self._take_name)

    def _draw_human(self, ui: GameFrame, box: Box) -> None:
        player, seats = self._player, self._seating.seats
        if self._naming:
            worn = [other.face for other in seats]
            self._naming.draw(ui, box, self._note(), player.face, self._choose_face, worn)
        else:
            listed, seated = self._people.listed, [other.person for other in seats]
            draw_people(ui, box, listed, self._sit, player.person, self._someone_new, seated)

    def _note(self) -> str:
        if self._typed is None:
            return ""
        if self._namesake:
            return words.KNOWN_NAME()
        if self._typed != self._name:
            return words.NAME_TAKEN() if self._typed else words.NO_NAME()
        return words.RENAMING() if self._player.person else ""

    def _change(self, **changes: Any) -> None:
        self._seating.change(self._seat, replace(self._player, **changes))

    def _set_human(self, human: bool) -> None:
        if human != self._player.is_human:
            self._seating.set_human(self._seat, human)
            self._open()

    def _open(self) -> None:
        """A name is asked for at once if the seat has nobody named, and nobody else is free."""
        player, self._naming = self._player, None
        nameless = is_default_name(player.name)
        if player.is_human and (not self._free if nameless else player.person is None):
            self._start_naming()

    def _start_naming(self) -> None:
        self._naming = Naming(self, self._player.name)
        self.controls.focus, self.controls.seeking = "name", True

    def _someone_new(self) -> None:
        self._seating.change(self._seat, Player(""))
        self._start_naming()

    def _sit(self, who: str) -> None:
        self._seating.change(self._seat, self._people.player(who))

    def _choose_face(self, face: str) -> None:
        self._change(face=face)
        self._keep(face=face)

    def _take_name(self) -> None:
        if who := self._namesake:
            self._sit(who)
        elif self._typed:
            self._change(name=self._name)
            if not is_default_name(self._player.name):
                self._keep(name=self._player.name)
        self._naming = None

    def _keep(self, **changes: Any) -> None:
        """Somebody new becomes a person once they have a name, so that leaving loses nothing."""
        with self.app.store.changing_people() as people:
            if not is_default_name(self._player.name):
                self._seating.change(self._seat, *people.enrol([self._player]))
            if (who := self._player.person) and who in people.listed:
                people.people[who] = replace(people.people[who], **changes)
        self._people = people

    def _remove(self) -> None:
        self._removing = True
        self.app.pop()
