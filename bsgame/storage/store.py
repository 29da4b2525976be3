"""Everything that a player keeps, behind one object that never raises for a disk problem."""

import time
from collections.abc import Generator
from contextlib import AbstractContextManager, closing
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import cast

from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.merging import by_person
from bsgame.model.notebook import Casebook
from bsgame.model.outing import Outing, outing_id
from bsgame.model.people import People
from bsgame.model.prizes import Prize, unseen
from bsgame.model.record import Record, new_record
from bsgame.model.seating import Seating, alone_at, first_table
from bsgame.model.statistics import Statistics
from bsgame.model.summary import GameSummary, saved_name
from bsgame.model.table import LONE_NAME, Player, Table, lone_human
from bsgame.storage.folder import Folder, default_folder
from bsgame.storage.games import Games
from bsgame.storage.outings import Outings
from bsgame.storage.past import PastGames
from bsgame.storage.people_file import PeopleFile
from bsgame.storage.preferences import Preferences

_FILING_SECONDS = 1.0


class Store(Preferences):
    """What cannot be saved lasts in memory, and `take_notices` says so. Making one is free."""

    new_record = staticmethod(new_record)

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = default_folder() if folder is None else Path(folder)
        super().__init__(Folder(self.folder))
        self._past = PastGames(self._files)
        self._games = Games(self._files, self._past)
        self._outings = Outings(self._files, self._games)
        self._people = PeopleFile(self._files, self._past)
        self._looked = False
        self._next_filing = 0.0

    def take_notices(self) -> list[str]:
        """Sentences for the player. Each is given once."""
        return self._files.take_notices()

    def retry(self) -> None:
        """Try again with what is unsaved, if it is time. For every turn of the loop."""
        self._files.retry()
        if time.monotonic() >= self._next_filing:
            self._next_filing = time.monotonic() + _FILING_SECONDS
            self._games.catch_up()

    def flush(self) -> str | None:
        """Try again now, and wait for the disk. If anything is still unsaved, the reason."""
        self._files.flush()
        self._games.catch_up()
        return self._files.flush() or next(iter(self._games.refusals.values()), None)

    def can_retry(self) -> bool:
        """False if leaving the game in play would lose moves for good."""
        return not self._games.refusals

    def people(self) -> People:
        """Everyone who has sat down here, or whose games have been counted."""
        return self._people.load()

    def changing_people(self) -> AbstractContextManager[People]:
        """A change is one write of one file, so it has either happened or not."""
        return self._people.changing()

    def remove_person(self, who: str) -> None:
        """Whatever is unfinished, and has nobody else left to play it, is abandoned first."""
        people = self.people()
        for game in self.unfinished():
            humans = {people.id_of(player.person_id) for player in game.players if player.is_human}
            others = (people.people.get(other) for other in humans - {who})
            if who in humans and all(other and other.removed for other in others):
                self.abandon(game.id)
        with self.changing_people() as people:
            people.remove(who)

    def lone_player(self) -> Player:
        """Whoever plays when one person does."""
        last = self.load_last_table()
        return self.people().lone_player(last.seats if last else ())

    def usual_table(self) -> Table:
        """The last table, with its people as they are now."""
        table = self.load_last_table() or first_table()
        if lone_human(table.seats) is None:
            return Seating(replace(table, seats=self.people().recalled(table.seats))).table()
        return Seating(alone_at(table, self.lone_player())).table()

    def enrol(self, table: Table) -> Table:
        """With a person in each human's seat, as a table must have before it is dealt."""
        if [(p.name, p.person) for p in table.seats if p.is_human] == [(LONE_NAME, None)]:
            table = alone_at(table, self.lone_player())
        with self.changing_people() as people:
            return replace(table, seats=people.enrol(table.seats))

    def casebook(self, who: str) -> Casebook:
        people = self.people()
        return people.casebooks.get(people.id_of(who), Casebook())

    def save_casebook(self, who: str, casebook: Casebook) -> None:
        with self.changing_people() as people:
            people.casebooks[people.id_of(who)] = casebook

    def unseen_prizes(self) -> dict[str, list[Prize]]:
        """By person. It counts no game, and finds none while there are games to count."""
        if (statistics := self.statistics_if_counted()) is None:
            return {}
        with self.changing_people() as people:
            found = {
                who: unseen(
                    statistics.of(people.player(who)), people.casebooks.get(who, Casebook())
                )
                for who in people.listed
            }
        return {who: prizes for who, prizes in found.items() if prizes}

    def keepsakes(self, player: Player | None) -> tuple[str, ...]:
        """Those that have been handed over, which can be told without counting a game."""
        seen = self.casebook(player.person_id).prizes_seen if player else []
        return tuple(who for who in CHARACTER_IDS if who in seen)

    def save_game(self, record: Record) -> None:
        """Quick enough to follow every action. It holds the game until `release` or its end.

        A record with no id, such as a lesson's, is not kept.
        """
        self._games.save(record)

    def finish_game(self, record: Record) -> None:
        """File a finished game and count its result, once however often this is called."""
        self._games.finish(record)

    def unfinished(self) -> list[GameSummary]:
        """The games that can be resumed, last played first. Any found finished are filed.

        An evening or a night that is between games is listed too, under its own id.
        """
        self._looked = True
        return self._named(self._outings.among(self._games.unfinished()))

    def table_of(self, game_id: str) -> Table:
        """An unfinished game's table, without taking it up. Raises `InputError` with the cause."""
        return self._as_now(self._games.table_of(game_id))

    def resume(self, game_id: str) -> Record:
        """Take up an unfinished game, and hold it. Raises `InputError` with the cause."""
        return self._games.resume(game_id)

    def release(self, game_id: str) -> None:
        """Leave a game, for any copy to resume once it is saved."""
        self._games.release(game_id)

    def abandon(self, game_id: str) -> None:
        """File an unfinished game as given up, and count it. Practice is deleted.

        That ends its evening or night, as does giving the id of one that is between games.
        """
        outing = self.outing_of(game_id)
        if outing is None or outing.id != game_id:
            self._games.abandon(game_id)
        # A game that another copy holds goes on. One that was filed ends its outing by itself.
        if outing and not self._games.exists(game_id):
            self.end_outing(outing)

    def outings(self) -> list[Outing]:
        """The evenings and nights that are under way."""
        return [replace(each, table=self._as_now(each.table)) for each in self._outings.all()]

    def outing_of(self, game_id: str) -> Outing | None:
        """The one under way that has this game, or this id."""
        outing = self._outings.load(outing_id(game_id))
        return outing and replace(outing, table=self._as_now(outing.table))

    def games_of(self, outing: Outing) -> list[str]:
        """The ids of its games so far, finished or not."""
        return self._outings.game_ids(outing)

    def save_outing(self, outing: Outing) -> None:
        self._outings.save(outing)

    def end_outing(self, outing: Outing) -> None:
        """Its games stay, and are all that the statistics need."""
        self._outings.remove(outing)

    def past_count(self) -> int:
        for file in self._strangers():
            self._games.arrivals.take_in(file)
        return len(self._games.unfiled) + self._past.count()

    def past_games(self, offset: int = 0, limit: int = 20) -> list[GameSummary]:
        """A page of finished games, newest first."""
        if not self._looked:
            self.past_count()
        unfiled = list(reversed(self._games.unfiled))
        page = unfiled[offset : offset + limit]
        filed = self._past.summaries(max(0, offset - len(unfiled)), limit - len(page))
        return self._named([*filter(None, map(self._games.summary, page)), *filed])

    def load_game(self, game_id: str) -> Record:
        """A past or unfinished game, to look at. Raises `InputError` with the cause."""
        record = self._games.load(game_id)
        return replace(record, table=self._as_now(record.table))

    def counting(self) -> Generator[float, None, Statistics]:
        """`statistics` in short steps, each yielding the share done. If closed, it keeps that."""
        for file in self._strangers():
            yield 0.0
            self._games.arrivals.take_in(file)
        statistics = yield from self._past.counting()
        if self._games.unfiled:
            statistics = deepcopy(statistics)
        for record in self._games.unfiled.values():
            statistics.add(record)
        return by_person(statistics, self._people.adopting(statistics))

    def statistics(self) -> Statistics:
        """This takes as long as there are games to count, so a screen uses `counting` first."""
        steps = self.counting()
        try:
            while True:
                next(steps)
        except StopIteration as end:
            statistics: Statistics = end.value
        return statistics

    def statistics_if_counted(self) -> Statistics | None:
        """None if there are games to count first."""
        with closing(self.counting()) as steps:
            try:
                next(steps)
            except StopIteration as end:
                return cast(Statistics, end.value)
        return None

    def _as_now(self, table: Table) -> Table:
        return replace(table, seats=self.people().as_now(table.seats))

    def _strangers(self) -> list[str]:
        if not self._looked:
            self.unfinished()
        return self._past.strangers()

    def _named(self, games: list[GameSummary]) -> list[GameSummary]:
        """With today's names for their people, and for any saved rule set that they use."""
        people = self.people()
        games = [replace(game, players=people.as_now(game.players)) for game in games]
        saved = self.rule_sets() if any(game.house_rules for game in games) else {}
        return [replace(game, rule_set=saved_name(game.house_rules, saved)) for game in games]
