"""The plays worth a thought, and what each would do to the race."""

from collections.abc import Iterator

from bsgame.bots.reasoning.choosing import Candidate
from bsgame.bots.reasoning.holding import WILD, Holding, kind_of
from bsgame.bots.reasoning.memory import Memory
from bsgame.bots.reasoning.race import Race, Spot
from bsgame.bots.reasoning.watchers import Looks, Stance
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Play, Rank, View
from bsgame.core.cards import is_true
from bsgame.core.sequence import in_rounds
from bsgame.core.turns import callers, next_seat
from bsgame.core.view import Options

# These bound the search, so that several packs, a free lead or a crowd cost little more time.
_MOST_FALSE_CARDS = 5
_SHORTLIST = 4
_CROWD = 6
# The chance that a seat which has kept the truce breaks it.
_TREACHERY = 0.05


def choices(view: View, memory: Memory, race: Race, options: Options) -> Iterator[Candidate]:
    due = options.ranks
    if len(memory.seats_in) > _CROWD:
        due = tuple(sorted(due, key=lambda rank: -race.hand.counts[rank])[:2])
    elif len(due) > _SHORTLIST:
        # On a free lead: the longest ranks, and the lone card that is likeliest to stay alone.
        counts = race.hand.counts
        held = sorted([rank for rank in due if counts[rank]], key=lambda rank: -counts[rank])
        due = (*held[: _SHORTLIST - 1], *held[_SHORTLIST - 1 :][-1:]) or due[:1]
    for rank in due:
        yield from Claiming(view, memory, race, rank).choices()
    if options.can_pass:
        yield passing(view, memory, race)


def passing(view: View, memory: Memory, race: Race) -> Candidate:
    last, seat, passes = view.last_claim, memory.seat, view.passes + 1
    rank, claimant = (last.rank, last.seat) if last else (None, None)
    spot = Spot(rank, claimant, next_seat(memory.seats_in, seat), race.pile.size, passes)
    if in_rounds(view.rules) and passes == len(memory.seats_in):
        spot = Spot(rank, None, seat, 0.0)
    return Candidate(race.chance(race.hand, race.field(spot)), 1.0, Rank.TWO, 0, (), ())


