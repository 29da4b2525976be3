"""What holds in every game, under any mix of house rules."""

from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bsgame.core import (
    PRESETS,
    Call,
    Claim,
    Discard,
    IllegalActionError,
    Open,
    Over,
    Pass,
    Play,
    Rank,
    Stand,
    Stop,
    Turn,
    seen_by,
)
from bsgame.core.cards import JOKER, PACK
from bsgame.core.engine import apply, new_game, view
from tests.games import after, random_action, random_game

game = cache(random_game)
every_seed = pytest.mark.parametrize("seed", range(50))


def legal(state, action):
    try:
        apply(state, action)
    except IllegalActionError as error:
        assert str(error)
        return False
    return True


@every_seed
def test_no_card_is_lost_or_doubled(seed):
    rules, _, _, states = game(seed)
    deck = list(rules.deck())
    for state in states:
        assert sorted(sum(state.hands, state.pile + state.aside + state.discarded)) == deck
        live = Counter(card.rank for card in deck) - Counter(c.rank for c in state.discarded)
        assert view(state, None).copies == tuple(live[rank] for rank in Rank)


@every_seed
def test_every_game_ends_within_its_limit_with_sound_places(seed):
    rules, deal, actions, states = game(seed)
    seats, end = len(deal.hands), view(states[-1], None)
    assert sum(isinstance(action, Play) for action in actions) <= rules.play_limit * (seats - 1)
    if end.phase.drawn:
        assert end.plays == rules.play_limit
        assert set(end.places) == {seat for seat in range(seats) if not states[-1].hands[seat]}
    else:
        assert sorted(end.places) == list(range(seats))
        held = [len(states[-1].hands[seat]) for seat in end.places]
        assert held[0] == 0 and held == sorted(held)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_plays_to_an_end(name):
    *_, states = random_game(1, PRESETS[name], 4)
    assert not any(legal(states[-1], action) for action in (Stand(), Open(), Stop(), Pass(0)))


@every_seed
def test_someone_can_always_move_and_only_on_a_live_rank_or_the_rounds(seed):
    for state in game(seed)[3]:
        if isinstance(state.phase, Turn):
            seen = view(state, state.phase.seat)
            assert seen.hand and seen.options.ranks == state.phase.ranks != ()
            if seen.rules.sequence == "same" and seen.pile:
                assert state.phase.ranks == (seen.last_claim.rank,)
            elif any(seen.copies):
                assert all(seen.copies[rank] for rank in state.phase.ranks)


@every_seed
def test_shown_counts_err_only_by_sneaks_and_are_true_after_a_pickup(seed):
    rules, _, actions, states = game(seed)
    for action, state in zip(actions, states[1:], strict=True):
        public, true = view(state, None), tuple(map(len, state.hands))
        if isinstance(action, Call) or not rules.sneak:
            assert (public.counts, public.pile) == (true, len(state.pile))
        assert public.pile <= len(state.pile)
        for shown, held in zip(public.counts, true, strict=True):
            assert shown >= held and (shown == 0) == (held == 0)


def any_action(state, rng):
    seat = rng.randrange(-1, len(state.hands) + 1)
    pool = rng.choice([PACK, *state.hands]) or PACK
    cards, rank = tuple(rng.choices(pool, k=rng.randrange(5))), rng.choice([*Rank, JOKER.rank])
    return rng.choice(
        [
            Play(seat, cards, rng.choice(getattr(state.phase, "ranks", [rank])), rng.randrange(5)),
            Play(seat, cards, rank, len(cards)),
            Discard(seat, rank, rng.choice([None, cards])),
            Call(seat, rng.choice([None, 0, 1])),
            Pass(seat),
            Stand(),
            Open(),
            Stop(),
        ]
    )


@pytest.mark.parametrize("seed", range(15))
def test_any_action_is_carried_out_or_refused_and_the_old_state_is_unchanged(seed):
    rules, _, _, states = game(seed)
    rng, refused = Random(seed), 0
    for state in rng.sample(states, 3):
        before = deepcopy(state)
        for _ in range(80):
            action = any_action(state, rng)
            if legal(state, action):
                new = after(state, action)
                assert sorted(sum(new.hands, new.pile + new.aside + new.discarded)) == [
                    *rules.deck()
                ]
            else:
                refused += 1
        assert state == before
    assert refused > 100


@every_seed
def test_options_agree_with_refusals(seed):
    states = game(seed)[3]
    for state in Random(seed).choices(states, k=6):
        for seat, hand in enumerate(state.hands):
            seen = view(state, seat)
            options = seen.options
            assert options.can_call == legal(state, Call(seat))
            assert options.can_pass == legal(state, Pass(seat))
            for rank in Rank:
                assert (rank in options.ranks) == legal(state, Play(seat, hand[:1], rank, 1))
                four = Discard(seat, rank, seen.held(rank)[:4])
                assert (rank in options.discards) == legal(state, four)
            for size in range(1, min(len(hand), 5) + 1) if options.ranks else ():
                sneaking = Play(seat, hand[:size], options.ranks[0], 1)
                assert (size - 1 <= options.sneak) == legal(state, sneaking)


@every_seed
def test_a_replay_reaches_the_same_state_and_a_history_is_the_events_seen(seed):
    rules, deal, actions, states = game(seed)
    state, happened = new_game(rules, deal), []
    for action in actions:
        state, events = apply(state, action)
        happened += events
    assert state == states[-1]
    for seat in (None, 0, len(deal.hands) - 1):
        opening = view(states[0], seat).history
        assert list(view(state, seat).history) == [*opening, *seen_by(happened, seat)]


@pytest.mark.parametrize("seed", range(10))
def test_trying_another_move_from_an_old_state_disturbs_neither_line(seed):
    rules, deal, actions, states = random_game(seed)
    middle = len(actions) // 2
    other = random_action(states[middle], Random(seed))
    branch = after(states[middle], other)
    assert branch == after(new_game(rules, deal), *actions[:middle], other)
    assert states[-1] == after(new_game(rules, deal), *actions)


def test_the_random_games_reach_every_kind_of_move_and_ending():
    games = [game(seed) for seed in range(50)]
    kinds = {type(action) for _, _, actions, _ in games for action in actions}
    assert kinds == {Play, Call, Stand, Pass, Discard, Open}
    assert {states[-1].phase for *_, states in games} == {Over(True), Over(False)}
    steps = [step for *_, states in games for step in pairwise(states)]
    assert any(
        isinstance(new.phase, Claim) and new.phase.seat != old.phase.seat for old, new in steps
    )
    assert any(len(new.aside) > len(old.aside) for old, new in steps)
    assert any(new.places and isinstance(new.phase, Turn) for _, new in steps)
