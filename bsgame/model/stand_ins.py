"""Characters who play a person's hand while they are away."""

from dataclasses import replace

from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level
from bsgame.model.seating import character_player
from bsgame.model.table import Table


def may_leave(table: Table, seat: int) -> bool:
    """Somebody has to stay."""
    others = (player for other, player in enumerate(table.seats) if other != seat)
    return any(player.is_human and player.stand_in is None for player in others)


def with_person_away(table: Table, seat: int, away: bool) -> Table:
    if away and not may_leave(table, seat):
        return table
    playing = {player.bot or player.stand_in for player in table.seats}
    worn = {player.face for player in table.seats}
    spare = min(CHARACTER_IDS, key=lambda who: (who in playing, who in worn))
    person = replace(table.seats[seat], stand_in=spare if away else None)
    return replace(table, seats=(*table.seats[:seat], person, *table.seats[seat + 1 :]))


def as_played(table: Table) -> Table:
    """With each stand-in playing under its person's name, at the table's first level."""
    levels = (player.level for player in table.seats if player.level in list(Level))
    level = next(levels, None) or Level.MEDIUM
    seats = tuple(
        replace(character_player(player.stand_in, level), name=player.name)
        if player.is_human and player.stand_in in CHARACTER_IDS
        else player
        for player in table.seats
    )
    return replace(table, seats=seats) if any(player.is_human for player in seats) else table


def with_everyone_back(table: Table) -> Table:
    return replace(table, seats=tuple(replace(player, stand_in=None) for player in table.seats))
