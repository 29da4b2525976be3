"""Follows the cards through a game, and from them how each opponent lies."""

from collections.abc import Callable, Sequence
from math import exp, log, prod

from bsgame.bots.reasoning.habits import Evidence, Judgement, Reading
from bsgame.bots.reasoning.holding import KINDS, WILD, Holding, kind_of, tally
from bsgame.bots.reasoning.knowledge import Knowledge
from bsgame.bots.reasoning.limits import Limits
from bsgame.bots.reasoning.outlook import Outlook
from bsgame.bots.reasoning.watchers import stake
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Called, Card, Passing, Played, Rank, Rules
from bsgame.core.course import one_way
from bsgame.core.sequence import in_rounds

Hunch = Callable[[Played], float]
"""Outside knowledge of a play: what to multiply the odds of a lie by."""

# How much likelier a lie is to be made of the rank that comes round last than of the next.
_SHEDS_LATE = 40
# Cards times seats. A bigger table is settled after every few plays, so it takes no more time.
_SETTLED_A_PLAY = 350


class Tracker:
    """`keeping` is the chance that a player keeps back cards of the rank that it claims."""

    def __init__(self, rules: Rules, seat: int, counts: Sequence[int], limits: Limits) -> None:
        self._rules, self._seat, self._forgetting = rules, seat, limits.forgetting
        self.knowledge = Knowledge(rules.deck(), seat, counts)
        self.keeping = 0.3 if in_rounds(rules) else 0.05 if one_way(rules) else 0.12
        sneaks, passes = rules.sneak > 0, rules.passing is not Passing.NEVER
        self.readings = {
            other: Reading(limits.learning, sneaks=sneaks, passes=passes)
            for other in range(len(counts))
            if other != seat
        }
        self._evidence: Evidence | None = None
        self._judged: Judgement | None = None
        self._before_claim = self.knowledge.rows
        self._stood: list[Judgement] = []
        self._accounted = [0] * KINDS
        self._many_lies = self._many_truths = 1.0
        self._plays, self._period = 0, 1 + len(rules.deck()) * len(counts) // _SETTLED_A_PLAY

    def beneath(self) -> Holding:
        """The pile under an opponent's open claim."""
        return self.knowledge.holding(self.knowledge.pile, self._before_claim)

    def lie_chance(self, weights: Weights) -> float:
        """The chance that an opponent's open claim is a lie, had it been judged by `weights`."""
        assert self._evidence
        judged = self.readings[self._evidence.claim.seat].judge(self._evidence, weights)
        return _tempered(judged.lie, weights)

    def judge(
        self, claim: Played, due: Sequence[Rank], copies: int, hunch: float, weights: Weights
    ) -> float:
        """Weigh an opponent's claim, and return the chance that it is a lie."""
        knowledge, seat, rank = self.knowledge, claim.seat, claim.rank
        self._before_claim, voids = knowledge.rows, knowledge.holding(seat).voids
        self._evidence = Evidence(
            claim,
            knowledge.spread(seat, rank),
            knowledge.spread(seat, WILD),
            knowledge.sizes[seat],
            self.keeping,
            min(copies, self._rules.max_cards or copies),
            prod([voids[other] for other in due if other != rank]),
            hunch,
            stake(knowledge.sizes[knowledge.pile]),
            log(self._many_lies / self._many_truths),
        )
        self._judged = self.readings[seat].judge(self._evidence, weights)
        knowledge.weigh(seat, rank, self._judged.likelihoods)
        return _tempered(self._judged.lie, weights)

    def guess_cards(self, ahead: Outlook) -> None:
        """Move the cards of the claim just judged. A liar sheds the ranks furthest `ahead`."""
        knowledge, judged = self.knowledge, self._judged
        assert judged
        claim = judged.claim
        if claim.emptied:
            knowledge.lay(claim.seat, [1.0] * KINDS)
            return
        counts = knowledge.holding(claim.seat, self._before_claim).counts
        spare = [*[1 + _SHEDS_LATE * distance**2 for distance in ahead.distance], 0.0]
        spare[claim.rank] = 0.0
        false_cards = max(0.0, claim.count - judged.true_cards - judged.jokers)
        scale = false_cards / (sum([counts[at] * spare[at] for at in range(WILD)]) + 1e-9)
        shares = [min(0.95, scale * each) for each in spare]
        shares[claim.rank] = judged.true_cards / (judged.held + 1e-9)
        shares[WILD] = judged.jokers / (counts[WILD] + 1e-9)
        knowledge.lay(claim.seat, shares)

    def laid(self, cards: Sequence[Card]) -> None:
        self._judged = None
        self._see_on_pile(cards, self._seat)

    def stood(self) -> None:
        if self._judged:
            self.readings[self._judged.claim.seat].note_unseen(self._judged)
            self._stood.append(self._judged)
        self._end_play()

    def revealed(self, called: Called) -> None:
        if not self._judged:
            return
        rank, shown, reading = called.rank, tally(called.cards), self.readings[called.claimant]
        reading.note_reveal(self._judged, shown[rank] + shown[WILD], len(called.cards))
        self._note_verdict(called.count, called.lie)
        self.knowledge.rows = self._before_claim
        self._see_on_pile(called.cards, called.claimant)
        if called.count != self._rules.max_cards or called.lie:
            kept = self.keeping / 4 + (0.0 if shown[rank] else reading.wildness.mean)
            self.knowledge.doubt(called.claimant, rank, min(1.0, kept))

    def received(self, cards: Sequence[Card]) -> None:
        """A pile that we pick up shows which of the claims in it were true."""
        counts = tally(cards)
        found = [max(0, counts[kind] - self._accounted[kind]) for kind in range(KINDS)]
        for judged in self._stood:
            if reading := self.readings.get(judged.claim.seat):
                rank = judged.claim.rank
                true = found[rank] + found[WILD]
                claimed = sum([each.claim.count for each in self._stood if each.claim.rank == rank])
                # If several claims share too few true cards, there is no telling whose they are.
                if claimed == judged.claim.count or not 0 < true < claimed:
                    reading.note_found(judged, true)
                    self._note_verdict(judged.claim.count, true < judged.claim.count)
        self.knowledge.see(cards, self.knowledge.pile, self._seat)
        self.clear_pile(self._seat)

    def clear_pile(self, place: int) -> None:
        self._stood.clear()
        self._accounted = [0] * KINDS
        self.knowledge.clear_pile(place)
        if place == self._seat:
            self.knowledge.settle()
        self._end_play()

    def passed(self, seat: int, due: Sequence[Rank]) -> None:
        self.readings[seat].note_pass()
        void = self._rules.passing is Passing.WHEN_VOID
        for kind in (*due, WILD) if void else due:
            self.knowledge.doubt(seat, kind, 1e-6 if void else 0.2)
        self.knowledge.settle()

    def _note_verdict(self, count: int, lie: bool) -> None:
        if count > 1:
            self._many_lies += lie
            self._many_truths += not lie

    def _end_play(self) -> None:
        self._plays += 1
        if not self._plays % self._period:
            self.knowledge.settle(1 - (1 - self._forgetting) ** self._period)

    def _see_on_pile(self, cards: Sequence[Card], source: int) -> None:
        self.knowledge.see(cards, source, self.knowledge.pile)
        for card in cards:
            self._accounted[kind_of(card)] += 1


def _tempered(lie: float, weights: Weights) -> float:
    """Cards are tracked as if each were independent, which makes a judgement too sure of itself."""
    lie = min(1 - 1e-7, max(1e-7, lie))
    odds: float = (lie / (1 - lie)) ** weights.sureness * exp(weights.lies)
    return odds / (1 + odds)
