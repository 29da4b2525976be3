"""House rules as values, the deal, and who starts."""

from collections import Counter
from random import Random

import pytest

from bsgame.core import PRESETS, Card, InputError, Rank, Rules, RulesError, deal_cards
from bsgame.core.cards import PACK
from bsgame.core.engine import new_game
from bsgame.core.rules import default_rules
from tests.core.table import all_of
from tests.games import cards, deal_of, random_rules

CLASSIC = {
    "packs": 1,
    "missing": [],
    "extra": [],
    "aside": 0,
    "starter": "any_two",
    "first_rank": "2",
    "sequence": "up",
    "passing": "never",
    "after_call": "next",
    "sneak": 0,
    "jump_in": 0,
    "discard_fours": False,
    "play_until": 0,
    "play_limit": 300,
    "max_cards": 0,
    "callers": "anyone",
    "jokers": 0,
}
ROUNDS = {"sequence": "same", "first_rank": "any", "starter": "dealers_left"}
MENTIROSO = ROUNDS | {
    "missing": all_of("8", "9", "10"),
    "max_cards": 3,
    "callers": "next",
    "after_call": "after_loser",
    "discard_fours": True,
}


def test_the_presets():
    assert Rules().to_mapping() == CLASSIC
    differences = {
        name: {key: value for key, value in rules.to_mapping().items() if value != CLASSIC[key]}
        for name, rules in PRESETS.items()
    }
    assert differences == {
        "classic": {},
        "bullshit": {
            "starter": "ace_of_spades",
            "first_rank": "A",
            "passing": "when_void",
            "after_call": "claimant",
        },
        "cheat": {"sequence": "same_up_or_down", "starter": "dealer", "first_rank": "either"},
        "quick": {"discard_fours": True, "sequence": "up_or_down"},
        "duel": {"aside": 12},
        "party": {"packs": 2},
        "chaos": {"sneak": 1, "jump_in": 10, "discard_fours": True, "sequence": "same_up_or_down"},
        "aces": {"first_rank": "A", "starter": "dealers_left"},
        "bluff": ROUNDS | {"passing": "always", "after_call": "winner", "jokers": 2},
        "mentiroso": MENTIROSO,
        "verish": MENTIROSO | {"missing": all_of("2", "3", "4", "5"), "aside": 1, "play_until": 1},
    }
    assert [default_rules(seats) for seats in (2, 3)] == [PRESETS["duel"], PRESETS["classic"]]


@pytest.mark.parametrize("seed", range(20))
def test_rules_survive_being_written_as_plain_values(seed):
    rules = random_rules(Random(seed), 4)
    assert Rules.from_mapping(rules.to_mapping()) == rules


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ({"sequence": "UP or Down "}, "sequence", "up_or_down"),
        ({"First-Rank": 2}, "first_rank", "2"),
        ({"first_rank": "ace"}, "first_rank", "A"),
        ({"first_rank": "a"}, "first_rank", "A"),
        ({"packs": "2"}, "packs", 2),
        ({"packs": 2.0}, "packs", 2),
        ({"starter": "3"}, "starter", 3),
        ({"discard_fours": "Yes"}, "discard_fours", True),
        ({"jump_in": 2.5}, "jump_in", 2.5),
        ({"jump_in": "2.5"}, "jump_in", 2.5),
        ({"jump_in": "off"}, "jump_in", 0),
        ({"missing": "qs, 10h"}, "missing", ["10H", "QS"]),
    ],
)
def test_rules_are_read_as_people_type_them(typed, key, value):
    assert Rules.from_mapping(typed).to_mapping() == {**CLASSIC, key: value}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"pasing": "always"}, "unknown rule 'pasing'; the nearest known one is passing"),
        ({"passing": "often"}, "passing cannot be 'often': use never, when_void or always"),
        ({"packs": 5}, "packs cannot be 5: use 1 to 4"),
        ({"packs": True}, "packs cannot be true"),
        ({"packs": 1, "Packs": 2}, "packs is given twice"),
        ({"sneak": 4}, "use 0 to 3"),
        ({"aside": -1}, "aside cannot be -1"),
        ({"play_until": 4}, "use 0 to 3"),
        ({"max_cards": 9}, "max_cards cannot be 9: use 0 to 8"),
        ({"jokers": 9}, "jokers cannot be 9: use 0 to 8"),
        ({"callers": "left"}, "use anyone or next"),
        ({"extra": ["JK"]}, "extra cannot list a joker: give their number as jokers"),
        ({"jokers": 2, "missing": "joker"}, "missing cannot list a joker"),
        ({"packs": 4, "extra": ["2C"] * 52, "jokers": 1}, "261 cards, and the most is 260"),
        ({"play_limit": 1.5}, "play_limit cannot be 1.5"),
        ({"jump_in": float("nan")}, "jump_in cannot be nan"),
        ({"starter": 10}, "a seat number from 0 to 9"),
        ({"first_rank": "7"}, "use 2, A, either or any"),
        ({"extra": ["1X"]}, "in extra, '1X' is not a card"),
        ({"missing": ["2C", "2C"]}, "two of clubs more often than the deck has it"),
        ({"packs": 4, "extra": ["2C"] * 53}, "261 cards, and the most is 260"),
    ],
)
def test_a_wrong_rule_names_the_key_and_what_is_allowed(typed, message):
    with pytest.raises(RulesError) as refused:
        Rules.from_mapping(typed)
    assert message in str(refused.value)


