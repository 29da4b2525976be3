"""Beginning an evening or a night, finding where it stands, and dealing an evening's next game."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bsgame.core import InputError
from bsgame.match.game import deal_record
from bsgame.model.doors import TABLES, regulars
from bsgame.model.ending import Ending, ending_of
from bsgame.model.level import Level
from bsgame.model.night import SEAT, Night
from bsgame.model.outing import Kind, Leg, Outing, fresh_seed
from bsgame.model.record import Record
from bsgame.model.seating import character_player
from bsgame.model.stand_ins import with_everyone_back
from bsgame.model.table import Player, Table
from bsgame.storage.store import Store


@dataclass(frozen=True, slots=True)
class Progress:
    outing: Outing
    endings: list[Ending]
    # The id of the game that is being played, if one is.
    in_play: str | None

    @property
    def is_over(self) -> bool:
        if self.outing.kind is Kind.NIGHT:
            return self.night.is_over
        return len(self.endings) >= self.outing.length

    @property
    def night(self) -> Night:
        return Night(self.outing, self.endings)

    @property
    def table(self) -> Table:
        """An evening's, with any character who has had to take a bot's seat."""
        last = self.endings[-1].record if self.endings else self.outing
        return with_everyone_back(last.table)

    def deal(self, table: Table) -> Record:
        """An evening's next game. The deal passes to the left."""
        outing, played = self.outing, len(self.endings)
        dealer = self.endings[-1].record.dealer if played else None
        seed = outing.seed + played
        earlier = tuple(ending.places for ending in self.endings)
        return replace(
            deal_record(table, seed, None if dealer is None else dealer + 1),
            id=outing.game_id(played + 1),
            seed=seed,
            leg=Leg(Kind.EVENING, outing.seed, played + 1, outing.length, earlier),
        )


def progress(store: Store, outing: Outing) -> Progress | None:
    """As it is stored now; None if it has ended. Raises `InputError` if a game cannot be read."""
    if (stored := store.outing_of(outing.id)) is None:
        return None
    endings: list[Ending] = []
    for game_id in store.games_of(stored):
        if (ending := ending_of(store.load_game(game_id))) is None:
            return Progress(stored, endings, game_id)
        endings.append(ending)
    return Progress(stored, endings, None)


def night_of(store: Store, record: Record) -> Night | None:
    """The night under way that a game belongs to."""
    outing = store.outing_of(record.id or "")
    with suppress(InputError):
        if outing and outing.kind is Kind.NIGHT and (now := progress(store, outing)):
            return now.night
    return None


class Standing(NamedTuple):
    """What a game of an outing is played for. Unlike a `Leg`, it holds no seed."""

    kind: Kind
    number: int
    length: int
    lives: int | None


def standing_of(store: Store, record: Record) -> Standing | None:
    if (leg := record.leg) is None:
        return None
    night = night_of(store, record)
    return Standing(leg.kind, leg.number, leg.length, night.lives if night else None)


def begin_evening(store: Store, table: Table, games: int, seed: int | None = None) -> Record:
    """Returns its first game. Raises `InputError` if the table cannot be dealt to."""
    outing = Outing(_new_id(), Kind.EVENING, fresh_seed() if seed is None else seed, table, games)
    record = Progress(outing, [], None).deal(table)
    store.save_outing(outing)
    return record


def night_for(player: Player, seed: int) -> Outing:
    company = (character_player(who, Level.MEDIUM) for who in regulars(seed))
    return Outing(_new_id(), Kind.NIGHT, seed, Table((player, *company)), TABLES)


def open_nights(store: Store, player: Player) -> list[Outing]:
    nights = (outing for outing in store.outings() if outing.kind is Kind.NIGHT)
    return [night for night in nights if night.table.seats[SEAT].person_id == player.person_id]


def begin_night(store: Store, seed: int) -> Outing:
    """The lone player's, unless it is under way. Once its cards have been seen it is practice."""
    outing = night_for(store.lone_player(), seed)
    table = store.enrol(outing.table)
    player = table.seats[SEAT]
    for under_way in open_nights(store, player):
        if under_way.seed == seed:
            return under_way
    seen = str(seed) in store.statistics().of(player).nights
    store.save_outing(outing := replace(outing, table=table, practice=seen))
    return outing


def _new_id() -> str:
    return os.urandom(8).hex()
