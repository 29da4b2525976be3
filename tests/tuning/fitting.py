"""From lessons to new weights, and from those to the source file."""

import re
from collections import defaultdict
from dataclasses import fields
from math import sqrt

from bsgame.bots.reasoning.weights import LEANING, Weights
from tests.tuning.pupil import EXPLORING, KINDS, NAMES, moved

# Information that holds every weight where it is, so that a rare one does not leap.
_INERTIA = 4.0
_LONGEST_STEP = 1.0
# Older lessons came from older play, so their information fades by this much in each round.
_FADING = 0.8
# A leaning moves this many of its spreads for each unit of wins that one spread brings.
_CLIMBING = 10.0


class Fit:
    """`values` has each weight's one value, or one for each kind of game."""

    def __init__(self):
        self.values = {each.name: list(each.metadata["values"]) for each in fields(Weights)}
        self._information = {aim: defaultdict(float) for aim in NAMES}

    def weights(self, game):
        return Weights(**{name: float(v[game % len(v)]) for name, v in self.values.items()})

    def learn(self, batches, caution):
        """One step of Fisher scoring for each forecast, and one up the slope for the leanings.

        `batches` lists (kind of game, lessons). The first step is shortened by `caution`, as if
        that many such rounds had gone before.
        """
        for aim, names in NAMES.items():
            gradient, seen, information = (
                defaultdict(float),
                defaultdict(int),
                self._information[aim],
            )
            share = 1 if information else 1 + caution
            for pair in information:
                information[pair] *= _FADING
            for game, lessons in batches:
                keys = [(name, game % len(self.values[name])) for name in names]
                for at, key in enumerate(keys):
                    gradient[key] += lessons.gradient[aim][at]
                    seen[key] += lessons.totals[aim]
                    for other, value in zip(keys, lessons.information[aim][at], strict=True):
                        information[key, other] += share * value
            keys = list(gradient)
            if aim == LEANING:
                steps = [
                    _CLIMBING * EXPLORING[key[0]] * gradient[key] / (seen[key] + 1000)
                    for key in keys
                ]
            else:
                steps = _scoring_steps(keys, gradient, information)
                # A weight that is held at zero is left out, lest others move to make up for it.
                for _ in range(3):
                    keys = [k for k, step in zip(keys, steps, strict=True) if self._free(*k, step)]
                    steps = _scoring_steps(keys, gradient, information)
            shortening = max(1.0, *(abs(step) / _LONGEST_STEP for step in steps))
            for (name, at), step in zip(keys, steps, strict=True):
                self.values[name][at] = moved(name, self.values[name][at], step / shortening)

    def _free(self, name, at, step):
        return KINDS[name] != "unsigned" or self.values[name][at] > 0 or step > 0

    def written_into(self, source):
        for name, values in self.values.items():
            numbers = ", ".join(f"{value:.3g}" for value in values)
            source = re.sub(
                rf"(?m)^(    {name}: float = \w+\(\w+, ).*\)$", rf"\g<1>{numbers})", source
            )
        return source


def _scoring_steps(keys, gradient, information):
    matrix = [[information[a, b] + _INERTIA * (a == b) for b in keys] for a in keys]
    return solve(matrix, [gradient[key] for key in keys])


def solve(matrix, vector):
    """The x of `matrix` x = `vector`, for a positive definite matrix, by Cholesky's method."""
    size = len(vector)
    lower = [[0.0] * size for _ in vector]
    for row in range(size):
        for column in range(row + 1):
            rest = matrix[row][column] - sum(
                lower[row][k] * lower[column][k] for k in range(column)
            )
            lower[row][column] = sqrt(rest) if row == column else rest / lower[column][column]
    x = list(vector)
    for row in range(size):
        x[row] = (x[row] - sum(lower[row][k] * x[k] for k in range(row))) / lower[row][row]
    for row in reversed(range(size)):
        x[row] = (x[row] - sum(lower[k][row] * x[k] for k in range(row + 1, size))) / lower[row][
            row
        ]
    return x
