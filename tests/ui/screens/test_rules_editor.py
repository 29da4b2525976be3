import pytest

from bsgame.core import PRESETS, Rules
from bsgame.core.rules import RULE_VALUES
from bsgame.model.seating import first_table
from bsgame.model.table import Table
from bsgame.storage.store import Store
from bsgame.text.house_rules import HOUSE_RULES
from bsgame.text.rule_wording import Section
from bsgame.text.rules import explain
from bsgame.ui.screens.setup import rules_editor
from tests.ui.menus import click, pad_press, shown
from tests.ui.rig import layout_faults, open_app


def open_editor(**rules):
    Store().save_last_table(Table(first_table().seats, Rules(**rules)))
    driver = open_app()
    click(driver, "setup", "edit")
    return driver


def rules_of(driver):
    return driver.app.scenes[1].seating.rules


def scroll_to(driver, name):
    controls = driver.app.scene.controls
    controls.focus, controls.seeking = name, True
    driver.app.redraw()
    driver.wait()


def save_as(driver, name):
    driver.click("save")
    driver.wait()
    driver.key("backspace")
    driver.type(name)
    driver.click("done")


def test_every_value_of_every_rule_but_the_cards_can_be_chosen_and_has_its_own_line():
    driver = open_editor()
    for key in sorted(RULE_VALUES.keys() - {"missing", "extra"}):
        driver.click("tab.1" if HOUSE_RULES[key].section is Section.DECK else "tab.0")
        scroll_to(driver, key)
        offered, values = RULE_VALUES[key].on_offer(4, []), set()
        for _ in offered:
            driver.click(key)
            rules = rules_of(driver)
            values.add(getattr(rules, key))
            assert explain(rules, key, first_table().seats) in shown(driver)
            assert layout_faults(driver) == []
        assert values == set(offered)
    assert rules_of(driver) == Rules()


def test_rows_that_do_not_fit_scroll_into_sight_as_the_focus_reaches_them(monkeypatch):
    monkeypatch.setattr(rules_editor, "_ROW", 90)
    driver = open_editor()
    controls = driver.app.scene.controls
    assert not controls.all["play_limit"].visible
    pad_press(driver, "play_limit")
    driver.wait()
    assert controls.all["play_limit"].visible == controls.all["play_limit"].box
    assert rules_of(driver) == Rules(play_limit=500)
    assert layout_faults(driver) == []


def test_unusual_values_survive_other_edits_and_stepping_away_and_back():
    odd = {"aside": 37, "play_limit": 77, "jump_in": 2.5}
    driver = open_editor(**odd)
    click(driver, "sneak.right", "jump_in.right", "jump_in.left")
    scroll_to(driver, "play_limit")
    click(driver, "play_limit.left", "play_limit.right", "tab.1", "aside.left", "aside.right")
    assert rules_of(driver) == Rules(sneak=1, **odd)


def test_cards_and_whole_ranks_are_clicked_out_of_the_deck_and_into_it():
    driver = open_editor()
    click(driver, "tab.1", "rank.9", "card.2C", "card.3C", "card.3C", "mode.1", "card.AS")
    assert rules_of(driver) == Rules(missing="9C 9D 9H 9S 2C", extra="AS")
    assert "48 cards" in driver.texts()
    click(driver, "card.2C", "packs.right")
    assert rules_of(driver) == Rules(packs=2, missing="9C 9D 9H 9S " * 2, extra="AS")
    click(driver, "packs.left", "whole")
    assert rules_of(driver) == Rules()


def test_a_deck_that_would_be_too_big_is_refused_with_the_reason():
    driver = open_editor(packs=3, extra="AS " * 104)
    before = rules_of(driver)
    click(driver, "tab.1", "mode.1", "card.2C")
    assert "The deck would have 261 cards, and the most is 260." in driver.texts()
    driver.click("packs.right")
    assert "312 cards" in shown(driver)
    assert rules_of(driver) == before
    driver.click("packs.left")
    assert "the most is" not in shown(driver)


def test_an_empty_deck_says_why_and_can_still_be_read():
    driver = open_editor(missing=Rules().deck()[4:])
    click(driver, "tab.1", "rank.2")
    assert "There would be 0 cards to deal to 4 players." in driver.texts()
    driver.key("f1")
    assert "52 cards" in shown(driver)


def test_browsing_the_presets_does_not_lose_unsaved_rules():
    driver = open_editor(sneak=2)
    click(driver, "rule_set", "preset.chaos")
    assert rules_of(driver) == PRESETS["chaos"]
    click(driver, "rule_set", "unsaved")
    assert rules_of(driver) == Rules(sneak=2)


@pytest.mark.parametrize("name", ["Gran’s", "../x", "{0}", "李明"])
def test_a_set_is_saved_and_is_replaced_or_deleted_only_after_confirming(name):
    driver = open_editor(sneak=2)
    save_as(driver, name)
    assert Store().rule_sets() == {name: Rules(sneak=2)}
    assert name in driver.texts()
    driver.click("sneak.right")
    for answer, sneak in (("answer.1", 2), ("answer.0", 3)):
        save_as(driver, name.upper())
        driver.click(answer)
        assert Store().rule_sets() == {name: Rules(sneak=sneak)}
    click(driver, "delete", "answer.1")
    assert Store().rule_sets()
    click(driver, "delete", "answer.0")
    assert Store().rule_sets() == {}
    assert rules_of(driver) == Rules(sneak=3)


def test_a_set_equal_to_a_preset_can_still_be_picked_and_deleted():
    Store().save_rule_set("Plain", Rules())
    driver = open_editor()
    click(driver, "rule_set", "saved.Plain", "delete", "answer.0")
    assert Store().rule_sets() == {}


def test_a_set_that_already_has_a_new_presets_name_can_be_picked_and_saved_again():
    Store().save_rule_set("Bluff", Rules(sneak=2))
    driver = open_editor()
    click(driver, "rule_set", "saved.Bluff", "sneak.right", "save")
    driver.type("bluff")
    click(driver, "done", "answer.0")
    assert Store().rule_sets() == {"Bluff": Rules(sneak=3)}
    click(driver, "rule_set", "preset.bluff")
    assert rules_of(driver) == PRESETS["bluff"]


def test_jokers_are_added_and_taken_out_like_cards_and_outlast_other_edits():
    driver = open_editor()
    click(driver, "tab.1", "mode.1", "card.JK", "card.JK", "card.JK", "mode.0", "card.JK")
    assert rules_of(driver) == Rules(jokers=2)
    click(driver, "card.2C", "packs.right")
    assert rules_of(driver) == Rules(jokers=2, packs=2, missing="2C 2C")
    assert "104 cards" in driver.texts()


@pytest.mark.parametrize(("name", "why"), [("", "needs a name"), ("Chaos", "name of a preset")])
def test_a_name_that_will_not_do_is_explained_and_asked_for_again(name, why):
    driver = open_editor(sneak=2)
    save_as(driver, name)
    assert why in shown(driver)
    assert Store().rule_sets() == {}
    driver.type("Ours")
    driver.click("done")
    assert list(Store().rule_sets()) == ["Ours"]
