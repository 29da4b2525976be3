"""Who calls what: a guess for a stranger, corrected by each seat's answer to every claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log
from operator import mul

from bsgame.bots.reasoning.weights import QUIET_STEPS, Weights

# How widely players differ in their answer to each of a claim's `Looks`, as variances of the
# log-odds: from one table to another, and from seat to seat at a table.
_TABLES_DIFFER = (3.0, 1.5, 0.7, 2.0, 1.5, 0.3, 4.0)
_SEATS_DIFFER = (1.0, 1.0, 0.7, 2.0, 1.5, 0.3, 2.0)
# People change their ways, so this share of the first doubt returns with each claim.
_OPEN_MIND = 0.004
# What the first guess at how quiet a table is, and a call without proof, count for in answers.
_STRANGERS, _GIVEAWAY = 6, 60
# The odds that one of several opponents recalls every card, and the chance that it then calls.
_RECALLS_IN_COMPANY, _ACTS_ON_MEMORY = 0.03, 0.8
_MOST_SURE = 300


@dataclass(slots=True)
class Looks:
    """What may draw a call. Each is near zero for an ordinary claim."""

    doubt: float
    size: float
    ending: float
    stake: float
    lie: float

    @classmethod
    def of(cls, doubt: float, share: float, left: float, pile: float, lie: float) -> "Looks":
        """It is a `share` of the rank's cards, laid on `pile`, and the claimant has `left`."""
        size = log(1 + 4 * min(share, 1.5)) - 0.9
        return cls(doubt * doubt - 0.25, size, shortness(left) - 0.4, stake(pile) - 0.3, lie - 0.3)

    def signs(self, recalled: float) -> list[float]:
        return [1.0, self.doubt, self.size, self.ending, self.stake, self.lie, recalled]

    def given(self, lie: float) -> "Looks":
        """The same claim, if it is a lie with this chance."""
        return Looks(self.doubt, self.size, self.ending, self.stake, lie - 0.3)


@dataclass(slots=True)
class Stance:
    """How a seat is placed towards a claim.

    `held` is the chance that its hand disproves it, and `recalled` that its hand does with what the
    table remembers. `strain` is how nearly they do, and `short` how near the seat is to going out.
    """

    held: float
    recalled: float
    strain: float
    short: float

    @classmethod
    def of(cls, spread: Sequence[float], size: int, room: int, recall: float) -> "Stance":
        """`spread` is the chance of each number of true cards in its `size`.

        The claim leaves `room` for so many outside it, or `recall` less those traced elsewhere.
        """
        held = recalled = strain = 0.0
        for true_cards in range(min(len(spread), size + 1)):
            chance, spare = spread[true_cards], recall - true_cards
            if true_cards > room:
                held += chance
            elif spare < 0:
                recalled += chance * min(1.0, -spare)
                strain += chance
            else:
                strain += chance / (1 + spare)
        rest = max(1e-6, 1 - held)
        return cls(
            min(1.0, held), min(1.0, recalled / rest), min(1.0, strain / rest), shortness(size)
        )

    def scaled(self, proof: float) -> "Stance":
        """With proof that many times as likely."""
        held, recalled = min(1.0, proof * self.held), min(1.0, proof * self.recalled)
        return Stance(held, recalled, self.strain, self.short)


def stake(pile: float) -> float:
    """How much a pile matters, from 0 to 1."""
    return pile / (pile + 8)


def shortness(hand: float) -> float:
    """How near a hand is to going out: 1 for a single card."""
    return 4 / (hand + 3)


class _Temper:
    """How much more than a stranger somebody heeds each of the looks, and how unsure that is."""

    def __init__(self, variances: Sequence[float]) -> None:
        self.means = [0.0] * len(variances)
        self._first = variances
        self._variances = list(variances)

    def effect(self, looks: list[float]) -> float:
        effect: float = sum(map(mul, self.means, looks))
        return effect

    def doubt(self, looks: list[float]) -> float:
        doubt = 0.0
        for at, variance in enumerate(self._variances):
            doubt += variance * looks[at] * looks[at]
        return doubt

    def learn(self, looks: list[float], surprise: float, evidence: float) -> None:
        for at, variance in enumerate(self._variances):
            step = variance * looks[at]
            self.means[at] += step * surprise
            self._variances[at] += _OPEN_MIND * (self._first[at] - variance) - step**2 * evidence


