"""What a seat has learnt of how one opponent lies and calls."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp
from operator import mul
from typing import NamedTuple

from bsgame.bots.reasoning import weights
from bsgame.core import Manner, Played, Tempo

# Keeps every explanation of a claim possible, however unlike the player it is.
_SLIGHT = 1e-9
# People change their ways, so no habit is ever ruled out.
_OPEN_MIND = 1e-3


class Habit:
    """An unknown rate, kept as odds on a low, a middling and a high value."""

    def __init__(self, values: Sequence[float], odds: Sequence[float]) -> None:
        self.values = values
        self.odds = odds
        self.mean = 0.0
        self.update(1.0 for _ in values)

    def update(self, likelihoods: Iterable[float]) -> None:
        odds = list(map(mul, self.odds, likelihoods))
        total = sum(odds)
        self.odds = [each / total + _OPEN_MIND for each in odds]
        self.mean = sum(map(mul, self.odds, self.values)) / sum(self.odds)


class Ways(NamedTuple):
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


@dataclass(frozen=True, slots=True)
class Judgement:
    """One claim, weighed. `likelihoods` are by the number of the rank that the claimant held."""

    claim: Played
    ways: Ways
    lie: float
    likelihoods: list[float]
    true_cards: float
    held: float


class Reading:
    """One opponent's habits. `learning`, from 0 to 1, is how well it learns their lying."""

    def __init__(self, learning: float, reads_manner: bool) -> None:
        self._learning = learning
        self._reads_manner = reads_manner
        self.padding = Habit((0.02, 0.3, 0.93), (1.0, weights.PADS_SOME, weights.PADS_MUCH))
        self.wildness = Habit((0.005, 0.15, 0.9), (1.0, weights.WILD_SOME, weights.WILD_MUCH))
        self._boldness = Habit((0.02, 0.3, 0.6), (1.0, weights.BOLD_SOME, weights.BOLD_MUCH))
        self._sneaks, self._reveals = 2 * weights.SNEAKS, 2.0
        # By sign (None stands for the player as a whole): lies beyond those expected, and how
        # much evidence that rests on.
        self._surprise: dict[Manner | Tempo | None, float] = defaultdict(float)
        self._evidence: dict[Manner | Tempo | None, float] = defaultdict(float)
        self._true_calls, self._true_chances = weights.TRUE_CALLS, weights.TRUE_CHANCES
        self._lie_calls = self._lie_chances = 0.0
        self.calls_truths = self.calls_lies = 0.0
        self.note_chance_to_call(0.0, 0.0, 0.0)

    def judge(
        self,
        claim: Played,
        spread: Sequence[float],
        hand: int,
        copies: int,
        *,
        forcing: float,
        sneaking: bool,
        hunch: float,
    ) -> Judgement:
        """Weigh a claim from `hand` cards, `spread` being the chances of each count of the rank.

        `forcing` is how likely the rules were to force a lie on an empty rank, and `hunch`
        multiplies the odds of a lie.
        """
        count = claim.count
        padding, wildness = self.padding.mean, self.wildness.mean
        bluff = self._bluff_chance(count)
        suspicion = hunch * exp(self._leaning(claim))
        clean = 1 - self._sneaks / self._reveals if sneaking else 1.0
        true_weight = clean + (1 - clean) * suspicion
        likelihoods = [bluff * forcing * suspicion + _SLIGHT]
        wild = padded = true = paddable = true_cards = 0.0
        for held, chance in enumerate(spread[1 : hand + 1], 1):
            likelihood = _SLIGHT
            if hand - held >= count:
                wild += chance
                likelihood += wildness * bluff * suspicion
            room = 0.02 if held >= min(copies, hand - 1) else 0.3 if held + 1 == copies else 1.0
            if count > held:
                fit = room * _run(weights.PADS_AGAIN, count - held)
                padded += chance * fit
                frank = (1 - wildness) * padding * fit * suspicion
            else:
                fit = 1.0 if count == held else weights.HOLDS_BACK
                true += chance * fit
                paddable += chance * fit * room
                frank = (1 - wildness) * (1 - padding * room) * fit * true_weight
            true_cards += chance * frank * min(held, count)
            likelihoods.append(likelihood + frank)
        likelihoods += [_SLIGHT] * (len(spread) - len(likelihoods))
        joint = list(map(mul, spread, likelihoods))
        total = sum(joint)
        truth = (1 - wildness) * (true - padding * paddable) * clean / total
        return Judgement(
            claim,
            Ways(spread[0] * forcing, wild, padded, true, paddable),
            min(1.0, max(0.0, 1 - truth)),
            likelihoods,
            true_cards / total,
            sum(map(mul, joint, range(len(joint)))) / total,
        )

    def note_unseen(self, judged: Judgement) -> None:
        """The claim stood. Even its count says something: padders claim more."""
        self._learn(self._fits(judged, None))

    def note_reveal(self, judged: Judgement, true_cards: int, laid: int) -> None:
        count = judged.claim.count
        self._learn(self._fits(judged, true_cards))
        self._note_verdict(judged, true_cards != count or laid != count, self._learning)
        self._reveals += self._learning
        self._sneaks += self._learning * (laid > count)

    def note_found(self, judged: Judgement, true_cards: int) -> None:
        """We picked up a claim that had stood, and found `true_cards` that could be its."""
        seen, unseen = self._fits(judged, true_cards), self._fits(judged, None)
        self._learn([now / before for now, before in zip(seen, unseen, strict=True)])
        self._note_verdict(judged, true_cards < judged.claim.count, 0.7 * self._learning)

    def note_chance_to_call(self, lie: float, chances: float, calls: float) -> None:
        """Of `chances` to call a claim that was a lie with chance `lie`, it took `calls`."""
        self._true_calls += (1 - lie) * calls
        self._true_chances += (1 - lie) * chances
        self._lie_calls += lie * calls
        self._lie_chances += lie * chances
        self.calls_truths = self._true_calls / self._true_chances
        expected = self.calls_truths * weights.SHARPNESS + weights.LEAST_SUSPICION
        self.calls_lies = (self._lie_calls + weights.LIE_CHANCES * expected) / (
            self._lie_chances + weights.LIE_CHANCES
        )

    def _leaning(self, claim: Played) -> float:
        """What this player's record, manner and tempo add to the log-odds of a lie."""
        signs: list[tuple[Manner | Tempo | None, float]] = [(None, weights.PLAYER_DOUBT)]
        if self._reads_manner:
            signs += [(claim.manner, weights.SIGN_DOUBT), (claim.tempo, weights.SIGN_DOUBT)]
        leaning = sum(
            self._surprise[sign] / (self._evidence[sign] + doubt) for sign, doubt in signs
        )
        return weights.TRUST + min(4.0, max(-4.0, leaning))

    def _note_verdict(self, judged: Judgement, lie: bool, weight: float) -> None:
        for sign in (None, judged.claim.manner, judged.claim.tempo):
            self._surprise[sign] += weight * (lie - judged.lie)
            self._evidence[sign] += weight * judged.lie * (1 - judged.lie)

    def _bluff_chance(self, count: int) -> float:
        habit = self._boldness
        return float(sum(map(mul, habit.odds, [_run(more, count) for more in habit.values])))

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
        lessons = [fit**self._learning for fit in fits]
        self.padding.update(lessons[:3])
        self.wildness.update(lessons[3:6])
        self._boldness.update(lessons[6:])


def _run(more: float, count: int) -> float:
    """The chance of stopping at `count` cards, adding each further one with chance `more`."""
    return (1 - more) * more ** min(count - 1, 8)
