"""Whole games among bots, for tests to look into."""

from random import Random

from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import next_action
from bsgame.core import Over, deal_cards
from bsgame.core.engine import new_game
from tests.games import after, random_rules


def bot_game(seed, names, rules=None, **options):
    """(rules, deal, actions, states), under random rules unless told."""
    rng = Random(seed)
    rules = rules or random_rules(rng, len(names), play_limit=30)
    deal = deal_cards(rules, len(names), 0, rng)
    bots = [
        SeatedBot(name, make_bot(name, Random(seat), **options)) for seat, name in enumerate(names)
    ]
    actions, states = [], [new_game(rules, deal)]
    while not isinstance(states[-1].phase, Over):
        actions.append(next_action(states[-1], bots, rng))
        states.append(after(states[-1], actions[-1]))
    return rules, deal, actions, states
