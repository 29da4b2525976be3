"""The reasoning bot's constants, tuned on simulated games.

After changing one, rerun `python -m tests.benchmarks.bots`.
"""

from typing import NamedTuple

# What is assumed of a stranger. Each habit has odds of 1 on "hardly ever".
PADS_SOME = 0.14
PADS_MUCH = 0.321
WILD_SOME = 0.0515
WILD_MUCH = 0.0267
BOLD_SOME = 0.322
BOLD_MUCH = 0.102
PADS_AGAIN = 0.172  # chance of each further false card
HOLDS_BACK = 0.0147  # chance of playing only some of the true cards
KEEPS_SOME = 0.0261  # odds of still holding the rank after a reveal
SNEAKS = 0.185  # share of plays with a sneaked card
SHEDS_LATE = 10.4  # how much likelier a lie is made of the rank that comes round last
CHOICE = 0.639  # how fast a choice of ranks removes the need to lie
TRUST = -0.399  # added to the log-odds of every lie
PLAYER_DOUBT = 4.06  # evidence needed before a player's record counts
SIGN_DOUBT = 2.8  # the same, for a manner or a tempo

# How others call.
TRUE_CALLS = 0.329  # a stranger is taken to have called this many truths...
TRUE_CHANCES = 7.68  # ...in this many chances
LIE_CHANCES = 5.87  # evidence needed to tell its eye for lies from its plain eagerness
SHARPNESS = 0.546  # until then, how much more often it calls lies
LEAST_SUSPICION = 0.0155
STOOD_LIE = 0.501  # weight of a suspected lie that nobody called
TABLE_ALIKE = 0.395  # how much one player's calling says about the others'
LURE_OF_COUNT = 0.321
LURE_OF_END = 2.21
FEAR_OF_PILE = 0.0708

# The race.
STEEPNESS = 3.0
LAST_TURN = 0.719  # turns that going out still takes once the last turn has come
BIG_PILE = 8.85  # a pile of this size is half as bad as the worst
SETBACK = 0.155  # strength lost for each card picked up

# A plan's dangers. WATCHED grows with the table's calling, KNOWN with what it can prove.
OWN_PLAN = 0.697
FORCED = 0.0204
FORCED_WATCHED = 3.3
FORCED_KNOWN = 1.93
FORCED_SURE = 4.08
PADDING = 0.0376
PADDING_WATCHED = 2.07
PADDING_KNOWN = 0.0948
HASTE = 0.963  # many spare cards and few turns
CRAMMING = 0.156  # many spare cards and little room for them in the claims
LEAST_ROOM = 0.172
SPLITTING = 0.0402  # too few spare cards for the forced lies
DRIFT = 0.0104  # each turn that the plan must wait
RECOVERY = 2.78  # the smaller, the more is left of a dangerous plan
SECOND_WAY = 0.205  # worth of another way out

# The same, for an opponent's plan.
THEIR_PLAN = 0.78
THEIR_FORCED = 0.225
THEIR_FORCED_WATCHED = 0.365
THEIR_FORCED_KNOWN = 0.165
THEIR_PADDING = 0.261
THEIR_LEAST_PADDING = 0.184
THEIR_PADDING_WATCHED = 0.261
THEIR_STAKE = 1.11  # how much a big pile adds to their dangers
USUAL_THREAT = 0.0121  # the table that an opponent's hand is measured against
RESPECT = 0.049  # the strength of an opponent with an even chance there
FOCUS = 1.56  # how much more the leader matters than the rest
RASH = 1.52
CATCHABLE = 1.84


class Pace(NamedTuple):
    """What a hand is worth without a plan, in turns."""

    least: float
    per_rank: float
    per_card: float
    per_near_rank: float
    clean_exit: float  # chance that the last play will be true
    clean_exit_near: float
    missed_exit: float
    missed_exit_pile: float


FIXED_PACE = Pace(0.913, 0.514, 0.491, 0.551, 0.76, 0.122, 0.643, 3.63)
CHOOSING_PACE = Pace(1.0, 0.6, 0.18, 0.5, 0.05, 0.35, 6.0, 4.0)
FADE = 0.665  # how much less near a rank is for each turn of waiting
WITHIN_REACH = 0.2  # how near a rank is just for lying close, when players choose the rank

# Leanings, in the log of the chance of winning.
HELP = 0.449  # reliance on the seats behind us to call
HELP_WITH_PROOF = 0.848
CALL_COST = 0.052
CALL_COST_DOUBT = 0.0167
CALL_COST_SEAT = 0.0804
CALL_COST_WATCHED = -0.0921
CALL_COST_PADDERS = -0.312
CALL_COST_CHOOSING = 0.2
DARING = -0.0308
DARING_SEAT = 0.00326
DARING_WATCHED = 0.00734
DARING_CHOOSING = -0.06
PASSING = -0.0051
