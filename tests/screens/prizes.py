"""The shelf, the page of prizes, the moments of winning them, and the ladder's rooms and ending."""

from dataclasses import replace

from bsgame.model.ladder import ladder
from bsgame.model.table import Player
from bsgame.ui.art.shelf import KEEPSAKES
from tests.ui.menus import click, win_at_ladder
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

_LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff"


def shots(size):
    driver = open_app(size, prizes=True)
    app = driver.app

    def after(name, *clicks, seconds=0.3):
        click(driver, *clicks)
        driver.wait(seconds)
        return name, driver

    def win(*rungs, winner=None):
        for rung in rungs:
            win_at_ladder(app.store, rung, winner)
        app.home()
        app.scene.on_shown()
        driver.step()

    yield after("none-yet", "prizes", seconds=1)
    win(None)
    yield after("keepsake", seconds=0.8)
    click(driver, "take")
    win("kitchen")
    yield after("room", seconds=3.2)
    click(driver, "use")
    win("snug", "back-room", "conservatory")
    yield after("velvet", seconds=3.2)
    yield after("several", "take", seconds=3.2)
    yield after("title", "take")
    yield after("keepsakes", "prizes")
    yield after("rooms", "tab.1")
    yield after("card-backs", "tab.2", "card_back.lucky")
    win(*(rung.id for rung in ladder()), winner=Player(_LONG_NAME, face="ram", person=_LONG_NAME))
    yield after("ending-begins", "take", "take", seconds=2)
    yield after("ending", seconds=28)
    yield after("a-whole-ladder", "bow", seconds=3.2)
    yield after("two-people", "take", "prizes", "whose")
    win("library", "ballroom", "cellar", "top-table")
    yield after("ladder-topped", "bow", "take", "ladder")
    for rung, seats in zip(ladder(), (3, 4, 5, 2, 4, 6, 8, 10), strict=True):
        app.store.save_casebook("You", replace(app.store.casebook("You"), prizes_seen=[*KEEPSAKES]))
        sit(driver, replace(table_for(seats), ladder=rung.id))
        yield after(f"table-{rung.id}")
