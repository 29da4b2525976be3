"""From lessons to new weights, and from those to the source file."""

import re
from collections import defaultdict
from dataclasses import fields
from math import sqrt
from operator import mul

from bsgame.bots.reasoning.weights import LEANING, Weights, crowd_of, moved, weights_from
from tests.tuning.pupil import KINDS, NAMES

# Information that holds every weight where it is, so that a rare one does not leap.
_INERTIA, _LEANINGS_INERTIA = 10.0, 100.0
_LONGEST_STEP = 1.0
# In place of the index of one of a weight's values.
_CROWD = "crowd"


class Fit:
    """`listed` is what `Weights` says of each weight, by name."""

    def __init__(self):
        self.listed = {
            each.name: {**each.metadata, "values": list(each.metadata["values"])}
            for each in fields(Weights)
        }
        self._information = {aim: defaultdict(float) for aim in NAMES}

    def weights(self, game, seats):
        return weights_from(self.listed.values(), game, seats)

    def learn(self, batches, caution):
        """One step of Fisher scoring. `batches` lists ((kind of game, seats), lessons).

        Today's weights count for `caution` such rounds. Older lessons came from older play, so
        their information fades.
        """
        for aim in NAMES:
            gradient, information = defaultdict(float), self._information[aim]
            share = 1 if information else 1 + caution
            for pair in information:
                information[pair] *= caution / (1 + caution)
            for table, lessons in batches:
                numbers = list(self._numbers(aim, *table))
                for at, key, slope in numbers:
                    gradient[key] += slope * lessons.gradient[aim][at]
                    row = lessons.information[aim][at]
                    for other, other_key, other_slope in numbers:
                        information[key, other_key] += share * slope * other_slope * row[other]
            keys, inertia = list(gradient), _LEANINGS_INERTIA if aim == LEANING else _INERTIA
            steps = _scoring_steps(keys, gradient, information, inertia)
            # A weight that is held at zero is left out, lest others move to make up for it.
            for _ in range(3):
                keys = [k for k, step in zip(keys, steps, strict=True) if self._free(*k, step)]
                steps = _scoring_steps(keys, gradient, information, inertia)
            shortening = max(1.0, *(abs(step) / _LONGEST_STEP for step in steps))
            for (name, at), step in zip(keys, steps, strict=True):
                self._move(name, at, step / shortening)

    def _numbers(self, aim, game, seats):
        """For each number that makes a weight of this table: which weight, its key, its slope."""
        now = self.weights(game, seats)
        for at, name in enumerate(NAMES[aim]):
            weight = self.listed[name]
            yield at, (name, game % len(weight["values"])), 1.0
            if weight[_CROWD] is not None and (KINDS[name] != "unsigned" or getattr(now, name)):
                yield at, (name, _CROWD), crowd_of(seats)

    def _free(self, name, at, step):
        at_zero = KINDS[name] == "unsigned" and at != _CROWD and not self.listed[name]["values"][at]
        return step > 0 or not at_zero

    def _move(self, name, at, step):
        weight = self.listed[name]
        if at == _CROWD:
            weight[_CROWD] += step
        else:
            weight["values"][at] = moved(KINDS[name], weight["values"][at], step)

    def written_into(self, source):
        for name, weight in self.listed.items():
            numbers = ", ".join(map(_number, weight["values"]))
            if weight[_CROWD] is not None:
                numbers += f", crowd={_number(weight[_CROWD])}"
            source = re.sub(
                rf"(?m)^(    {name}: float = \w+\(\w+, ).*\)$", rf"\g<1>{numbers})", source
            )
        return source


def _number(value):
    return f"{round(value, 3 if abs(value) > 0.01 else 4) or 0:.3g}"


def _scoring_steps(keys, gradient, information, inertia):
    matrix = [[information[a, b] + inertia * (a == b) for b in keys] for a in keys]
    return solve(matrix, [gradient[key] for key in keys])


def solve(matrix, vector):
    """The x of `matrix` x = `vector`, for a positive definite matrix, by Cholesky's method."""
    size = len(vector)
    lower = [[0.0] * size for _ in vector]
    for row in range(size):
        for column in range(row + 1):
            rest = matrix[row][column] - sum(map(mul, lower[row][:column], lower[column]))
            lower[row][column] = sqrt(rest) if row == column else rest / lower[column][column]
    x = list(vector)
    for row in range(size):
        x[row] = (x[row] - sum(lower[row][k] * x[k] for k in range(row))) / lower[row][row]
    for row in reversed(range(size)):
        x[row] = (x[row] - sum(lower[k][row] * x[k] for k in range(row + 1, size))) / lower[row][
            row
        ]
    return x
