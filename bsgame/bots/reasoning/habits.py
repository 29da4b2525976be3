"""What a seat has learnt of how one opponent lies."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

from bsgame.bots.reasoning.watchers import shortness
from bsgame.bots.reasoning.weights import Weights
from bsgame.core import Played

# Keeps every explanation of a claim possible, however unlike the player it is.
_SLIGHT = 1e-9
# People change their ways, so no habit is ever ruled out.
_OPEN_MIND = 1e-3
# The evidence needed before a player's record counts for half.
_BENEFIT_OF_DOUBT = 8.0
# The chances of a bluff when another rank was true, of each further false card, and of spending a
# joker before the last play.
_FREE_BLUFF, _PADS_AGAIN, _SPENDS_JOKER = 0.08, 0.15, 0.2


class Habit:
    """An unknown rate, kept as odds on a low, a middling and a high value."""

    def __init__(self, values: Sequence[float], odds: Sequence[float]) -> None:
        self.values = values
        self.odds = list(odds)
        self.mean = 0.0
        self.update([1.0, 1.0, 1.0], 1.0)

    def update(self, likelihoods: Sequence[float], learning: float) -> None:
        odds = [self.odds[at] * likelihoods[at] ** learning for at in range(3)]
        total = sum(odds)
        self.odds = [each / total + _OPEN_MIND for each in odds]
        self.mean = sum([self.odds[at] * self.values[at] for at in range(3)]) / sum(self.odds)


@dataclass(slots=True)
class Evidence:
    """What was known as a claim was made from `hand` cards.

    `spread` and `jokers` are the chances of each count of the rank, and of jokers, in that hand.
    `most` is the largest claim that could be true, and `cornered` the chance that the hand held no
    other rank that was due. `keeping` is the chance that a player holds true cards back, and
    `hunch` multiplies the odds of a lie. `stake` is how much the pile beneath matters, and `record`
    the log-odds of a lie among the claims of several cards that the table has turned up.
    """

    claim: Played
    spread: Sequence[float]
    jokers: Sequence[float]
    hand: int
    keeping: float
    most: int
    cornered: float
    hunch: float
    stake: float
    record: float


@dataclass(slots=True)
class Ways:
    """How well each way of playing fits a claim, given what the claimant may hold.

    A `forced` lie has no card of the rank to play, and a `wild` one ignores those that it has.
    A `padded` one adds other cards to true ones. Of the `true` fit, `paddable` could have been
    padded.
    """

    forced: float
    wild: float
    padded: float
    true: float
    paddable: float


@dataclass(slots=True)
class Judgement:
    """One claim, weighed. `likelihoods` are by the number of the rank that the claimant held.

    `true_cards` and `jokers` are the numbers to expect in the play, and `held` in the hand before.
    """

    claim: Played
    ways: Ways
    lie: float
    likelihoods: list[float]
    true_cards: float
    jokers: float
    held: float


class Reading:
    """One opponent's habits. `learning`, from 0 to 1, is how well it learns them."""

    def __init__(self, learning: float, *, sneaks: bool, passes: bool) -> None:
        self._learning = learning
        # A stranger most likely pads hardly ever, ignores its true cards hardly ever, and bluffs
        # with one card.
        self.padding = Habit((0.02, 0.3, 0.93), (1.0, 0.35, 0.3))
        self.wildness = Habit((0.005, 0.15, 0.9), (1.0, 0.06, 0.01))
        self._boldness = Habit((0.02, 0.3, 0.6), (1.0, 0.3, 0.1))
        self._sneaks, self._reveals = 0.4 * sneaks, 2.0
        self._bluffs, self._passes = 1.0, 1.0 * passes
        # Lies beyond those expected, and how much evidence that rests on.
        self._surprise = self._evidence = 0.0

    def judge(self, evidence: Evidence, weights: Weights) -> Judgement:
        claim, spread, jokers = evidence.claim, evidence.spread, evidence.jokers
        hand, most, cornered = evidence.hand, evidence.most, evidence.cornered
        count, padding, wildness = claim.count, self.padding.mean, self.wildness.mean
        bluff = self._bluff_chance(count)
        leaning = self._leaning() + weights.lies_stake * (evidence.stake - 0.3)
        leaning += weights.lies_ending * (shortness(hand) - 0.4)
        if count > 1:
            leaning += weights.lies_many + weights.lies_many_stake * (evidence.stake - 0.3)
            leaning += weights.lies_padder * log(padding / 0.25)
            leaning += weights.lies_record * evidence.record
            leaning -= weights.faith * (evidence.record <= 0) * (1 - padding) ** 4
        suspicion = evidence.hunch * exp(leaning)
        # Another rank to claim, or a pass, lets a player out of most forced lies.
        forcing = cornered + (1 - cornered) * _FREE_BLUFF
        forcing *= self._bluffs / (self._bluffs + self._passes)
        clean = 1 - self._sneaks / self._reveals
        true_weight = clean + (1 - clean) * suspicion
        likelihoods = [_SLIGHT] * len(spread)
        wild = padded = true = paddable = true_cards = wild_cards = total = mean = 0.0
        for held in range(min(len(spread), hand + 1)):
            chance, lacking, frank = spread[held], count - held, 0.0
            room = 0.02 if held >= min(most, hand - 1) else 0.3 if held + 1 == most else 1.0
            if not held:
                likelihoods[0] += bluff * forcing * suspicion
            elif lacking > 0:
                fit = room * _run(_PADS_AGAIN, lacking)
                padded += chance * fit
                frank = (1 - wildness) * padding * fit * suspicion
            else:
                fit = 1.0 if count in (held, most) else evidence.keeping
                true += chance * fit
                paddable += chance * fit * room
                frank = (1 - wildness) * (1 - padding * room) * fit * true_weight
            if held and hand - held >= count:
                wild += chance
                likelihoods[held] += wildness * bluff * suspicion
            if 0 < lacking < len(jokers):
                fit = sum(jokers[lacking:]) * (1.0 if claim.emptied else _SPENDS_JOKER)
                true += chance * fit
                wild_cards += chance * (1 - wildness) * fit * true_weight * lacking
                frank += (1 - wildness) * fit * true_weight
            true_cards += chance * frank * min(held, count)
            likelihoods[held] += frank
            total += chance * likelihoods[held]
            mean += chance * likelihoods[held] * held
        total += _SLIGHT**2
        truth = (1 - wildness) * (true - padding * paddable) * clean / total
        return Judgement(
            claim,
            Ways(spread[0] * forcing, wild, padded, true, paddable),
            min(1.0, max(0.0, 1 - truth)),
            likelihoods,
            true_cards / total,
            wild_cards / total,
            mean / total,
        )

    def note_pass(self) -> None:
        self._passes += self._learning

    def note_unseen(self, judged: Judgement) -> None:
        """The claim stood. Even its count says something: padders claim more."""
        self._learn(self._fits(judged, None))

    def note_reveal(self, judged: Judgement, true_cards: int, laid: int) -> None:
        count = judged.claim.count
        self._learn(self._fits(judged, true_cards))
        self._note_verdict(judged, true_cards != count or laid != count, self._learning)
        self._reveals += self._learning
        self._sneaks += self._learning * (laid > count)
        self._bluffs += 2 * self._learning * (not true_cards)

    def note_found(self, judged: Judgement, true_cards: int) -> None:
        """We picked up a claim that had stood, and found `true_cards` that could be its."""
        seen, unseen = self._fits(judged, true_cards), self._fits(judged, None)
        self._learn([seen[at] / unseen[at] for at in range(len(seen))])
        self._note_verdict(judged, true_cards < judged.claim.count, 0.7 * self._learning)
        self._bluffs += self._learning * (not true_cards)

    def _leaning(self) -> float:
        """What this player's record adds to the log-odds of a lie."""
        return min(4.0, max(-4.0, self._surprise / (self._evidence + _BENEFIT_OF_DOUBT)))

    def _note_verdict(self, judged: Judgement, lie: bool, weight: float) -> None:
        self._surprise += weight * (lie - judged.lie)
        self._evidence += weight * judged.lie * (1 - judged.lie)

    def _bluff_chance(self, count: int) -> float:
        habit = self._boldness
        return sum([habit.odds[at] * _run(habit.values[at], count) for at in range(3)])

    def _fits(self, judged: Judgement, true_cards: int | None) -> list[float]:
        """How likely the claim, with `true_cards` in it, is for each value of each habit."""
        ways, count = judged.ways, judged.claim.count

        def fit(padding: float, wildness: float, bluff: float) -> float:
            bluffed = (ways.forced + wildness * ways.wild) * bluff
            padded = (1 - wildness) * padding * ways.padded
            true = (1 - wildness) * (ways.true - padding * ways.paddable)
            if true_cards is None:
                return 1e-7 + bluffed + padded + true
            if true_cards >= count:
                return 1e-7 + true
            return 1e-7 + (padded + 0.3 * wildness * bluff if true_cards else bluffed)

        padding, wildness, bluff = self.padding.mean, self.wildness.mean, self._bluff_chance(count)
        return [
            *[fit(value, wildness, bluff) for value in self.padding.values],
            *[fit(padding, value, bluff) for value in self.wildness.values],
            *[fit(padding, wildness, _run(value, count)) for value in self._boldness.values],
        ]

    def _learn(self, fits: Sequence[float]) -> None:
        self.padding.update(fits[:3], self._learning)
        self.wildness.update(fits[3:6], self._learning)
        self._boldness.update(fits[6:], self._learning)


def _run(more: float, count: int) -> float:
    """The chance of stopping at `count` cards, adding each further one with chance `more`."""
    return (1 - more) * more ** min(count - 1, 8)
