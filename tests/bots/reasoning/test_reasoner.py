"""Positions in which any sensible player knows what to do."""

from dataclasses import replace
from random import Random

import pytest

from bsgame.bots.roster import make_bot
from bsgame.core import (
    Call,
    Discard,
    Manner,
    Open,
    Pass,
    Play,
    Rank,
    Rules,
    Stand,
    Tempo,
    deal_cards,
)
from bsgame.core.engine import new_game, view
from bsgame.model.level import Level
from tests.games import after, cards, play, position

every_level = pytest.mark.parametrize("level", Level)


def turn(level, state, seat=0):
    return make_bot(level, Random(0)).take_turn(view(state, seat))


def share_calling(name, state, seat):
    return sum(make_bot(name, Random(n)).wants_call(view(state, seat)) for n in range(20)) / 20


@every_level
def test_it_goes_out_when_it_can(level):
    assert turn(level, position("2C 2D 2H", "3C 4C")).cards == cards("2C 2D 2H")


@every_level
@pytest.mark.parametrize("play_until", [0, 2])
def test_a_last_card_is_called(level, play_until):
    start = position("2C", "3C 4C", "5C 6C", "7C", play_until=play_until)
    assert share_calling(f"clover:{level}", after(start, play(0, "2C", "2")), 1) == 1


@every_level
def test_a_claim_that_its_hand_disproves_is_called(level):
    state = after(position("2C 9C 9D", "2D 2H 2S 4C"), play(0, "2C 9C", "2"))
    assert share_calling(f"bruno:{level}", state, 1) == 1


@every_level
def test_it_keeps_the_card_that_it_can_go_out_on(level):
    # With three seats, fives come round next.
    assert turn(level, position("5C 9C", "3C 4C 6C", "7C 8C JC")).cards == cards("9C")


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_one_five_on_a_big_pile_from_a_long_hand_is_rarely_called(level):
    calls = []
    for seed in range(40):
        rules = Rules(starter=0, packs=1)
        state = new_game(rules, deal_cards(rules, 4, 0, Random(seed)))
        for seat, count in enumerate([7, 6, 6, 1]):
            seen = view(state, seat)
            rank = seen.options.ranks[0]
            laid = sorted(seen.hand, key=lambda card: card.rank != rank)[:count]
            state = after(state, *[Play(seat, tuple(laid), rank, count), Stand()][: 1 + (seat < 3)])
        assert (state.shown_pile, state.shown_counts[3], state.phase.rank) == (20, 12, Rank.FIVE)
        looks_true = [seat for seat in range(3) if len(view(state, seat).held(Rank.FIVE)) < 3]
        calls += [make_bot(level, Random(seed)).wants_call(view(state, s)) for s in looks_true]
    assert sum(calls) / len(calls) < 0.1


@every_level
def test_it_passes_rather_than_lie_with_its_last_card(level):
    assert turn(level, position("9C", "3C 4C", "5C 6C", passing="when_void")) == Pass(0)


@every_level
def test_it_discards_on_its_way_out_but_is_never_stranded_by_it(level):
    def holding(hand):
        return turn(level, position(hand, "3C 4C 5C", "6C 7C 8C", discard_fours=True))

    assert holding("2C 9C 9D 9H 9S") == Discard(0, Rank.NINE, cards("9C 9D 9H 9S"))
    assert holding("9C 9D 9H 9S KC").cards == cards("KC")


@every_level
def test_it_jumps_in_only_with_the_rank(level):
    state = after(position("3C 4C", "2C 8C", "9C JC", jump_in=5), Open())
    jumps = [make_bot(level, Random(0)).wants_jump(view(state, seat)) for seat in (1, 2)]
    assert jumps == [True, False]


def test_weaker_levels_forget_where_cards_went():
    state = position("KC KD 9C 9D 9H", "3C 3D 3H 3S 5C", "4C 4D 4H 4S 6C")
    state = after(state, play(0, "KC KD", "2"), Stand(), play(1, "3C", "3"), Stand())
    seen = view(after(state, play(2, "4C", "4"), Stand()), 0)
    recalled = []
    for level in Level:
        memory = make_bot(level, Random(0)).recall(seen)
        recalled.append(memory.knowledge.holding(memory.knowledge.pile).counts[Rank.KING])
    assert recalled == sorted(set(recalled))
    assert recalled[0] < 1.6 < 1.99 < recalled[-1]


def habitual_liar(sign):
    """Seat 0 shows `sign` on every lie, and is always called. Returns its next true claim."""
    rules = Rules(packs=2, aside=20, starter=0, after_call="claimant")
    state = new_game(rules, deal_cards(rules, 3, 0, Random(5)))
    for _ in range(12):
        seen = view(state, 0)
        rank = seen.options.ranks[0]
        lie = rank % 2 or not seen.held(rank)
        laid = [card for card in seen.hand if (card.rank != rank) == bool(lie)][:1]
        claim = Play(0, tuple(laid), rank, 1)
        state = after(state, replace(claim, **sign) if lie else claim, Call(2))
    seen = view(state, 0)
    return state, Play(0, seen.hand[:1], seen.options.ranks[0], 1)


@pytest.mark.parametrize("sign", [{"manner": Manner.HESITANT}, {"tempo": Tempo.SLOW}])
@every_level
def test_all_but_easy_learn_what_manner_and_tempo_mean(level, sign):
    state, claim = habitual_liar(sign)
    plain, signed = (
        make_bot(level, Random(0)).lie_chance(view(after(state, shown), 1))
        for shown in (claim, replace(claim, **sign))
    )
    odds_ratio = signed / (1 - signed) / (plain / (1 - plain))
    if level is not Level.EASY:
        assert odds_ratio > 2
    else:
        assert odds_ratio == 1