@pytest.mark.parametrize("key", CLASSIC)
@pytest.mark.parametrize("value", [None, {}, [[]], "?", -1, 10**5000, float("inf")], ids=type)
def test_no_value_of_any_type_gets_past_a_rule(key, value):
    with pytest.raises(RulesError, match=key):
        Rules.from_mapping({key: value})


@pytest.mark.parametrize(
    ("rules", "seats", "message"),
    [
        (Rules(), 1, "2 to 10 seats, not 1"),
        (Rules(), 11, "2 to 10 seats, not 11"),
        (Rules(aside=49), 4, "3 cards to deal to 4 players"),
        (Rules(aside=99), 2, "0 cards to deal"),
        (Rules(missing=PACK[1:]), 2, "1 card to deal"),
        (Rules(starter=3), 3, "only seats 0 to 2"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(rules, seats, message):
    with pytest.raises(RulesError, match=message):
        deal_cards(rules, seats, 0, Random(0))


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        (deal_of("2C", "2C"), r"two of clubs \(2C\) is dealt 2 times, but the deck has 1"),
        (deal_of("2C", ""), "seat 1 is dealt no cards"),
        (deal_of("2C", "3C", first=2), "first seat must be one of 0 to 1"),
    ],
)
def test_a_deal_must_come_from_the_deck(deal, message):
    with pytest.raises(RulesError, match=message):
        new_game(Rules(), deal)


def test_the_deck_is_the_packs_less_missing_plus_extra():
    deck = Counter(Rules(packs=2, missing=["2C", "3C", "3C"], extra=["AS"]).deck())
    assert [deck[card] for card in cards("2C 3C 4C AS")] == [1, 0, 2, 3]
    assert len(Rules(packs=4, extra=PACK).deck()) == 260


@pytest.mark.parametrize("seats", range(2, 11))
def test_the_whole_pack_is_dealt_from_the_dealers_left(seats):
    for dealer in range(seats):
        hands = deal_cards(Rules(), seats, dealer, Random(dealer)).hands
        assert sorted(sum(hands, ())) == list(PACK)
        sizes = [len(hands[(dealer + step) % seats]) for step in range(1, seats + 1)]
        assert sizes == sorted(sizes, reverse=True) and sizes[0] - sizes[-1] <= 1


def test_cards_set_aside_are_random_and_in_no_hand():
    deals = [deal_cards(PRESETS["duel"], 2, 0, Random(seed)).hands for seed in range(20)]
    assert {tuple(map(len, hands)) for hands in deals} == {(20, 20)}
    assert {card for hands in deals for hand in hands for card in hand} == set(PACK)


@pytest.mark.parametrize(
    ("starter", "wanted"),
    [("any_two", "2C 2D 2H 2S"), ("two_of_clubs", "2C"), ("ace_of_spades", "AS")],
)
def test_the_holder_nearest_the_dealers_left_starts(starter, wanted):
    for seed in range(30):
        deal = deal_cards(Rules(starter=starter, packs=2), 7, dealer := seed % 7, Random(seed))
        from_left = [(dealer + step) % 7 for step in range(1, 8)]
        holders = [seat for seat in from_left if set(cards(wanted)) & set(deal.hands[seat])]
        assert deal.first == holders[0]


@pytest.mark.parametrize(
    ("rules", "first"),
    [
        (Rules(starter="dealer"), 2),
        (Rules(starter="most_cards"), 3),
        (Rules(starter="dealers_left"), 3),
        (Rules(missing=all_of("2"), jokers=2), 3),
        (Rules(starter=0), 0),
        (Rules(missing=all_of("2")), 3),
        (Rules(starter="ace_of_spades", missing=["AS"]), 3),
    ],
)
def test_other_starters_and_a_card_that_nobody_holds(rules, first):
    assert {deal_cards(rules, 5, 2, Random(seed)).first for seed in range(10)} == {first}


def test_cards_and_ranks_are_read_as_written():
    assert [Card.parse(str(card)) for card in PACK] == list(PACK)
    assert str(Card.parse(" q♠ ")) == "QS"
    assert {Rank.parse(typed) for typed in (10, "10", "ten")} == {Rank.TEN}
    for wrong in ("", "1C", "10", "2X", None, 2, ["2C"]):
        with pytest.raises(InputError, match="is not a card"):
            Card.parse(wrong)
