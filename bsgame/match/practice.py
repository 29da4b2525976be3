"""A practice game: a new one that goes on from the position of somebody's record."""

from dataclasses import replace

from bsgame.bots.roster import check_bot_name, is_own_bot
from bsgame.core import Call, InputError, Over, Stand
from bsgame.core.engine import view
from bsgame.core.parsing import normal_word, read_choice
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level
from bsgame.model.record import Record, final_state, new_record
from bsgame.model.seating import ALL_FACES, Seating
from bsgame.model.stand_ins import with_everyone_back
from bsgame.model.table import Player, Table
from bsgame.text import file_faults
from bsgame.text import practice as words


def practice_from(record: Record) -> Record:
    """Raises `InputError` if nobody could play on. Imports nothing that the record names."""
    if isinstance(view(final_state(record), None).phase, Over):
        raise InputError(words.OVER())
    if not any(player.is_human for player in record.table.seats):
        raise InputError(words.NO_PERSON())
    seats = tuple(_seated(seat, player) for seat, player in enumerate(record.table.seats))
    table = replace(record.table, seats=_with_faces(seats), ladder=None)
    new = new_record(table, record.deal)
    record = replace(record, id=new.id, started=new.started, seed=None, abandoned=False)
    return replace(record, table=table, practice=True, leg=None)


def rewound(record: Record, actions: int) -> Record:
    """As it stood after that many actions. A claim that is still open is to be answered afresh."""
    kept = record.actions[:actions]
    settled = sum(isinstance(action, Call | Stand) for action in kept)
    return replace(
        record,
        table=with_everyone_back(record.table),
        actions=kept,
        hunches=tuple(hunch for hunch in record.hunches if hunch.claim <= settled),
        stares=tuple(stare for stare in record.stares if stare.claim <= settled),
    )


def _seated(seat: int, player: Player) -> Player:
    """A bot as the set-up screen would store it, however the file spells it."""
    # Whether an own bot may run is asked at the table.
    if player.bot is None or is_own_bot(player.bot):
        return player
    who, _, own_level = map(normal_word, player.bot.partition(":"))
    try:
        check_bot_name(player.bot)
        level = read_choice("level", own_level or player.level or Level.MEDIUM, Level)
    except InputError as error:
        raise InputError(file_faults.IN_SEAT(seat=seat, fault=error)) from None
    return replace(player, bot=who, level=str(level) if who in CHARACTER_IDS else None)


def _with_faces(seats: tuple[Player, ...]) -> tuple[Player, ...]:
    """No two alike. A character with no face asks for its own."""
    wished = tuple(p if p.face in ALL_FACES else replace(p, face=p.bot) for p in seats)
    given = Seating(Table(wished)).seats
    return tuple(replace(p, face=other.face) for p, other in zip(seats, given, strict=True))
