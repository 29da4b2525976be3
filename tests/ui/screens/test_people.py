"""Picking, naming, merging and removing people, by real input."""

from dataclasses import replace

import pytest

from bsgame.model.outing import Kind, Outing
from bsgame.model.seating import first_table
from bsgame.model.table import Player
from bsgame.storage.store import Store
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import SHORT_GAME
from tests.storage.records import SEATS
from tests.storage.test_people import win, wins
from tests.ui.menus import click, leave_unfinished, pad_press, shown
from tests.ui.rig import open_app
from tests.ui.tables import until


def with_wins(*names):
    for name in names:
        win(Store(), Player(name), SEATS[1])
    return open_app(reduced_motion=True)


def seated(driver):
    return [(p.name, p.person) for p in driver.app.scenes[1].match.table.seats if p.is_human]


def test_a_newcomer_plays_at_once_and_keeps_their_games_when_they_give_a_name():
    driver = with_wins("You")
    click(driver, "setup", "seat.0")
    driver.type("Ann")
    assert "games played so far will go with the new name" in shown(driver)
    click(driver, "done", "back", "history")
    assert "Ann wins" in driver.texts()
    click(driver, "back", "play")
    assert seated(driver) == [("Ann", "You")]


def test_a_newcomer_who_adds_a_friend_is_still_themselves():
    click(driver := with_wins("You"), "setup", "friend", "done", "deal")
    assert seated(driver) == [("Player 1", "You"), ("Player 2", "Player 2")]


@pytest.mark.parametrize("press", [click, pad_press])
def test_a_table_is_set_from_the_list_with_no_typing(press):
    driver = with_wins("Ann", "Ben", "Cleo")
    press(driver, "setup", "friend")
    assert not driver.has("person.0") and not driver.has("name")
    press(driver, "person.2", "done", "deal")
    assert [person for _, person in seated(driver)] == ["Ann", "Cleo"]


def test_someone_new_renames_nobody_and_a_known_name_seats_its_person():
    driver = with_wins("Ann", "Ben")
    click(driver, "setup", "seat.0", "new")
    driver.type("Cleo")
    click(driver, "done", "friend", "new")
    driver.type("ben")
    assert "They will take this seat" in shown(driver)
    click(driver, "done")
    assert list(Store().people().listed) == ["Ann", "Ben", "Cleo"]
    click(driver, "deal")
    assert seated(driver) == [("Cleo", "Cleo"), ("Ben", "Ben")]


def test_the_title_chooses_who_plays_alone():
    driver = with_wins("Ann", "Ben")
    click(driver, "who", "person.1")
    assert "Ben against three medium bots" in shown(driver)
    click(driver, "who", "new")
    driver.type("Cleo")
    click(driver, "done", "play")
    assert seated(driver) == [("Cleo", "Cleo")]
    assert Store().lone_player().name == "Cleo"


def test_a_name_typed_on_a_fresh_install_outlasts_leaving_the_set_up():
    click(driver := with_wins(), "setup", "seat.0")
    driver.type("Ann")
    driver.wait()
    driver.key("escape")
    driver.wait()
    driver.key("escape")
    assert "Ann against three medium bots" in shown(driver)
    assert Store().lone_player().name == "Ann"


@pytest.mark.parametrize("earlier", [(), ("You",)])
def test_a_newcomer_names_themselves_and_then_a_friend_from_the_title(earlier):
    click(driver := with_wins(*earlier), "who")
    driver.type("Ann")
    click(driver, "done", "who", "new")
    driver.type("Ben")
    click(driver, "done")
    assert [person.name for person in Store().people().listed.values()] == ["Ann", "Ben"]
    assert "Ben against three medium bots" in shown(driver)


def test_what_a_removed_person_was_playing_alone_leaves_continue():
    driver = with_wins("Ann", "Ben")
    store, table = driver.app.store, first_table()
    ann, ben = map(store.people().player, ("Ann", "Ben"))
    alone, bens, shared = (
        replace(table, seats=(*humans, *table.seats[1:])) for humans in ([ann], [ben], [ann, ben])
    )
    leave_unfinished(store, alone)
    store.save_outing(Outing("night", Kind.NIGHT, 1, alone, 5))
    kept = {leave_unfinished(store, bens), leave_unfinished(store, shared)}
    assert len(store.unfinished()) == 4
    click(driver, "statistics", "person.0", "change", "remove", "answer.0")
    assert {game.id for game in store.unfinished()} == kept
    store.remove_person("Ben")
    assert store.unfinished() == []


@pytest.mark.parametrize(("kind", "other"), [("evening", "night"), ("night", "evening")])
def test_the_warning_about_abandoning_names_the_outing(kind, other):
    driver = with_wins("You")
    leave_unfinished(driver.app.store, first_table())
    driver.app.store.save_outing(Outing("outing", Kind(kind), 1, first_table(), 5))
    click(driver, "setup", "back", "continue", "abandon.1")
    assert f"whole {kind}" in shown(driver) and other not in shown(driver)


def test_a_rename_to_somebody_elses_name_is_refused():
    driver = with_wins("Ann", "An")
    click(driver, "statistics", "person.1", "change")
    driver.type("N")
    assert "Somebody else has that name" in shown(driver)
    click(driver, "face.ram", "done")
    assert [(p.name, p.face) for p in Store().people().listed.values()][1] == ("An", "ram")


def test_merging_and_removing_are_asked_about_first():
    driver = with_wins("Ann", "Annie", "Ben")
    click(driver, "statistics", "person.1", "change", "merge", "person.0", "answer.1")
    click(driver, "remove", "answer.1")
    assert len(wins(Store())) == 3
    click(driver, "merge", "person.0", "answer.0")
    assert {"Ann", "2 games"} <= set(driver.texts())
    click(driver, "change", "remove", "answer.0")
    assert wins(Store()) == {"Ben": 1}
    click(driver, "change", "remove", "answer.0")
    assert "Nothing to count yet" in driver.texts()
    click(driver, "back", "play")
    assert seated(driver) == [("You", "You")]


def test_abandoning_says_what_it_costs_and_shows_afterwards():
    click(driver := with_wins("You"), "play")
    driver.wait()
    driver.key("escape")
    click(driver, "abandon")
    assert "end any run of wins" in shown(driver)
    click(driver, "answer.0", "statistics")
    assert {"2 games", "1 abandoned"} <= set(driver.texts())
    click(driver, "back", "history")
    assert "Abandoned" in driver.texts()


def test_the_same_deal_again_is_practice_and_the_next_deal_counts():
    def finish(record):
        sit_down(driver.app, replace(record, actions=SHORT_GAME.actions[:-1]))
        until(driver, "same_deal")
        driver.wait(2)

    driver = open_app(reduced_motion=True)
    finish(first := replace(SHORT_GAME, id="a", table=driver.app.store.enrol(SHORT_GAME.table)))
    click(driver, "same_deal")
    assert isinstance(driver.app.scene, TableScene)
    [game] = driver.app.store.unfinished()
    again = driver.app.store.load_game(game.id)
    assert (again.deal, again.actions, again.practice) == (first.deal, (), True)
    driver.app.home()
    finish(again)
    click(driver, "rematch")
    assert [game.practice for game in driver.app.store.unfinished()] == [False]
    assert wins(Store()) == {"You": 1}
