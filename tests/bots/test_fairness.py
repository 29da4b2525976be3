"""What a bot does follows from its seat's view and its seed, under any rules."""

from random import Random

import pytest

from bsgame.bots.baselines import BASELINES
from bsgame.bots.roster import make_bot
from bsgame.bots.seat import SeatedBot
from bsgame.core import Over
from bsgame.core.engine import view
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.level import Level
from tests.bots.tables import bot_game
from tests.games import random_game
from tests.twins import states_of, twin


def answers(bot, seen):
    """All that the bot would do now. Seating it checks that each answer is legal."""
    seated = SeatedBot("bot", bot)
    turn = seated.take_turn(seen) if seen.options.ranks else None
    return turn, seated.wants_call(seen), seated.wants_jump(seen)


@pytest.mark.parametrize("level", Level)
def test_reshuffling_what_the_seat_cannot_know_changes_no_decision(level):
    reshuffled = 0
    for seed in range(12):
        rules, deal, actions, states = random_game(f"{level} {seed}", seats=3 + seed % 3)
        start = actions[: 6 + 3 * seed]
        twins = states_of(rules, *twin(rules, deal, start, 0, Random(seed)))
        one, other = (make_bot(CHARACTER_IDS[seed % 9], Random(seed), level) for _ in range(2))
        for state, twin_state in zip(states, twins, strict=False):
            assert answers(one, view(state, 0)) == answers(other, view(twin_state, 0))
            reshuffled += state.hands != twin_state.hands
    assert reshuffled > 150


@pytest.mark.parametrize("level", Level)
def test_a_bot_made_in_mid_game_answers_like_one_that_was_there(level):
    for seed in range(4):
        *_, states = random_game(f"resumed {level} {seed}")
        veteran = make_bot("sly", Random(1), level)
        for number, state in enumerate(states[:80]):
            seen = view(state, 1)
            expected = answers(veteran, seen)
            if number % 7 == 0:
                newcomer = make_bot("sly", Random(1), level)
                assert answers(newcomer, seen) == expected
                if seen.options.can_call:
                    assert newcomer.mind.lie_chance(seen) == veteran.mind.lie_chance(seen)


@pytest.mark.parametrize("seed", range(25))
def test_every_bot_plays_whole_games_legally_under_random_rules(seed):
    rng = Random(seed)
    names = [*BASELINES, *Level, rng.choice(CHARACTER_IDS)]
    *_, states = bot_game(seed, rng.sample(names, rng.randint(2, 10)))
    assert isinstance(states[-1].phase, Over)
