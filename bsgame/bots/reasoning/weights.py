"""The reasoning bot's weights. `python -m tests.tuning` rewrites the numbers.

A weight has one value, or one for each `Game`, in that order. Some have slopes: `crowd` moves them
with the number of seats, and `quiet` as the table shows that it calls only on proof. Most are
fitted so that a forecast comes true: of who will win, of a lie, or of a call. The leanings are
fitted to what an option gained beyond its forecast.
"""

# The tuner finds each weight on one line.

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import lru_cache, partial
from math import exp, log
from typing import Any

from bsgame.core import Passing, Rules
from bsgame.core.course import one_way, plays_in_turn
from bsgame.core.sequence import in_rounds

WINNER, LIE, CALL, LEANING = "winner", "lie", "call", "leaning"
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
    # fmt: off
    # A hand's strength, as a logarithm. A `_late` weight counts for more as its ranks get fewer.
    # Lost for the number of ranks held:
    ranks: float = _unsigned(WINNER, 0.0057, 0.824, 0.383, 1.12, 0.231, crowd=0.238)
    # Lost for the number of cards, and more among keen callers:
    cards: float = _unsigned(WINNER, 0.098, 0, 0, 0.034, 0.0067, crowd=-0.126, quiet=0.1)
    cards_watched: float = _unsigned(WINNER, 0.136, 0.131, 0.399, 0.521, 0.839)
    # Lost for sheer bulk, and gained for having it in long ranks:
    bulk: float = _unsigned(WINNER, 0, 0.297, 0.536, 0.202, 0.031, crowd=-0.262)
    heaped: float = _unsigned(WINNER, 0.817, 0.279, 0.604, 0.682, 0.158)
    # Gained for a true play on the next turn:
    true_next_late: float = _unsigned(WINNER, 0, 0.039, 0.54, 0.259, 0.619)
    # Gained for ranks that come soon, and lost for the one that comes last:
    near: float = _unsigned(WINNER, 0, 0.132, 0.185, 0.354, 0.517, crowd=0.236)
    far: float = _unsigned(WINNER, 2.92, 0.164, 0, 0.015, 0.025, crowd=1.85, quiet=-0.5)
    # Gained by a last few cards that are mostly near:
    anchor: float = _unsigned(WINNER, 0.684, 0.07, 0.902, 0.519, 0.55)
    # Gained for near cards in a truce:
    truce_anchor: float = _unsigned(WINNER, 0.103)
    # Lost for gaps in which a lie would be called:
    exposed: float = _unsigned(WINNER, 0.604, 0.051, 0.222, 1.02, 0.506, crowd=-0.462)
    # Gained for the lead of a round, and lost for the wait until a turn:
    lead: float = _unsigned(WINNER, 0.102)
    lead_late: float = _unsigned(WINNER, 1.21)
    wait: float = _unsigned(WINNER, 0.033, 0.079, 0, 0, 0.136, crowd=0.167)
    wait_late: float = _unsigned(WINNER, 0.86)
    # Gained for jokers, and for a set of four to go out on:
    joker: float = _unsigned(WINNER, 0.272)
    joker_late: float = _unsigned(WINNER, 1.43)
    set_kept: float = _unsigned(WINNER, 0.079)
    # Lost on a big pile, by a hand that may be caught in a forced lie, and by a short one:
    cornered: float = _unsigned(WINNER, 0, 0.154, 0.985, 1.04, 1.03, crowd=0.161)
    pile_late: float = _unsigned(WINNER, 0.252, 0.0031, 0.312, 0, 0.654)
    # How often a way out on the next turn is lost in waiting for it:
    upset: float = _factor(WINNER, 0.048, 1.36, 0.681, 0.72, 1.84)

    # An opponent's strength: beside our own, with a short hand unseen, if it calls rashly, and if
    # it lies by choice.
    rival: float = _any(WINNER, 0.286, -0.284, -0.694, -0.682, -0.633, crowd=0.38, quiet=-0.2)
    rival_unseen: float = _any(WINNER, 1.89, 0.262, 0.413, 0.321, 0.924, quiet=-0.4)
    rival_calling: float = _any(WINNER, -0.507, 0.802, -0.252, 0.055, 0.078)
    rival_lying: float = _any(WINNER, 1.12, -0.348, -0.289, -0.299, 0.204)
    # The chance that an unseen last card, or last four, is ready to go out:
    ready: float = _factor(WINNER, 0.165, 0.12, 0.102, 0.105, 0.076)

    # A plan, where ranks come in order: what ours and an opponent's add to a hand's strength.
    own_plan: float = _factor(WINNER, 0.992, quiet=0.25)
    their_plan: float = _factor(WINNER, 1.22, quiet=0.4)
    # The chance of a hand with no plan, and the share that a second way out adds:
    no_plan: float = _factor(WINNER, 0.051)
    second_way: float = _factor(WINNER, 0.772)
    # The threat of each opponent that a plan must outrun, and the time that its last turn takes:
    hurry: float = _factor(WINNER, 0.011, crowd=-0.526)
    last_turn: float = _factor(WINNER, 0.453)
    # How much more our own plan must hurry as theirs gain pace:
    pressed: float = _factor(WINNER, 1.42, quiet=0.6)
    # The danger of a forced lie, and more as it is likelier to be called:
    forced: float = _factor(WINNER, 0.531, crowd=-0.826, quiet=-0.4)
    forced_watched: float = _factor(WINNER, 0.415)
    # The danger of each spare card; more among keen callers, or for one who does not pad:
    padding: float = _factor(WINNER, 0.05, crowd=-0.19, quiet=-0.1)
    padding_watched: float = _factor(WINNER, 0.596)
    padding_shy: float = _factor(WINNER, 0.176, quiet=0.6)
    # Many spare cards for few turns, or for little room in the claims; too few for the lies:
    haste: float = _factor(WINNER, 2.44)
    cramming: float = _factor(WINNER, 0.304)
    splitting: float = _factor(WINNER, 0.077)
    # The smaller, the more is left of a dangerous plan:
    recovery: float = _factor(WINNER, 6.46)

    # Added to the log-odds of a stranger's lie: on a big pile, from a short hand, for more than one
    # card, and for those on a big pile.
    lies_stake: float = _any(LIE, 0.554)
    lies_ending: float = _any(LIE, -0.126)
    lies_many: float = _any(LIE, 0.247, -0.542, -0.167, 0.491, 0.172, quiet=-1.5)
    lies_many_stake: float = _any(LIE, -1.05)
    # What they are multiplied by in the end, and what is then added.
    sureness: float = _factor(LIE, 0.836, 0.667, 0.452, 0.602, 0.713, crowd=0.323, quiet=0.35)
    lies: float = _any(LIE, -0.799, 0.094, -0.272, -0.323, -0.427, crowd=0.221, quiet=0)

    # The log-odds that a stranger calls an ordinary claim, and what each of the claim's `Looks` and
    # of the stranger's `Stance` adds.
    calls: float = _any(CALL, -3.87, -2.85, -2.56, -2.18, -2.09, crowd=-1.02, quiet=-1.2)
    calls_doubt: float = _any(CALL, 1.62)
    calls_doubt_stake: float = _any(CALL, 1.41)
    calls_size: float = _any(CALL, 0.046)
    calls_ending: float = _any(CALL, 1.44)
    calls_stake: float = _any(CALL, -2.65, -0.664, -1.07, -0.123, 1.82)
    calls_lie: float = _any(CALL, 1.09)
    calls_recalled: float = _any(CALL, 2, 4, 3, 3, 3, crowd=0.5, quiet=0)
    calls_strain: float = _any(CALL, -0.858)
    calls_short: float = _any(CALL, -0.378)

    # Leanings, in the log of the chance of winning. A `_stake` weight counts for more on a big
    # pile, a `_short` one as our hand shrinks, and an `_ending` one as the claimant's does.
    # A call that is right: by what the race says it gains, on several cards, and in doubt.
    right: float = _any(LEANING, -0.083, -0.063, -0.037, -0.0033, 0.011, crowd=0.036, quiet=0.05)
    right_gain: float = _any(LEANING, 0.108, 0.025, -0.03, 0.057, 0.054, quiet=0)
    right_stake: float = _any(LEANING, 0.016, crowd=0.043)
    right_ending: float = _any(LEANING, 0.13, crowd=-0.193)
    right_many: float = _any(LEANING, 0.044)
    right_unsure: float = _any(LEANING, 0.066)
    # A call that is wrong.
    wrong: float = _any(LEANING, 0.038, -0.043, 0.0088, -0.024, -0.036, crowd=-0.022, quiet=-0.04)
    wrong_loss: float = _any(LEANING, -0.398, -0.034, -0.076, 0.047, 0.0091, quiet=0)
    wrong_stake: float = _any(LEANING, 0.054, -0.064, -0.0036, 0.0083, 0.075)
    wrong_ending: float = _any(LEANING, -0.056)
    wrong_short: float = _any(LEANING, -0.052)
    wrong_many: float = _any(LEANING, -0.015)

    # A pass.
    passing: float = _any(LEANING, 0.011, 0.006, 0.011, 0.011, 0.03, crowd=0.067)
    passing_stake: float = _any(LEANING, 0.028)
    passing_short: float = _any(LEANING, 0.03)
    # If it stands: for its cards, the ranks that it clears, and false cards that come round late.
    shed: float = _any(LEANING, 0.015, 0.036, 0.016, 0.039, 0.013, crowd=0.019, quiet=0)
    cleared: float = _any(LEANING, -0.014, -0.0066, -0.013, -0.037, -0.01)
    cleared_short: float = _any(LEANING, 0.093)
    shed_far: float = _any(LEANING, -0.032, 0.024, -0.018, -0.021, -0.0038)
    # If it is called: as a lie, and as the truth.
    caught: float = _any(LEANING, -0.061, 0.064, 0.041, 0.037, 0.032, crowd=0.039, quiet=0)
    caught_stake: float = _any(LEANING, 0.035, -0.159, 0.098, -0.072, -0.038)
    baited: float = _any(LEANING, 0.076)
    baited_stake: float = _any(LEANING, 0.05)
    # For keeping true cards back: from a true play, and from a lie.
    keeping: float = _any(LEANING, -0.069, 0.01, -0.0029, 0.036, 0.016)
    covering: float = _any(LEANING, 0.012)
    # For a lie by choice.
    daring: float = _any(LEANING, -0.017, -0.032, -0.031, -0.0063, -0.016, crowd=-0.049, quiet=0.03)
    daring_stake: float = _any(LEANING, -0.015)
    # fmt: on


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
