import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bsgame.model.ladder import ladder
from bsgame.model.table import Player
from bsgame.storage.store import Store
from bsgame.text.ladder import TRIBUTES
from bsgame.ui.art.shelf import shelf
from bsgame.ui.screens.ladder.ending import EndingScene
from bsgame.ui.screens.ladder.scene import LadderScene
from bsgame.ui.screens.prizes.moment import PrizeScene
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import sit_down
from bsgame.ui.screens.title.scene import TitleScene
from tests.outings import evening_after, night_after
from tests.ui.menus import click, pad_press, shown, win_at_ladder, won_game
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

ADA, BEN = (Player(name, face="ram", person=name) for name in ("Ada", "Ben"))
RELEASED = Path(__file__).parents[2] / "storage/examples/played-in-the-first-release"


def launch(**settings):
    driver = open_app(prizes=True, **{"reduced_motion": True, **settings})
    driver.wait(1)
    return driver


def take_all(driver):
    taken = []
    while isinstance(driver.app.scene, PrizeScene):
        taken.append(shown(driver))
        driver.click("take")
        assert len(taken) < 20
    return taken


def on_the_shelf(driver):
    driver.wait()
    pictures = (sprite.picture for sprite in driver.app.frame.sprites if sprite.picture)
    [picture] = (picture for picture in pictures if picture.painter is shelf)
    return set(picture.arguments[-1])


@pytest.mark.parametrize("press", [click, pad_press])
def test_a_prize_is_shown_until_it_is_taken_and_then_stands_on_the_shelf(press):
    win_at_ladder(Store(), None)
    assert "Clover’s lucky clover" in launch().texts()
    # That copy was killed with the prize on show.
    driver = launch()
    assert "Clover’s lucky clover" in driver.texts()
    driver.wait(1)
    press(driver, "take")
    assert on_the_shelf(driver) == {"clover"}
    driver = launch()
    assert isinstance(driver.app.scene, TitleScene) and on_the_shelf(driver) == {"clover"}


def test_the_title_counts_no_game_to_find_a_prize(home, monkeypatch):
    win_at_ladder(Store(), None)
    (home / "statistics.json").unlink()
    with monkeypatch.context() as patch:
        patch.delattr("bsgame.model.statistics.Statistics.add")
        driver = launch()
        assert isinstance(driver.app.scene, TitleScene)
    click(driver, "prizes", "back")
    driver.step()
    assert len(take_all(driver)) == 1


def test_a_player_of_the_first_release_is_given_what_they_had_earned(home):
    shutil.copytree(RELEASED, home)
    stored = json.loads((home / "statistics.json").read_text(encoding="utf-8"))
    stored["players"]["You"] |= {"wins": 2, "right_calls": 60, "calls": 70}
    stored["ladder_won"] = ["kitchen", "snug"]
    (home / "statistics.json").write_text(json.dumps(stored), encoding="utf-8")
    driver = launch()
    assert "Duke’s teapot" in " ".join(take_all(driver))
    assert on_the_shelf(driver) == {"clover", "duke"}
    click(driver, "prizes", "tab.1")
    assert driver.has("theme.snug") and not driver.has("theme.back-room")


@pytest.mark.parametrize(("way", "goal"), [("rematch", TableScene), ("menu", TitleScene)])
def test_a_prize_follows_the_result_on_the_way_to_what_was_asked_for(way, goal):
    driver = launch()
    sit_down(driver.app, won_game())
    driver.wait_until(lambda: driver.has(way))
    driver.click(way)
    driver.step()
    assert len(take_all(driver)) == 1
    assert isinstance(driver.app.scene, goal) and on_the_shelf(driver) == {"clover"}


def test_each_person_is_given_their_own_and_the_first_seat_has_the_shelf():
    store = Store()
    for winner in (ADA, BEN, BEN, BEN):
        win_at_ladder(store, None, winner)
    driver = launch()
    first, second, third = take_all(driver)
    assert "for Ada" in first and "for Ben" in second and "Baron’s crown" in third
    for order, keepsakes in (((ADA, BEN), {"clover"}), ((BEN, ADA), {"clover", "baron"})):
        table = table_for(3, humans=2)
        sit(driver, replace(table, seats=(*order, table.seats[2])))
        assert on_the_shelf(driver) == keepsakes


