"""Who holds which seat on a phone. A seat is known by its person's name, from game to game."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bsgame.phones.door import is_same, new_secret
from bsgame.phones.server import Farewell, Message, Phone


@dataclass(slots=True)
class Guest:
    name: str
    # Only the page that was given this can come back to the seat.
    secret: str = field(default_factory=new_secret)
    # None while it is asleep or out of reach.
    phone: Phone | None = None


class Guests:
    def __init__(self) -> None:
        self.seated: dict[str, Guest] = {}
        # Pages that have been let in but have no seat, with the name that each last went by.
        self.waiting: dict[Phone, str] = {}

    def __iter__(self) -> Iterator[Phone]:
        yield from self.waiting
        yield from (guest.phone for guest in self.seated.values() if guest.phone)

    @property
    def awake(self) -> set[str]:
        return {name for name, guest in self.seated.items() if guest.phone}

    def holding(self, phone: Phone) -> Guest | None:
        return next((guest for guest in self.seated.values() if guest.phone is phone), None)

    def greet(self, phone: Phone, greeting: Message) -> None:
        name, secret = greeting.get("name", ""), greeting.get("secret", "")
        guest = self.seated.get(name)
        if not secret:
            self.waiting[phone] = name
        elif guest is None or not is_same(secret, guest.secret):
            phone.send(Farewell.REFUSED)
        else:
            if guest.phone:
                guest.phone.send(Farewell.REPLACED)
            guest.phone = phone

    def seat(self, phone: Phone, name: str) -> None:
        del self.waiting[phone]
        self.seated[name] = Guest(name, phone=phone)

    def unseat(self, name: str) -> None:
        if phone := self.seated.pop(name).phone:
            self.waiting[phone] = ""

    def lose(self, phone: Phone) -> None:
        self.waiting.pop(phone, None)
        if guest := self.holding(phone):
            guest.phone = None