class Watchers:
    """A logistic model of each seat's calls without proof, learnt as the game goes.

    `quiet` is the step of how surely the others call only on proof.
    """

    def __init__(self, seats: int, own: int, learning: float) -> None:
        self._own, self._face_to_face = own, seats == 2
        self._table = _Temper([learning * each for each in _TABLES_DIFFER])
        self._seats = [_Temper([learning * each for each in _SEATS_DIFFER]) for _ in range(seats)]
        # By seat: how many times likelier its answers are if it recalls every card.
        self._recalls = [1.0] * seats
        self._answers = self._free_calls = 0.0
        self.quiet = QUIET_STEPS // 2

    def chance(self, seat: int, looks: Looks, stance: Stance, weights: Weights) -> float:
        """The chance that `seat` calls such a claim, with proof or without."""
        proof = self._proof(seat, stance, weights)
        return proof + (1 - proof) * self._unproved(seat, looks, stance, weights)

    def note(self, seat: int, looks: Looks, stance: Stance, weights: Weights, called: bool) -> None:
        """`seat` called a claim, or let it go."""
        chance, held = (
            self._unproved(seat, looks, stance, weights),
            self._proof(seat, stance, weights),
        )
        recalled = _ACTS_ON_MEMORY * stance.recalled
        forgetting = stance.held + (1 - stance.held) * chance
        recalling = forgetting + (1 - forgetting) * recalled
        fit = recalling / forgetting if called else 1 - recalled
        self._recalls[seat] = min(_MOST_SURE, max(1 / _MOST_SURE, self._recalls[seat] * fit))
        # A call that proof would explain says little of the caller's temper.
        freely = (1 - held) * chance / (held + (1 - held) * chance) if called else 1.0
        learners = [self._seats[seat]] if seat == self._own else [self._seats[seat], self._table]
        signs, evidence = looks.signs(stance.recalled), freely * chance * (1 - chance)
        doubt = sum([learner.doubt(signs) for learner in learners])
        damping = 1 + max(evidence, 0.15 * freely * called) * doubt
        for learner in learners:
            learner.learn(signs, freely * (called - chance) / damping, evidence / damping)
        if seat != self._own:
            self._answers += 1
            self._free_calls += freely * freely * called
            unknown = self._answers + 2 * _STRANGERS + _GIVEAWAY * self._free_calls
            self.quiet = int(QUIET_STEPS * (self._answers + _STRANGERS) / unknown)

    def _proof(self, seat: int, stance: Stance, weights: Weights) -> float:
        """The chance that `seat` is sure of a lie, from its hand or from a perfect memory."""
        odds = self._recalls[seat] * (weights.wary if self._face_to_face else _RECALLS_IN_COMPANY)
        return stance.held + (1 - stance.held) * stance.recalled * odds / (1 + odds)

    def _unproved(self, seat: int, looks: Looks, stance: Stance, w: Weights) -> float:
        signs = looks.signs(stance.recalled)
        odds = self._seats[seat].effect(signs) + (
            w.calls
            - w.hope
            + (w.calls_doubt + w.calls_doubt_stake * looks.stake) * looks.doubt
            + w.calls_size * looks.size
            + w.calls_ending * looks.ending
            + w.calls_stake * looks.stake
            + w.calls_lie * looks.lie
            + w.calls_recalled * stance.recalled
            + w.calls_strain * (stance.strain - 0.4)
            + w.calls_short * (stance.short - 0.4)
        )
        if seat != self._own:
            odds += self._table.effect(signs)
        return 1 / (1 + exp(-odds))
