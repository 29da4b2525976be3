"""A master that notes its forecasts, how each weight would move them, and what came true."""

from collections import Counter
from dataclasses import fields, replace
from functools import partial
from math import exp, log
from operator import mul

from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.playing import Claiming
from bsgame.bots.reasoning.race import Race, Spot
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.bots.reasoning.weights import BIAS, CALL, LEANING, LIE, WINNER, Weights, moved
from bsgame.core import Call, Claim, Play
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.model.level import Level

NAMES = {
    aim: [weight.name for weight in fields(Weights) if weight.metadata["aim"] == aim]
    for aim in (WINNER, LIE, CALL, LEANING)
}
_BIASES = [weight.name for weight in fields(Weights) if weight.metadata["aim"] == BIAS]
KINDS = {weight.name: weight.metadata["kind"] for weight in fields(Weights)}
# The loss of appeal that makes a pupil e times less likely to try a play, or a call.
_PLAY_WHIM, _CALL_WHIM = 0.035, 0.06
_NOT_TRIED = 0.02
_NUDGE = 1e-4
# A forecast of the winner is held to the next one, a round later, for this share, and for the rest
# to what that one is held to. The winner alone would be a much noisier teacher.
_HINDSIGHT = 0.15
# The same, from one decision to the next.
_BOOTSTRAP = 0.08
# The share of forecasts that are worth the time to study.
_STUDIED = 0.08


class Model:
    """One table's weights, copies with each weight nudged, and what has been learnt of them."""

    def __init__(self, weights):
        self.weights, self.lessons = weights, Lessons(weights)
        # Forecasts are studied without the biases, or the fit would cancel them.
        self.unbiased = replace(weights, **dict.fromkeys(_BIASES, 0.0))
        self.nudged = {aim: [self._nudge(name) for name in names] for aim, names in NAMES.items()}

    def _nudge(self, name):
        nudged = moved(KINDS[name], getattr(self.weights, name), _NUDGE)
        return replace(self.unbiased, **{name: nudged})

    def study(self, aim, forecast):
        """The chances that `forecast(weights)` gives, and their slopes by each weight."""
        chances = forecast(self.unbiased)
        slopes = []
        for weights in self.nudged[aim]:
            nudged = forecast(weights)
            slopes.append([(nudged[at] - chances[at]) / _NUDGE for at in range(len(chances))])
        return chances, slopes


class Lessons:
    """By aim: the log-likelihood's gradient and its information."""

    def __init__(self, weights):
        self._leanings = [getattr(weights, name) for name in NAMES[LEANING]]
        self.gradient = {aim: [0.0] * len(names) for aim, names in NAMES.items()}
        self.information = {aim: [[0.0] * len(n) for _ in n] for aim, n in NAMES.items()}
        self.totals = Counter()

    def add(self, aim, chances, slopes, truth):
        self.totals[aim] += 1
        for outcome, chance in enumerate(chances):
            # The floor keeps one freak from outweighing a whole batch.
            chance += 0.003
            self.totals[f"{aim} loss"] -= truth[outcome] * log(chance)
            column = [slope[outcome] for slope in slopes]
            self._note(aim, column, truth[outcome] - chances[outcome], chance)

    def add_trial(self, expected, slopes, outcome):
        """An option was tried. The leanings should say what share of a win it would gain."""
        column = [expected * slope for slope in slopes]
        error = outcome - expected - sum(map(mul, column, self._leanings))
        self._note(LEANING, column, error, 0.3 * expected * (1 - expected) + 0.01)

    def _note(self, aim, slopes, error, variance):
        gradient, information = self.gradient[aim], self.information[aim]
        moving = [at for at, slope in enumerate(slopes) if abs(slope) > 1e-9]
        for at in moving:
            row, scaled = information[at], slopes[at] / variance
            gradient[at] += scaled * error
            for other in moving:
                row[other] += scaled * slopes[other]


