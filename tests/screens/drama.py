"""The calls that are staged: a disaster and the deciding card, and the moods that they leave."""

from bsgame.core import Stand
from bsgame.core.cards import PACK
from bsgame.ui.screens.table.beats import Burying, Poised, Stamping
from tests.games import deal_of, play
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import settle, sit, table_for, until, until_motion


def shots(size):
    driver = open_app(size)
    for group in (_disaster, _deciding):
        for name in group(driver):
            settle(driver)
            yield name, driver


def heaped(seats, pile):
    """The deal and the actions by which Sly's open lie of one card makes a pile of that size."""
    own = PACK[-pile:]
    deal = dealt(seats, own, theirs="2C 2D")
    opening = play(0, " ".join(map(str, own[1:])), 2)
    return deal, [opening, Stand(), play(1, "2C", 3)]


def _disaster(driver):
    for seats in (4, 10):
        sit(driver, table_for(seats), *heaped(seats, 22), bots={})
        driver.click("call")
        until_motion(driver, Stamping)
        yield f"{seats}-big-verdict"
        until_motion(driver, Burying, 0.3)
        yield f"{seats}-avalanche"
        until_motion(driver, Burying, 0.7)
        yield f"{seats}-buried"
        until(driver, "call")
        yield f"{seats}-lasting-moods"


def _deciding(driver):
    hands = ("3C 4C 5C", "2S 2H", *(f"{rank}D {rank}H" for rank in "3456789J"))
    sit(driver, table_for(10), deal_of(*hands, first=1), [play(1, "2S 2H", 2)], bots={})
    driver.wait()
    yield "last-cards"
    driver.click("call")
    until_motion(driver, Poised)
    yield "poised"
    until_motion(driver, Stamping, 0.3)
    yield "decided"
    driver.wait_until(lambda: driver.app.scene.playback.beat.view.places)
    driver.wait(1.4)
    yield "sore-losers"
