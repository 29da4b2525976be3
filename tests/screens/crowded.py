"""The table at its most crowded, which enlarged text finds hardest."""

from dataclasses import replace

import pygame

from bsgame.core import PRESETS, Call, Pass, Rules, Sign, Stand
from bsgame.core.cards import PACK
from bsgame.model.settings import WAIT_FOR_ME
from bsgame.ui.screens.table.beats import Stamping
from tests.games import cards, play
from tests.screens.hot_seat import LONG_NAMES
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import ask_for_help, settle, sit, table_for, until, until_motion
from tests.watching import knowing_every_skill


def shots(size):
    driver = open_app(size, call_seconds=WAIT_FOR_ME)
    knowing_every_skill(driver.app.store)
    for group in (_every_button, _rounds, _long_reveal, _ten_people):
        for name in group(driver):
            driver.wait()
            settle(driver)
            yield name, driver


def _every_button(driver):
    rules = Rules(sneak=1, discard_fours=True, sequence="same_up_or_down", passing="always")
    deal = dealt(10, cards("2C 3D 3H 3S 9C 9D 9H 9S"), first=9)
    sit(driver, table_for(10, rules=rules), deal, [play(9, str(deal.hands[9][0]), 2)])
    until(driver, "hunch")
    driver.key("m")
    driver.click("hunch")
    yield "every-button"
    ask_for_help(driver)
    yield "every-button-hint"


def _rounds(driver):
    rules = PRESETS["bluff"]
    own = (*cards("2C 5D 9H 10S KS"), rules.deck()[-1])
    deal = dealt(3, own, theirs="7C", deck=rules.deck())
    sit(driver, table_for(3, rules=rules), deal, bots={})
    until(driver, "rank")
    yield "lead"
    opening = [play(1, "7C", 7), Stand(), Pass(2)]
    sit(driver, table_for(3, rules=rules), replace(deal, first=1), opening, bots={})
    until(driver, "pass")
    yield "passes"


def _long_reveal(driver):
    rules = Rules(packs=4)
    laid = " ".join(map(str, PACK[:16]))
    deal = dealt(4, cards("KS KH"), first=1, theirs=laid, deck=rules.deck())
    claim = play(1, laid, 2, signs=(Sign.EAR, Sign.GLANCE, Sign.TAP))
    sit(driver, table_for(4, rules=rules), deal, [claim], bots={})
    driver.click("call")
    until_motion(driver, Stamping, 0.1)
    yield "sixteen-cards"
    sit(driver, table_for(4, rules=rules), deal, [claim, Call(0)], bots={})
    driver.click("log")
    yield "log"


def _ten_people(driver):
    sit(driver, table_for(10, 10, names=LONG_NAMES), dealt(10, cards("2C 5D")))
    driver.gamepad(pygame.CONTROLLER_BUTTON_A, pad=3)
    yield "whose-gamepad"
    driver.app.pop()
    driver.click("tool.menu")
    yield "pause"
    driver.click("company")
    yield "company"
