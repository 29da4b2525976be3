"""The people who play here. A seat names its person by an id, which is the first name they had.

Records and the statistics' file never change when a person does. They keep the ids that were
played under, and are read through `People`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count

from bsgame.model.notebook import Casebook
from bsgame.model.seating import is_default_name
from bsgame.model.table import GUEST_FACES, LONE_NAME, Player


@dataclass(slots=True)
class Person:
    name: str = ""
    face: str = GUEST_FACES[0]
    # The id of the person whom this one turned out to be.
    merged_into: str | None = None
    removed: bool = False
    # Whether they have the ladder and notebook that everyone shared before there were people.
    inherits: bool = False


@dataclass(slots=True)
class People:
    # By id, with the merged and the removed, so that no id is given twice.
    people: dict[str, Person] = field(default_factory=dict)
    # The id of whoever plays when one person does.
    playing: str | None = None
    casebooks: dict[str, Casebook] = field(default_factory=dict)

    @property
    def listed(self) -> dict[str, Person]:
        return {
            who: p for who, p in self.people.items() if not p.removed and self.id_of(who) == who
        }

    def id_of(self, who: str) -> str:
        """The id that `who` goes by since any merges."""
        trail = [who]
        while who in self.people and (into := self.people[who].merged_into) in self.people:
            assert into is not None
            if into in trail:  # Only an edited file goes round in a circle.
                return trail[0]
            trail.append(who := into)
        return who

    def called(self, name: str) -> str | None:
        """Case does not matter, except between two names that differ in nothing else."""
        names = {who: person.name for who, person in self.listed.items()}
        alike = [who for who in names if names[who].casefold() == name.casefold()]
        return max(alike, key=lambda who: names[who] == name, default=None)

    def player(self, who: str) -> Player:
        return Player(self.people[who].name, face=self.people[who].face, person=who)

    def add(self, name: str, face: str | None = None) -> str:
        ids = chain([name], (f"{name} {number}" for number in count(2)))
        who = next(who for who in ids if who not in self.people)
        name = name if self.called(name) is None else who
        self.people[who] = Person(name, face or self._spare_face())
        return who

    def adopt(self, player: Player) -> None:
        """Know an id that games were played under: an older record's, or a visitor's."""
        if player.person_id not in self.people:
            namesakes = (who for who, person in self.listed.items() if person.name == player.name)
            face, into = player.face or self._spare_face(), next(namesakes, None)
            self.people[player.person_id] = Person(player.name, face, into)

    def merge(self, who: str, into: str) -> None:
        """`into` keeps their name and face."""
        self.people[who].merged_into = into
        self.people[into].inherits |= self.people[who].inherits
        if casebook := self.casebooks.pop(who, None):
            self.casebooks.setdefault(into, Casebook()).take_in(casebook)

    def remove(self, who: str) -> None:
        self.people[who].removed = True
        self.casebooks.pop(who, None)

    def lone_player(self, last: Sequence[Player]) -> Player:
        """Until one is chosen, it is the first at the `last` table. A newcomer is nobody yet."""
        if (chosen := self.id_of(self.playing or "")) in self.listed:
            return self.player(chosen)
        hosts = [player for player in self.recalled(last) if player.is_human and player.name]
        hosts += map(self.player, self.listed)
        return replace(hosts[0], hints=False) if hosts else Player(LONE_NAME, face=GUEST_FACES[0])

    def recalled(self, seats: Sequence[Player]) -> tuple[Player, ...]:
        """An earlier table, to be set again. A seat whose person has gone is left nameless."""
        seated: list[Player] = []
        for player in seats:
            who = self.id_of(player.person_id)
            if player.is_human and who in self.listed and who not in (p.person for p in seated):
                player = replace(self.player(who), hints=player.hints)
            elif player.is_human and who in self.people:
                player = Player("", face=player.face)
            seated.append(player)
        return tuple(seated)

    def enrol(self, seats: Sequence[Player]) -> tuple[Player, ...]:
        """`seats`, with a person in each human's: the one of that name, or else a new one."""
        seated = list(seats)
        for seat, player in enumerate(seats):
            if player.is_human and player.person not in self.listed:
                who = self.called(player.name)
                if who is None or who in (other.person for other in seated):
                    who = self.add(player.name, player.face)
                seated[seat] = replace(player, person=who)
        return tuple(seated)

    def as_now(self, seats: Sequence[Player]) -> tuple[Player, ...]:
        """A stored game's seats under today's names, where those still tell them apart."""
        seated, listed = list(seats), self.listed
        for seat, player in enumerate(seats):
            if player.is_human and (who := self.id_of(player.person_id)) in listed:
                name = listed[who].name
                others = [other.name.casefold() for other in seated if other is not player]
                if is_default_name(name) or name.casefold() in others:
                    name = player.name
                if (name, who) != (player.name, player.person_id):
                    seated[seat] = replace(player, name=name, person=who)
        return tuple(seated)

    def _spare_face(self) -> str:
        return min(GUEST_FACES, key=[person.face for person in self.listed.values()].count)
