"""The reasoning bot's constants, tuned on simulated games.

After changing one, rerun `python -m tests.benchmarks.bots`.
"""

# What is assumed of a stranger. Each habit has odds of 1 on "hardly ever".
PADS_SOME = 0.14
PADS_MUCH = 0.295
WILD_SOME = 0.0567
WILD_MUCH = 0.03
BOLD_SOME = 0.309
BOLD_MUCH = 0.0962
PADS_AGAIN = 0.212  # chance of each further false card
HOLDS_BACK = 0.0127  # chance of playing only some of the true cards
KEEPS_SOME = 0.0346  # odds of still holding the rank after a reveal
SNEAKS = 0.194  # share of plays with a sneaked card
SHEDS_LATE = 10.1  # how much likelier a lie is made of the rank that comes round last
CHOICE = 0.571  # how fast a choice of ranks removes the need to lie
TRUST = -0.478  # added to the log-odds of every lie
PLAYER_DOUBT = 4.63  # evidence needed before a player's record counts
SIGN_DOUBT = 2.49  # the same, for a manner or a tempo

# How others call.
TRUE_CALLS = 0.311  # a stranger is taken to have called this many truths...
TRUE_CHANCES = 9.05  # ...in this many chances
LIE_CHANCES = 5.02  # evidence needed to tell its eye for lies from its plain eagerness
SHARPNESS = 0.566  # until then, how much more often it calls lies
LEAST_SUSPICION = 0.0163
STOOD_LIE = 0.478  # weight of a suspected lie that nobody called
TABLE_ALIKE = 0.391  # how much one player's calling says about the others'
LURE_OF_COUNT = 0.302
LURE_OF_END = 2.2
FEAR_OF_PILE = 0.0695

# The race.
STEEPNESS = 3.08
LAST_TURN = 0.93  # turns that going out still takes once the last turn has come
BIG_PILE = 8.57  # a pile of this size is half as bad as the worst
SETBACK = 0.138  # strength lost for each card picked up

# A plan's dangers. WATCHED grows with the table's calling, KNOWN with what it can prove.
OWN_PLAN = 0.709
FORCED = 0.02
FORCED_WATCHED = 3.01
FORCED_KNOWN = 1.74
PADDING = 0.0572
PADDING_WATCHED = 2.29
PADDING_KNOWN = 0.506
HASTE = 1.11  # many spare cards and few turns
SPLITTING = 0.0412  # too few spare cards for the forced lies
DRIFT = 0.0108  # each turn that the plan must wait
RECOVERY = 2.68  # the smaller, the more is left of a dangerous plan
SECOND_WAY = 0.236  # worth of another way out

# The same, for an opponent's plan.
THEIR_PLAN = 0.806
THEIR_FORCED = 0.232
THEIR_FORCED_WATCHED = 0.339
THEIR_FORCED_KNOWN = 0.184
THEIR_PADDING = 0.256
THEIR_LEAST_PADDING = 0.167
THEIR_PADDING_WATCHED = 0.248
USUAL_THREAT = 0.0118  # the table that an opponent's hand is measured against
RESPECT = 0.0428  # the strength of an opponent with an even chance there
FOCUS = 1.44  # how much more the leader matters than the rest
RASH = 1.52
CATCHABLE = 1.62

# A hand without a plan, in turns.
LEAST_TURNS = 1.04
PER_RANK = 0.449
PER_CARD = 0.438
PER_NEAR_RANK = 0.551
FADE = 0.716  # how much less near a rank is for each turn of waiting
CLEAN_EXIT = 0.758  # chance that the last play will be true
CLEAN_EXIT_NEAR = 0.121
MISSED_EXIT = 0.584
MISSED_EXIT_PILE = 3.77

# Leanings, in the log of the chance of winning.
HELP = 0.439  # reliance on the seats behind us to call
HELP_WITH_PROOF = 0.828
CALL_COST = 0.0619
CALL_COST_DOUBT = 0.0444
CALL_COST_SEAT = 0.0708
CALL_COST_WATCHED = -0.0516
CALL_COST_PADDERS = -0.365
DARING = -0.0426
DARING_SEAT = 0.0154
DARING_WATCHED = -0.0831
PASSING = -0.00915
