"""The world's presets at 2, 4 and 10 seats: leading, a round, a cap, jokers and a swept pile."""

from random import Random

from bsgame.core import PRESETS, Pass, Stand
from bsgame.ui.screens.table.beats import Clearing, Stamping
from bsgame.ui.screens.table.start import start_table
from tests.games import cards, play
from tests.screens.table import dealt
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.rig import open_app
from tests.ui.tables import Puppet, open_hand, pick, settle, sit, table_for, until, until_motion

OWN = cards("JK 2C 2H 5S 7C 7D JD KH")


def shots(size):
    driver = open_app(size)
    for group in (_bluff, _each_preset):
        for name in group(driver):
            settle(driver)
            yield name, driver


def _bluff(driver):
    rules = PRESETS["bluff"]
    deal = dealt(4, OWN, deck=rules.deck())
    sit(driver, table_for(4, rules=rules), deal, bots={1: Puppet(calls=[1])})
    until(driver, "rank.K")
    driver.wait()
    yield "lead"
    pick(driver, cards("JK 7C KH"))
    driver.click("rank.7")
    driver.click("play")
    until_motion(driver, Stamping)
    yield "joker-turned-up"
    passes = [play(0, "7C 7D", 7), Stand(), Pass(1), Pass(2), Pass(3)]
    sit(driver, table_for(4, rules=rules), deal, passes, bots={})
    driver.wait()
    yield "round"
    driver.click("pass")
    until_motion(driver, Clearing, 0.35)
    yield "swept"
    sit(driver, table_for(4, 3, rules, names=("Ada", "Ben", "Cleo")), deal, [*passes, Pass(0)], {})
    open_hand(driver)
    driver.wait()
    yield "lead-at-a-shared-screen"


def _each_preset(driver):
    for preset in ("aces", "bluff", "mentiroso", "verish"):
        for seats in (2, 4, 10):
            start_table(driver.app, table_for(seats, rules=PRESETS[preset]), seed=seats)
            scene, rng = driver.app.scene, Random(1)
            driver.step()
            while not (scene.prompt.turn and scene.playback.beat is None):
                take_a_step(MousePlayer(driver), rng)
            pick(driver, scene.match.view.hand[:4])
            driver.wait()
            yield f"{preset}-{seats}"
