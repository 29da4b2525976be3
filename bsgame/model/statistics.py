"""What finished games add up to. Everything here is derived from their records."""

from dataclasses import dataclass, field
from itertools import pairwise

from bsgame.core import Called, Event, Laid, Over, Played, Stood, seen_by
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.model.acquaintance import Acquaintance, add_game
from bsgame.model.ending import Ending
from bsgame.model.impressions import Impression, Impressions
from bsgame.model.level import Level
from bsgame.model.notebook import (
    NotebookPage,
    Reveals,
    SignPage,
    known_plays,
    level_of,
    shows_a_real_tell,
)
from bsgame.model.outing import Kind, Leg
from bsgame.model.places import final_places
from bsgame.model.record import Record, replay
from bsgame.model.table import Player, host_of

RECENT_GAMES = 50
# In place of a level: a table of baselines or a player's own bots, and one with no bot at all.
OTHER_BOTS = "other"
NO_BOTS = "humans"


@dataclass(slots=True)
class Tally:
    games: int = 0
    wins: int = 0


@dataclass(slots=True)
class Result:
    """One player's game. `place` counts from 1, and is 0 for a draw or a game given up."""

    place: int = 0
    seats: int = 0
    lies: int = 0
    lies_survived: int = 0
    calls: int = 0
    right_calls: int = 0
    abandoned: bool = False


@dataclass(slots=True)
class PlayerStatistics:
    games: int = 0
    wins: int = 0
    # By the strongest bot at the table: a `Level`, OTHER_BOTS or NO_BOTS.
    by_level: dict[str, Tally] = field(default_factory=dict)
    by_size: dict[int, Tally] = field(default_factory=dict)
    lies: int = 0
    lies_survived: int = 0
    calls: int = 0
    right_calls: int = 0
    # Wins in a row.
    streak: int = 0
    best_streak: int = 0
    # Oldest first.
    recent: list[Result] = field(default_factory=list)
    # Games played with help.
    helped: int = 0
    # Games given up with cards in hand. They are among `games`.
    abandoned: int = 0
    # By character.
    acquaintances: dict[str, Acquaintance] = field(default_factory=dict)
    # By character: what this person has seen of it, and what it has seen of them.
    notebook: dict[str, SignPage] = field(default_factory=dict)
    impressions: dict[str, Impression] = field(default_factory=dict)
    # By `Player.bot`.
    manners: dict[str, NotebookPage] = field(default_factory=dict)
    ladder_won: list[str] = field(default_factory=list)
    evenings_won: int = 0
    # Those whose duel was won.
    nights_finished: int = 0
    # The score of every night that was begun, by its seed.
    nights: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Statistics:
    # By `Player.person_id`.
    players: dict[str, PlayerStatistics] = field(default_factory=dict)
    # Everyone's `manners` and `ladder_won`, from records that name no person.
    notebook: dict[str, NotebookPage] = field(default_factory=dict)
    ladder_won: list[str] = field(default_factory=list)
    # The highest number of a past game that is counted here.
    counted_to: int = 0
    # The ids of the games that are counted. The first release kept no such list.
    counted: list[str] | None = field(default=None, compare=False)

    def of(self, player: Player) -> PlayerStatistics:
        return self.players.get(player.person_id) or PlayerStatistics()

    def clear(self) -> None:
        self.players, self.notebook, self.ladder_won, self.counted_to = {}, {}, [], 0

    def add(self, record: Record) -> bool:
        """Count a game, if it has ended. Practice, or one with no human, counts for nothing."""
        table = record.table
        states, batches = zip(*replay(record), strict=True)
        events, end = [event for batch in batches for event in batch], view(states[-1], None)
        places = final_places(end) if isinstance(end.phase, Over) else None
        if abandoned := places is None and record.abandoned:
            places = end.places
        if places is None or record.practice or not any(p.is_human for p in table.seats):
            return places is not None
        for who in dict.fromkeys(player.person_id for player in table.seats if player.is_human):
            seats = [s for s, p in enumerate(table.seats) if p.is_human and p.person_id == who]
            result = _result(seats, len(table.seats), places, events)
            result.abandoned = abandoned and not result.place
            _add_result(self.players.setdefault(who, PlayerStatistics()), result, record)
            add_game(self.players[who].acquaintances, record, seats, events)
        # Otherwise giving up would be a quick way to fill a notebook.
        if not abandoned:
            self._note_manners(record, events)
            self._note_signs(record, events)
            self._leave_impressions(record, events)
        if places and table.ladder is not None and table.seats[places[0]].is_human:
            self._climb(table.seats[places[0]], table.ladder)
        if record.leg:
            self._add_leg(record.leg, Ending(record, events, end))
        return True

    def _add_leg(self, leg: Leg, ending: Ending) -> None:
        from bsgame.model.evening import standings, winner
        from bsgame.model.night import SEAT, Visit

        seats, finished = ending.record.table.seats, not ending.record.abandoned
        if leg.kind is Kind.NIGHT:
            visit, own = Visit(ending), self.of(seats[SEAT])
            own.nights[str(leg.seed)] = leg.score + visit.points * finished
            own.nights_finished += leg.is_last and visit.won
        elif leg.is_last and finished:
            seat = winner(standings([*leg.earlier, ending.places], len(seats)))
            if seat is not None and seats[seat].is_human:
                self.of(seats[seat]).evenings_won += 1

    def _climb(self, winner: Player, rung: str) -> None:
        own = self.of(winner).ladder_won
        for won in [own] if winner.person else [own, self.ladder_won]:
            if rung not in won:
                won.append(rung)

    def _note_manners(self, record: Record, events: list[Event]) -> None:
        table, host = record.table, host_of(record.table.seats)
        pages = self.of(host).manners if host and host.person else self.notebook
        for bot in dict.fromkeys(player.bot for player in table.seats):
            if bot is not None:
                pages.setdefault(bot, NotebookPage()).games += 1
        for claim, lie in known_plays(seen_by(events, None) if table.options.tells else ()):
            player = table.seats[claim.seat]
            # Before there were signs, manner told at every level.
            if player.bot and (level_of(player) == Level.EASY or not record.tells):
                pages[player.bot].manners.setdefault(claim.manner, Reveals()).add(lie)

    def _note_signs(self, record: Record, events: list[Event]) -> None:
        seats, host = record.table.seats, host_of(record.table.seats)
        assert host
        pages = self.of(host).notebook
        for tell in (tell for tell in record.tells if tell.lasting):
            page = pages.setdefault(tell.character, SignPage())
            page.games += 1
            page.turn_to(tell)
            for claim, lie in known_plays(events):
                if seats[claim.seat].bot == tell.character and shows_a_real_tell(seats[claim.seat]):
                    page.add(claim.signs, lie)

    def _leave_impressions(self, record: Record, events: list[Event]) -> None:
        people = {s: self.of(p) for s, p in enumerate(record.table.seats) if p.is_human}
        for who in (tell.character for tell in record.tells):
            had = {
                seat: person.impressions.get(who, Impression()) for seat, person in people.items()
            }
            left = Impressions(had, seen_by(events, None))
            for seat, person in people.items():
                person.impressions[who] = left[seat]


