"""The reasoning bot's constants, tuned on simulated games.

After changing one, rerun `python -m tests.benchmarks.bots`.
"""

# What is assumed of a stranger. Each habit has odds of 1 on "hardly ever".
PADS_SOME = 0.227
PADS_MUCH = 0.266
WILD_SOME = 0.0783
WILD_MUCH = 0.0356
BOLD_SOME = 0.466
BOLD_MUCH = 0.133
PADS_AGAIN = 0.159  # chance of each further false card
HOLDS_BACK = 0.0151  # chance of playing only some of the true cards
KEEPS_SOME = 0.032  # odds of still holding the rank after a reveal
SNEAKS = 0.197  # share of plays with a sneaked card
SHEDS_LATE = 10.6  # how much likelier a lie is made of the rank that comes round last
CHOICE = 0.553  # how fast a choice of ranks removes the need to lie
TRUST = -0.472  # added to the log-odds of every lie
PLAYER_DOUBT = 4.75  # evidence needed before a player's record counts
SIGN_DOUBT = 3.25  # the same, for a manner or a tempo

# How others call.
TRUE_CALLS = 0.272  # a stranger is taken to have called this many truths...
TRUE_CHANCES = 9.19  # ...in this many chances
LIE_CHANCES = 4.4  # evidence needed to tell its eye for lies from its plain eagerness
SHARPNESS = 1.08  # until then, how much more often it calls lies
LEAST_SUSPICION = 0.0185
STOOD_LIE = 0.729  # weight of a suspected lie that nobody called
TABLE_ALIKE = 0.382  # how much one player's calling says about the others'
LURE_OF_COUNT = 0.322
LURE_OF_END = 2.14
FEAR_OF_PILE = 0.0721

# The race.
STEEPNESS = 3.01
LAST_TURN = 0.778  # turns that going out still takes once the last turn has come
BIG_PILE = 14.7  # a pile of this size is half as bad as the worst
SETBACK = 0.151  # strength lost for each card picked up

# A plan's dangers. WATCHED grows with the table's calling, KNOWN with what it can prove.
OWN_PLAN = 0.654
FORCED = 0.0203
FORCED_WATCHED = 3.18
FORCED_KNOWN = 1.57
PADDING = 0.0498
PADDING_WATCHED = 2.06
PADDING_KNOWN = 0.441
HASTE = 0.942  # many spare cards and few turns
SPLITTING = 0.0459  # too few spare cards for the forced lies
DRIFT = 0.0117  # each turn that the plan must wait
RECOVERY = 3.25  # the smaller, the more is left of a dangerous plan
SECOND_WAY = 0.395  # worth of another way out

# The same, for an opponent's plan.
THEIR_PLAN = 0.823
THEIR_FORCED = 0.222
THEIR_FORCED_WATCHED = 0.297
THEIR_FORCED_KNOWN = 0.157
THEIR_PADDING = 0.279
THEIR_LEAST_PADDING = 0.148
THEIR_PADDING_WATCHED = 0.354
USUAL_THREAT = 0.0148  # the table that an opponent's hand is measured against
RESPECT = 0.0499  # the strength of an opponent with an even chance there
FOCUS = 1.31  # how much more the leader matters than the rest
RASH = 2.13
CATCHABLE = 1.08

# A hand without a plan, in turns.
LEAST_TURNS = 0.847
PER_RANK = 0.394
PER_CARD = 0.452
PER_NEAR_RANK = 0.517
FADE = 0.698  # how much less near a rank is for each turn of waiting
CLEAN_EXIT = 0.501  # chance that the last play will be true
CLEAN_EXIT_NEAR = 0.22
MISSED_EXIT = 0.487
MISSED_EXIT_PILE = 3.64

# Leanings, in the log of the chance of winning.
HELP = 0.618  # reliance on the seats behind us to call
HELP_WITH_PROOF = 0.452
CALL_COST = 0.0134
CALL_COST_DOUBT = 0.0333
CALL_COST_SEAT = 0.0422
CALL_COST_WATCHED = -0.104
CALL_COST_PADDERS = -0.215
DARING = -0.0186
DARING_SEAT = 0.0131
DARING_WATCHED = -0.0943
PASSING = -0.0117
