"""The plays worth a thought, and what each would do to the race."""

from collections.abc import Iterator
from math import exp, log, prod
from typing import NamedTuple

from bsgame.bots.reasoning import weights
from bsgame.bots.reasoning.knowledge import Holding
from bsgame.bots.reasoning.memory import Memory, lure
from bsgame.bots.reasoning.race import Race, after_pickup
from bsgame.core import Rank, View
from bsgame.core.cards import RANKS
from bsgame.core.turns import callers

# These two bound the search, so that several packs cost no more time than one.
_MOST_FALSE_CARDS = 5
_SHORTLIST = 4


class Candidate(NamedTuple):
    """Say `claimed` of `rank`, laying `true` cards of it and one of each rank in `false`.

    `worth` is the log of the chance of winning afterwards, and `stands` the chance of no call.
    """

    worth: float
    stands: float
    rank: Rank
    claimed: int
    true: int
    false: tuple[int, ...]


def choices(view: View, memory: Memory, race: Race) -> Iterator[Candidate]:
    longest_first = sorted(view.options.ranks, key=lambda rank: -race.hand.counts[rank])
    for rank in longest_first[:_SHORTLIST]:
        yield from _Claiming(view, memory, race, rank).choices()


def worth_of_passing(view: View, memory: Memory, race: Race) -> float:
    last = view.last_claim.rank if view.last_claim else None
    following, pile = memory.next_seat(memory.seat), race.pile.size
    threat = sum(
        race.strength(seat, hand, last, following, pile) for seat, hand in race.hands.items()
    )
    ahead = race.outlook(memory.seat, last, following)
    return log(race.chance(race.hand, ahead, threat, pile)) + weights.PASSING


class _Claiming:
    """The ways to claim one rank."""

    def __init__(self, view: View, memory: Memory, race: Race, rank: Rank) -> None:
        self._memory, self._race, self._rank = memory, race, rank
        self._copies, self._sneak = view.copies[rank] + view.rules.jokers, view.rules.sneak
        self._most = min(self._copies, view.rules.max_cards or self._copies)
        self._callers = callers(view.rules, memory.seats_in, memory.seat)
        seat, following = memory.seat, memory.next_seat(memory.seat)
        self._pile = race.pile.size
        self._threat = sum(
            race.strength(other, hand, rank, following, self._pile + 1)
            for other, hand in race.hands.items()
        )
        self._ahead = race.outlook(seat, rank, following)
        self._ahead_if_cleared = race.outlook(seat, rank, race.leader(seat, following, lie=False))
        ahead_if_caught = race.outlook(seat, rank, race.leader(seat, following, lie=True))
        self._caught = race.chance(race.hand.joined(race.pile), ahead_if_caught, self._threat, 0)
        self._spreads = [
            memory.knowledge.spread(other, rank)[: int(hand.size) + 1]
            for other, hand in race.hands.items()
            if other in self._callers
        ]

    def choices(self) -> Iterator[Candidate]:
        whole, rank = self._race.hand, self._rank
        held = min(int(whole.counts[rank]), self._most)
        # Holding some back leaves cards to lie with on the way to the last turn.
        for true in sorted({held, held - 1, 1}, reverse=True):
            if 0 < true <= held:
                yield self._truth(whole.without(rank, true), true)
        most = min(self._copies - held, self._copies // 2 + 1, _MOST_FALSE_CARDS) + self._sneak
        keeping = whole
        for hand, false, chance in self._shedding(whole.without(rank, held), max(most, 1)):
            if self._count(held, false) <= max(1, self._most):
                yield self._lie(hand, held, false, chance)
            # When the rank may soon be back, the true cards can be saved for the way out.
            saving = self._memory.steadiness < 0.9 and len(false) <= self._most
            if saving and rank not in false and 0 < held >= whole.size - _MOST_FALSE_CARDS:
                keeping = keeping.without(false[-1], 1)
                yield self._lie(keeping, 0, false, self._if_it_stands(keeping))

    def _shedding(
        self, hand: Holding, most: int
    ) -> Iterator[tuple[Holding, tuple[int, ...], float]]:
        """Take out, one at a time, the card that is missed least."""
        false: tuple[int, ...] = ()
        shortlist: list[int] = []
        while len(false) < most and hand.size:
            ranks = [rank for rank in shortlist if hand.counts[rank]] or [
                rank for rank in range(len(RANKS)) if hand.counts[rank]
            ]
            ranked = sorted(
                [(self._if_it_stands(hand.without(rank, 1)), rank) for rank in ranks], reverse=True
            )
            shortlist = [rank for _, rank in ranked[:_SHORTLIST]]
            hand, false = hand.without(shortlist[0], 1), (*false, shortlist[0])
            yield hand, false, ranked[0][0]

    def _if_it_stands(self, hand: Holding) -> float:
        pile = self._pile + self._race.hand.size - hand.size
        return self._race.chance(hand, self._ahead, self._threat, pile)

    def _truth(self, hand: Holding, count: int) -> Candidate:
        rash = sum(reading.calls_truths for reading in self._memory.readings.values())
        stands = exp(-rash * lure(count, self._copies, hand.size, self._pile + count))
        threat = after_pickup(self._threat, self._pile + count, len(self._spreads))
        called = self._race.chance(hand, self._ahead_if_cleared, threat, 0)
        chance = stands * self._if_it_stands(hand) + (1 - stands) * called
        return Candidate(log(chance), stands, self._rank, count, count, ())

    def _lie(self, hand: Holding, true: int, false: tuple[int, ...], chance: float) -> Candidate:
        count = self._count(true, false)
        if not hand.size:
            return Candidate(log(self._caught) - 1, 0.0, self._rank, count, true, false)
        room = self._copies - count
        stands = prod(1 - sum(spread[room + 1 :]) for spread in self._spreads) * exp(
            -self._race.suspicion * lure(count, self._copies, hand.size, self._pile + count)
        )
        worth = log(stands * chance + (1 - stands) * self._caught)
        return Candidate(worth, stands, self._rank, count, true, false)

    def _count(self, true: int, false: tuple[int, ...]) -> int:
        """A lie is a lie, so it may as well sneak all that it can."""
        return max(1, true, true + len(false) - self._sneak)
