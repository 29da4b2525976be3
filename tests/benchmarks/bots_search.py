"""The search for the trick that does best against masters."""

import json
from collections import Counter
from dataclasses import asdict
from random import Random

from bsgame.core import PRESETS
from tests.benchmarks.bots_games import wins_of
from tests.benchmarks.bots_tricks import KNOWN, Trick, any_trick

_ENTRANTS = 24
# Each heat: the games that every trick still in plays, on the same deals, and how many go through.
_HEATS = ((12, 8), (24, 3), (72, 1))


def best_trick(preset, seats, scaled, found=None):
    """Knock out the known tricks and some drawn at random. `found` is a file of earlier results."""
    table = f"{preset} {seats}"
    earlier = json.loads(found.read_text()) if found and found.exists() else {}
    if table in earlier:
        return Trick(**earlier[table])
    rules, rng = PRESETS[preset], Random(f"tricks {table}")
    drawn = (any_trick(rng) for _ in range(10 * _ENTRANTS))
    tricks = [*dict.fromkeys(trick.under(rules) for trick in (*KNOWN, *drawn))][:_ENTRANTS]
    won = Counter()
    for heat, (games, through) in enumerate(_HEATS):
        for trick in tricks:
            bots = [trick, *["master"] * (seats - 1)]
            won[trick] += wins_of(bots, rules, f"search {heat}", scaled(games))
        tricks = sorted(tricks, key=lambda trick: -won[trick])[:through]
    if found:
        found.write_text(json.dumps({**earlier, table: asdict(tricks[0])}, indent=1))
    return tricks[0]