class Pupil(Reasoner):
    """It tries each option as often as it appeals, to learn which are better than they seem."""

    def __init__(self, rng, models):
        """`models` has one for each step of quiet."""
        super().__init__(rng, LIMITS[Level.MASTER], weights=[model.weights for model in models])
        self._models, self._rng = models, rng
        self._forecasts, self._decisions = [], []
        self._own_claim = None

    @property
    def _model(self):
        return self._models[self._memory.watchers.quiet]

    def pick(self, view, scene, plays):
        appeals = [partial(scene.appeal, play) for play in plays]
        return plays[self._try(appeals, [play.chance for play in plays], _PLAY_WHIM)]

    def takes(self, view, wager):
        reluctance = self.reluctance(view, wager)
        options = [lambda weights: reluctance, wager.appeal]
        return self._try(options, [wager.waiting, wager.calling], _CALL_WHIM) == 1

    def _try(self, appeals, chances, whim):
        """Draw one option. Each has its appeal under any weights, and its chance of winning."""
        weights, options = self._model.weights, range(len(appeals))
        scores = [appeal(weights) for appeal in appeals]
        odds = [exp((score - max(scores)) / whim) for score in scores]
        odds = [each if each > _NOT_TRIED else 0.0 for each in odds]
        shares = [each / sum(odds) for each in odds]
        chosen = self._rng.choices(options, shares)[0]
        slopes = None
        if shares[chosen] < 1:
            # How much more each leaning favours the option drawn than the average one.
            beyond = [(at, (at == chosen) - shares[at]) for at in options if shares[at]]
            unbiased = [appeal(self._model.unbiased) for appeal in appeals]
            slopes = [
                sum([more * (appeals[at](nudged) - unbiased[at]) for at, more in beyond]) / _NUDGE
                for nudged in self._model.nudged[LEANING]
            ]
        expected = sum([shares[at] * chances[at] for at in options])
        self._decisions.append((expected, slopes, self._model.lessons))
        return chosen

    def watch(self, state, seat, action):
        """`action` is about to be taken. The pupil's decisions never depend on this."""
        if isinstance(state.phase, Claim):
            self._watch_claim(state, seat, action)
            return
        if not self._forecasts or self._rng.random() * len(state.hands) < 1:
            self._forecast_winner(view(state, seat))
        if isinstance(action, Play) and action.seat == seat and self._rng.random() < 2 * _STUDIED:
            self._forecast_call(view(state, seat), action)

    def finish(self, seat, winner):
        truth = self._forecasts[-1][0]
        if winner is not None:
            truth = [float(other == winner) for other in range(len(truth))]
        for chances, slopes, lessons in reversed(self._forecasts):
            if slopes:
                lessons.add(WINNER, chances, slopes, truth)
            truth = [t + _HINDSIGHT * (c - t) for t, c in zip(truth, chances, strict=True)]
        outcome = float(winner == seat)
        for expected, slopes, lessons in reversed(self._decisions):
            if slopes:
                lessons.add_trial(expected, slopes, outcome)
            outcome += _BOOTSTRAP * (expected - outcome)
        self._model.lessons.totals.update({"seats": 1, "drawn": winner is None})

    def _forecast_winner(self, seen):
        race, last = Race(seen, self.recall(seen)), seen.last_claim
        said = (last.rank, last.seat) if last else (None, None)
        spot = Spot(*said, seen.phase.seat, race.pile.size, seen.passes)

        def forecast(weights):
            race.use(weights)
            return race.chances(spot)

        studied = self._rng.random() < _STUDIED and seen.plays < 100
        study = self._model.study(WINNER, forecast) if studied else (race.chances(spot), None)
        self._forecasts.append((*study, self._model.lessons))

    def _forecast_call(self, seen, play):
        if left := len(seen.hand) - len(play.cards):
            memory = self.recall(seen)
            claiming = Claiming(seen, memory, Race(seen, memory), play.rank)
            lie = is_lie(play.cards, play.rank, play.count)
            self._own_claim = self._model.study(
                CALL, lambda weights: _either(claiming.stands(play.count, left, lie, weights))
            )

    def _watch_claim(self, state, seat, action):
        claim = state.phase
        if self._own_claim:
            self._model.lessons.add(CALL, *self._own_claim, _either(not isinstance(action, Call)))
            self._own_claim = None
        elif claim.seat != seat and self._rng.random() < 3 * _STUDIED:
            seen = view(state, seat)
            if not seen.disproves(claim):
                memory = self.recall(seen)
                study = self._model.study(
                    LIE, lambda weights: _either(memory.tracker.lie_chance(weights))
                )
                lie = is_lie(state.top_play, claim.rank, claim.count)
                self._model.lessons.add(LIE, *study, _either(lie))


def _either(chance):
    return [float(chance), 1.0 - chance]
