"""Each house rule's own control and moment, and the ways of making the table easier to see."""

from bsgame.core import PRESETS, Pass, Rules, Stand
from bsgame.model.settings import Shout
from bsgame.text.table import SAY_PASS
from bsgame.ui.screens.table.beats import Discarding, Stamping
from tests.games import cards, deal_of, play
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import Puppet, ask_for_help, pick, settle, sit, table_for, until, until_motion

LONG_NAMES = ("Maximiliana Featherstonehaugh-Cholmondel", "Иван", "李明", "Zoë", "{0}", "../x", "")


def shots(size):
    driver = open_app(size)
    for group in (_chaos, _jumping, _playing_on, _seating_and_access):
        for name in group(driver):
            settle(driver)
            yield name, driver


def _chaos(driver):
    rules = Rules(
        sneak=2,
        discard_fours=True,
        sequence="same_up_or_down",
        passing="always",
        aside=5,
        jump_in=10,
    )
    own = cards("2C 2H 3D 9C 9D 9H 9S JD QS AS")
    deal = dealt(6, own, first=5, aside=5)
    opening = [play(5, str(deal.hands[5][0]), 2), Stand()]
    sit(
        driver,
        table_for(6, rules=rules),
        deal,
        opening,
        bots={1: Puppet(Pass(1)), 2: Puppet(calls=[2])},
    )
    until(driver, "discard")
    pick(driver, cards("2C 2H QS"))
    _admit_two(driver)
    driver.wait()
    yield "every-control"
    driver.click("discard")
    until_motion(driver, Discarding)
    yield "discarding"
    until(driver, "pass")
    pick(driver, cards("2C 2H QS"))
    _admit_two(driver)
    driver.click("play")
    until_motion(driver, Stamping)
    yield "sneak-caught"
    driver.wait_until(lambda: SAY_PASS() in driver.texts())
    yield "passing"


def _admit_two(driver):
    while driver.app.scene.moves.picked_play.count != 2:
        driver.click("count" if driver.has("count") else "count.1")


def _jumping(driver):
    scene = sit(
        driver,
        table_for(5, rules=PRESETS["chaos"]),
        dealt(5, cards("2C 2H 3D 5S"), first=1),
        bots={},
    )
    driver.wait(1.2)
    clock = scene.match._flow.clock
    clock.dawdling = True
    clock.plan(scene.match.view.phase, 1)
    driver.wait(4)
    yield "dawdling"
    until(driver, "no_jump")
    pick(driver, cards("2C"))
    driver.wait()
    yield "jump"


def _playing_on(driver):
    rules = Rules(play_until=2, play_limit=15)
    deal = deal_of("3C", "2C", "4C 7D 7H 8S", "6C JD QH AS", "5C 5D KS", first=1)
    sit(driver, table_for(5, rules=rules, hide_counts=True), deal, bots={})
    until(driver, "let_go")
    driver.click("let_go")
    until(driver, "play_on")
    yield "play-on"
    driver.click("play_on")
    until(driver, "let_go")
    yield "hidden-counts-and-countdown"


def _seating_and_access(driver):
    driver.app.change_settings(
        four_colour=True,
        shout=Shout.I_DOUBT_IT,
        theme="sapphire",
        card_back="midnight",
    )
    for seats in (3, 5, 7, 10):
        own = cards("2C 2H 3D 5S 7C 7D 9H JD")
        deal = dealt(seats, own, first=seats // 2)
        sit(driver, table_for(seats, names=LONG_NAMES[:seats]), deal)
        until(driver, "call")
        ask_for_help(driver)
        driver.wait()
        yield f"long-names-{seats}"
