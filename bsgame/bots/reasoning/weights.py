"""The reasoning bot's weights. `python -m tests.tuning` rewrites the numbers.

A weight has one value, or one for each `Game`, in that order. Some have slopes: `crowd` moves them
with the number of seats, and `quiet` as the table shows that it calls only on proof. Most are
fitted so that a forecast comes true: of who will win, of a lie, or of a call. The leanings are
fitted to what an option gained beyond its forecast. The biases are set by hand.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import lru_cache, partial
from math import exp, log
from typing import Any

from bsgame.core import Passing, Rules
from bsgame.core.course import one_way, plays_in_turn
from bsgame.core.sequence import in_rounds

WINNER, LIE, CALL, LEANING, BIAS = "winner", "lie", "call", "leaning", "bias"
QUIET_STEPS = 5


class Game(IntEnum):
    """The kinds of game that need a different head."""

    FIXED = 0  # each seat's ranks are known in advance
    DRIFTING = 1  # the ranks come in order, but passes and calls change who gets them
    NEIGHBOURS = 2  # players choose among neighbouring ranks
    ROUNDS = 3  # a round keeps one rank
    PASSING_ROUNDS = 4  # and a player may pass

    @classmethod
    def of(cls, rules: Rules) -> "Game":
        if in_rounds(rules):
            return cls.ROUNDS if rules.passing is Passing.NEVER else cls.PASSING_ROUNDS
        if one_way(rules):
            return cls.FIXED if plays_in_turn(rules) else cls.DRIFTING
        return cls.NEIGHBOURS


def _any(aim: str, *values: float, kind: str = "any", **slopes: float) -> Any:
    return field(metadata={"aim": aim, "kind": kind, "values": values, "slopes": slopes})


# Never below zero. A forecast might gain by it, but then a worse hand could seem better.
_unsigned = partial(_any, kind="unsigned")
_factor = partial(_any, kind="factor")


@dataclass(frozen=True, slots=True)
class Weights:
    # A hand's strength, as a logarithm. A `_late` weight counts for more as its ranks get fewer.
    # Lost for the number of ranks held:
    ranks: float = _unsigned(WINNER, 0, 0.859, 0.302, 1.16, 0.181, crowd=0.389)
    # Lost for the number of cards, and more among keen callers:
    cards: float = _unsigned(WINNER, 0, 0, 0, 0.026, 0, crowd=-0.207, quiet=-0.126)
    cards_watched: float = _unsigned(WINNER, 0.104, 0.0035, 0.188, 0.599, 0.413)
    # Lost for sheer bulk, and gained for having it in long ranks:
    bulk: float = _unsigned(WINNER, 0, 0.283, 0.443, 0.11, 0.157, crowd=-0.243)
    heaped: float = _unsigned(WINNER, 0.462, 0.229, 0.512, 0.673, 0.06)
    # Gained for a true play on the next turn:
    true_next_late: float = _unsigned(WINNER, 0, 0.032, 0.597, 0.225, 0.8)
    # Gained for ranks that come soon, and lost for the one that comes last:
    near: float = _unsigned(WINNER, 0, 0.077, 0.107, 0.389, 0.458, crowd=-0.058)
    far: float = _unsigned(WINNER, 2.88, 0.124, 0, 0.013, 0, crowd=1.76, quiet=-0.582)
    # Gained by a last few cards that are mostly near:
    anchor: float = _unsigned(WINNER, 0.608, 0.069, 0.782, 0.556, 0.541)
    # Gained for near cards in a truce:
    truce_anchor: float = _unsigned(WINNER, 0.142)
    # Lost for gaps in which a lie would be called:
    exposed: float = _unsigned(WINNER, 0.502, 0.019, 0.012, 1.21, 0.324, crowd=-0.432)
    # Gained for the lead of a round, and lost for the wait until a turn:
    lead: float = _unsigned(WINNER, 0.086)
    lead_late: float = _unsigned(WINNER, 1.28)
    wait: float = _unsigned(WINNER, 0.087, 0.12, 0, 0, 0.23, crowd=0.14)
    wait_late: float = _unsigned(WINNER, 0.675)
    # Gained for jokers, and for a set of four to go out on:
    joker: float = _unsigned(WINNER, 0.24)
    joker_late: float = _unsigned(WINNER, 1.67)
    set_kept: float = _unsigned(WINNER, 0.013)
    # Lost on a big pile, by a hand that may be caught in a forced lie, and by a short one:
    cornered: float = _unsigned(WINNER, 0.23, 0.418, 0.931, 0.982, 1.14, crowd=0.63)
    pile_late: float = _unsigned(WINNER, 0.507, 0.062, 0.412, 0.015, 0.854)
    # How often a way out on the next turn is lost in waiting for it:
    upset: float = _factor(WINNER, 0.041, 1.79, 0.788, 0.772, 2.58)

    # An opponent's strength: beside our own, with a short hand unseen, if it calls rashly, and if
    # it lies by choice.
    rival: float = _any(WINNER, 0.375, -0.154, -0.811, -0.842, -0.771, crowd=0.299, quiet=-0.65)
    rival_unseen: float = _any(WINNER, 1.55, 0.195, 0.212, 0.428, 0.69, quiet=-0.938)
    rival_calling: float = _any(WINNER, -0.063, 1.08, -0.183, 0.232, -0.054)
    rival_lying: float = _any(WINNER, 1.14, -0.335, -0.263, -0.715, -0.123)
    # The chance that an unseen last card, or last four, is ready to go out:
    ready: float = _factor(WINNER, 0.131, 0.114, 0.106, 0.097, 0.066)

    # A plan, where ranks come in order: what ours and an opponent's add to a hand's strength.
    own_plan: float = _factor(WINNER, 1.02, quiet=0.272)
    their_plan: float = _factor(WINNER, 1.36, quiet=0.24)
    # The chance of a hand with no plan, and the share that a second way out adds:
    no_plan: float = _factor(WINNER, 0.062)
    second_way: float = _factor(WINNER, 0.786)
    # The threat of each opponent that a plan must outrun, and the time that its last turn takes:
    hurry: float = _factor(WINNER, 0.0088, crowd=-0.347)
    last_turn: float = _factor(WINNER, 0.583)
    # How much more our own plan must hurry as theirs gain pace:
    pressed: float = _factor(WINNER, 1.41, quiet=0.889)
    # The danger of a forced lie, and more as it is likelier to be called:
    forced: float = _factor(WINNER, 0.657, crowd=-1.3, quiet=-0.506)
    forced_watched: float = _factor(WINNER, 0.402)
    # The danger of each spare card; more among keen callers, or for one who does not pad:
    padding: float = _factor(WINNER, 0.052, crowd=-0.477, quiet=-0.068)
    padding_watched: float = _factor(WINNER, 0.637)
    padding_shy: float = _factor(WINNER, 0.145, quiet=1.26)
    # Many spare cards for few turns, or for little room in the claims; too few for the lies:
    haste: float = _factor(WINNER, 2.33)
    cramming: float = _factor(WINNER, 0.439)
    splitting: float = _factor(WINNER, 0.083)
    # The smaller, the more is left of a dangerous plan:
    recovery: float = _factor(WINNER, 8.7)

    # Added to the log-odds of a stranger's lie: on a big pile, from a short hand, for more than one
    # card, and for those on a big pile.
    lies_stake: float = _any(LIE, 0.418)
    lies_ending: float = _any(LIE, -0.237)
    lies_many: float = _any(LIE, 0.161, -0.158, 0.093, 0.533, 0.435, quiet=-0.163)
    lies_many_stake: float = _any(LIE, -0.768)
    # For more than one card again: by the claimant's habit of padding, and by how such claims have
    # turned out at this table.
    lies_padder: float = _any(LIE, -0.136, quiet=0.352)
    lies_record: float = _any(LIE, 0.195, quiet=0.064)
    # What they are multiplied by in the end, and what is then added.
    sureness: float = _factor(LIE, 1.01, 0.603, 0.409, 0.717, 0.723, crowd=0.329, quiet=0.406)
    lies: float = _any(LIE, -0.63, 0.084, -0.089, -0.313, -0.334, crowd=0.226, quiet=0.357)

    # The log-odds that a stranger calls an ordinary claim, and what each of the claim's `Looks` and
    # of the stranger's `Stance` adds.
    calls: float = _any(CALL, -3.32, -2.25, -1.59, -0.939, -1.5, crowd=-0.605, quiet=1.17)
    calls_doubt: float = _any(CALL, 1.45)
    calls_doubt_stake: float = _any(CALL, 1.33)
    calls_size: float = _any(CALL, 0.176)
    calls_ending: float = _any(CALL, 1.49)
    calls_stake: float = _any(CALL, -2.39, -0.305, -1.32, 0.155, 2.98)
    calls_lie: float = _any(CALL, 0.869)
    calls_recalled: float = _any(CALL, 1.35, 2.91, 1.75, 1.73, 2.31)
    calls_strain: float = _any(CALL, -0.977)
    calls_short: float = _any(CALL, -1.2)

    # Leanings, in the log of the chance of winning. A `_stake` weight counts for more on a big
    # pile, a `_short` one as our hand shrinks, and an `_ending` one as the claimant's does.
    # A call that is right: by what the race says it gains, on several cards, and in doubt.
    right: float = _any(LEANING, -0.069, -0.07, -0.042, -0.039, -0.0008, crowd=0.033, quiet=-0.0024)
    right_gain: float = _any(LEANING, 0.437, -0.0056, -0.034, 0.143, 0.175, quiet=0.06)
    right_stake: float = _any(LEANING, 0.039, crowd=-0.0076)
    right_ending: float = _any(LEANING, 0.102, crowd=-0.106)
    right_many: float = _any(LEANING, 0.033)
    right_unsure: float = _any(LEANING, 0.024)
    # A call that is wrong.
    wrong: float = _any(LEANING, 0.034, -0.06, 0.027, -0.0036, 0.01, crowd=0.0042, quiet=-0.034)
    wrong_loss: float = _any(LEANING, -0.745, -0.086, -0.195, 0.021, 0.031, quiet=0.098)
    wrong_stake: float = _any(LEANING, 0.032, -0.135, -0.065, 0.055, 0.034)
    wrong_ending: float = _any(LEANING, -0.023)
    wrong_short: float = _any(LEANING, -0.038)
    wrong_many: float = _any(LEANING, -0.0094)

    # A pass.
    passing: float = _any(LEANING, 0.011, -0.051, 0.011, 0.011, -0.038, crowd=-0.047)
    passing_stake: float = _any(LEANING, -0.0078)
    passing_short: float = _any(LEANING, -0.0081)
    # If it stands: for its cards, the ranks that it clears, and false cards that come round late.
    shed: float = _any(LEANING, -0.035, 0.051, 0.026, 0.011, 0.039, crowd=0.045, quiet=0.015)
    cleared: float = _any(LEANING, 0.019, -0.015, -0.011, 0.026, -0.012)
    cleared_short: float = _any(LEANING, 0.045)
    shed_far: float = _any(LEANING, 0.0014, 0.047, -0.01, -0.024, 0.0034)
    # If it is called: as a lie, and as the truth.
    caught: float = _any(LEANING, -0.078, 0.014, -0.0097, -0.036, -0.017, crowd=0.0005, quiet=0.011)
    caught_stake: float = _any(LEANING, 0.185, -0.161, 0.021, 0.028, -0.1)
    baited: float = _any(LEANING, 0.014)
    baited_stake: float = _any(LEANING, -0.107)
    # For keeping true cards back: from a true play, and from a lie.
    keeping: float = _any(LEANING, -0.09, -0.022, -0.025, -0.0022, 0.017)
    covering: float = _any(LEANING, 0.018)
    # For a lie by choice.
    daring: float = _any(LEANING, 0.0092, -0.011, -0.0025, 0.011, 0.011, crowd=0.0076, quiet=0.0065)
    daring_stake: float = _any(LEANING, -0.015)

    # Biases: where it pays to act on more or less than the forecast.
    # Taken off the log-odds of a call, and of a lie in several cards, as a table proves quiet.
    # Only a lie that is tried shows that it would stand.
    hope: float = _unsigned(BIAS, 0.4, -1.5, -1.5, -1.5, -1.5, quiet=4.5)
    faith: float = _unsigned(BIAS, 0.8, -3, -3, -3, -3, quiet=7)
    # The odds, at first, that a lone opponent recalls every card. It easily can, and one lie caught
    # on a big pile loses the game.
    wary: float = _any(BIAS, 0.6, 4, 1.5, 1.5, 1.5)


@dataclass(frozen=True, slots=True)
class Table:
    """What a set of weights is for. `quiet` is the index of its step, from a keen table up."""

    game: Game
    seats: int
    quiet: int

    def measures(self) -> dict[str, float]:
        """By slope, how far this table is from the usual one. Tuning meets six seats at most."""
        return {"crowd": log(min(self.seats, 7) / 4), "quiet": self.quiet / (QUIET_STEPS - 1) - 0.4}


def moved(kind: str, value: float, step: float) -> float:
    if kind == "factor":
        return value * exp(step)
    return max(0.0, value + step) if kind == "unsigned" else value + step


def weights_from(listed: Iterable[Mapping[str, Any]], table: Table) -> Weights:
    """`listed` is what `Weights` says of each of its fields."""
    measures, numbers = table.measures(), []
    for weight in listed:
        values = weight["values"]
        step = sum(slope * measures[name] for name, slope in weight["slopes"].items())
        numbers.append(moved(weight["kind"], float(values[table.game % len(values)]), step))
    return Weights(*numbers)


@lru_cache(maxsize=64)
def weights_for(rules: Rules, seats: int) -> tuple[Weights, ...]:
    """For each step of quiet."""
    listed, game = [weight.metadata for weight in fields(Weights)], Game.of(rules)
    return tuple(weights_from(listed, Table(game, seats, quiet)) for quiet in range(QUIET_STEPS))
