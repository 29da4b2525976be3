"""Rounds, caps and jokers, at the table."""

from random import Random

import pytest

from bsgame.core import PRESETS, Pass, Rank, Rules, Stand
from bsgame.model.settings import HandOrder
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Stamping
from bsgame.ui.screens.table.start import start_table
from tests.games import cards, deal_of, play
from tests.ui.people import KeyboardPlayer, MousePlayer, play_to_the_end
from tests.ui.rig import open_app
from tests.ui.screens.test_moments import painted_by
from tests.ui.tables import Puppet, pick, sit, table_for, until, until_motion
from tests.ui.watcher import Watcher

BLUFF = PRESETS["bluff"]
DEAL = deal_of("JK 2C 7C 7D 7H 7S KH", "3C 3S 8D", "4C 8S")


def sat(rules, actions=(), **settings):
    driver = open_app(**settings)
    scene = sit(driver, table_for(3, rules=rules), DEAL, actions, bots={1: Puppet(calls=[1])})
    until(driver, "tool.hint")
    driver.wait()
    return driver, scene


@pytest.mark.parametrize("humans", [1, 3])
@pytest.mark.parametrize("preset", ["aces", "bluff", "mentiroso", "verish"])
def test_each_preset_is_played_to_its_result(preset, humans):
    driver = open_app((512, 320), hand_order=HandOrder.COMING)
    Watcher(driver)
    rules = Rules(**{**PRESETS[preset].to_mapping(), "play_limit": 12})
    start_table(driver.app, table_for(4, humans, rules), seed=2)
    driver.step()
    play_to_the_end((MousePlayer if humans == 1 else KeyboardPlayer)(driver), Random(2))
    assert isinstance(driver.app.scene, ResultScene)


def test_a_lead_follows_the_cards_and_any_other_rank_is_one_click_or_a_few_arrows_away():
    driver, scene = sat(BLUFF)
    assert "Your turn: any rank" in driver.texts()
    pick(driver, cards("JK KH"))
    assert scene.moves.picked_play.rank is Rank.KING
    driver.click("rank.4")
    assert scene.moves.picked_play.rank is Rank.FOUR
    for key in ("r", "down", "left", "return"):
        driver.key(key)
    assert scene.match.view.phase.rank is Rank.JACK


def test_a_cap_limits_the_shortcut_and_says_why_more_cannot_be_played():
    driver, scene = sat(Rules(**{**BLUFF.to_mapping(), "max_cards": 2, "sneak": 1}))
    driver.key("a")
    assert scene.moves.picking.cards == cards("7C 7D")
    pick(driver, cards("7H"))
    assert "Play two sevens" in driver.texts()
    pick(driver, cards("7S"))
    driver.key("n")
    assert "At most 3 cards" in driver.texts() and not driver.has("play")


def test_a_joker_is_the_truth_in_the_hand_and_when_it_is_turned_up():
    driver, _ = sat(Rules(jokers=1, first_rank="A"), hand_order=HandOrder.COMING)
    assert "Your turn: aces" in driver.texts()
    driver.click("pick_due")
    assert "Your turn: aces. This is the truth" in driver.texts()
    driver.click("play")
    until_motion(driver, Stamping)
    assert not [s for s in painted_by(driver, paint.badge) if s.picture.arguments[0] == "cross"]


def test_the_status_line_counts_your_jokers_with_the_rank_claimed():
    driver, _ = sat(Rules(jokers=2), [play(0, "2C", 2), Stand(), play(1, "3C", 3)])
    assert "You hold no threes and one joker" in driver.texts()


def test_the_table_counts_the_passes_and_the_pile_that_they_sweep_away():
    driver, _ = sat(BLUFF, [play(0, "7C 7D", 7), Stand(), Pass(1), Pass(2)])
    assert {"2/3 passed", "This round", "Pass, and lead"} <= set(driver.texts())
    driver.click("pass")
    until(driver, "rank.A")
    assert {"new round", "2 gone", "No pile"} <= set(driver.texts())
    assert not driver.has("pass")


def test_a_round_without_passing_counts_no_passes():
    driver, _ = sat(
        Rules(sequence="same", first_rank="any", jokers=1),
        [play(0, "7C", 7), Stand(), play(1, "3C", 7), Stand()],
    )
    assert "same rank" in driver.texts()
    assert not [text for text in driver.texts() if "passed" in text]


def test_a_chosen_rank_is_put_back_with_the_cards():
    driver, scene = sat(BLUFF)
    pick(driver, cards("KH"))
    driver.click("rank.4")
    driver.key("backspace")
    pick(driver, cards("2C"))
    assert scene.moves.picked_play.rank is Rank.TWO


def test_the_rank_of_one_round_is_not_carried_through_a_call_to_the_next():
    rules = Rules(sequence="same", first_rank="any", after_call="winner", jokers=1)
    plays = [play(0, "7C", 7), Stand(), play(1, "3C", 7), Stand(), play(2, "4C", 7)]
    driver, scene = sat(rules, plays)
    scene.moves.picking.choose_rank(Rank.SEVEN)
    driver.key("b")
    until(driver, "rank.A")
    pick(driver, cards("2C"))
    assert scene.moves.picked_play.rank is Rank.TWO


def test_the_status_line_offers_a_pass_beside_a_call():
    driver, _ = sat(BLUFF, [play(0, "7C", 7), Stand(), Pass(1), play(2, "4C", 7)])
    assert "You hold three sevens and one joker. Call, play or pass" in driver.texts()


def test_the_status_line_names_the_only_player_who_may_call():
    driver, scene = sat(Rules(callers="next", jokers=1))
    driver.key("a")
    driver.key("return")
    assert f"Will {scene.cast[1].name} call?" in driver.texts()
