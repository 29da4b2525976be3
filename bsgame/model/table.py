"""Who sits down, and on what terms."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from bsgame.core import InputError, Rules, faults
from bsgame.core.parsing import normal_word
from bsgame.core.rules import MAX_SEATS, check_seat_count

MAX_NAME = 40
# So that the number outlasts the shortening of a name in a sentence.
_ROOM_BEFORE_A_NUMBER = 13
# The names that the game gives, as they are stored in every language.
LONE_NAME = "You"
NUMBERED_NAMES = tuple(f"Player {number}" for number in range(1, MAX_SEATS + 1))
GUEST_FACES = ("hound", "mouse", "penguin", "ram")


@dataclass(frozen=True, slots=True)
class Player:
    """A human when `bot` is None. Otherwise a character, level, baseline or `module:factory`."""

    name: str
    bot: str | None = None
    level: str | None = None
    face: str | None = None
    # Whether a person at a shared screen may ask for hints.
    hints: bool = False
    # The character who plays this person's hand while they are away.
    stand_in: str | None = None
    # The id of the person in this seat. A record from before there were people has only the name.
    person: str | None = None

    @property
    def person_id(self) -> str:
        return self.person or self.name

    @property
    def is_human(self) -> bool:
        return self.bot is None


@dataclass(frozen=True, slots=True)
class TableOptions:
    """Choices that change how a game is presented, never what is legal."""

    hide_counts: bool = False
    tells: bool = True
    ask_privately: bool = False
    # Whether hands were held on phones. It only makes a resumed game ask: no file opens a socket.
    phones: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    seats: tuple[Player, ...]
    rules: Rules = field(default_factory=Rules)
    options: TableOptions = field(default_factory=TableOptions)
    # The id of the ladder's table, when this is one.
    ladder: str | None = None


def lone_human(players: Sequence[Player]) -> int | None:
    """The seat of the only person at a table, who is its viewer. A shared screen has none."""
    humans = [seat for seat, player in enumerate(players) if player.is_human]
    return humans[0] if len(humans) == 1 else None


def is_watched(table: Table) -> bool:
    """Whether acting means anything. Only bots read a chosen manner: people have real faces."""
    return table.options.tells and not all(player.is_human for player in table.seats)


def host_of(players: Sequence[Player]) -> Player | None:
    """The first person at a table. The tells in play are theirs, and so is the notebook."""
    return next((player for player in players if player.is_human), None)


def random_table(humans: int, bots: int, level: str, rules: Rules, rng: Random) -> Table:
    """The humans, then that many different characters."""
    from bsgame.model.characters import CHARACTER_IDS

    check_seat_count(humans + bots)
    if bots > len(CHARACTER_IDS):
        raise InputError(faults.TOO_FEW_CHARACTERS(count=len(CHARACTER_IDS)))
    return table_of([None] * humans + [*rng.sample(CHARACTER_IDS, bots)], level, rules, rng)


def table_of(seats: Sequence[str | None], level: str, rules: Rules, rng: Random) -> Table:
    """Names and faces for `seats`, each None for a human or a bot's name such as "sly:hard".

    A character plays at `level` unless it names its own. A bare level gets a spare character.
    """
    from bsgame.model.characters import CHARACTER_IDS, characters
    from bsgame.model.level import Level

    rules.check_seats(len(seats))
    asked = {normal_word(seat.partition(":")[0]) for seat in seats if seat}
    spare = [character for character in CHARACTER_IDS if character not in asked]
    rng.shuffle(spare)

    def character(who: str, its_level: str) -> Player:
        return Player(characters()[who].name, who, str(its_level), who)

    cast: dict[int, Player] = {}
    for seat, name in enumerate(seats):
        who, _, own_level = map(normal_word, (name or "").partition(":"))
        if who in CHARACTER_IDS:
            cast[seat] = character(who, own_level or level)
        elif who in list(Level):
            cast[seat] = character(spare.pop() if spare else CHARACTER_IDS[0], who)
    faces = iter([*GUEST_FACES, *spare])
    humans = [seat for seat, name in enumerate(seats) if name is None]
    for number, seat in enumerate(humans):
        cast[seat] = Player(NUMBERED_NAMES[number] if humans[1:] else LONE_NAME, face=next(faces))
    for seat, name in enumerate(seats):
        if name is not None and seat not in cast:
            shown = name.partition(":")[0].strip().capitalize()[:MAX_NAME]
            cast[seat] = Player(shown, name.strip(), face=next(faces))
    return Table(told_apart([cast[seat] for seat in range(len(seats))]), rules)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """A bot that shares its name gets a number. A person's name is never changed."""
    used = {player.name.casefold() for player in players if player.is_human}
    given = {player.name.casefold() for player in players}
    seats = []
    for player in players:
        if not player.is_human and player.name.casefold() in used:
            names = (f"{player.name[:_ROOM_BEFORE_A_NUMBER]} {number}" for number in count(2))
            free = next(name for name in names if name.casefold() not in used | given)
            player = replace(player, name=free)
        used.add(player.name.casefold())
        seats.append(player)
    return tuple(seats)
