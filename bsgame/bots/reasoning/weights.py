"""The reasoning bot's weights. `python -m tests.tuning` rewrites the numbers.

A weight has one value, or one for each `Game`, in that order. Some have slopes: `crowd` moves them
with the number of seats, and `quiet` as the table shows that it calls only on proof. Most are
fitted so that a forecast comes true: of who will win, of a lie, or of a call. The leanings are
fitted to what an option gained beyond its forecast.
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
    # A hand's strength, as a logarithm. A `_late` weight counts for more as its ranks get fewer.
    # Lost for the number of ranks held:
    ranks: float = _unsigned(WINNER, 0, 0.876, 0.347, 1.26, 0.217, crowd=0.4)
    # Lost for the number of cards, and more among keen callers:
    cards: float = _unsigned(WINNER, 0, 0, 0.037, 0, 0, crowd=-0.086, quiet=-0.021)
    cards_watched: float = _unsigned(WINNER, 0.206, 0.029, 0.29, 0.464, 0.5)
    # Lost for sheer bulk, and gained for having it in long ranks:
    bulk: float = _unsigned(WINNER, 0, 0.319, 0.447, 0.132, 0.138, crowd=-0.303)
    heaped: float = _unsigned(WINNER, 0.651, 0.294, 0.545, 0.754, 0.101)
    # Gained for a true play on the next turn:
    true_next_late: float = _unsigned(WINNER, 0, 0.058, 0.581, 0.287, 0.717)
    # Gained for ranks that come soon, and lost for the one that comes last:
    near: float = _unsigned(WINNER, 0, 0.092, 0.067, 0.399, 0.444, crowd=-0.132)
    far: float = _unsigned(WINNER, 3.08, 0.147, 0, 0.022, 0, crowd=1.59, quiet=-0.438)
    # Gained by a last few cards that are mostly near:
    anchor: float = _unsigned(WINNER, 0.662, 0.07, 0.846, 0.55, 0.536)
    # Gained for near cards in a truce:
    truce_anchor: float = _unsigned(WINNER, 0.097)
    # Lost for gaps in which a lie would be called:
    exposed: float = _unsigned(WINNER, 0.523, 0.045, 0.117, 1.12, 0.388, crowd=-0.346)
    # Gained for the lead of a round, and lost for the wait until a turn:
    lead: float = _unsigned(WINNER, 0.072)
    lead_late: float = _unsigned(WINNER, 1.29)
    wait: float = _unsigned(WINNER, 0.088, 0.113, 0.011, 0.011, 0.173, crowd=0.125)
    wait_late: float = _unsigned(WINNER, 0.677)
    # Gained for jokers, and for a set of four to go out on:
    joker: float = _unsigned(WINNER, 0.297)
    joker_late: float = _unsigned(WINNER, 1.62)
    set_kept: float = _unsigned(WINNER, 0.045)
    # Lost on a big pile, by a hand that may be caught in a forced lie, and by a short one:
    cornered: float = _unsigned(WINNER, 0.092, 0.347, 0.994, 1.04, 1.07, crowd=0.491)
    pile_late: float = _unsigned(WINNER, 0.309, 0.034, 0.368, 0.022, 0.781)
    # How often a way out on the next turn is lost in waiting for it:
    upset: float = _factor(WINNER, 0.045, 1.66, 0.747, 0.778, 2.29)

    # An opponent's strength: beside our own, with a short hand unseen, if it calls rashly, and if
    # it lies by choice.
    rival: float = _any(WINNER, 0.392, -0.22, -0.782, -0.701, -0.749, crowd=0.364, quiet=-0.545)
    rival_unseen: float = _any(WINNER, 1.6, 0.189, 0.147, 0.399, 0.74, quiet=-0.621)
    rival_calling: float = _any(WINNER, -0.247, 0.982, -0.217, 0.235, 0.027)
    rival_lying: float = _any(WINNER, 1.02, -0.275, -0.265, -0.398, -0.02)
    # The chance that an unseen last card, or last four, is ready to go out:
    ready: float = _factor(WINNER, 0.145, 0.117, 0.105, 0.097, 0.068)

    # A plan, where ranks come in order: what ours and an opponent's add to a hand's strength.
    own_plan: float = _factor(WINNER, 1.02, quiet=0.208)
    their_plan: float = _factor(WINNER, 1.32, quiet=0.171)
    # The chance of a hand with no plan, and the share that a second way out adds:
    no_plan: float = _factor(WINNER, 0.055)
    second_way: float = _factor(WINNER, 0.839)
    # The threat of each opponent that a plan must outrun, and the time that its last turn takes:
    hurry: float = _factor(WINNER, 0.012, crowd=-0.36)
    last_turn: float = _factor(WINNER, 0.483)
    # How much more our own plan must hurry as theirs gain pace:
    pressed: float = _factor(WINNER, 1.35, quiet=0.76)
    # The danger of a forced lie, and more as it is likelier to be called:
    forced: float = _factor(WINNER, 0.565, crowd=-1.22, quiet=-0.284)
    forced_watched: float = _factor(WINNER, 0.367)
    # The danger of each spare card; more among keen callers, or for one who does not pad:
    padding: float = _factor(WINNER, 0.05, crowd=-0.31, quiet=-0.078)
    padding_watched: float = _factor(WINNER, 0.516)
    padding_shy: float = _factor(WINNER, 0.154, quiet=1.05)
    # Many spare cards for few turns, or for little room in the claims; too few for the lies:
    haste: float = _factor(WINNER, 2.08)
    cramming: float = _factor(WINNER, 0.373)
    splitting: float = _factor(WINNER, 0.079)
    # The smaller, the more is left of a dangerous plan:
    recovery: float = _factor(WINNER, 7.84)

    # Added to the log-odds of a stranger's lie: on a big pile, from a short hand, for more than one
    # card, and for those on a big pile.
    lies_stake: float = _any(LIE, 0.404)
    lies_ending: float = _any(LIE, -0.247)
    lies_many: float = _any(LIE, 0.2, -0.1, -0.2, 0.4, 0.4, quiet=-0.8)
    lies_many_stake: float = _any(LIE, -0.461)
    # For more than one card again: by the claimant's habit of padding, and by how such claims have
    # turned out at this table.
    lies_padder: float = _any(LIE, 0.3, quiet=0.5)
    lies_record: float = _any(LIE, 0.3, quiet=0.3)
    # What they are multiplied by in the end, and what is then added.
    sureness: float = _factor(LIE, 0.931, 0.655, 0.474, 0.684, 0.828, crowd=0.369, quiet=0.37)
    lies: float = _any(LIE, -0.718, 0.015, -0.188, -0.279, -0.469, crowd=0.147, quiet=0.26)

    # The log-odds that a stranger calls an ordinary claim, and what each of the claim's `Looks` and
    # of the stranger's `Stance` adds.
    calls: float = _any(CALL, -3.44, -2.48, -1.88, -1.4, -1.53, crowd=-0.792, quiet=0.3)
    calls_doubt: float = _any(CALL, 1.46)
    calls_doubt_stake: float = _any(CALL, 1.34)
    calls_size: float = _any(CALL, 0.365)
    calls_ending: float = _any(CALL, 1.55)
    calls_stake: float = _any(CALL, -2.74, -0.556, -1.21, 0.193, 2.44)
    calls_lie: float = _any(CALL, 0.931)
    calls_recalled: float = _any(CALL, 1.6, 3.2, 2.2, 2, 2.4)
    calls_strain: float = _any(CALL, -0.758)
    calls_short: float = _any(CALL, -0.566)

    # Leanings, in the log of the chance of winning. A `_stake` weight counts for more on a big
    # pile, a `_short` one as our hand shrinks, and an `_ending` one as the claimant's does.
    # A call that is right: by what the race says it gains, on several cards, and in doubt.
    right: float = _any(LEANING, -0.088, -0.085, -0.049, -0.038, -0.017, crowd=0.041, quiet=0.0071)
    right_gain: float = _any(LEANING, 0.303, -0.04, -0.036, 0.105, 0.077, quiet=0.03)
    right_stake: float = _any(LEANING, 0.035, crowd=-0.078)
    right_ending: float = _any(LEANING, 0.088, crowd=-0.077)
    right_many: float = _any(LEANING, 0.059)
    right_unsure: float = _any(LEANING, 0.065)
    # A call that is wrong.
    wrong: float = _any(LEANING, 0.022, -0.069, -0.0085, -0.027, -0.038, crowd=-0.02, quiet=-0.013)
    wrong_loss: float = _any(LEANING, -0.526, -0.081, -0.149, 0.041, 0.003, quiet=0.128)
    wrong_stake: float = _any(LEANING, 0.013, -0.158, -0.074, 0.052, 0.056)
    wrong_ending: float = _any(LEANING, 0.027)
    wrong_short: float = _any(LEANING, -0.024)
    wrong_many: float = _any(LEANING, -0.03)

    # A pass.
    passing: float = _any(LEANING, 0.011, -0.043, 0.011, 0.011, -0.0063, crowd=-0.0087)
    passing_stake: float = _any(LEANING, -0.049)
    passing_short: float = _any(LEANING, 0.063)
    # If it stands: for its cards, the ranks that it clears, and false cards that come round late.
    shed: float = _any(LEANING, 0.022, 0.059, 0.034, 0.028, 0.038, crowd=0.035, quiet=0.0053)
    cleared: float = _any(LEANING, -0.016, 0.0031, -0.04, -0.012, -0.011)
    cleared_short: float = _any(LEANING, 0.052)
    shed_far: float = _any(LEANING, -0.018, 0.0043, -0.026, 0.01, -0.017)
    # If it is called: as a lie, and as the truth.
    caught: float = _any(LEANING, -0.102, 0.025, -0.035, 0.011, 0.013, crowd=-0.014, quiet=0.0003)
    caught_stake: float = _any(LEANING, 0.105, -0.185, 0.045, 0.0043, -0.05)
    baited: float = _any(LEANING, 0.056)
    baited_stake: float = _any(LEANING, -0.124)
    # For keeping true cards back: from a true play, and from a lie.
    keeping: float = _any(LEANING, -0.078, 0.013, -0.026, 0.02, 0.012)
    covering: float = _any(LEANING, 0.0051)
    # For a lie by choice.
    daring: float = _any(LEANING, 0.0008, 0.015, 0.015, 0.014, 0.012, crowd=0.022, quiet=0.007)
    daring_stake: float = _any(LEANING, -0.012)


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