def strongest_level(players: tuple[Player, ...]) -> str:
    from bsgame.model.characters import CHARACTER_IDS

    levels = {
        player.level or ("medium" if player.bot in CHARACTER_IDS else player.bot)
        for player in players
        if not player.is_human
    }
    known = (level.value for level in reversed(Level) if level in levels)
    return next(known, OTHER_BOTS if levels else NO_BOTS)


def _result(own: list[int], seats: int, places: tuple[int, ...], events: list[Event]) -> Result:
    """Seats of one person share one result, with the better place."""
    place = next((place for place, seat in enumerate(places, 1) if seat in own), 0)
    result = Result(place, seats)
    lying = False
    for before, event in pairwise(events):
        if isinstance(before, Played) and isinstance(event, Laid):
            lying = event.seat in own and is_lie(event.cards, before.rank, before.count)
            result.lies += lying
        elif isinstance(event, Stood):
            result.lies_survived += lying
        elif isinstance(event, Called) and event.caller in own:
            result.calls += 1
            result.right_calls += event.lie
    return result


def _add_result(player: PlayerStatistics, result: Result, record: Record) -> None:
    won = result.place == 1
    by_level = player.by_level.setdefault(strongest_level(record.table.seats), Tally())
    by_size = player.by_size.setdefault(result.seats, Tally())
    for tally in (by_level, by_size):
        tally.games += 1
        tally.wins += won
    player.games += 1
    player.wins += won
    player.lies += result.lies
    player.lies_survived += result.lies_survived
    player.calls += result.calls
    player.right_calls += result.right_calls
    player.streak = player.streak + 1 if won else 0
    player.best_streak = max(player.best_streak, player.streak)
    player.recent = [*player.recent, result][-RECENT_GAMES:]
    player.helped += record.helped
    player.abandoned += result.abandoned
