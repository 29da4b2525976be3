"""The pages between games, with large text and to a screen reader."""

from dataclasses import replace

import pytest

from bsgame.review.timeline import timeline_of
from bsgame.storage.store import Store
from bsgame.ui.screens.people.scene import PersonScene
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.review.history import HistoryScene
from bsgame.ui.screens.review.scene import ReviewScene
from bsgame.ui.screens.statistics.scene import StatisticsScene
from bsgame.ui.screens.table.start import sit_down
from tests.outings import night_after
from tests.review.records import played_record
from tests.ui.listener import Listener
from tests.ui.menus import click, win_at_ladder
from tests.ui.rig import open_app


def opened(scene, *arguments, **settings):
    driver = open_app(**settings)
    driver.app.push(scene(driver.app, *arguments))
    driver.wait()
    return driver


def heard(driver):
    return Listener(driver).hear_out()


def controls(driver):
    return {control.id for control in driver.app.frame.added if control.on_press}


@pytest.mark.parametrize("text_size", [120, 200])
def test_large_text_takes_no_control_away(text_size):
    Store().finish_game(record := played_record(4))
    for page in (
        (ResultScene, record, *[print] * 3, {}, print),
        (ReviewScene, record, sit_down),
        (HistoryScene, sit_down),
        (StatisticsScene,),
    ):
        usual = controls(opened(*page, text_size=100))
        assert usual and controls(opened(*page, text_size=text_size)) == usual


def test_another_page_of_past_games_begins_at_its_top():
    store = Store()
    for seed in range(14):
        store.finish_game(played_record(seed, 2))
    driver = opened(HistoryScene, sit_down, text_size=200)
    driver.app.scene.controls.scrolled["games"] = 300
    click(driver, "older")
    assert "Page 2 of 2" in driver.texts() and driver.app.scene.controls.scrolled["games"] == 0


def test_a_nights_lives_are_said():
    night_after(Store(), [-1, 1, 2])
    click(driver := open_app(), "continue")
    said = heard(driver)
    assert "2 lives" in said and "That cost you a life" in said


def test_the_shelf_and_a_win_in_recent_form_are_said():
    win_at_ladder(store := Store(), None)
    store.save_casebook("You", replace(store.casebook("You"), prizes_seen=["clover"]))
    said = heard(opened(StatisticsScene))
    assert "On the shelf: Clover’s lucky clover" in said and "1st" in said


def test_a_second_person_can_be_added_from_the_statistics():
    win_at_ladder(Store(), None)
    click(driver := opened(StatisticsScene), "new")
    assert isinstance(driver.app.scene, PersonScene)


def test_the_result_counts_a_hand_as_it_was_before_the_last_call():
    record = played_record(1)
    timeline = timeline_of(record)
    pickup = timeline.last_pickup
    held = timeline.moments[-1].counts[pickup.seat]
    shown = opened(ResultScene, record, *[print] * 3).texts()
    assert f"{held - pickup.count} cards left" in shown and f"{held} cards left" not in shown
    assert "The last call costs no place" in shown
