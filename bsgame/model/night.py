"""Where a night out stands, from its finished games, and what it deals next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bsgame.core import Called, PickedUp, Stood, deal_cards, seen_by
from bsgame.model.doors import STAKES, TABLES, Door, chance, doors_before, duel_doors, regulars
from bsgame.model.ending import Ending
from bsgame.model.impressions import Impression, Impressions, Recollection
from bsgame.model.notebook import SignPage, known_plays
from bsgame.model.outing import Favour, Gift, Kind, Leg, Outing
from bsgame.model.record import Record, new_record
from bsgame.model.seating import alone_at, character_player
from bsgame.model.spotting import spotting
from bsgame.model.table import Player, Table
from bsgame.model.tells import STARES_A_GAME, Tell, draw_tell

LIVES = 3
# The player's, at every table.
SEAT = 0
_FULL_MARKS = 100
_FAVOURS_OFFERED = 3


def table_behind(door: Door, player: Player) -> Table:
    company = (character_player(who, door.level) for who in door.company)
    return alone_at(Table((player, *company), door.rules), player)


def safe_places(seats: int) -> int:
    """The lower half is the rest. The middle of an odd table is safe."""
    return (seats + 1) // 2


class Visit:
    """One finished game of a night. `place` counts from 1, and is 0 for a draw."""

    def __init__(self, ending: Ending) -> None:
        self.ending, self.company = ending, ending.record.table.seats[SEAT + 1 :]
        self.place = ending.places.index(SEAT) + 1 if SEAT in ending.places else 0
        self.won, self._stakes = self.place == 1, STAKES.get(self.company[0].level, 1)
        is_duel, seats = len(self.company) == 1, len(self.company) + 1
        self.cost_a_life = not self.won if is_duel else self.place > safe_places(seats)
        beaten = (seats - self.place) / (seats - 1) if self.place else 0
        self.for_place = round(_FULL_MARKS * beaten) * self._stakes

    @cached_property
    def for_reading(self) -> int:
        return round(_FULL_MARKS * max(0, spotting(self.ending.record, SEAT).score)) * self._stakes

    @property
    def points(self) -> int:
        return self.for_place + self.for_reading


@dataclass(slots=True)
class Grudge:
    """The cards that a character took by losing calls to the player, and the lies it let by."""

    character: str
    cards: int = 0
    lies: int = 0


class Night:
    def __init__(self, outing: Outing, endings: Sequence[Ending]) -> None:
        self.outing, self._seed = outing, outing.seed
        self.visits = [Visit(ending) for ending in endings]
        # A lost duel is fought again, while lives last.
        self.table = min(TABLES, len(self.visits) + 1)
        self.is_won = any(visit.won for visit in self.visits[TABLES - 1 :])
        self.lives, favours = LIVES, iter(outing.favours)
        for visit in self.visits:
            self.lives -= visit.cost_a_life
            if visit.won and next(favours, None) == Favour(Gift.LIFE):
                self.lives += 1
        self.is_over = self.is_won or self.lives <= 0
        self.stares = STARES_A_GAME + outing.favours.count(Favour(Gift.STARE))

    @property
    def scoring(self) -> list[Visit]:
        """The last game at each table, so that nothing is gained by losing a duel."""
        return self.visits[: TABLES - 1] + self.visits[TABLES - 1 :][-1:]

    @property
    def score(self) -> int:
        return sum(visit.points for visit in self.scoring)

    @cached_property
    def doors(self) -> list[Door]:
        if self.table < TABLES:
            return doors_before(self._seed, self.table)
        return duel_doors(self._seed, self.grudge.character)

    @cached_property
    def favours(self) -> list[Favour]:
        """Those to choose from, if a win has yet to be paid for."""
        taken = self.outing.favours
        if self.is_over or sum(visit.won for visit in self.visits) <= len(taken):
            return []
        ahead = [[who for who in door.company if who not in self.told] for door in self.doors]
        words = [Favour(Gift.WORD, who) for who in dict.fromkeys(c[0] for c in ahead if c)]
        life = [Favour(Gift.LIFE)] * (self.lives < LIVES)
        return [*life, Favour(Gift.STARE), *words][:_FAVOURS_OFFERED]

    @property
    def told(self) -> dict[str, Tell]:
        """The tells that favours have given away."""
        known = (favour.character for favour in self.outing.favours)
        return {who: self.tell(who) for who in known if who and who in regulars(self._seed)}

    @cached_property
    def grudge(self) -> Grudge:
        """The worst, before the duel."""
        grudges = {who: Grudge(who) for who in regulars(self._seed)}
        for visit in self.visits[: TABLES - 1]:
            seats = enumerate(visit.company, SEAT + 1)
            _add_wrongs({s: grudges[p.bot] for s, p in seats if p.bot in grudges}, visit.ending)
        return max(grudges.values(), key=lambda grudge: grudge.cards + grudge.lies)

    def tell(self, who: str) -> Tell:
        return replace(draw_tell(who, chance(self._seed, f"tell of {who}")), lasting=False)

    def page(self, who: str) -> SignPage:
        """What tonight's games have shown of a character."""
        page = SignPage(tell=self.tell(who))
        for ending in self.games_with(who):
            page.games += 1
            for claim, lie in known_plays(ending.events):
                if ending.record.table.seats[claim.seat].bot == who:
                    page.add(claim.signs, lie)
        return page

    def deal(self, door: Door) -> Record:
        number, table = len(self.visits) + 1, table_behind(door, self.outing.table.seats[SEAT])
        rng, seats = chance(self._seed, f"game {number} {door.level}"), len(table.seats)
        dealer = rng.randrange(seats)
        score = sum(visit.points for visit in self.visits[: self.table - 1])
        return replace(
            new_record(table, deal_cards(table.rules, seats, dealer, rng), dealer),
            id=self.outing.game_id(number),
            practice=self.outing.practice,
            seed=rng.getrandbits(48),
            tells=tuple(map(self.tell, door.company)),
            recollections=tuple(map(self._recollection, door.company)),
            leg=Leg(Kind.NIGHT, self._seed, self.table, TABLES, score=score),
            stares_allowed=self.stares,
        )

    def games_with(self, who: str) -> list[Ending]:
        return [v.ending for v in self.visits if any(player.bot == who for player in v.company)]

    def _recollection(self, who: str) -> Recollection:
        """Of tonight alone, so that a night is the same for everyone."""
        impression = Impression()
        for ending in self.games_with(who):
            impression = Impressions({SEAT: impression}, seen_by(ending.events, None))[SEAT]
        return Recollection(who, SEAT, impression)


def _add_wrongs(by_seat: dict[int, Grudge], ending: Ending) -> None:
    lies = {claim.number for claim, lie in known_plays(ending.events) if lie and claim.seat == SEAT}
    settled = [event for event in ending.events if isinstance(event, Called | Stood)]
    pickups = (event for event in ending.events if isinstance(event, PickedUp))
    for number, event in enumerate(settled, 1):
        if isinstance(event, Called):
            pickup = next(pickups)
            if SEAT in (event.caller, event.claimant) and pickup.seat in by_seat:
                by_seat[pickup.seat].cards += pickup.count
        elif number in lies:
            for grudge in by_seat.values():
                grudge.lies += 1
