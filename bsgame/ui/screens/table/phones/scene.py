"""The joining screen: the code to scan, and who has a phone."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
import segno

from bsgame.core import InputError
from bsgame.model.seating import Seating, is_default_name
from bsgame.model.table import Player
from bsgame.phones.addresses import Address, home_addresses, read_address
from bsgame.phones.server import Server
from bsgame.text import phones as words
from bsgame.text.names import short_name
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import explain
from bsgame.ui.screens.common.parts import scrolling_board
from bsgame.ui.screens.table.phones.link import PhoneLink
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    Point,
    box_at,
    columns,
    cut_bottom,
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
    fitted_text,
    heading,
    icon_button,
    page,
    stepper,
)

_QUIET_ZONE = 4
_MOST_NAMES = 12


def open_joining(
    app: App,
    people: Seating | Sequence[Player],
    then: Callable[[], object] | None = None,
    server: Server | None = None,
) -> None:
    """Newcomers can join a `Seating`, but not the people of a game that has begun."""
    try:
        link = app.phones or PhoneLink(app, server or Server(read_address()))
    except InputError as error:
        explain(app, words.CANNOT_USE(), error)
    else:
        assert isinstance(link, PhoneLink)
        app.phones = link
        app.push(JoiningScene(app, link, people, then))


class JoiningScene(Scene):
    """Leaving it confirms the seats. `then` follows Done, with phones or without."""

    works_unwatched = True

    def __init__(
        self,
        app: App,
        link: PhoneLink,
        people: Seating | Sequence[Player],
        then: Callable[[], object] | None,
    ) -> None:
        super().__init__(app)
        self._link, self._table, self._then = link, people, then
        self._networks = home_addresses()
        known = app.store.people()
        self._known = [known.player(who) for who in known.listed]
        self.controls.focus = "done"
        link.lobby = self
        for name in set(link.guests.seated) - {person.name for person in self.people}:
            link.guests.unseat(name)

    @property
    def people(self) -> Sequence[Player]:
        seats = self._table.seats if isinstance(self._table, Seating) else self._table
        return [player for player in seats if player.is_human]

    @property
    def names(self) -> Sequence[str]:
        """Before the deal a seat with no name has to be given one, as its number may change."""
        if not self.takes_newcomers:
            return [person.name for person in self.people]
        names = dict.fromkeys(person.name for person in (*self.people, *self._known))
        return [name for name in names if not is_default_name(name)][:_MOST_NAMES]

    @property
    def takes_newcomers(self) -> bool:
        return isinstance(self._table, Seating)

    def seat_for(self, typed: str) -> str | None:
        if isinstance(self._table, Seating):
            return self._table.welcome(typed, self._known)
        return next((person.name for person in self.people if person.name == typed), None)

    def on_closed(self) -> None:
        self._link.lobby = None

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.TITLE(), self.app.pop)
        if ui.compact:
            self._draw_compact(ui, body)
            return
        decor.board(ui, left := cut_left(body, 560, 20))
        decor.board(ui, body)
        self._draw_code(ui, inset(left, 24, 18))
        body = inset(body, 24, 18)
        heading(ui, words.WHO(), cut_top(body, 26, 4))
        self._draw_buttons(ui, cut_bottom(body, 62, 6))
        fitted_text(ui, words.CHECK_NAMES(), cut_bottom(body, 34, 4), Size.SMALL, palette.MUTED)
        self._draw_people(ui, body, min(72, body.h / len(self.people)))

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        """The code stays in sight while the names are checked."""
        self._draw_buttons(ui, cut_bottom(body, 48, 8))
        side = min(body.h, 0.3 * body.w)
        self._draw_qr(ui, cut_top(cut_left(body, side, 8), side).center, side)
        with scrolling_board(ui, body) as content:
            cut_paragraph(ui, words.SCAN(), content, Size.SMALL, gap=0)
            with ui.verbatim():
                for line in self._way_in():
                    cut_paragraph(ui, line, content, Size.BODY, palette.GOLD, face=Face.BOLD, gap=0)
            if self._has_networks:
                self._draw_networks(ui, inset(cut_top(content, 52), 0, 4))
            heading(ui, words.WHO(), cut_top(content, 32))
            self._draw_people(ui, content, 56)
            cut_paragraph(ui, words.CHECK_NAMES(), content, Size.SMALL, palette.MUTED)

    @property
    def _has_networks(self) -> bool:
        return self._link.server.host in self._networks and len(self._networks) > 1

    def _way_in(self) -> tuple[str, str]:
        server = self._link.server
        return words.OR_OPEN(address=server.address), words.AND_TYPE(code=server.door.code)

    def _draw_networks(self, ui: GameFrame, box: Box) -> None:
        networks, host = {host: host for host in self._networks}, self._link.server.host
        with ui.verbatim():
            stepper(ui, "network", box, networks, host, self._move_to, label=words.NETWORK())

    def _draw_code(self, ui: GameFrame, box: Box) -> None:
        if self._has_networks:
            self._draw_networks(ui, cut_bottom(box, 46, 8))
        fitted_text(
            ui, words.SCAN(), cut_top(box, 40, 8), Size.LABEL, face=Face.BOLD, align="centre"
        )
        for line, row in zip(self._way_in(), rows(cut_bottom(box, 84), 2, 0), strict=True):
            with ui.verbatim():
                fitted_text(ui, line, row, Size.LABEL, palette.GOLD, face=Face.BOLD, align="centre")
        self._draw_qr(ui, box.center, min(box.size) - 12)

    def _draw_qr(self, ui: GameFrame, centre: Point, side: float) -> None:
        if self._link.is_ready:
            ui.put(ui.picture(qr_code, self._link.server.link, ui.px(side)), centre)
        else:
            ui.panel(box_at(centre, side, side), palette.RAISED)

    def _draw_buttons(self, ui: GameFrame, box: Box) -> None:
        stop, done = columns(box, 2)
        button(ui, "stop", stop, words.STOP(), self._stop, size=Size.BODY)
        button(ui, "done", done, words.DONE(), self._done, style=Style.PRIMARY, icon="check")

    def _draw_people(self, ui: GameFrame, box: Box, height: float) -> None:
        guests = self._link.guests
        for index, person in enumerate(self.people):
            row, guest, name = (
                inset(cut_top(box, height), 0, 2),
                guests.seated.get(person.name),
                short_name(person.name),
            )
            ui.head(person.face, cut_left(row, row.h, 12).center, row.h)
            corner = box_at(cut_right(row, 44, 8).center, 42, 42)
            if guest:
                take_back = partial(guests.unseat, person.name)
                icon_button(
                    ui,
                    f"unseat.{index}",
                    corner,
                    "close",
                    take_back,
                    tip=words.TAKE_BACK(name=name),
                )
            state = (
                words.AT_SCREEN
                if not guest
                else words.HAS_PHONE
                if guest.phone
                else words.PHONE_AWAY
            )
            ink = palette.MINT if guest else palette.MUTED
            if ui.compact:
                row, place = rows(row, 2, 0)
            else:
                place = cut_right(row, 190, 8)
            ui.text(name, row, Size.LABEL, face=Face.BOLD, may_cut=True)
            fitted_text(ui, state(), place, Size.BODY, ink, align="left" if ui.compact else "right")

    def _move_to(self, host: str) -> None:
        try:
            server = Server(Address(host))
        except InputError as error:
            explain(self.app, words.CANNOT_USE(), error)
        else:
            self._link.move_to(server)

    def _stop(self) -> None:
        self._link.give_up()
        self._done()

    def _done(self) -> None:
        self.app.pop()
        if self._then:
            self._then()


def qr_code(link: str, side: int) -> pygame.Surface:
    """Each module is a whole number of pixels, or a camera would see it blurred."""
    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=_QUIET_ZONE)]
    shades = bytes(0 if dark else 255 for row in rows for dark in row for _ in "RGB")
    small = pygame.image.frombytes(shades, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale_by(small, max(1, side // len(rows)))