class Claiming:
    """The ways to claim one rank."""

    def __init__(self, view: View, memory: Memory, race: Race, rank: Rank) -> None:
        self._memory, self._race, self._rank = memory, race, rank
        self._sneak = view.rules.sneak
        self._most = view.rules.max_cards or len(view.hand)
        self._callers = callers(view.rules, memory.seats_in, memory.seat)
        self._appearances: dict[int, tuple[float, dict[int, Stance]]] = {}
        seat, pile = memory.seat, race.pile
        self._standing = race.field(race.after_claim(seat, rank, pile.size + 1))
        chances = self._calls(1, len(view.hand), False, memory.weights)
        self._keenest = keenest = self._callers[chances.index(max(chances))]
        caught = race.field(race.after_call(seat, rank, keenest, lie=True))
        self._caught = race.chance(race.hand.joined(pile), caught)

    def choices(self) -> Iterator[Candidate]:
        whole, rank, copies = self._race.hand, self._rank, self._memory.copies
        held, jokers = min(int(whole.counts[rank]), self._most), int(whole.counts[WILD])
        # Holding some back leaves cards to lie with, or to play when the rank is due again.
        for true in sorted({held, held - 1, 1}, reverse=True):
            if 0 < true <= held:
                yield self._truth(whole.changed(rank, -true), (rank,) * true)
        rest = whole.changed(rank, -held)
        if jokers and held < self._most:
            yield self._truth(rest.changed(WILD, -1), (*(rank,) * held, WILD))
        believable = min(copies[rank] + copies[WILD], self._most)
        most = min(believable - held, copies[rank] // 2 + 1, _MOST_FALSE_CARDS) + self._sneak
        if len(self._memory.seats_in) > _CROWD:
            most = min(most, 2)
        keeping = whole
        for hand, false, chance in self._shedding(rest, max(most, not held)):
            yield self._lie(hand, (rank,) * held, false, chance)
            # When the rank may soon be back, the true cards can be saved for later.
            if held and self._memory.steadiness < 0.9 and len(false) <= 2 and rank not in false:
                keeping = keeping.changed(false[-1], -1)
                if len(false) <= self._most:
                    yield self._lie(keeping, (), false, self._if_it_stands(keeping))

    def weigh(self, play: Play) -> Candidate:
        """Any play of this rank, whether or not it is among the `choices`."""
        hand = self._race.hand
        for card in play.cards:
            hand = hand.changed(kind_of(card), -1)
        true = tuple(kind_of(card) for card in play.cards if is_true(card, play.rank))
        false = tuple(kind_of(card) for card in play.cards if not is_true(card, play.rank))
        if not hand.size:
            return self._candidate(self._caught, 0.0, play.count, hand, true, false)
        if len(true) == play.count and not false:
            return self._truth(hand, true)
        return self._lie(hand, true, false, self._if_it_stands(hand), play.count)

    def stands(self, count: int, left: float, lie: bool, weights: Weights) -> float:
        """The chance that nobody calls a claim of `count` cards which leaves us `left`."""
        stands = 1.0
        for chance in self._calls(count, left, lie, weights):
            stands *= 1 - chance
        return stands

    def _calls(self, count: int, left: float, lie: bool, weights: Weights) -> list[float]:
        memory, seat, rank = self._memory, self._memory.seat, self._rank
        if count not in self._appearances:
            stances = memory.stances_on(seat, rank, count)
            self._appearances[count] = memory.hearsay.doubt(seat, rank, count), stances
        doubt, stances = self._appearances[count]
        share = count / max(1, memory.copies[rank])
        looks = Looks.of(doubt, share, left, self._race.pile.size, float(lie))
        covered, chances = memory.truce.covers(seat, count, left), []
        for other, stance in stances.items():
            chance = memory.watchers.chance(other, looks, stance.scaled(lie), weights)
            chances.append(chance * _TREACHERY if covered and memory.truce.keeps(other) else chance)
        return chances

    def _shedding(
        self, hand: Holding, most: int
    ) -> Iterator[tuple[Holding, tuple[int, ...], float]]:
        """Take out, one at a time, the card that is missed least. That is never a joker."""
        false: tuple[int, ...] = ()
        shortlist: list[int] = []
        while len(false) < most and hand.size > hand.counts[WILD]:
            ranks = [rank for rank in shortlist if hand.counts[rank]] or [
                rank for rank in range(WILD) if hand.counts[rank]
            ]
            chances = {rank: self._if_it_stands(hand.changed(rank, -1)) for rank in ranks}
            shortlist = sorted(ranks, key=lambda rank: -chances[rank])[:_SHORTLIST]
            hand, false = hand.changed(shortlist[0], -1), (*false, shortlist[0])
            yield hand, false, chances[shortlist[0]]

    def _if_it_stands(self, hand: Holding) -> float:
        return self._race.chance(hand, self._standing, int(self._race.hand.size - hand.size) - 1)

    def _truth(self, hand: Holding, true: tuple[int, ...]) -> Candidate:
        race, rank, count = self._race, self._rank, len(true)
        stands = self.stands(count, hand.size, False, self._memory.weights)
        spot = race.after_call(self._memory.seat, rank, self._keenest, lie=False)
        cleared = race.field(spot, self._keenest, race.pile.changed(rank, count))
        chance = stands * self._if_it_stands(hand) + (1 - stands) * race.chance(hand, cleared)
        return self._candidate(chance, stands, count, hand, true, ())

    def _lie(
        self,
        hand: Holding,
        true: tuple[int, ...],
        false: tuple[int, ...],
        chance: float,
        count: int = 0,
    ) -> Candidate:
        # A lie is a lie, so it may as well sneak all that it can.
        count = count or max(1, len(true), len(true) + len(false) - self._sneak)
        if not hand.size:
            return self._candidate(self._caught / 3, 0.0, count, hand, true, false)
        stands = self.stands(count, hand.size, True, self._memory.weights)
        chance = stands * chance + (1 - stands) * self._caught
        return self._candidate(chance, stands, count, hand, true, false)

    def _candidate(
        self,
        chance: float,
        stands: float,
        count: int,
        left: Holding,
        true: tuple[int, ...],
        false: tuple[int, ...],
    ) -> Candidate:
        memory, rank = self._memory, self._rank
        play = Candidate(chance, stands, rank, count, true, false, left.counts[rank] > 0)
        play.cleared = round(sum(left.voids) - sum(self._race.hand.voids))
        play.repeats = memory.own_claims[rank, int(self._race.hand.size)]
        play.doubt = self._appearances[count][0] if count in self._appearances else 1.0
        for kind in false:
            play.far += self._standing.ahead.distance[kind] - 0.5
        return play
