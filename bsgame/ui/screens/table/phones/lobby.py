"""Taking a seat from a phone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from bsgame.model.table import Player
from bsgame.phones.server import Phone
from bsgame.text import phones as words
from bsgame.text.names import short_name
from bsgame.ui.screens.table.phones.guests import Guests
from bsgame.ui.screens.table.phones.page import Page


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


def joining_page(
    lobby: Lobby | None, guests: Guests, phone: Phone, refuse: Callable[[str], object]
) -> Page:
    if lobby is None:
        return Page({"status": words.NOT_NOW()})

    def join(typed: str) -> None:
        name = lobby.seat_for(typed)
        if name is None:
            refuse(words.CANNOT_SEAT())
        elif name in guests.seated:
            refuse(words.NAME_TAKEN(name=short_name(name)))
        else:
            guests.seat(phone, name)

    free = [name for name in lobby.names if name not in guests.seated]
    page = Page(
        {"status": (words.WHO_ARE_YOU if free or lobby.takes_newcomers else words.ALL_TAKEN)()}
    )
    for name in free:
        page.add_row(name, [page.button(f"seat.{name}", short_name(name), partial(join, name))])
    if lobby.takes_newcomers:
        page.ask("name", words.YOUR_NAME() if free else words.ONLY_TYPE_NAME(), join)
    return page


def seat_the_known(lobby: Lobby, guests: Guests) -> None:
    """A phone that sat here before goes back to its seat, for the screen to confirm."""
    free = {person.name for person in lobby.people}.intersection(lobby.names)
    for phone, name in list(guests.waiting.items()):
        if name in free and name not in guests.seated:
            guests.seat(phone, name)