def test_merged_people_are_not_given_a_prize_again():
    for winner in (ADA, BEN, BEN, BEN):
        win_at_ladder(Store(), None, winner)
    take_all(launch())
    with Store().changing_people() as people:
        people.merge("Ben", "Ada")
    driver = launch()
    assert take_all(driver) == [] and on_the_shelf(driver) == {"clover", "baron"}


def test_a_prize_that_cannot_be_noted_does_not_trap_the_player(home):
    win_at_ladder(Store(), None)
    (home / "people.json").write_text('{"format": 99}')
    driver = launch()
    assert len(take_all(driver)) == 1
    driver.wait(1)
    assert isinstance(driver.app.scene, TitleScene)
    assert (home / "people.json").read_text() == '{"format": 99}'


def test_a_room_that_anyone_has_won_is_open_to_all_and_the_rest_say_how():
    win_at_ladder(Store(), None, ADA)
    win_at_ladder(Store(), "kitchen", BEN)
    driver = open_app()
    click(driver, "settings", "theme", "theme.kitchen")
    assert Store().load_settings().theme == "kitchen"
    locked = driver.app.scene.controls.all["theme.snug"]
    assert (locked.enabled, locked.value) == (False, "Win it on the ladder")


def test_a_room_that_the_settings_name_is_kept_though_nobody_has_won_it():
    driver = launch(theme="cellar")
    assert driver.app.frame.sprites[0].picture.arguments[1] == "cellar"
    click(driver, "prizes", "tab.1", "theme.claret", "theme.cellar")
    assert driver.app.settings.theme == "cellar" and not driver.has("theme.library")


@pytest.mark.parametrize(("answer", "room"), [("use", "kitchen"), ("take", "emerald")])
def test_a_new_room_can_be_used_at_once(answer, room):
    win_at_ladder(Store(), None)
    take_all(launch())
    win_at_ladder(Store(), "kitchen")
    driver = launch()
    driver.click(answer)
    assert isinstance(driver.app.scene, TitleScene) and Store().load_settings().theme == room


@pytest.mark.parametrize(("rung", "room"), [("snug", "snug"), ("gone", "claret"), (None, "claret")])
def test_a_table_of_the_ladder_is_in_its_own_room(rung, room):
    driver = open_app(theme="claret")
    sit(driver, replace(table_for(3), ladder=rung))
    assert driver.app.frame.sprites[0].picture.arguments[2] == room


def test_the_top_of_the_ladder_has_an_ending_which_can_be_seen_again():
    win_at_ladder(Store(), None)
    take_all(driver := launch())
    sit_down(driver.app, won_game(ladder()[-1].id))
    driver.wait_until(lambda: "The cup" in driver.texts())
    driver.click("ladder")
    heard = set()
    for _ in range(32):
        driver.wait(1)
        heard |= {who for who, line in TRIBUTES.items() if line() in shown(driver)}
    assert heard == set(TRIBUTES) and len(heard) == 9
    assert driver.app.frame.redraw_at == float("inf")
    driver.click("bow")
    [prize] = take_all(driver)
    assert "Top table" in prize and "Golden laurels" in prize
    assert isinstance(driver.app.scene, LadderScene)
    driver.click("ending")
    assert isinstance(driver.app.scene, EndingScene)
    driver.key("escape")
    assert isinstance(driver.app.scene, LadderScene)


@pytest.mark.parametrize(("duel", "won"), [(1, True), (2, False)])
def test_the_duel_that_ends_a_night_wins_the_diamond(duel, won):
    night_after(Store(), [2, 2, 2, 1, duel])
    take_all(driver := launch())
    assert ("bandit" in on_the_shelf(driver)) is won


@pytest.mark.parametrize(("places", "won"), [((0, 1, 2), True), ((1, 0, 2), False)])
def test_an_evening_wins_the_honey(places, won):
    evening_after(Store(), table_for(3), 2, [places, places])
    take_all(driver := launch())
    assert ("bruno" in on_the_shelf(driver)) is won


def test_a_prize_waits_for_someone_who_is_not_here():
    for winner in (BEN, ADA):
        win_at_ladder(Store(), None, winner)
    for who in ("Ada", "Ben"):
        with Store().changing_people() as people:
            people.playing = who
        [prize] = take_all(launch())
        assert f"for {who}" in prize
