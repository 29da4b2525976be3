"""A master that notes its forecasts, how each weight would move them, and what came true."""

from collections import Counter
from dataclasses import fields, replace
from math import exp, log

from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.playing import Claiming
from bsgame.bots.reasoning.race import Race, Spot
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.bots.reasoning.weights import CALL, LEANING, LIE, WINNER, Weights
from bsgame.core import Call, Claim, Play
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.model.level import Level

NAMES = {
    aim: [weight.name for weight in fields(Weights) if weight.metadata["aim"] == aim]
    for aim in (WINNER, LIE, CALL, LEANING)
}
KINDS = {weight.name: weight.metadata["kind"] for weight in fields(Weights)}
# The spread of a pupil's own leanings about the model's.
EXPLORING = {name: 0.5 if name == "calls" else 0.05 for name in NAMES[LEANING]}
_NUDGE = 1e-4
# A forecast of the winner is held to the next one, a round later, for this share, and for the rest
# to what that one is held to. The winner alone would be a much noisier teacher.
_HINDSIGHT = 0.15
# The share of forecasts that are worth the time to study.
_STUDIED = 0.25


def moved(name, value, step):
    if KINDS[name] == "factor":
        return value * exp(step)
    return max(0.0, value + step) if KINDS[name] == "unsigned" else value + step


class Model:
    """One kind of game's weights, and copies with each weight nudged."""

    def __init__(self, weights):
        self.weights = weights
        self.nudged = {
            aim: [replace(weights, **{n: moved(n, getattr(weights, n), _NUDGE)}) for n in names]
            for aim, names in NAMES.items()
        }

    def study(self, aim, forecast):
        """The chances that `forecast(weights)` gives, and their slopes by each weight."""
        chances = forecast(self.weights)
        slopes = []
        for weights in self.nudged[aim]:
            nudged = forecast(weights)
            slopes.append([(nudged[at] - chances[at]) / _NUDGE for at in range(len(chances))])
        return chances, slopes


class Lessons:
    """By aim: the log-likelihood's gradient (for leanings, that of wins), and its information."""

    def __init__(self):
        self.gradient = {aim: [0.0] * len(names) for aim, names in NAMES.items()}
        self.information = {aim: [[0.0] * len(n) for _ in n] for aim, n in NAMES.items()}
        self.totals = Counter()

    def add(self, aim, chances, slopes, truth):
        gradient, information = self.gradient[aim], self.information[aim]
        self.totals[aim] += 1
        for outcome, chance in enumerate(chances):
            # The floor keeps one freak from outweighing a whole batch.
            chance += 0.003
            self.totals[f"{aim} loss"] -= truth[outcome] * log(chance)
            moving = [at for at, slope in enumerate(slopes) if slope[outcome]]
            column = [slope[outcome] for slope in slopes]
            for at in moving:
                gradient[at] += column[at] * (truth[outcome] - chances[outcome]) / chance
                row, scaled = information[at], column[at] / chance
                for other in moving:
                    row[other] += scaled * column[other]


class Pupil(Reasoner):
    def __init__(self, rng, model, lessons):
        self._model, self._lessons, self._rng = model, lessons, rng
        self._whims = [rng.gauss(0, 1) for _ in NAMES[LEANING]]
        leanings = {
            name: getattr(model.weights, name) + EXPLORING[name] * whim
            for name, whim in zip(NAMES[LEANING], self._whims, strict=True)
        }
        super().__init__(rng, LIMITS[Level.MASTER], weights=replace(model.weights, **leanings))
        self._forecasts = []
        self._own_claim = None

    def watch(self, state, seat, action):
        """`action` is about to be taken. The pupil's decisions never depend on this."""
        if isinstance(state.phase, Claim):
            self._watch_claim(state, seat, action)
            return
        if not self._forecasts or self._rng.random() * len(state.hands) < 1:
            self._forecast_winner(view(state, seat))
        if isinstance(action, Play) and action.seat == seat and self._rng.random() < _STUDIED:
            self._forecast_call(view(state, seat), action)

    def finish(self, seat, winner):
        truth = self._forecasts[-1][0]
        if winner is not None:
            truth = [float(other == winner) for other in range(len(truth))]
        for chances, slopes in reversed(self._forecasts):
            if slopes:
                self._lessons.add(WINNER, chances, slopes, truth)
            truth = [t + _HINDSIGHT * (c - t) for t, c in zip(truth, chances, strict=True)]
        surprise = (winner == seat) - self._forecasts[0][0][seat]
        for at, whim in enumerate(self._whims):
            self._lessons.gradient[LEANING][at] += whim * surprise
        self._lessons.totals.update({LEANING: 1, "drawn": winner is None})

    def _forecast_winner(self, seen):
        race, last = Race(seen, self.recall(seen)), seen.last_claim
        said = (last.rank, last.seat) if last else (None, None)
        spot = Spot(*said, seen.phase.seat, race.pile.size, seen.passes)

        def forecast(weights):
            race.use(weights)
            return race.chances(spot)

        studied = self._rng.random() < _STUDIED and seen.plays < 100
        self._forecasts.append(
            self._model.study(WINNER, forecast) if studied else (race.chances(spot), None)
        )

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
            self._lessons.add(CALL, *self._own_claim, _either(not isinstance(action, Call)))
            self._own_claim = None
        elif claim.seat != seat and self._rng.random() < _STUDIED / 2:
            seen = view(state, seat)
            if not seen.disproves(claim):
                memory = self.recall(seen)
                study = self._model.study(
                    LIE, lambda weights: _either(memory.tracker.lie_chance(weights))
                )
                lie = is_lie(state.top_play, claim.rank, claim.count)
                self._lessons.add(LIE, *study, _either(lie))


def _either(chance):
    return [float(chance), 1.0 - chance]
