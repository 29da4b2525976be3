"""The reasoning bot's weights. `python -m tests.tuning` rewrites the numbers.

A weight has one value, or one for each `Game`, in that order. Its `crowd` moves it with the
size of the table. Most are fitted so that a forecast comes true: of who will win, of a lie, or of a
call. The leanings are moved to wherever they win.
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


def _any(aim: str, *values: float, crowd: float | None = None, kind: str = "any") -> Any:
    return field(metadata={"aim": aim, "values": values, "crowd": crowd, "kind": kind})


# Never below zero. A forecast might gain by it, but then a worse hand could seem better.
_unsigned = partial(_any, kind="unsigned")
_factor = partial(_any, kind="factor")


@dataclass(frozen=True, slots=True)
class Weights:
    # A hand's strength, as a logarithm. A `_late` weight counts for more as its ranks get fewer.
    # Lost for the number of ranks held:
    ranks: float = _unsigned(WINNER, 0, 1.1, 0.552, 1.09, 0.477, crowd=0)
    # Lost for the number of cards, and more among keen callers:
    cards: float = _unsigned(WINNER, 0, 0, 0, 0, 0, crowd=0.435)
    cards_watched: float = _unsigned(WINNER, 0, 0.1, 0.251, 0.772, 0.73)
    # Lost for sheer bulk, and gained for having it in long ranks:
    bulk: float = _unsigned(WINNER, 0, 0.406, 0.686, 0.162, 0.125, crowd=0)
    heaped: float = _unsigned(WINNER, 0.351, 0.081, 0.266, 0.409, 0.235)
    # Gained for a true play on the next turn:
    true_next_late: float = _unsigned(WINNER, 0, 0.055, 0.421, 0.147, 0.524)
    # Gained for ranks that come soon, and lost for the one that comes last:
    near: float = _unsigned(WINNER, 0, 0, 0.15, 0.266, 0.526, crowd=0.392)
    far: float = _unsigned(WINNER, 2.78, 0.417, 0.187, 0.058, 0.104, crowd=1.76)
    # Gained by a last few cards that are mostly near:
    anchor: float = _unsigned(WINNER, 0.707, 0.094, 0.907, 0.473, 0.548)
    # Gained for near cards in a truce:
    truce_anchor: float = _unsigned(WINNER, 0.37)
    # Lost for gaps in which a lie would be called:
    exposed: float = _unsigned(WINNER, 0.448, 0.186, 0.15, 0.862, 0.288, crowd=-0.324)
    # Gained for the lead of a round, and lost for the wait until a turn:
    lead: float = _unsigned(WINNER, 0.065)
    lead_late: float = _unsigned(WINNER, 1.11)
    wait: float = _unsigned(WINNER, 0.019, 0.061, 0.015, 0.059, 0.123, crowd=0.118)
    wait_late: float = _unsigned(WINNER, 1.13)
    # Gained for jokers, and for a set of four to go out on:
    joker: float = _unsigned(WINNER, 0.144)
    joker_late: float = _unsigned(WINNER, 1.2)
    set_kept: float = _unsigned(WINNER, 0.0069)
    # Lost on a big pile, by a hand that may be caught in a forced lie, and by a short one:
    cornered: float = _unsigned(WINNER, 0.317, 0.41, 0.887, 1.1, 0.869, crowd=0.169)
    pile_late: float = _unsigned(WINNER, 0.251, 0, 0.298, 0.04, 0.53)
    # How often a way out on the next turn is lost in waiting for it:
    upset: float = _factor(WINNER, 0.052, 1.01, 0.647, 0.721, 1.62)

    # An opponent's strength: beside our own, with a short hand unseen, if it calls rashly, and if
    # it lies by choice.
    rival: float = _any(WINNER, 0.534, -0.104, -0.367, -0.586, -0.43, crowd=0.436)
    rival_unseen: float = _any(WINNER, 2.07, 0.166, 0.769, 0.469, 0.864)
    rival_calling: float = _any(WINNER, -0.295, 0.611, 0.141, 0.242, 0.065)
    rival_lying: float = _any(WINNER, 0.893, -0.149, -0.0043, -0.597, -0.03)
    # The chance that an unseen last card, or last four, is ready to go out:
    ready: float = _factor(WINNER, 0.223, 0.113, 0.115, 0.111, 0.08)

    # A plan, where ranks come in order: what ours and an opponent's add to a hand's strength.
    own_plan: float = _factor(WINNER, 1.06)
    their_plan: float = _factor(WINNER, 1.34)
    # The chance of a hand with no plan, and the share that a second way out adds:
    no_plan: float = _factor(WINNER, 0.039)
    second_way: float = _factor(WINNER, 0.894)
    # The threat of each opponent that a plan must outrun, and the time that its last turn takes:
    hurry: float = _factor(WINNER, 0.01, crowd=-0.7)
    last_turn: float = _factor(WINNER, 0.446)
    # How much more our own plan must hurry as theirs gain pace:
    pressed: float = _factor(WINNER, 1.5)
    # The danger of a forced lie, and more as it is likelier to be called:
    forced: float = _factor(WINNER, 0.296, crowd=-0.357)
    forced_watched: float = _factor(WINNER, 0.432)
    # The danger of each spare card; more among keen callers, or for one who does not pad:
    padding: float = _factor(WINNER, 0.062, crowd=-0.127)
    padding_watched: float = _factor(WINNER, 0.759)
    padding_shy: float = _factor(WINNER, 0.148)
    # Many spare cards for few turns, or for little room in the claims; too few for the lies:
    haste: float = _factor(WINNER, 2.61)
    cramming: float = _factor(WINNER, 0.394)
    splitting: float = _factor(WINNER, 0.076)
    # The smaller, the more is left of a dangerous plan:
    recovery: float = _factor(WINNER, 5.44)

    # Added to the log-odds of a stranger's lie: on a big pile, from a short hand, for more than one
    # card, and for those on a big pile.
    lies_stake: float = _any(LIE, 0.206)
    lies_ending: float = _any(LIE, 0.41)
    lies_many: float = _any(LIE, 0.564, 0, 0, 0, 0)
    lies_many_stake: float = _any(LIE, -0.731)
    # What they are multiplied by in the end, and what is then added.
    sureness: float = _factor(LIE, 0.792, 0.787, 0.367, 0.568, 0.641, crowd=0.248)
    lies: float = _any(LIE, -1.05, -0.3, -0.2, -0.3, -0.5, crowd=0.3)

    # The log-odds that a stranger calls an ordinary claim, and what each of the claim's `Looks` and
    # of the stranger's `Stance` adds.
    calls: float = _any(CALL, -3.28, -2.8, -2.5, -1.9, -2.2, crowd=-1.35)
    calls_doubt: float = _any(CALL, 2.75)
    calls_doubt_stake: float = _any(CALL, 1.51)
    calls_size: float = _any(CALL, -0.572)
    calls_ending: float = _any(CALL, 1.8)
    calls_stake: float = _any(CALL, -2.82, -1, -1, -1, -1)
    calls_lie: float = _any(CALL, 1.66)
    calls_recalled: float = _any(CALL, 2.33, crowd=0.073)
    calls_strain: float = _any(CALL, -2.21)
    calls_short: float = _any(CALL, -1.63)

    # Leanings, in the log of the chance of winning. A `_stake` weight counts for more on a big
    # pile, a `_short` one as our hand shrinks, an `_ending` one as the claimant's does, and a
    # `_keen` one at a table that calls often.
    # A call: the race's verdict, the help of the seats behind us, and being ahead in the race.
    call_race: float = _unsigned(LEANING, 0.924)
    call_behind: float = _any(LEANING, -0.142)
    call_ahead: float = _any(LEANING, -0.044)
    # What it shows of a claim that is in doubt.
    call_curious: float = _any(LEANING, 0)
    # A call that is right: by what the race says it gains, on several cards, on a habitual padder.
    right: float = _any(LEANING, -0.045, -0.024, -0.016, -0.015, -0.011, crowd=-0.036)
    right_gain: float = _any(LEANING, -0.157, 0, 0, 0, 0)
    right_stake: float = _any(LEANING, 0.0005, crowd=0.122)
    right_ending: float = _any(LEANING, 0.184, crowd=-0.037)
    right_many: float = _any(LEANING, 0.029)
    right_keen: float = _any(LEANING, 0)
    right_padder: float = _any(LEANING, 0.024)
    # A call that is wrong.
    wrong: float = _any(LEANING, 0.02, -0.09, -0.066, -0.056, -0.055, crowd=-0.02)
    wrong_loss: float = _any(LEANING, -0.189, 0, 0, 0, 0)
    wrong_stake: float = _any(LEANING, 0.249, 0, 0, 0, 0)
    wrong_ending: float = _any(LEANING, 0.109)
    wrong_short: float = _any(LEANING, 0.017)
    wrong_many: float = _any(LEANING, 0)
    wrong_keen: float = _any(LEANING, 0, 0, 0, 0, 0)

    # A play: the race's verdict, and a pass.
    play_race: float = _unsigned(LEANING, 0.909)
    passing: float = _any(LEANING, 0.011, 0.011, 0.011, 0.011, 0.011, crowd=0)
    passing_stake: float = _any(LEANING, 0)
    passing_short: float = _any(LEANING, 0)
    # If it stands: for its cards, the ranks that it clears, and false cards that come round late
    # or are known to be ours.
    shed: float = _any(LEANING, -0.087, 0, 0, 0, 0, crowd=0.014)
    shed_short: float = _any(LEANING, 0.0055)
    shed_keen: float = _any(LEANING, 0)
    cleared: float = _any(LEANING, 0.001, 0, 0, 0, 0)
    cleared_short: float = _any(LEANING, -0.135)
    shed_far: float = _any(LEANING, -0.059, 0, 0, 0, 0)
    shed_traced: float = _any(LEANING, 0.067)
    # If it is called: as a lie, and as the truth.
    caught: float = _any(LEANING, -0.088, -0.01, -0.01, -0.01, -0.01, crowd=0.091)
    caught_stake: float = _any(LEANING, 0.217, 0, 0, 0, 0)
    caught_short: float = _any(LEANING, 0.127)
    baited: float = _any(LEANING, -0.054)
    baited_stake: float = _any(LEANING, -0.025)
    # For keeping true cards back: from a true play, and from a lie.
    keeping: float = _any(LEANING, -0.085, 0, 0, 0, 0)
    covering: float = _any(LEANING, 0)
    # For a lie by choice; before the table's calling is known; and at a table that calls often.
    daring: float = _any(LEANING, 0.042, -0.03, -0.027, -0.029, -0.026, crowd=-0.102)
    daring_stake: float = _any(LEANING, -0.028)
    daring_untried: float = _any(LEANING, -0.031)
    daring_keen: float = _any(LEANING, -0.05)


def crowd_of(seats: int) -> float:
    """Zero at four seats. Tuning meets no table of more than eight."""
    return log(min(seats, 8) / 4)


def moved(kind: str, value: float, step: float) -> float:
    if kind == "factor":
        return value * exp(step)
    return max(0.0, value + step) if kind == "unsigned" else value + step


def weights_from(listed: Iterable[Mapping[str, Any]], game: Game, seats: int) -> Weights:
    """`listed` is what `Weights` says of each of its fields."""
    crowd = crowd_of(seats)
    return Weights(
        *(
            moved(w["kind"], float(w["values"][game % len(w["values"])]), crowd * (w["crowd"] or 0))
            for w in listed
        )
    )


@lru_cache(maxsize=64)
def weights_for(rules: Rules, seats: int) -> Weights:
    return weights_from([weight.metadata for weight in fields(Weights)], Game.of(rules), seats)
