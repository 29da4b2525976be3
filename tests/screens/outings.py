"""An evening's scoreboard and awards, and every stage of a night out."""

from dataclasses import replace

from bsgame.core import Rules
from bsgame.model.outing import Gift, todays_seed
from bsgame.ui.screens.review.history import HistoryScene
from bsgame.ui.screens.table.start import open_night, resume_table, sit_down
from tests.outings import evening_after, night_after
from tests.review.records import played_record, with_long_names
from tests.ui.menus import click
from tests.ui.rig import open_app
from tests.ui.tables import table_for


def shots(size):
    driver = open_app(size)
    for group in (_nights, _evenings):
        for name in group(driver):
            driver.wait()
            yield name, driver
    driver = open_app(size)
    for name in _crowded(driver):
        driver.wait()
        yield name, driver


def _show(driver, now):
    resume_table(driver.app, now.outing.id)


def _nights(driver):
    app, store = driver.app, driver.app.store
    open_night(app, 20261225)
    yield "first-doors"
    _show(driver, night_after(store, [-1, 1], seed=1))
    yield "favours"
    click(driver, "favour.2")
    yield "doors-after-a-word"
    doors = app.scene.night.doors
    click(driver, f"door.{int(doors[1].company[0] in app.scene.night.told)}")
    driver.wait(2)
    click(driver, "tool.notebook")
    yield "notebook"
    click(driver, "back")
    driver.wait()
    driver.key("escape")
    yield "paused"
    _show(driver, night_after(store, [1, 1, 2, -1], seed=2, gift=Gift.WORD))
    yield "duel"
    _show(driver, night_after(store, [1, 2, 1, 2, -1], seed=3))
    yield "duel-again"
    _show(driver, night_after(store, [1, 2, -1, 1, 1], seed=4))
    yield "finished"
    _show(driver, night_after(store, [-1, -1, -1], seed=5))
    yield "out-of-lives"
    app.home()
    click(driver, "continue")
    yield "unfinished"
    app.home()
    for game in store.unfinished():
        store.abandon(game.id)
    store.end_outing(night_after(store, [1], seed=todays_seed()).outing)
    open_night(app)
    yield "played-today"


def _played_as(game):
    return lambda record, seed: replace(game(seed), id=record.id, leg=record.leg)


def _evenings(driver):
    store, table = driver.app.store, table_for(4)
    _show(driver, evening_after(store, table, 3, [(2, 0, 1, 3), (0, 3, 2, 1)]))
    yield "scoreboard"
    _show(driver, evening_after(store, table, 3, [1, 2, 3], _played_as(played_record)))
    yield "awards"
    _show(driver, evening_after(store, table_for(2), 2, [(0, 1), (1, 0)]))
    yield "tie-break"
    driver.app.store.end_outing(night_after(store, [2], seed=6).outing)
    driver.app.home()
    driver.app.push(HistoryScene(driver.app, sit_down))
    yield "past-games"


def _crowded(driver):
    store = driver.app.store
    game = with_long_names(played_record(3, 10, Rules(packs=2)))
    _show(driver, evening_after(store, game.table, 20, [0] * 9, _played_as(lambda _: game)))
    yield "ten-seats"
    _show(driver, evening_after(store, game.table, 1, [0], _played_as(lambda _: game)))
    yield "ten-seats-awards"
    _show(driver, night_after(store, [1, 1, 1], seed=10**30, gift=Gift.WORD))
    yield "large-favours"
    click(driver, "favour.1")
    yield "large-doors"
