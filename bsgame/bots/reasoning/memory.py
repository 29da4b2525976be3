"""All that a seat makes of its history. Nothing else feeds it, so a resumed game loses nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp
from typing import assert_never

from bsgame.bots.reasoning.bookmark import Bookmark
from bsgame.bots.reasoning.hearsay import Hearsay
from bsgame.bots.reasoning.holding import WILD, kind_of, tally
from bsgame.bots.reasoning.limits import Limits
from bsgame.bots.reasoning.outlook import Course, course_of
from bsgame.bots.reasoning.tracker import Hunch, Tracker
from bsgame.bots.reasoning.truce import Truce
from bsgame.bots.reasoning.watchers import Looks, Stance, Watchers, shortness
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import (
    Called,
    Dealt,
    Discarded,
    Ended,
    Laid,
    Opened,
    Passed,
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
from bsgame.core.cards import RANKS
from bsgame.core.course import one_way, plays_in_turn
from bsgame.core.events import is_lie
from bsgame.core.turns import callers, next_seat
from bsgame.model.impressions import Impression, Impressions

# With this many cards of a rank to spare, nobody is near proof.
_AMPLE = 4.5


class Memory:
    """`lie` is the chance that the latest claim is a lie, and `looks` how it looks to the table."""

    def __init__(
        self,
        view: View,
        limits: Limits,
        weights: Sequence[Weights],
        hunch: Hunch | None = None,
        impressions: Mapping[int, Impression] | None = None,
    ) -> None:
        started, rules, deck = view.history[0], view.rules, view.rules.deck()
        assert view.seat is not None and isinstance(started, Started)
        self.seat, self.rules, self.limits, self._weights = view.seat, rules, limits, weights
        self.bookmark = Bookmark(view)
        self.seats_in = list(range(len(started.counts)))
        self.copies = tally(deck)
        self.tracker = Tracker(rules, self.seat, started.counts, limits)
        self.knowledge, self.readings = self.tracker.knowledge, self.tracker.readings
        self.hearsay = Hearsay(self.copies, self.knowledge.sizes, self.tracker.keeping)
        self.watchers = Watchers(len(self.seats_in), self.seat, limits.learning)
        self.course = self._course()
        self.claim: Played | None = None
        self.lie, self.looks = 0.0, Looks.of(0, 0, 0, 0, 0)
        self.stances: dict[int, Stance] = {}
        self.truce = Truce(rules, len(self.seats_in))
        self.in_truce, self.bitten = False, 0
        # By rank, and the size of the hand that they were made from.
        self.own_claims: Counter[tuple[Rank, int]] = Counter()
        self._hunch = hunch
        self._impressions = None if impressions is None else Impressions(impressions)
        # Whether the open claim is a person's, and made in the way of their lies.
        self.has_read, self._people = False, list(impressions or {})
        self._out_of_turn, self._turns = 0.4 * (not plays_in_turn(rules)), 4

    @property
    def weights(self) -> Weights:
        return self._weights[self.watchers.quiet]

    @property
    def foresight(self) -> int:
        """The turns of its own that it plans ahead."""
        return min(len(RANKS), max(1, self.limits.foresight // len(self.seats_in)))

    @property
    def steadiness(self) -> float:
        """The chance that a round keeps its course, so that the rank foreseen is the rank due."""
        return one_way(self.rules) * (1 - self._out_of_turn / self._turns) ** len(self.seats_in)

    def stances_on(self, claimant: int, rank: Rank, count: int) -> dict[int, Stance]:
        """How each seat that may call is placed towards a claim, in the order of their calls."""
        knowledge, hearsay, stances = self.knowledge, self.hearsay, {}
        room = self.copies[rank] + self.copies[WILD] - count
        untraced = room - hearsay.elsewhere(rank, claimant)
        for seat in callers(self.rules, self.seats_in, claimant):
            size = knowledge.sizes[seat]
            recall = untraced + hearsay.traced(seat, rank) + hearsay.traced(seat, WILD)
            if seat == self.seat:
                stances[seat] = Stance(0.0, 0.0, 0.0, shortness(size))
            elif recall > _AMPLE and (spare := recall - knowledge.expected(seat, rank)) > _AMPLE:
                stances[seat] = Stance(0.0, 0.0, 1 / (1 + spare), shortness(size))
            else:
                stances[seat] = Stance.of(knowledge.spread(seat, rank, True), size, room, recall)
        return stances

    def catch_up(self, view: View) -> None:
        for event in self.bookmark.unread(view):
            if self._impressions is not None:
                self._impressions.see(event)
            match event:
                case Played():
                    self._played(event)
                case Stood():
                    self._stand(event.seat)
                case Laid():
                    self._laid(event)
                case Called():
                    self._called(event)
                case PickedUp():
                    self._picked_up(event)
                case Received():
                    self.tracker.received(event.cards)
                case Passed():
                    self._passed(event.seat)
                case Swept():
                    self._swept()
                case Discarded():
                    self._discarded(event)
                case Dealt():
                    self.knowledge.see(event.cards, self.knowledge.pile, self.seat)
                case WentOut():
                    self.seats_in.remove(event.seat)
                    self.readings.pop(event.seat, None)
                    self.course, self.truce = self._course(), Truce(self.rules, len(view.counts))
                case Started() | Opened() | Ended():
                    pass
                case _:
                    assert_never(event)

    def _course(self) -> Course:
        copies = tuple(self.copies[:WILD])
        return course_of(self.rules, copies, len(self.seats_in), self.foresight)

    def _due(self) -> tuple[Rank, ...]:
        bare = not self.knowledge.sizes[self.knowledge.pile]
        return self.course.due(self.claim.rank if self.claim else None, bare=bare)

    def _played(self, claim: Played) -> None:
        knowledge, sizes = self.knowledge, self.knowledge.sizes
        seat, rank, count = claim.seat, claim.rank, claim.count
        if self.claim:
            self._turns += 1
            self._out_of_turn += seat != next_seat(self.seats_in, self.claim.seat)
        self.stances = self.stances_on(seat, rank, count)
        if seat != self.seat:
            hunch = self._hunch(claim) if self._hunch else 1.0
            if self._impressions is not None:
                read = self._impressions[seat].read(claim)
                hunch *= exp(read.odds)
                self.has_read = read.shows and seat in self._people
            self.lie = self.tracker.judge(
                claim, self._due(), self.copies[rank], hunch, self.weights
            )
            self.tracker.guess_cards(self.course.outlook(rank, False, len(self.seats_in) - 1, 0))
        else:
            self.own_claims[rank, sizes[seat]] += 1
        doubt = self.hearsay.doubt(seat, rank, count)
        self.hearsay.claim(count, doubt)
        sizes[seat] = 0 if claim.emptied else max(1, sizes[seat] - count)
        sizes[knowledge.pile] += count
        share = count / max(1, self.copies[rank])
        self.looks = Looks.of(doubt, share, sizes[seat], sizes[knowledge.pile] - count, self.lie)
        self.claim = claim
        self.in_truce = self.truce.covers(seat, count, sizes[seat])

    def _laid(self, laid: Laid) -> None:
        assert self.claim
        self.tracker.laid(laid.cards)
        self.knowledge.sizes[self.knowledge.pile] += len(laid.cards) - self.claim.count
        self.lie = float(is_lie(laid.cards, self.claim.rank, self.claim.count))

    def _stand(self, seat: int) -> None:
        assert self.claim
        self._note_answers(None, self.lie)
        self.bitten *= seat != self.seat
        self.hearsay.stand(seat, self.claim.rank)
        self.tracker.stood()
        self.truce.note_play(self.knowledge.sizes[seat])

    def _called(self, called: Called) -> None:
        knowledge, rank = self.knowledge, called.rank
        self._note_answers(called.caller, called.lie)
        if called.claimant == self.seat:
            self.bitten = self.bitten + 1 if called.lie else 0
        self.hearsay.reveal(called.claimant, rank, called.cards)
        self.tracker.revealed(called)
        if called.lie and called.caller != self.seat:
            # The less it calls on suspicion, the likelier that its hand proved it right.
            stance = self.stances[called.caller].scaled(0)
            suspected = self.watchers.chance(called.caller, self.looks, stance, self.weights)
            room = self.copies[rank] + self.copies[WILD] - called.count
            fits = [1.0 if held > room else suspected for held in range(self.copies[rank] + 1)]
            knowledge.weigh(called.caller, rank, fits)

    def _note_answers(self, caller: int | None, lie: float) -> None:
        """Those who could have called before `caller` let the claim go."""
        assert self.claim
        if self.in_truce:
            if caller is not None:
                self.truce.note_breach(caller)
        elif not self.claim.emptied:
            looks = self.looks.given(lie)
            for seat, stance in self.stances.items():
                self.watchers.note(seat, looks, stance.scaled(lie), self.weights, seat == caller)
                if seat == caller:
                    break

    def _picked_up(self, pickup: PickedUp) -> None:
        assert self.claim
        self.truce.note_play(pickup.counts[self.claim.seat])
        self.hearsay.clear_pile(pickup.seat)
        self.knowledge.sizes[: len(pickup.counts) + 1] = [*pickup.counts, 0]
        if pickup.seat != self.seat:
            self.tracker.clear_pile(pickup.seat)

    def _swept(self) -> None:
        knowledge, sizes = self.knowledge, self.knowledge.sizes
        self.hearsay.clear_pile(knowledge.aside)
        sizes[knowledge.pile :] = 0, sizes[knowledge.aside] + sizes[knowledge.pile]
        self.tracker.clear_pile(knowledge.aside)

    def _passed(self, seat: int) -> None:
        due = self._due()
        for rank in due:
            self.hearsay.passed(seat, rank)
        if seat != self.seat:
            self.tracker.passed(seat, due)

    def _discarded(self, discard: Discarded) -> None:
        rank, count = kind_of(discard.cards[0]), len(discard.cards)
        self.knowledge.see(discard.cards, discard.seat, self.seat)
        self.knowledge.sizes[discard.seat] -= count
        self.hearsay.discard(discard.seat, rank, count)
        self.copies[rank] -= count
        self.course = self._course()
        self.truce.note_discard()
