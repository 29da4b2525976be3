"""Hot-seat, from the lesson and the opening look round to a last card."""

import pygame

from bsgame.core import Open, Rules, Stand
from tests.games import cards, deal_of, play
from tests.screens.house_rules import LONG_NAMES
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import open_hand, pick, settle, sit, table_for, until

OWN = cards("2C 2H 3D 5S 7C KD")
FAMILY = ("Ada", "Ben", "Cleo")


def shots(size):
    driver = open_app(size, hand_over_taught=False)
    for group in (_lesson, _round, _letting_go, _house_rules, _company):
        for name in group(driver):
            settle(driver)
            yield name, driver


def _lesson(driver):
    sit(driver, table_for(3, 3, names=FAMILY), dealt(3, OWN))
    driver.wait()
    yield "lesson"
    driver.click("begin")
    until(driver, "lift")
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    driver.step(0.3)
    yield "holding"
    driver.wait()
    driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    yield "opening-look"


def _round(driver):
    for seats, humans, names in ((4, 3, FAMILY), (10, 10, LONG_NAMES)):
        sit(driver, table_for(seats, humans, names=names), dealt(seats, OWN), bots={})
        open_hand(driver)
        pick(driver, cards("2C KD"))
        driver.wait()
        yield f"{humans}-private-turn"
        driver.click("play")
        driver.wait(0.8)
        yield f"{humans}-public-moment"
        until(driver, "lift")
        yield f"{humans}-curtain"
        driver.click("lift")
        driver.wait()
        yield f"{humans}-turn-on-an-open-claim"
        pick(driver, driver.app.scene.match.view.hand[:1])
        driver.click("play")
        until(driver, "call.0")
        driver.click("call.0")
        until(driver, "decline")
        yield f"{humans}-pickup-offer"
        driver.click("lift")
        driver.wait()
        yield f"{humans}-pickup"


def _letting_go(driver):
    sit(driver, table_for(4, 3, names=FAMILY), dealt(4, OWN, first=2), bots={})
    open_hand(driver)
    pick(driver, driver.app.scene.match.view.hand[:1])
    driver.click("play")
    driver.click("let_go.0")
    driver.wait()
    yield "a-bot-is-next"
    sit(driver, table_for(4, 2, names=FAMILY[:2]), dealt(4, OWN, first=2), bots={})
    for _ in range(2):
        until(driver, "decline")
        driver.click("decline")
    until(driver, "let_go")
    driver.wait()
    yield "a-bots-claim"
    sit(driver, table_for(10, 10, names=LONG_NAMES), dealt(10, OWN[:1]), [play(0, "2C", 2)])
    driver.click("let_go.3")
    yield "last-card"


def _house_rules(driver):
    for due in (1, 2):
        table = table_for(4, 2, Rules(jump_in=5), names=FAMILY[:2])
        sit(driver, table, dealt(4, OWN, first=due), [Open()], bots={})
        driver.wait()
        yield f"jump-on-seat-{due}"
    rules = Rules(packs=2, sneak=1, passing="always", discard_fours=True, sequence="up_or_down")
    for held in (40, 60, 90):
        deal = dealt(3, rules.deck()[:held], first=2, deck=rules.deck())
        opening = [play(2, str(deal.hands[2][0]), 2), Stand()]
        sit(driver, table_for(3, 2, rules, names=FAMILY[:2]), deal, opening, bots={})
        open_hand(driver)
        pick(driver, cards("3C 4C"))
        driver.wait()
        yield f"hand-of-{held}"


def _company(driver):
    driver.app.change_settings(two_presses=True)
    sit(driver, table_for(3, 3, names=FAMILY), deal_of("2C 5D", "3C", "4C"), [play(0, "2C", 2)])
    until(driver, "arm")
    driver.click("arm")
    yield "two-presses"
    driver.gamepad(pygame.CONTROLLER_BUTTON_A, pad=3)
    driver.wait()
    yield "whose-gamepad"
    for name in ("owner.1", "tool.menu", "company", "here.2"):
        driver.click(name)
    yield "company"
