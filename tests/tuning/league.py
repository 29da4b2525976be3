"""The games that the weights are tuned on, and what one of them teaches."""

from dataclasses import replace
from random import Random

from bsgame.bots.baselines import BASELINES
from bsgame.bots.reasoning.limits import LIMITS
from bsgame.bots.reasoning.reasoner import Reasoner
from bsgame.bots.reasoning.weights import QUIET_STEPS, Game, Table
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.bots.simulation.arena import next_action
from bsgame.bots.simulation.batches import set_table
from bsgame.core import PRESETS, Over
from bsgame.core.engine import apply, new_game
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level
from tests.benchmarks import bots_released
from tests.benchmarks.bots_tricks import KNOWN, any_trick
from tests.tuning.pupil import Model, Pupil

SEATS = (2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 5, 6, 6, 6)
# A stalled game would otherwise take the time of several that end.
_MOST_PLAYS = 90


def play_batch(weights, past, presets, seed, games):
    """The lessons of `games`, as (table, lessons). `weights` and `past` are by `Table`."""
    models = {}
    for number in games:
        rng = Random(f"league {seed} {number}")
        preset, seats = rng.choice(presets), rng.choice(SEATS)
        if preset == "classic" and rng.random() < 0.5:
            seats = 4
        rules = replace(PRESETS[preset], play_limit=_MOST_PLAYS)
        tables = [Table(Game.of(rules), seats, quiet) for quiet in range(QUIET_STEPS)]
        for table in tables:
            if table not in models:
                models[table] = Model(weights[table])
        deal, generators, chance = set_table(rules, seats, f"tuning {seed}", number)
        rivals = _rivals(rng, preset, seats, [past[table] for table in tables])
        bots = [
            rival(dice) if rival else Pupil(dice, [models[table] for table in tables])
            for rival, dice in zip(rivals, generators, strict=True)
        ]
        _play(bots, rules, deal, chance)
    return [(table, model.lessons) for table, model in models.items() if model.lessons.totals]


def _rivals(rng, preset, seats, past):
    """A factory for each seat, or None where a pupil sits."""

    def past_self(dice):
        if preset in bots_released.ITS_PRESETS:
            return bots_released.master(dice)
        return Reasoner(dice, LIMITS[Level.MASTER], weights=past)

    def character(dice):
        return make_bot(dice.choice(CHARACTER_IDS), dice, dice.choice(list(Level)[:-1]))

    def baseline():
        return BASELINES[rng.choice([*BASELINES, *["planner"] * 4, "honest", "caller", "padder"])]

    others = seats - 1
    tables = [
        [],
        [rng.choice(KNOWN)],
        [rng.choice(KNOWN)],
        [any_trick(rng)],
        [past_self] * others,
        [baseline()] * others,
        [rng.choice([baseline(), any_trick(rng), character, character]) for _ in range(others)],
    ]
    if preset == "classic":
        # The yardsticks are all measured here.
        tables += [[past_self] * others, [past_self] * (seats // 2), [past_self] * (seats // 2)]
        tables += [[baseline()] * others for _ in range(7)]
        tables += [[baseline() for _ in range(others)] for _ in range(3)]
    rivals = [*rng.choice(tables), *[None] * seats][:seats]
    rng.shuffle(rivals)
    return rivals


def _play(bots, rules, deal, chance):
    seated = [SeatedBot("league", bot) for bot in bots]
    pupils = {seat: bot for seat, bot in enumerate(bots) if isinstance(bot, Pupil)}
    state = new_game(rules, deal)
    while not (state.places or isinstance(state.phase, Over)):
        action = next_action(state, seated, chance)
        for seat, pupil in pupils.items():
            pupil.watch(state, seat, action)
        state, _ = apply(state, action)
    for seat, pupil in pupils.items():
        pupil.finish(seat, state.places[0] if state.places else None)
