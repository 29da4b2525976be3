"""A table being set. After any change it has a human, and no two faces or names alike."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from random import Random

from bsgame.core import Rules
from bsgame.core.rules import MAX_SEATS, MIN_SEATS, default_rules
from bsgame.model.characters import CHARACTER_IDS, characters
from bsgame.model.level import Level
from bsgame.model.table import GUEST_FACES, LONE_NAME, MAX_NAME, NUMBERED_NAMES, Player, Table

ALL_FACES = (*GUEST_FACES, *CHARACTER_IDS)


def character_player(who: str, level: str) -> Player:
    return Player(characters()[who].name, who, str(level), who)


def first_table() -> Table:
    bots = (character_player(who, Level.MEDIUM) for who in ("minerva", "sly", "duke"))
    return Table((Player(LONE_NAME, face=GUEST_FACES[0]), *bots))


def alone_at(table: Table, person: Player) -> Table:
    """With `person` as its one human, giving way to a character of that name or face."""
    seats = tuple(person if player.is_human else player for player in table.seats)
    return replace(table, seats=tuple(Seating(Table(seats)).seats))


def is_default_name(name: str) -> bool:
    return name == LONE_NAME or name in NUMBERED_NAMES


class Seating:
    def __init__(self, table: Table, rng: Random | None = None) -> None:
        self.seats = list(table.seats)
        self.options = table.options
        self._rng = rng or Random()
        # None while the rules follow the size of the table.
        self._chosen = None if table.rules == default_rules(len(self.seats)) else table.rules
        self._tidy()

    def table(self) -> Table:
        privately = self.options.ask_privately and len(self.humans) > 1
        return Table(tuple(self.seats), self.rules, replace(self.options, ask_privately=privately))

    @property
    def rules(self) -> Rules:
        return self._chosen or default_rules(len(self.seats))

    def choose_rules(self, rules: Rules) -> None:
        self._chosen = rules

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.is_human]

    @property
    def bots(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if not player.is_human]

    @property
    def level(self) -> str | None:
        """The level that all the bots share, if they do."""
        levels = {self.seats[seat].level for seat in self.bots} - {None}
        return levels.pop() if len(levels) == 1 else None

    @property
    def bot_counts(self) -> range:
        return range(max(0, MIN_SEATS - len(self.humans)), MAX_SEATS - len(self.humans) + 1)

    def set_bot_count(self, wanted: int) -> None:
        while len(self.bots) > wanted:
            del self.seats[self.bots[-1]]
        while len(self.bots) < wanted:
            self.seats.append(self._new_bot())
        self._tidy()

    def set_level(self, level: str) -> None:
        for seat in self.bots:
            if self.seats[seat].bot in CHARACTER_IDS:
                self.seats[seat] = replace(self.seats[seat], level=str(level))

    def shuffle(self) -> None:
        """Other characters in the bots' seats, at the same levels."""
        worn = {self.seats[seat].face for seat in self.humans}
        cast = sorted(self._rng.sample(CHARACTER_IDS, len(CHARACTER_IDS)), key=worn.__contains__)
        for seat, who in zip(self.bots, cast, strict=False):
            self.seats[seat] = character_player(who, self.seats[seat].level or Level.MEDIUM)
        self._tidy()

    def add_human(self) -> int:
        """Returns the new seat. At a full table it is the last bot's."""
        if len(self.seats) == MAX_SEATS:
            del self.seats[self.bots[-1]]
        seat = self.humans[-1] + 1
        self.seats.insert(seat, Player(""))
        self._tidy()
        return seat

    def welcome(self, typed: str, known: Iterable[Player] = ()) -> str | None:
        """The name of the seat for whoever gives this name: theirs, an unnamed or a new one."""
        name = " ".join("".join(c for c in typed if c.isprintable()).split())[:MAX_NAME]
        for player in self.seats:
            if player.name.casefold() == name.casefold() and not is_default_name(player.name):
                return player.name if player.is_human else None
        seat = next((seat for seat in self.humans if is_default_name(self.seats[seat].name)), None)
        if not name or is_default_name(name) or (seat is None and len(self.humans) == MAX_SEATS):
            return None
        seat = self.add_human() if seat is None else seat
        newcomer = replace(self.seats[seat], name=name, person=None)
        self.change(
            seat, next((p for p in known if p.name.casefold() == name.casefold()), newcomer)
        )
        return self.seats[seat].name

    def is_needed(self, seat: int) -> bool:
        """Whether this is the only human."""
        return self.humans == [seat]

    def can_remove(self, seat: int) -> bool:
        return len(self.seats) > MIN_SEATS and not self.is_needed(seat)

    def remove(self, seat: int) -> None:
        del self.seats[seat]
        self._tidy()

    def move(self, seat: int, by: int) -> int:
        """Swap with a neighbour. Returns the new seat."""
        other = (seat + by) % len(self.seats)
        self.seats[seat], self.seats[other] = self.seats[other], self.seats[seat]
        return other

    def set_human(self, seat: int, human: bool) -> None:
        if human != self.seats[seat].is_human:
            self.change(seat, Player("") if human else self._new_bot())

    def change(self, seat: int, player: Player) -> None:
        self.seats[seat] = player
        self._tidy(last=seat)

    def name_for(self, seat: int, typed: str) -> str:
        """The name that `seat` would get for `typed`."""
        others = (player.name for other, player in enumerate(self.seats) if other != seat)
        return self._free_name(typed, others)

    def _new_bot(self) -> Player:
        seated = {player.bot for player in self.seats}
        spare = [who for who in CHARACTER_IDS if who not in seated]
        worn = {player.face for player in self.seats}
        who = self._rng.choice([who for who in spare if who not in worn] or spare)
        last_level = self.seats[self.bots[-1]].level if self.bots else None
        return character_player(who, last_level or Level.MEDIUM)

    def _free_name(self, typed: str, taken: Iterable[str]) -> str:
        name = " ".join(typed.split())[:MAX_NAME]
        if not name or name == LONE_NAME or (is_default_name(name) and not self.humans[1:]):
            # The log of a shared table cannot call anybody "You".
            choices: Iterable[str] = NUMBERED_NAMES if self.humans[1:] else [LONE_NAME]
        else:
            choices = [name]
        numbered = (f"{name[: MAX_NAME - 3] or LONE_NAME} {n}" for n in count(2))
        used = {other.casefold() for other in taken}
        return next(n for names in (choices, numbered) for n in names if n.casefold() not in used)

    def _tidy(self, last: int | None = None) -> None:
        """Characters keep their own faces and names; whoever changed `last` gives way."""
        if not self.humans:
            self.seats[0] = Player("")
        names: list[str] = []
        faces: list[str] = []
        order = sorted(
            enumerate(self.seats),
            key=lambda sat: (sat[1].bot not in CHARACTER_IDS, sat[0] == last, not sat[1].name),
        )
        for seat, player in order:
            names.append(self._free_name(player.name, names))
            worn = {other.face for other in self.seats}
            liked = (player.face, *sorted(ALL_FACES, key=worn.__contains__))
            faces.append(next(f for f in liked if f in ALL_FACES and f and f not in faces))
            self.seats[seat] = replace(player, name=names[-1], face=faces[-1])
