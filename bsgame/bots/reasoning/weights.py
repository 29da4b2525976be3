"""The reasoning bot's constants, tuned on simulated games.

After changing one, rerun `python -m tests.benchmarks.bots`.
"""

from typing import NamedTuple

# What is assumed of a stranger. Each habit has odds of 1 on "hardly ever".
PADS_SOME = 0.118
PADS_MUCH = 0.347
WILD_SOME = 0.0554
WILD_MUCH = 0.0253
BOLD_SOME = 0.337
BOLD_MUCH = 0.108
PADS_AGAIN = 0.154  # chance of each further false card
HOLDS_BACK = 0.0146  # chance of playing only some of the true cards
KEEPS_SOME = 0.0241  # odds of still holding the rank after a reveal
SNEAKS = 0.184  # share of plays with a sneaked card
SHEDS_LATE = 13.4  # how much likelier a lie is made of the rank that comes round last
CHOICE = 0.677  # how fast a choice of ranks removes the need to lie
TRUST = -0.44  # added to the log-odds of every lie
PLAYER_DOUBT = 4.37  # evidence needed before a player's record counts
SIGN_DOUBT = 3.67  # the same, for a manner or a tempo

# How others call.
TRUE_CALLS = 0.241  # a stranger is taken to have called this many truths...
TRUE_CHANCES = 8.99  # ...in this many chances
LIE_CHANCES = 7.35  # evidence needed to tell its eye for lies from its plain eagerness
SHARPNESS = 0.601  # until then, how much more often it calls lies
LEAST_SUSPICION = 0.0148
STOOD_LIE = 0.696  # weight of a suspected lie that nobody called
TABLE_ALIKE = 0.386  # how much one player's calling says about the others'
LURE_OF_COUNT = 0.284
LURE_OF_END = 2.46
FEAR_OF_PILE = 0.0703

# The race.
STEEPNESS = 3.18
LAST_TURN = 0.647  # turns that going out still takes once the last turn has come
BIG_PILE = 11.0  # a pile of this size is half as bad as the worst
SETBACK = 0.0959  # strength lost for each card picked up

# A plan's dangers. WATCHED grows with the table's calling, KNOWN with what it can prove.
OWN_PLAN = 0.734
FORCED = 0.0256
FORCED_WATCHED = 3.39
FORCED_KNOWN = 2.22
FORCED_SURE = 3.04
PADDING = 0.0321
PADDING_WATCHED = 1.99
PADDING_KNOWN = 0.0866
HASTE = 0.781  # many spare cards and few turns
CRAMMING = 0.187  # many spare cards and little room for them in the claims
LEAST_ROOM = 0.171
SPLITTING = 0.0491  # too few spare cards for the forced lies
DRIFT = 0.0106  # each turn that the plan must wait
RECOVERY = 3.94  # the smaller, the more is left of a dangerous plan
SECOND_WAY = 0.211  # worth of another way out

# The same, for an opponent's plan.
THEIR_PLAN = 0.648
THEIR_FORCED = 0.286
THEIR_FORCED_WATCHED = 0.275
THEIR_FORCED_KNOWN = 0.137
THEIR_PADDING = 0.243
THEIR_LEAST_PADDING = 0.184
THEIR_PADDING_WATCHED = 0.212
THEIR_STAKE = 1.02  # how much a big pile adds to their dangers
USUAL_THREAT = 0.0124  # the table that an opponent's hand is measured against
RESPECT = 0.0397  # the strength of an opponent with an even chance there
FOCUS = 1.27  # how much more the leader matters than the rest
RASH = 1.46
CATCHABLE = 2.18


class TurnCosts(NamedTuple):
    """What a hand is worth without a plan, in turns."""

    least: float
    per_rank: float
    per_card: float
    per_near_rank: float
    clean_exit: float  # chance that the last play will be true
    clean_exit_near: float
    missed_exit: float
    missed_exit_pile: float


FIXED_PACE = TurnCosts(0.992, 0.567, 0.509, 0.464, 0.44, 0.129, 0.739, 2.41)
CHOOSING_PACE = TurnCosts(1.0, 0.6, 0.18, 0.5, 0.12, 0.28, 4.0, 4.0)
FADE = 0.709  # how much less near a rank is for each turn of waiting
WITHIN_REACH = 0.2  # how near a rank is just for lying close, when players choose the rank

# Leanings, in the log of the chance of winning.
HELP = 0.61  # reliance on the seats behind us to call
HELP_WITH_PROOF = 0.872
CALL_COST = 0.0167
CALL_COST_DOUBT = 0.024
CALL_COST_SEAT = 0.0875
CALL_COST_WATCHED = -0.0857
CALL_COST_PADDERS = -0.218
CALL_COST_CHOOSING = 0.2
DARING = -0.0458
DARING_SEAT = 0.00905
DARING_WATCHED = 0.00136
DARING_CHOOSING = -0.04
PASSING = -0.0577
