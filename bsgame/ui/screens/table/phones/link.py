"""Between the server and the game, on the one event loop: taps come in, and pages go out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from bsgame.core import Called
from bsgame.match.match import Match
from bsgame.model.table import Player
from bsgame.phones.server import Message, Phone, Server
from bsgame.text import phones as words
from bsgame.text.names import cast_of, short_name
from bsgame.text.table import PAUSED
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.phones.files import making_files
from bsgame.ui.screens.table.phones.guests import Guest, Guests
from bsgame.ui.screens.table.phones.hand_page import hand_page
from bsgame.ui.screens.table.phones.page import Page
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.app import App

# More would hold up a frame. Whoever has just tapped comes first.
_PAGES_A_STEP = 3


class Lobby(Protocol):
    """Where seats are taken. Nobody can take one unless this is on the screen."""

    @property
    def people(self) -> Sequence[Player]: ...

    @property
    def names(self) -> Sequence[str]:
        """Those that a phone can pick."""

    @property
    def takes_newcomers(self) -> bool: ...

    def seat_for(self, typed: str) -> str | None:
        """The name of the seat that whoever typed this would get."""


class PhoneLink:
    """It lasts until the player is back at the title."""

    def __init__(self, app: App, server: Server) -> None:
        self._app, self.server = app, server
        self.guests = Guests()
        self.lobby: Lobby | None = None
        self._making = making_files(app.settings)
        self._match: Match | None = None
        self._games = 0
        self._moves: dict[int, Moves] = {}
        self._greeted: set[Phone] = set()
        self._sent: dict[Phone, dict[str, Any]] = {}
        self._notices: dict[Phone, str] = {}
        self._stale: list[Phone] = []
        self._situation: object = None

    @property
    def is_ready(self) -> bool:
        return bool(self.server.files)

    def attach(self, match: Match) -> None:
        if match is not self._match:
            self._match, self._moves, self._games = match, {}, self._games + 1
        match.expect_phones(True)
        self._tell_the_match()

    def move_to(self, server: Server) -> None:
        """Another network has another link, so everyone joins again."""
        self.server.stop()
        server.files, self.server, self.guests = self.server.files, server, Guests()

    def give_up(self) -> None:
        """The game goes on without phones, and will not ask for them when it is resumed."""
        if self._table:
            self._table.match.expect_phones(False)
        self.close()

    def close(self) -> None:
        self.server.stop()
        self._app.phones = None
        if self._match:
            self._match.set_phones(())

    def step(self) -> None:
        if len(self._app.scenes) == 1:
            self.close()
            return
        if not self.is_ready:
            self._make_files()
        for phone, message in self.server.take():
            self._hear(phone, message)
            self._tell_the_match()
            self._app.redraw()
        if (situation := self._what_is_happening()) != self._situation:
            self._situation = situation
            self._tell_the_match()
            self._stale = list(dict.fromkeys([*self._stale, *self.guests]))
        due, self._stale = self._stale[:_PAGES_A_STEP], self._stale[_PAGES_A_STEP:]
        for phone in due:
            self._send(phone)

    def _make_files(self) -> None:
        try:
            next(self._making)
        except StopIteration as made:
            self.server.files = made.value
        self._app.redraw()
        self._app.frame.redraw_in()

    def _hear(self, phone: Phone, message: Message | None) -> None:
        if message is None:
            self.guests.lose(phone)
            self._greeted.discard(phone)
            self._sent.pop(phone, None)
            self._notices.pop(phone, None)
            return
        if phone not in self._greeted:
            self._greeted.add(phone)
            self.guests.greet(phone, message)
        elif phone in self.guests:
            name = message.get("press", "")
            # Picking a card commits to nothing, so it is never too late.
            in_time = message.get("at") == self._moment or name.startswith("card.")
            if not (in_time and self._page(phone).press(name, message.get("value", ""))):
                self._notices[phone] = self._too_late(name)
        self._stale = list(dict.fromkeys([phone, *self._stale]))

    def _too_late(self, pressed: str) -> str:
        match = self._match
        latest = match.public_history[-2:] if match and pressed == "call" else ()
        for called in (event for event in latest if isinstance(event, Called)):
            assert match
            return words.OTHER_CALLED(name=short_name(match.table.seats[called.caller].name))
        return words.TOO_LATE()

    @property
    def _table(self) -> TableScene | None:
        tables = (scene for scene in self._app.scenes if isinstance(scene, TableScene))
        return next((table for table in tables if table.match is self._match), None)

    @property
    def _moment(self) -> str:
        """Every tap names this, so that none meant for one claim can land on the next."""
        return f"{self._games}.{len(self._match.public_history)}" if self._match else "0"

    def _tell_the_match(self) -> None:
        if match := self._match:
            # While seats can be taken, a phone is not yet trusted with a hand.
            awake = () if self.lobby else self.guests.awake
            match.set_phones(seat for seat, person in match.people.items() if person.name in awake)

    def _what_is_happening(self) -> object:
        """All that could change a page without that page's being pressed."""
        app, table, lobby = self._app, self._table, self.lobby
        asked = table and replace(table.prompt, call_clock=None, jump_clock=None)
        due = table and (table.match.table, table.match.due_person)
        people = lobby and (tuple(lobby.people), tuple(self.guests.seated))
        return (
            self._moment,
            app.scene,
            app.has_focus,
            app.settings,
            asked,
            due,
            people,
            table and table.is_busy,
        )

    def _send(self, phone: Phone) -> None:
        if phone not in self.guests:
            return
        if self.lobby and (known := self.guests.waiting.get(phone)):
            # A phone that sat here before goes back to its seat, for the screen to confirm.
            self.guests.waiting[phone] = ""
            if known in self.lobby.names and any(p.name == known for p in self.lobby.people):
                self._join(phone, known)
        shown, guest = self._page(phone).shown, self.guests.holding(phone)
        keep = {"key": self.server.door.key, "secret": guest.secret if guest else ""}
        shown |= {"at": self._moment, "keep": keep | ({"name": guest.name} if guest else {})}
        notice = self._notices.pop(phone, "")
        if notice or shown != self._sent.get(phone):
            self._sent[phone] = shown
            phone.send(shown | {"notice": notice} if notice else shown)

    def _page(self, phone: Phone) -> Page:
        if (guest := self.guests.holding(phone)) is None:
            return self._joining_page(phone)
        page = self._seated_page(phone, guest)
        page.shown["name"] = short_name(guest.name)
        return page

    def _seated_page(self, phone: Phone, guest: Guest) -> Page:
        table = None if self.lobby else self._table
        people = table.match.people.items() if table else ()
        seat = next((seat for seat, person in people if person.name == guest.name), None)
        if table is None or seat is None:
            return Page({"status": words.SEATED() if self.lobby else words.WATCH()})
        match = table.match
        if not match.table.seats[seat].is_human:
            return Page({"status": words.STANDING_IN()})
        if table.is_busy:
            # The game is ahead of the screen, and a new hand would give the verdict away.
            return _stilled(self._sent.get(phone, {}), words.WATCH())
        moves = self._moves.setdefault(seat, Moves(match, lambda sound: None, seat))
        cast = cast_of(match.table.seats, seat)
        page = hand_page(match.phone_view(seat), match.prompt(seat), moves, cast)
        if self._app.scene is table and self._app.has_focus:
            return page
        return _stilled(page.shown, words.WATCH() if match.finished else PAUSED())

    def _joining_page(self, phone: Phone) -> Page:
        if (lobby := self.lobby) is None:
            return Page({"status": words.NOT_NOW()})
        free = [name for name in lobby.names if name not in self.guests.seated]
        page = Page(
            {"status": words.WHO_ARE_YOU() if free or lobby.takes_newcomers else words.ALL_TAKEN()}
        )
        for name in free:
            seat = page.button(f"seat.{name}", short_name(name), partial(self._join, phone, name))
            page.add_row(name, [seat])
        if lobby.takes_newcomers:
            page.ask("name", words.YOUR_NAME(), partial(self._join, phone))
        return page

    def _join(self, phone: Phone, typed: str) -> None:
        assert self.lobby
        name = self.lobby.seat_for(typed)
        if name is None:
            self._notices[phone] = words.CANNOT_SEAT()
        elif name in self.guests.seated:
            self._notices[phone] = words.NAME_TAKEN(name=short_name(name))
        else:
            self.guests.seat(phone, name)
            self._app.redraw()


def _stilled(shown: dict[str, Any], status: str) -> Page:
    """What a phone showed, with nothing to press."""

    def still(control: dict[str, Any]) -> dict[str, Any]:
        return control | {"enabled": False}

    kept = {"hand": shown["hand"], "call": still(shown["call"])} if "hand" in shown else {}
    rows = [row for row in shown.get("rows", ()) if row["id"] == "play"]
    kept["rows"] = [row | {"controls": [*map(still, row["controls"])]} for row in rows]
    return Page({**kept, "status": status})
