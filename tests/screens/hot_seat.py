"""Hot-seat, from the curtain round to the private look after a pickup."""

from bsgame.core import Open, Rules
from tests.games import cards
from tests.screens.house_rules import LONG_NAMES
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import pick, settle, sit, table_for, until


def shots(size):
    driver = open_app(size)
    for name in _moments(driver):
        driver.wait()
        settle(driver)
        yield name, driver


def _moments(driver):
    own = cards("2C 2H 3D 5S 7C KD")
    for seats, humans, names in ((4, 3, ("Ada", "Ben", "Cleo")), (10, 10, LONG_NAMES)):
        sit(driver, table_for(seats, humans, names=names), dealt(seats, own), bots={})
        until(driver, "lift")
        yield f"{humans}-curtain"
        driver.click("lift")
        pick(driver, cards("2C KD"))
        yield f"{humans}-private-turn"
        driver.click("play")
        until(driver, "call.1")
        yield f"{humans}-public-call"
        driver.click("check.2")
        driver.click("lift")
        yield f"{humans}-checking"
        driver.click("call")
        until(driver, "decline")
        yield f"{humans}-pickup-offer"
        driver.click("lift")
        yield f"{humans}-pickup"
    table = table_for(4, 2, Rules(jump_in=5))
    sit(driver, table, dealt(4, own, first=2), [Open()], bots={})
    until(driver, "jump.0")
    yield "jump"
