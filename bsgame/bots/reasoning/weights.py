"""The reasoning bot's weights. `python -m tests.tuning` rewrites the numbers.

A weight has one value, or one for each `Game`, in that order. Most are fitted so that a forecast
comes true: of who will win, of a lie, or of a call. The leanings are moved to wherever they win.
"""

from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import cache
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


def _any(aim: str, *values: float) -> Any:
    return field(metadata={"aim": aim, "values": values, "kind": "any"})


def _unsigned(aim: str, *values: float) -> Any:
    """Never below zero. A forecast might gain by it, but then a worse hand could seem better."""
    return field(metadata={"aim": aim, "values": values, "kind": "unsigned"})


def _factor(aim: str, *values: float) -> Any:
    return field(metadata={"aim": aim, "values": values, "kind": "factor"})


@dataclass(frozen=True, slots=True)
class Weights:
    # A hand's strength, as a logarithm. A `_late` weight counts for more as its ranks get fewer.
    # Lost for the number of ranks held:
    ranks: float = _unsigned(WINNER, 0, 1.1, 0.552, 1.09, 0.477)
    # Lost for the number of cards, and more among keen callers:
    cards: float = _unsigned(WINNER, 0.535, 0, 0, 0, 0)
    cards_watched: float = _unsigned(WINNER, 0.153, 0.1, 0.251, 0.772, 0.73)
    # Lost for sheer bulk, and gained for having it in long ranks:
    bulk: float = _unsigned(WINNER, 0, 0.406, 0.686, 0.162, 0.125)
    heaped: float = _unsigned(WINNER, 0.165, 0.0808, 0.266, 0.409, 0.235)
    # Gained for a true play on the next turn:
    true_next_late: float = _unsigned(WINNER, 0.316, 0.0546, 0.421, 0.147, 0.524)
    # Gained for ranks that come soon, and lost for the one that comes last:
    near: float = _unsigned(WINNER, 0.503, 0, 0.15, 0.266, 0.526)
    far: float = _unsigned(WINNER, 1.2, 0.417, 0.187, 0.0583, 0.104)
    # Gained by a last few cards that are mostly near:
    anchor: float = _unsigned(WINNER, 0.481, 0.0939, 0.907, 0.473, 0.548)
    # Gained for near cards in a truce:
    truce_anchor: float = _unsigned(WINNER, 0.492)
    # Lost for gaps in which a lie would be called:
    exposed: float = _unsigned(WINNER, 0, 0.186, 0.15, 0.862, 0.288)
    # Gained for the lead of a round, and lost for the wait until a turn:
    lead: float = _unsigned(WINNER, 0.0645)
    lead_late: float = _unsigned(WINNER, 1.11)
    wait: float = _unsigned(WINNER, 0, 0.0606, 0.0149, 0.0588, 0.123)
    wait_late: float = _unsigned(WINNER, 1.02)
    # Gained for jokers, and for a set of four to go out on:
    joker: float = _unsigned(WINNER, 0.144)
    joker_late: float = _unsigned(WINNER, 1.2)
    set_kept: float = _unsigned(WINNER, 0.00688)
    # Lost on a big pile, by a hand that may be caught in a forced lie, and by a short one:
    cornered: float = _unsigned(WINNER, 0.473, 0.41, 0.887, 1.1, 0.869)
    pile_late: float = _unsigned(WINNER, 0.0799, 0, 0.298, 0.0402, 0.53)
    # How often a way out on the next turn is lost in waiting for it:
    upset: float = _factor(WINNER, 0.0682, 1.01, 0.647, 0.721, 1.62)

    # An opponent's strength: beside our own, with a short hand unseen, if it calls rashly, and if
    # it lies by choice.
    rival: float = _any(WINNER, 0.358, -0.104, -0.367, -0.586, -0.43)
    rival_unseen: float = _any(WINNER, 1.85, 0.166, 0.769, 0.469, 0.864)
    rival_calling: float = _any(WINNER, 1.42, 0.611, 0.141, 0.242, 0.065)
    rival_lying: float = _any(WINNER, 0.509, -0.149, -0.00426, -0.597, -0.0301)
    # The chance that an unseen last card, or last four, is ready to go out:
    ready: float = _factor(WINNER, 0.27, 0.113, 0.115, 0.111, 0.08)

    # A plan, where ranks come in order: what ours and an opponent's add to a hand's strength.
    own_plan: float = _factor(WINNER, 0.7)
    their_plan: float = _factor(WINNER, 0.907)
    # The chance of a hand with no plan, and the share that a second way out adds:
    no_plan: float = _factor(WINNER, 0.0417)
    second_way: float = _factor(WINNER, 0.451)
    # The threat of each opponent that a plan must outrun, and the time that its last turn takes:
    hurry: float = _factor(WINNER, 0.00389)
    last_turn: float = _factor(WINNER, 0.395)
    # How much more our own plan must hurry as theirs gain pace:
    pressed: float = _factor(WINNER, 2.44)
    # The danger of a forced lie, and more as it is likelier to be called:
    forced: float = _factor(WINNER, 0.127)
    forced_watched: float = _factor(WINNER, 1.46)
    # The danger of each spare card; more among keen callers, or for one who does not pad:
    padding: float = _factor(WINNER, 0.0642)
    padding_watched: float = _factor(WINNER, 0.929)
    padding_shy: float = _factor(WINNER, 0.156)
    # Many spare cards for few turns, or for little room in the claims; too few for the lies:
    haste: float = _factor(WINNER, 1.71)
    cramming: float = _factor(WINNER, 0.337)
    splitting: float = _factor(WINNER, 0.0692)
    # The smaller, the more is left of a dangerous plan:
    recovery: float = _factor(WINNER, 2.15)

    # Added to the log-odds of a stranger's lie, and what they are multiplied by in the end.
    lies: float = _any(LIE, -0.89, -0.173, 0.153, -0.358, -0.702)
    sureness: float = _factor(LIE, 0.551, 0.787, 0.367, 0.568, 0.641)

    # What each of a claim's looks, and a bigger table, adds to the log-odds of a stranger's call.
    calls_doubt: float = _any(CALL, 1.39)
    calls_size: float = _any(CALL, 0.0149)
    calls_ending: float = _any(CALL, 2.23)
    calls_stake: float = _any(CALL, -1.08)
    calls_lie: float = _any(CALL, 0.988)
    calls_recalled: float = _any(CALL, 1.53)
    calls_crowd: float = _any(CALL, -1.08)

    # Leanings. The log-odds that a stranger calls an ordinary claim: it pays to hope for less than
    # the truth, since only a lie that is tried shows who lets lies go.
    calls: float = _any(LEANING, -3.4, -3.1, -2.5, -1.9, -2.2)
    # The rest are in the log of the chance of winning. What a call must gain: always, as it is less
    # sure, and at a bigger table.
    call_cost: float = _any(LEANING, 0.0454, 0.0239, 0.016, 0.0151, 0.0114)
    call_doubt: float = _any(LEANING, 0.101, 0.0681, 0.0511, 0.0416, 0.0436)
    call_crowd: float = _any(LEANING, 0.15)
    # Added to a call on a player who pads by habit:
    call_padder: float = _any(LEANING, 3)
    # Added to a lie by choice, and to a pass:
    daring: float = _any(LEANING, -0.0109, -0.0296, -0.0267, -0.029, -0.0259)
    passing: float = _any(LEANING, 0.0114)


@cache
def _weights_of(game: Game) -> Weights:
    listed = (weight.metadata["values"] for weight in fields(Weights))
    return Weights(*(float(values[game % len(values)]) for values in listed))


def weights_for(rules: Rules) -> Weights:
    return _weights_of(Game.of(rules))
