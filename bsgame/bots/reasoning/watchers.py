"""Who calls what: a guess for a stranger, corrected by each seat's answer to every claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

from bsgame.bots.reasoning.weights import Weights

# How widely players differ in their answer to each of a claim's `Looks`, as variances of the
# log-odds: from one table to another, and from seat to seat at a table.
_TABLES_DIFFER = (3.0, 1.5, 0.7, 2.0, 1.5, 0.3, 4.0)
_SEATS_DIFFER = (1.0, 1.0, 0.7, 2.0, 1.5, 0.3, 2.0)
# People change their ways, so this share of the first doubt returns with each claim.
_OPEN_MIND = 0.004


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
        """`share` is the claim's share of the rank's cards, and `left` the claimant's hand."""
        size = log(1 + 4 * min(share, 1.5)) - 0.9
        return cls(doubt * doubt - 0.25, size, 4 / (left + 3) - 0.4, stake(pile) - 0.4, lie - 0.3)

    def signs(self, recalled: float) -> list[float]:
        return [1.0, self.doubt, self.size, self.ending, self.stake, self.lie, recalled]

    def given(self, lie: float) -> "Looks":
        """The same claim, if it is a lie with this chance."""
        return Looks(self.doubt, self.size, self.ending, self.stake, lie - 0.3)


@dataclass(slots=True)
class Proof:
    """The chances that a seat can disprove a claim: from its hand, and with what it can recall."""

    held: float
    recalled: float


def stake(pile: float) -> float:
    """How much a pile matters, from 0 to 1."""
    return pile / (pile + 8)


class _Leanings:
    """How much more than a stranger somebody heeds each of the looks, and how unsure that is."""

    def __init__(self, variances: Sequence[float]) -> None:
        self.means = [0.0] * len(variances)
        self._first = variances
        self._variances = list(variances)

    def effect(self, looks: list[float]) -> float:
        effect = 0.0
        for at, mean in enumerate(self.means):
            effect += mean * looks[at]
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
    """A logistic model of each seat's calls without proof, learnt as the game goes."""

    def __init__(self, seats: int, own: int, learning: float) -> None:
        self._own = own
        self._crowd = log(max(seats, 4) / 4)
        self._table = _Leanings([learning * each for each in _TABLES_DIFFER])
        self._seats = [_Leanings([learning * each for each in _SEATS_DIFFER]) for _ in range(seats)]

    def chance(self, seat: int, looks: Looks, weights: Weights, recalled: float = 0.0) -> float:
        """The chance that `seat` would call such a claim, having no proof in its hand.

        `recalled` is the chance that it has proof if it adds what the table remembers.
        """
        signs = looks.signs(recalled)
        odds = self._seats[seat].effect(signs) + (
            weights.calls
            + weights.calls_doubt * looks.doubt
            + weights.calls_size * looks.size
            + weights.calls_ending * looks.ending
            + weights.calls_stake * looks.stake
            + weights.calls_lie * looks.lie
            + weights.calls_recalled * recalled
            + weights.calls_crowd * self._crowd
        )
        if seat != self._own:
            odds += self._table.effect(signs)
        return 1 / (1 + exp(-odds))

    def on_lie(self, seat: int, looks: Looks, weights: Weights, proof: Proof) -> float:
        """The chance that `seat` calls a lie, with proof or without."""
        unproved = self.chance(seat, looks, weights, proof.recalled)
        return proof.held + (1 - proof.held) * unproved

    def note(self, seat: int, looks: Looks, weights: Weights, called: bool, proof: Proof) -> None:
        """`seat` called a claim, or let it go."""
        chance, held = self.chance(seat, looks, weights, proof.recalled), proof.held
        # A call that proof would explain says little of the caller's temper.
        freely = (1 - held) * chance / (held + (1 - held) * chance) if called else 1.0
        learners = [self._seats[seat]] if seat == self._own else [self._seats[seat], self._table]
        signs, evidence = looks.signs(proof.recalled), freely * chance * (1 - chance)
        doubt = sum([learner.doubt(signs) for learner in learners])
        damping = 1 + max(evidence, 0.15 * freely * called) * doubt
        for learner in learners:
            learner.learn(signs, freely * (called - chance) / damping, evidence / damping)
