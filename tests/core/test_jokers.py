"""The joker: its rulings, and how it looks to code that knows of none."""

import pickle
from copy import deepcopy

import pytest

from bsgame.core import Call, Card, Discard, Pass, Play, Rank, Rules, RulesError, Suit
from bsgame.core.cards import JOKER, PACK
from bsgame.core.engine import apply, view
from tests.core.table import due, refusal, stands
from tests.games import after, cards, play, position

NINES = "9C 9D 9H 9S"


def test_jokers_are_added_to_the_deck_and_to_no_rank():
    assert Rules(packs=2, jokers=3).deck() == (JOKER,) * 3 + Rules(packs=2).deck()
    assert view(position("JK JK", "2C", jokers=2), 0).copies == (4,) * 13
    with pytest.raises(RulesError, match=r"joker \(JK\) is dealt 1 time, but the deck has none"):
        position("JK", "2C")


@pytest.mark.parametrize(
    ("laid", "count", "lie"),
    [
        ("JK", 1, False),
        ("JK JK", 2, False),
        ("2C JK", 2, False),
        ("5C JK", 2, True),
        ("2C JK", 1, True),
    ],
)
def test_a_joker_is_true_for_any_claim_unless_it_is_sneaked(laid, count, lie):
    state = after(position("JK JK 2C 5C", "3D", jokers=2, sneak=1), play(0, laid, "2", count))
    assert apply(state, Call(1))[1][0].lie is lie


def test_it_cannot_be_claimed():
    state = position("JK 2C", "3D", jokers=1, first_rank="any")
    assert view(state, 0).options.ranks == tuple(Rank)
    assert refusal(state, Play(0, (JOKER,), JOKER.rank, 1)).startswith("the claim must be")


@pytest.mark.parametrize(
    "discard",
    [
        Discard(0, Rank.NINE, cards("9C 9D 9H JK")),
        Discard(0, Rank.ACE, cards("JK JK JK JK")),
        Discard(0, JOKER.rank),
    ],
)
def test_it_is_no_part_of_a_four(discard):
    state = position("JK JK JK JK 9C 9D 9H", "3D", jokers=4, discard_fours=True)
    assert view(state, 0).options.discards == ()
    assert refusal(state, discard) == "jokers cannot be discarded"


def test_its_holder_is_not_void():
    state = position("JK 5C", "3D", jokers=1, passing="when_void")
    assert refusal(state, Pass(0)) == "a player who holds a joker cannot pass"


@pytest.mark.parametrize(
    ("sequence", "following"),
    [("up", "3"), ("down", "A"), ("same_up_or_down", "2 3 A"), ("same", "2")],
)
def test_once_every_rank_is_discarded_none_is_skipped(sequence, following):
    others = [card for card in PACK if card.rank is not Rank.NINE]
    rules = {"jokers": 3, "missing": others, "discard_fours": True, "sequence": sequence}
    state = position(f"{NINES} JK JK", "JK", **rules)
    assert due(state) == (0, "9")
    state = after(state, Discard(0, Rank.NINE))
    assert due(state) == (0, "2")
    assert due(stands(state, 0, "JK", "2")) == (1, following)


@pytest.mark.parametrize(("hand", "most"), [("2D 2H 2S", 3), ("JK 2D 2H 2S", 2), ("JK JK 3D", 4)])
def test_a_claim_is_not_disproved_while_unseen_jokers_could_make_it_true(hand, most):
    for count in range(1, 6):
        claim = play(0, " ".join(["5C", "6C", "7C", "8C", "9C"][:count]), "2")
        seen = view(after(position("5C 6C 7C 8C 9C", hand, jokers=2), claim), 1)
        assert (seen.most_true(Rank.TWO), seen.disproves(seen.phase)) == (most, count > most)


def test_held_leaves_jokers_out_and_true_cards_puts_them_last():
    seen = view(position("JK 2C AS", "3D", jokers=1), 0)
    assert (seen.held(Rank.TWO), seen.true_cards(Rank.TWO)) == (cards("2C"), cards("2C JK"))
    assert seen.true_cards(Rank.KING) == (JOKER,)


def test_it_is_read_and_written_as_jk():
    assert {Card.parse(typed) for typed in ("JK", " jk ", "Joker")} == {JOKER}
    assert (str(JOKER), repr(JOKER), JOKER.rank.symbol) == ("JK", "JK", "JK")
    assert [card for card in (*PACK, JOKER) if card.is_joker] == [JOKER]


def test_code_that_knows_of_no_jokers_survives_one():
    rank, suit = JOKER
    assert len(Rank) == 13 and rank not in list(Rank) and suit not in list(Suit)
    assert sorted([*PACK, JOKER]) == [JOKER, *PACK]
    assert ([0] * 13)[rank] == ([0] * 4)[suit] == 0
    assert (rank - Rank.TWO) % 13 in range(13) and rank.name == suit.name == "JOKER"
    assert pickle.loads(pickle.dumps(JOKER)).rank is deepcopy(JOKER).rank is rank
