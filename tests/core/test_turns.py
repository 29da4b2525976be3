"""What the core says of who may act, and of what is to come, is what then happens."""

from itertools import pairwise
from random import Random

import pytest

from bsgame.core import Call, Claim, Discard, Open, Pass, Play, Turn
from bsgame.core.cards import RANKS
from bsgame.core.course import keeps_course, turns_ahead
from bsgame.core.engine import view
from bsgame.core.events import is_lie
from bsgame.core.turns import callers, jumpers
from tests.games import random_game, random_rules

GAMES = range(25)


@pytest.mark.parametrize("seed", GAMES)
def test_callers_and_jumpers_are_those_whom_the_rules_let(seed):
    rules, _, _, states = random_game(seed)
    for state in states[:-1]:
        views, phase = [view(state, seat) for seat in range(len(state.hands))], state.phase
        if isinstance(phase, Claim):
            allowed = {seen.seat for seen in views if seen.refusal(Call(seen.seat)) is None}
            assert set(callers(rules, state.seats_in, phase.seat)) == allowed
        elif phase.open:
            allowed = {seen.seat for seen in views if seen.options.ranks} - {phase.seat}
            assert set(jumpers(rules, state.seats_in, phase.seat, state.last_claim)) == allowed


@pytest.mark.parametrize("seed", range(10))
def test_a_seats_options_are_all_that_it_may_do_and_no_more(seed):
    rng = Random(seed)
    for state in random_game(seed)[3][::3]:
        for seat in state.seats_in:
            seen = view(state, seat)
            options = seen.options
            assert options.can_call == (seen.refusal(Call(seat)) is None)
            assert options.can_pass == (seen.refusal(Pass(seat)) is None)
            laid = seen.hand[: rng.randint(1, 10)]
            for rank in (*options.ranks, rng.choice(RANKS)):
                four = Discard(seat, rank, seen.held(rank)[:4])
                assert (rank in options.discards) == (seen.refusal(four) is None)
                counts = range(len(laid) + 2)
                legal = [n for n in counts if seen.refusal(Play(seat, laid, rank, n)) is None]
                offered = options.counts(len(laid)) if rank in options.ranks and laid else []
                assert legal == list(offered)


@pytest.mark.parametrize("seed", GAMES)
def test_a_claim_that_a_hand_disproves_is_a_lie(seed):
    for state in random_game(seed)[3]:
        if isinstance(claim := state.phase, Claim):
            others = set(state.seats_in) - {claim.seat}
            if any(view(state, seat).disproves(claim) for seat in others):
                assert is_lie(state.top_play, claim.rank, claim.count)


def test_where_the_rules_keep_the_course_every_turn_is_the_one_foreseen():
    rng, checked = Random(0), 0
    while checked < 300:
        if not keeps_course(rules := random_rules(rng, 4)):
            continue
        _, _, actions, states = random_game(rng.random(), rules, 4)
        assert not any(isinstance(action, Open | Pass) for action in actions)
        for before, after in pairwise(states):
            same = (before.places, before.copies) == (after.places, after.copies)
            if isinstance(before.phase, Claim) and isinstance(after.phase, Turn) and same:
                assert next(turns_ahead(view(before, None))) == (
                    after.phase.seat,
                    *after.phase.ranks,
                )
                checked += 1
