from dataclasses import fields, replace

import pytest

from bsgame.core import PRESETS, Rules
from bsgame.core.rules import MAX_SEATS, RULE_VALUES
from bsgame.language import speaking
from bsgame.model.seating import first_table
from bsgame.model.settings import Shout
from bsgame.text.house_rules import HOUSE_RULES
from bsgame.text.rules import PRESET_BLURBS, PRESET_GROUPS, explain, how_to_play, rules_name
from tests.screens.preferences import EVERY_HOUSE_RULE
from tests.text.pseudo import Pseudo, untranslated

PLAYERS = first_table().seats


def values_of(key):
    unusual = Rules(missing="2C") if key == "missing" else EVERY_HOUSE_RULE
    return RULE_VALUES[key].on_offer(MAX_SEATS, [getattr(Rules(), key), getattr(unusual, key)])


def house_lines(rules):
    sections = how_to_play(rules, Shout.BS, PLAYERS)
    return [line.text for lines in sections.values() for line in lines if line.house]


def test_every_rule_is_described_and_nothing_else_is():
    assert set(HOUSE_RULES) == set(RULE_VALUES) == {field.name for field in fields(Rules)}


@pytest.mark.parametrize("key", RULE_VALUES)
def test_every_value_is_legal_and_has_a_label_and_a_sentence_of_its_own(key):
    values = values_of(key)
    each = [replace(Rules(), **{key: value}) for value in values]
    assert [getattr(rules, key) for rules in each] == values
    with speaking(Pseudo()):
        labels = {HOUSE_RULES[key].label(value, Rules()) for value in values}
        sentences = {explain(rules, key, PLAYERS) for rules in each}
        page = [line for rules in each for line in house_lines(rules)]
    assert len(labels) == len(sentences) == len(values) > 1
    names = [player.name for player in PLAYERS]
    assert untranslated(" ".join([*labels, *sentences, *page]), names) == []


@pytest.mark.parametrize("key", RULE_VALUES)
def test_the_rules_page_marks_exactly_the_rule_that_differs(key):
    for rules in {replace(Rules(), **{key: value}) for value in values_of(key)} - {Rules()}:
        [line] = house_lines(rules)
        assert line.startswith(explain(rules, key, PLAYERS))


def test_the_rules_page_names_cards_and_players_as_people_do():
    assert house_lines(Rules(missing="9C 9D 9H 9S 2C", extra="AS AS", starter=2)) == [
        "Taken out of the deck: the two of clubs and the nines. "
        "A rank with no cards left is skipped.",
        "Added to the deck: the ace of spades (×2).",
        "Seat 3 (Sly) starts.",
    ]


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (Rules(), "any number of cards", "at a time"),
        (Rules(max_cards=1), "only one card at a time", "three sevens"),
        (Rules(max_cards=2), "at most two cards", "three sevens"),
        (Rules(max_cards=3), "“three sevens”", "any number"),
        (Rules(callers="next"), "Only the next player may call", "Anyone else"),
        (Rules(sequence="same", missing="2C", discard_fours=True), "cannot be called", "skipped"),
        (Rules(passing="always"), "the next player must play", "swept"),
        (Rules(passing="always", sequence="same"), "the pile is swept", "must play"),
        (Rules(passing="when_void", sequence="same"), "Unless you lead", "must play"),
        (Rules(passing="when_void", jokers=1), "whoever holds one may not pass", "swept"),
        (Rules(jokers=1), "with no true card, you have to lie", "none of the rank"),
    ],
)
def test_no_sentence_of_the_rules_page_contradicts_another_rule(rules, said, unsaid):
    sections = how_to_play(rules, Shout.BS).values()
    page = " ".join(line.text for lines in sections for line in lines)
    assert said in page and unsaid not in page


def test_every_preset_has_a_blurb_and_a_name_of_its_own():
    assert set(PRESET_BLURBS) == set(PRESETS)
    assert sorted(sum(PRESET_GROUPS.values(), ())) == sorted(PRESETS)
    names = {rules_name(rules, Shout.BS) for rules in (*PRESETS.values(), EVERY_HOUSE_RULE)}
    assert len(names) == len(PRESETS) + 1
