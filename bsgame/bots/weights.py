"""The reasoning bot's constants, tuned on simulated games.

After changing one, rerun `python -m tests.benchmarks.bots`.
"""

from typing import NamedTuple

# What is assumed of a stranger. Each habit has odds of 1 on "hardly ever".
PADS_SOME = 0.119
PADS_MUCH = 0.34
WILD_SOME = 0.0545
WILD_MUCH = 0.0251
BOLD_SOME = 0.343
BOLD_MUCH = 0.109
PADS_AGAIN = 0.149  # chance of each further false card
HOLDS_BACK = 0.0146  # chance of playing only some of the true cards
KEEPS_SOME = 0.0249  # odds of still holding the rank after a reveal
SNEAKS = 0.179  # share of plays with a sneaked card
SHEDS_LATE = 13.4  # how much likelier a lie is made of the rank that comes round last
CHOICE = 0.703  # how fast a choice of ranks removes the need to lie
TRUST = -0.438  # added to the log-odds of every lie
PLAYER_DOUBT = 4.24  # evidence needed before a player's record counts
SIGN_DOUBT = 3.62  # the same, for a manner or a tempo

# How others call.
TRUE_CALLS = 0.238  # a stranger is taken to have called this many truths...
TRUE_CHANCES = 8.99  # ...in this many chances
LIE_CHANCES = 7.33  # evidence needed to tell its eye for lies from its plain eagerness
SHARPNESS = 0.585  # until then, how much more often it calls lies
LEAST_SUSPICION = 0.0146
STOOD_LIE = 0.683  # weight of a suspected lie that nobody called
TABLE_ALIKE = 0.374  # how much one player's calling says about the others'
LURE_OF_COUNT = 0.282
LURE_OF_END = 2.44
FEAR_OF_PILE = 0.0702

# The race.
STEEPNESS = 3.19
LAST_TURN = 0.648  # turns that going out still takes once the last turn has come
BIG_PILE = 11.0  # a pile of this size is half as bad as the worst
SETBACK = 0.0972  # strength lost for each card picked up

# A plan's dangers. WATCHED grows with the table's calling, KNOWN with what it can prove.
OWN_PLAN = 0.738
FORCED = 0.0259
FORCED_WATCHED = 3.39
FORCED_KNOWN = 2.26
FORCED_SURE = 3.05
PADDING = 0.0327
PADDING_WATCHED = 2.0
PADDING_KNOWN = 0.089
HASTE = 0.775  # many spare cards and few turns
CRAMMING = 0.188  # many spare cards and little room for them in the claims
LEAST_ROOM = 0.172
SPLITTING = 0.0481  # too few spare cards for the forced lies
DRIFT = 0.0106  # each turn that the plan must wait
RECOVERY = 3.93  # the smaller, the more is left of a dangerous plan
SECOND_WAY = 0.206  # worth of another way out

# The same, for an opponent's plan.
THEIR_PLAN = 0.648
THEIR_FORCED = 0.284
THEIR_FORCED_WATCHED = 0.279
THEIR_FORCED_KNOWN = 0.141
THEIR_PADDING = 0.248
THEIR_LEAST_PADDING = 0.178
THEIR_PADDING_WATCHED = 0.206
THEIR_STAKE = 1.0  # how much a big pile adds to their dangers
USUAL_THREAT = 0.0124  # the table that an opponent's hand is measured against
RESPECT = 0.0399  # the strength of an opponent with an even chance there
FOCUS = 1.27  # how much more the leader matters than the rest
RASH = 1.51
CATCHABLE = 2.18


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


FIXED_PACE = Pace(1.02, 0.575, 0.5, 0.477, 0.452, 0.129, 0.758, 2.52)
CHOOSING_PACE = Pace(1.0, 0.6, 0.18, 0.5, 0.12, 0.28, 4.0, 4.0)
FADE = 0.701  # how much less near a rank is for each turn of waiting
WITHIN_REACH = 0.2  # how near a rank is just for lying close, when players choose the rank

# Leanings, in the log of the chance of winning.
HELP = 0.612  # reliance on the seats behind us to call
HELP_WITH_PROOF = 0.88
CALL_COST = 0.0179
CALL_COST_DOUBT = 0.021
CALL_COST_SEAT = 0.0694
CALL_COST_WATCHED = -0.0844
CALL_COST_PADDERS = -0.214
CALL_COST_CHOOSING = 0.2
DARING = -0.0463
DARING_SEAT = 0.00866
DARING_WATCHED = 0.00377
DARING_CHOOSING = -0.04
PASSING = -0.0575
