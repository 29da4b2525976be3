"""Between the server and the game, on the one event loop: taps come in, and pages go out."""

from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from bsgame.core import Called
from bsgame.match.match import Match
from bsgame.phones.server import Message, Phone, Server
from bsgame.text import phones as words
from bsgame.text.names import cast_of, short_name
from bsgame.text.table import PAUSED
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.phones.files import making_files
from bsgame.ui.screens.table.phones.guests import Guest, Guests
from bsgame.ui.screens.table.phones.hand_page import hand_page
from bsgame.ui.screens.table.phones.lobby import Lobby, joining_page, seat_the_known
from bsgame.ui.screens.table.phones.page import Page, stilled
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.app import App

# More would hold up a frame. Whoever has just tapped comes first.
_PAGES_A_STEP = 3
# A page that is only reloading is back sooner than this.
_MISSED_AFTER = 2.0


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
        # By name, when the room is to be told of a phone that has gone.
        self._missed_at: dict[str, float] = {}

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
        self._tell_the_match()
        for phone, message in self.server.take():
            self._hear(phone, message)
            self._tell_the_match()
            self._app.redraw()
        if self.lobby:
            seat_the_known(self.lobby, self.guests)
        self._tell_of_the_missing()
        if (situation := self._what_is_happening()) != self._situation:
            self._situation = situation
            self._app.redraw()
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

    def _tell_of_the_missing(self) -> None:
        app, before = self._app, self._missed_at
        gone = (name for name, guest in self.guests.seated.items() if not guest.phone)
        self._missed_at = {name: before.get(name, app.now + _MISSED_AFTER) for name in gone}
        for name, due in self._missed_at.items():
            if due <= app.now and app.scene is self._table:
                self._missed_at[name] = inf
                app.notify(words.DROPPED(name=short_name(name)))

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
            name, page = message.get("press", ""), self._page(phone)
            if name.startswith("card."):
                # Picking a card commits to nothing, so it is never too late.
                page.press(name, "")
            elif message.get("at") != self._moment or not page.press(
                name, message.get("value", "")
            ):
                self._notices[phone] = self._too_late(name)
        self._stale = list(dict.fromkeys([phone, *self._stale]))

    def _too_late(self, pressed: str) -> str:
        if pressed == "call" and (match := self._match):
            for event in match.public_history[-2:]:
                if isinstance(event, Called):
                    return words.OTHER_CALLED(name=short_name(match.table.seats[event.caller].name))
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
        shown, guest = self._page(phone).shown, self.guests.holding(phone)
        keep = {"key": self.server.door.key, "secret": guest.secret if guest else ""}
        shown |= {"at": self._moment, "keep": keep | ({"name": guest.name} if guest else {})}
        notice = self._notices.pop(phone, "")
        if notice or shown != self._sent.get(phone):
            self._sent[phone] = shown
            phone.send(shown | {"notice": notice} if notice else shown)

    def _page(self, phone: Phone) -> Page:
        if (guest := self.guests.holding(phone)) is None:
            refuse = partial(self._notices.__setitem__, phone)
            return joining_page(self.lobby, self.guests, phone, refuse)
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
            return stilled(self._sent.get(phone, {}), words.WATCH())
        moves = self._moves.setdefault(seat, Moves(match, lambda sound: None, seat))
        cast = cast_of(match.table.seats, seat)
        page = hand_page(match.phone_view(seat), match.prompt(seat), moves, cast)
        if self._app.scene is table and self._app.has_focus:
            return page
        return stilled(page.shown, words.WATCH() if match.finished else PAUSED())
