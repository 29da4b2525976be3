"""Whether the coach is honest: how often the claims that it rates at each chance are lies.

python -m tests.benchmarks.coach [--games 600] [--seed 1]

The coach watches from a seat that a medium bot plays. Tables have three to six seats, under the
classic rules or, one game in three, any preset. Each opponent is a character at any level or, one
time in three, a baseline. It exits 1 if a figure misses its target.
"""

import argparse
import sys
from collections import defaultdict
from random import Random
from statistics import mean

from bsgame.bots.baselines import BASELINES
from bsgame.bots.roster import make_bot
from bsgame.core import PRESETS, Call, Claim, Over, Stand, deal_cards
from bsgame.core.engine import new_game, view
from bsgame.core.events import is_lie
from bsgame.core.turns import callers
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level
from bsgame.review.coach import Coach
from tests.games import after

TARGETS, TOLERANCE = (20, 50, 80), 10
# A stalled game would otherwise outweigh several that ended.
MOST_PLAYS = 150


def opponent(rng):
    if rng.random() < 1 / 3:
        return rng.choice(list(BASELINES))
    return f"{rng.choice(CHARACTER_IDS)}:{rng.choice(list(Level))}"


def rated_claims(rng):
    """(the coach's chance, whether it was a lie) for each claim of one game."""
    rules = PRESETS[rng.choice(list(PRESETS)) if rng.random() < 1 / 3 else "classic"]
    names = ["medium", *(opponent(rng) for _ in range(rng.randint(2, 5)))]
    bots = [make_bot(name, Random(rng.random())) for name in names]
    seats, coach = len(names), Coach()
    state = new_game(rules, deal_cards(rules, seats, rng.randrange(seats), rng))
    while not isinstance(phase := state.phase, Over) and state.plays <= MOST_PLAYS:
        if not isinstance(phase, Claim):
            state = after(state, bots[phase.seat].take_turn(view(state, phase.seat)))
            continue
        if view(state, 0).options.can_call:
            lie = is_lie(state.top_play, phase.rank, phase.count)
            yield coach.advise(view(state, 0)).lie_chance, lie
        others = callers(rules, state.seats_in, phase.seat)
        caller = next((seat for seat in others if bots[seat].wants_call(view(state, seat))), None)
        state = after(state, Stand() if caller is None else Call(caller))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, bands = Random(arguments.seed), defaultdict(list)
    for _ in range(arguments.games):
        for chance, lie in rated_claims(rng):
            bands[10 * round(10 * chance)].append(lie)
    print("Rated (within 5)  Claims   Lies")
    for band, lies in sorted(bands.items()):
        print(f"{band:15}% {len(lies):7,} {mean(lies):6.1%}")
    missed = [t for t in TARGETS if not bands[t] or abs(100 * mean(bands[t]) - t) > TOLERANCE]
    print(f"Off by more than {TOLERANCE} points at {missed}" if missed else "On target")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
