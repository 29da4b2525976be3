"""Making people of the names in games that were played before there were people."""

from collections.abc import Sequence
from dataclasses import replace

from bsgame.model.people import People
from bsgame.model.seating import is_default_name
from bsgame.model.statistics import NO_BOTS, Statistics, Tally
from bsgame.model.table import LONE_NAME, Player, lone_human

Seats = Sequence[Player]


def is_adopted(people: People, statistics: Statistics) -> bool:
    return statistics.players.keys() <= people.people.keys() and not _awaits_heirs(
        people, statistics
    )


def adopt(people: People, statistics: Statistics, tables: Sequence[Seats]) -> None:
    """`tables` are the latest first. They tell each one's name and face, and who played alone."""
    humans = [player for seats in reversed(tables) for player in seats if player.is_human]
    latest = {player.person_id: player for player in humans}
    for who in statistics.players:
        player = latest.get(who, Player(who))
        # A table may have lent them one of the game's own names.
        people.adopt(replace(player, name=who) if is_default_name(player.name) else player)
    if _awaits_heirs(people, statistics):
        heirs = _solo_players(statistics, tables)
        for who in heirs:
            people.people[people.id_of(who)].inherits = True
        last_alone = [player for seats in tables[:1] for player in seats if player.is_human]
        # The lone player of the last table stays so, even with no game to their name.
        if people.playing is None and len(last_alone) != 1:
            people.playing = heirs[0]


def _awaits_heirs(people: People, statistics: Statistics) -> bool:
    shared = statistics.players and (statistics.notebook or statistics.ladder_won)
    return bool(shared) and not any(person.inherits for person in people.people.values())


def _solo_players(statistics: Statistics, tables: Sequence[Seats]) -> list[str]:
    """Where no table says, it is whoever met the bots most."""
    alone = (seats[seat] for seats in tables if (seat := lone_human(seats)) is not None)
    names = [*(player.name for player in alone if player.person is None), LONE_NAME]

    def games_with_bots(name: str) -> int:
        player = statistics.players[name]
        return player.games - player.by_level.get(NO_BOTS, Tally()).games

    known = [name for name in dict.fromkeys(names) if name in statistics.players]
    return known or [max(statistics.players, key=games_with_bots)]
