"""From lessons to new weights, and from those to the source file."""

import re
from collections import defaultdict
from dataclasses import fields
from math import sqrt
from operator import mul

from bsgame.bots.reasoning.weights import LEANING, Weights, moved, weights_from
from tests.tuning.pupil import KINDS, NAMES

# Information that holds every weight where it is, so that a rare one does not leap.
_INERTIA, _LEANINGS_INERTIA = 10.0, 100.0
_LONGEST_STEP = 1.0


class Fit:
    """`listed` is what `Weights` says of each weight, by name."""

    def __init__(self):
        self.listed = {
            each.name: {
                **each.metadata,
                "values": list(each.metadata["values"]),
                "slopes": dict(each.metadata["slopes"]),
            }
            for each in fields(Weights)
        }
        self._information = {aim: defaultdict(float) for aim in NAMES}

    def weights(self, table):
        return weights_from(self.listed.values(), table)

    def learn(self, batches, caution):
        """One step of Fisher scoring. `batches` lists (table, lessons).

        Today's weights count for `caution` such rounds. Older lessons came from older play, so
        their information fades.
        """
        for aim in NAMES:
            gradient, information = defaultdict(float), self._information[aim]
            share = 1 if information else 1 + caution
            for pair in information:
                information[pair] *= caution / (1 + caution)
            for table, lessons in batches:
                numbers = list(self._numbers(aim, table))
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

    def _numbers(self, aim, table):
        """For each number that makes a weight of `table`: which weight, its key and its effect."""
        now, measures = self.weights(table), table.measures()
        for at, name in enumerate(NAMES[aim]):
            weight = self.listed[name]
            yield at, (name, table.game % len(weight["values"])), 1.0
            if KINDS[name] != "unsigned" or getattr(now, name):
                yield from ((at, (name, slope), measures[slope]) for slope in weight["slopes"])

    def _free(self, name, at, step):
        weight = self.listed[name]
        return (
            KINDS[name] != "unsigned" or at in weight["slopes"] or weight["values"][at] or step > 0
        )

    def _move(self, name, at, step):
        weight = self.listed[name]
        if at in weight["slopes"]:
            weight["slopes"][at] += step
        else:
            weight["values"][at] = moved(KINDS[name], weight["values"][at], step)

    def written_into(self, source):
        for name, weight in self.listed.items():
            slopes = (f"{slope}={_number(value)}" for slope, value in weight["slopes"].items())
            numbers = ", ".join([*map(_number, weight["values"]), *slopes])
            listing = rf"(?m)^(    {name}: float = \w+\()\s*(\w+),[^)]*"
            source = re.sub(listing, rf"\1\2, {numbers}", source)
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
