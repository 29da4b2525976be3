"""All that a seat makes of its history. Nothing else feeds it, so a resumed game loses nothing."""

from collections import Counter
from collections.abc import Callable
from math import exp
from typing import assert_never

from bsgame.bots.reasoning import weights
from bsgame.bots.reasoning.bookmark import Bookmark
from bsgame.bots.reasoning.habits import Judgement, Reading
from bsgame.bots.reasoning.knowledge import Knowledge
from bsgame.bots.reasoning.limits import Limits
from bsgame.bots.reasoning.outlook import outlook
from bsgame.core import (
    Called,
    Dealt,
    Discarded,
    Ended,
    Laid,
    Opened,
    Passed,
    Passing,
    PickedUp,
    Played,
    Rank,
    Received,
    Started,
    Stood,
    Swept,
    View,
    WentOut,
)
from bsgame.core.cards import RANKS, is_true
from bsgame.core.course import one_way, plays_in_turn
from bsgame.core.events import is_lie
from bsgame.core.sequence import due_ranks
from bsgame.core.turns import next_seat

Hunch = Callable[[Played], float]
"""Outside knowledge of a play: what to multiply the odds of a lie by."""

_JOKER_DOUBT = 0.15


class Memory:
    """`lie` is the chance that the latest claim is a lie, and `lure` how much it invites a call."""

    def __init__(self, view: View, limits: Limits, hunch: Hunch | None = None) -> None:
        started = view.history[0]
        assert view.seat is not None and isinstance(started, Started)
        self.seat = view.seat
        self.rules = view.rules
        self.choosing = not one_way(view.rules)
        self.limits = limits
        deck = view.rules.deck()
        self.deck_size = len(deck)
        self.knowledge = Knowledge(deck, self.seat, started.counts)
        self.seats_in = list(range(len(started.counts)))
        self.readings = {
            seat: Reading(limits.learning, limits.reads_manner)
            for seat in self.seats_in
            if seat != self.seat
        }
        self.lie = self.lure = 0.0
        self._hunch = hunch
        by_rank = Counter(card.rank for card in deck)
        self._copies = tuple(by_rank[rank] for rank in RANKS)
        self.bookmark = Bookmark(view)
        self._claim: Played | None = None
        self._judged: Judgement | None = None
        self._before_claim = self.knowledge.rows
        self._stood: list[Judgement] = []
        self._accounted: Counter[Rank] = Counter()
        self._out_of_turn, self._turns = 0.4 * (not plays_in_turn(view.rules)), 4

    @property
    def steadiness(self) -> float:
        """The chance that a round keeps its course, so that the rank foreseen is the rank due."""
        if self.choosing:
            return 0.0
        return (1 - self._out_of_turn / self._turns) ** len(self.seats_in)

    @property
    def crowd(self) -> int:
        """Players beyond the usual four, of whom more than three make no further difference."""
        return min(3, max(0, len(self.seats_in) - 4))

    def catch_up(self, view: View) -> None:
        for event in self.bookmark.unread(view):
            match event:
                case Played():
                    self._played(event)
                case Stood():
                    self._stand()
                case Laid():
                    self._laid(event)
                case Called():
                    self._called(event)
                case PickedUp():
                    self._picked_up(event)
                case Received():
                    self._received(event)
                case Passed():
                    self._passed(event.seat)
                case Discarded():
                    self._discarded(event)
                case Dealt():
                    self.knowledge.see(event.cards, self.knowledge.pile, self.seat)
                case WentOut():
                    self.seats_in.remove(event.seat)
                    self.readings.pop(event.seat, None)
                case Swept():
                    self.knowledge.sweep()
                    self._clear_pile(self.knowledge.pile + 1)
                case Started() | Opened() | Ended():
                    pass
                case _:
                    assert_never(event)

    def next_seat(self, seat: int) -> int:
        return next_seat(self.seats_in, seat)

    def _played(self, claim: Played) -> None:
        forcing = self._forcing(claim)
        if self._claim:
            self._turns += 1
            self._out_of_turn += claim.seat != self.next_seat(self._claim.seat)
        self._claim, self._judged = claim, None
        knowledge, sizes = self.knowledge, self.knowledge.sizes
        self._before_claim = knowledge.rows
        if claim.seat != self.seat:
            self._follow(claim, forcing)
        sizes[claim.seat] = 0 if claim.emptied else sizes[claim.seat] - claim.count
        sizes[knowledge.pile] += claim.count
        self.lure = lure(
            claim.count, self._copies[claim.rank], sizes[claim.seat], sizes[knowledge.pile]
        )

    def _follow(self, claim: Played, forcing: float) -> None:
        """Judge an opponent's claim, and guess which cards it laid."""
        knowledge, seat, rank = self.knowledge, claim.seat, claim.rank
        judged = self._judged = self.readings[seat].judge(
            claim,
            knowledge.spread(seat, rank),
            knowledge.sizes[seat],
            self._copies[rank],
            forcing=forcing,
            sneaking=self.rules.sneak > 0,
            hunch=self._hunch(claim) if self._hunch else 1.0,
        )
        # Each joker that we cannot see may have made the claim true.
        self.lie = judged.lie * (1 - _JOKER_DOUBT * (self.rules.jokers > 0))
        knowledge.weigh(seat, rank, judged.likelihoods)
        if claim.emptied:
            knowledge.lay(seat, [1.0] * len(RANKS))
            return
        # A liar sheds the ranks that are furthest from coming round.
        seats = len(self.seats_in)
        ahead = outlook(self.rules, self._copies, rank, seats - 1, seats, len(RANKS)).ranks
        spare = [1 + weights.SHEDS_LATE] * len(RANKS)
        for turn, coming in enumerate(ahead):
            spare[coming] = 1 + weights.SHEDS_LATE * (turn / 12) ** 2
        spare[rank] = 0.0
        false_cards = max(0.0, claim.count - judged.true_cards)
        scale = false_cards / (knowledge.weighted_size(seat, spare) + 1e-9)
        shares = [min(0.95, scale * each) for each in spare]
        shares[rank] = judged.true_cards / (judged.held + 1e-9)
        knowledge.lay(seat, shares)

    def _forcing(self, claim: Played) -> float:
        """A choice of ranks, or of passing, lets a player out of most forced lies."""
        choices = len(self._due(claim.rank)) - 1
        hand = self.knowledge.sizes[claim.seat] / len(RANKS)
        forcing = 0.1 + 0.9 * exp(-weights.CHOICE * choices * hand)
        return forcing if self.rules.passing is Passing.NEVER else 0.6 * forcing

    def _laid(self, laid: Laid) -> None:
        assert self._claim
        knowledge = self.knowledge
        knowledge.see(laid.cards, self.seat, knowledge.pile)
        knowledge.sizes[knowledge.pile] += len(laid.cards) - self._claim.count
        self._accounted.update(card.rank for card in laid.cards)
        self.lie = float(is_lie(laid.cards, self._claim.rank, self._claim.count))

    def _stand(self) -> None:
        if self._judged:
            self.readings[self._judged.claim.seat].note_unseen(self._judged)
            self._stood.append(self._judged)
        self._note_calling(self.lie * (weights.STOOD_LIE if self._judged else 1.0), None, 0.0)
        self.knowledge.settle(self.limits.forgetting)

    def _called(self, called: Called) -> None:
        knowledge = self.knowledge
        if self._judged:
            reading = self.readings[called.claimant]
            true_cards = sum(is_true(card, called.rank) for card in called.cards)
            reading.note_reveal(self._judged, true_cards, len(called.cards))
            knowledge.rows = self._before_claim
            knowledge.see(called.cards, called.claimant, knowledge.pile)
            kept = weights.KEEPS_SOME + (0.0 if true_cards else reading.wildness.mean)
            knowledge.doubt(called.claimant, called.rank, min(1.0, kept))
            self._accounted.update(card.rank for card in called.cards)
        # A call that the caller's own hand proved right says less of its temper than of that hand.
        willing = 1.0
        if called.lie and called.caller != self.seat:
            room = self._copies[called.rank] + self.rules.jokers - called.count
            suspected = self.readings[called.caller].calls_lies * self.lure
            spread = knowledge.spread(called.caller, called.rank)
            fits = [1.0 if held > room else min(1.0, suspected) for held in range(len(spread))]
            willing = suspected / (suspected + sum(spread[max(0, room + 1) :]))
            knowledge.weigh(called.caller, called.rank, fits)
        self._note_calling(called.lie, called.caller, willing)

    def _note_calling(self, lie: float, caller: int | None, calls: float) -> None:
        """Each opponent is judged by its own calls, and partly by those of the whole table."""
        assert self._claim
        if self._claim.emptied:
            return
        claimant, shared = self._claim.seat, weights.TABLE_ALIKE
        chance = self.lure if caller is None else self.lure / 2
        table = shared * (len(self.readings) - (claimant != self.seat))
        if caller == self.seat:
            calls = 0.0
        for seat, reading in self.readings.items():
            chances = chance * (table + (1 - shared) * (seat != claimant))
            reading.note_chance_to_call(lie, chances, calls if seat == caller else calls * shared)

    def _picked_up(self, pickup: PickedUp) -> None:
        self.knowledge.sizes[: len(pickup.counts) + 1] = [*pickup.counts, 0]
        if pickup.seat != self.seat:
            self._clear_pile(pickup.seat)

    def _received(self, received: Received) -> None:
        found = Counter(card.rank for card in received.cards) - self._accounted
        for judged in self._stood:
            if reading := self.readings.get(judged.claim.seat):
                reading.note_found(judged, found[judged.claim.rank])
        self.knowledge.see(received.cards, self.knowledge.pile, self.seat)
        self._clear_pile(self.seat)

    def _clear_pile(self, taker: int) -> None:
        self._stood.clear()
        self._accounted.clear()
        self.knowledge.pick_up(taker)
        self.knowledge.settle(self.limits.forgetting)
        self.knowledge.settle()

    def _passed(self, seat: int) -> None:
        if seat != self.seat:
            left = 1e-6 if self.rules.passing is Passing.WHEN_VOID else 0.2
            for rank in self._due(self._claim.rank if self._claim else None):
                self.knowledge.doubt(seat, rank, left)
            self.knowledge.settle()

    def _discarded(self, discard: Discarded) -> None:
        rank, count = discard.cards[0].rank, len(discard.cards)
        self.knowledge.see(discard.cards, discard.seat, self.seat)
        self.knowledge.sizes[discard.seat] -= count
        self._copies = tuple(left - count * (at == rank) for at, left in enumerate(self._copies))

    def _due(self, last: Rank | None) -> tuple[Rank, ...]:
        empty_pile = not self.knowledge.sizes[self.knowledge.pile]
        return due_ranks(self.rules, last, self._copies, empty_pile=empty_pile)


def lure(count: int, copies: int, left: float, pile: float) -> float:
    """How much a claim invites a call: big claims from short hands on small piles do most."""
    size = exp(weights.LURE_OF_COUNT * min(4.0, (count - 1) * 4 / max(copies, 1)))
    return size * (1 + weights.LURE_OF_END / max(left, 1)) / (1 + weights.FEAR_OF_PILE * pile)
