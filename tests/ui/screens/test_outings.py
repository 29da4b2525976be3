from dataclasses import replace
from random import Random

import pytest

from bsgame.core import Rules
from bsgame.model.doors import Twist
from bsgame.model.outing import todays_seed
from bsgame.storage.store import Store
from bsgame.ui.screens.outing.night import NightScene
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import open_night, start_evening
from tests.outings import night_after
from tests.ui.menus import click
from tests.ui.people import MousePlayer, play_to_the_end
from tests.ui.rig import open_app
from tests.ui.tables import table_for


def reopened(driver):
    driver.app.close()
    click(driver := open_app(), "continue")
    driver.wait()
    return driver


def test_an_evening_goes_from_game_to_scoreboard_to_awards_across_launches():
    driver = open_app()
    start_evening(driver.app, table_for(3, rules=Rules(aside=46, play_limit=12)), 2, seed=3)
    play_to_the_end(MousePlayer(driver), Random(1))
    driver.wait(2)
    assert driver.has("next") and not driver.has("same_deal")
    driver = reopened(driver)
    assert "After game 1 of 2" in driver.texts()
    click(driver, "next")
    play_to_the_end(MousePlayer(driver), Random(1))
    driver.wait(2)
    click(driver, "next")
    assert "BIGGEST PICKUP" in driver.texts()
    click(driver, "menu")
    assert not driver.has("continue") and driver.app.store.past_count() == 2


def test_a_door_once_opened_stays_chosen():
    open_night((driver := open_app()).app, 5)
    click(driver, "door.1")
    view, table = driver.app.scene.match.view, driver.app.scene.match.table
    driver.app.close()
    open_night((driver := open_app()).app, 5)
    assert (driver.app.scene.match.view.hand, driver.app.scene.match.table) == (view.hand, table)


def test_a_look_at_the_first_doors_leaves_nothing_behind():
    open_night((driver := open_app()).app)
    assert driver.app.scene.night.outing.seed == todays_seed()
    click(driver, "back")
    assert driver.app.store.unfinished() == []


def test_the_pause_menu_says_what_the_table_is_played_for():
    night_after(Store(), [-1])
    click(driver := open_app(), "continue", "door.0")
    driver.wait(2)
    driver.key("escape")
    assert "A night out, table 2 of 5 · 2 lives" in driver.texts()
    assert any(text.endswith("or better, or lose a life") for text in driver.texts())


def test_a_favour_once_taken_stays_taken():
    night_after(Store(), [1])
    click(driver := open_app(), "continue", "favour.1")
    told = driver.app.scene.night.told
    driver = reopened(driver)
    assert driver.has("door.0") and driver.app.scene.night.told == told != {}


def test_past_games_list_a_nights_games_and_not_the_night_itself():
    night_after(Store(), [2, 2])
    click(driver := open_app(), "history")
    assert "2 games" in driver.texts() and driver.texts().count("Night out") == 2


def test_a_second_copy_follows_the_first_and_deals_nothing_afresh():
    night = night_after(other := Store(), [2]).night
    click(driver := open_app(), "continue")
    other.save_game(record := night.deal(night.doors[0]))
    other.release(record.id)
    click(driver, "door.1")
    assert isinstance(driver.app.scene, TableScene)
    assert driver.app.scene.match.table == record.table


def test_todays_night_counts_once_and_another_can_be_had():
    night_after(Store(), [-1, -1, -1], seed=todays_seed())
    click(driver := open_app(), "continue", "menu")
    assert not driver.has("continue")
    for answer, practice in (("answer.0", True), ("answer.1", False)):
        open_night(driver.app)
        click(driver, answer)
        assert isinstance(driver.app.scene, NightScene)
        outing = driver.app.scene.night.outing
        assert (outing.practice, outing.seed == todays_seed()) == (practice, practice)
        click(driver, "back")


def test_backing_out_of_another_night_brings_no_new_doors_but_playing_it_does():
    def another():
        open_night(driver.app)
        click(driver, "answer.1")
        seed = driver.app.scene.night.outing.seed
        click(driver, "back")
        return seed

    store = (driver := open_app()).app.store
    store.end_outing(night_after(store, [-1], seed=todays_seed()).outing)
    first = another()
    assert another() == first
    store.end_outing(night_after(store, [-1], seed=first).outing)
    assert another() != first


@pytest.mark.parametrize(("place", "points"), [(1, 200), (-1, 0)])
def test_a_nights_result_gives_the_nights_points_and_a_lost_life(place, points):
    app = (driver := open_app()).app
    [ending] = night_after(app.store, [place]).endings
    app.push(ResultScene(app, ending.record, *[lambda: None] * 3))
    driver.wait()
    assert f"+{points} for place, +0 for reading" in driver.texts()
    assert ("That cost you a life" in driver.texts()) == (place < 0)
    assert not any(text.startswith("Reading") for text in driver.texts())


def test_the_last_doors_before_the_duel_say_that_they_have_two_packs():
    night = night_after(Store(), [2, 2, 2]).night
    click(driver := open_app(), "continue")
    assert sum("two packs" in text for text in driver.texts()) == 2
    assert all(door.rules.packs == 2 and len(door.company) >= 3 for door in night.doors)
    republic = replace(night.doors[0], twist=Twist.NO_ROYALS).rules.deck()
    assert len(republic) == 88
