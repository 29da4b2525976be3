"""Hunches, stares, being read, and the notebook at the table."""

from dataclasses import replace

from bsgame.core import Rules, Sign, Stand
from bsgame.model.characters import characters
from bsgame.model.notebook import Skill
from tests.games import deal_of, play
from tests.ui.rig import open_app
from tests.ui.tables import settle, sit, table_for, until
from tests.watching import knowing_every_skill, new_match, played_out

DEAL = deal_of("2C 3D 5D 9H KS AS", "3C 8D 9D JD", "4C 7D 7H 8S", "6C JC QH AH")
SLY_CLAIMS = (play(0, "2C", 2), Stand(), play(1, "8D", 3, signs=(Sign.EAR, Sign.TAP)))
_LAID = enumerate(["2C", "3C", "4C", "6C", "3D", "8D", "7D", "JC", "5D", "9D"])
TEN_CLAIMS = [a for n, card in _LAID for a in (play(n % 4, card, "23456789TJ"[n]), Stand())][:-1]


def shots(size):
    driver = open_app(size, call_seconds=0, hand_over_taught=True)
    for group in (_introductions, _skills, _notebook):
        for name in group(driver):
            driver.wait(0.4)
            settle(driver)
            yield name, driver


def _introductions(driver):
    for skill in Skill:
        sit(driver, table_for(4), DEAL, TEN_CLAIMS)
        until(driver, skill.value)
        yield f"new-{skill}"


def _skills(driver):
    sit(driver, table_for(4), DEAL, SLY_CLAIMS)
    until(driver, "stare")
    yield "claim"
    driver.click("stare")
    driver.wait(0.8)
    yield "stare"
    until(driver, "call")
    yield "stared"
    until(driver, "hunch")
    driver.click("hunch")
    driver.click("log")
    yield "log"
    driver.app.pop()
    last = replace(DEAL, first=3)
    sit(driver, table_for(4, rules=Rules(sequence="up_or_down")), last, [play(3, "JC", 2)])
    until(driver, "hunch")
    driver.click("hunch")
    yield "marked-and-due"
    knowing_every_skill(driver.app.store, "Player 1")
    sit(driver, table_for(4, humans=2), last, [play(3, "JC", 2)])
    driver.wait()
    yield "together"


def _notebook(driver):
    store = driver.app.store
    for seed, level in enumerate(("easy", "medium")):
        played_out(new_match(store, seed, level=level))
    sit(driver, table_for(4), DEAL, SLY_CLAIMS)
    driver.click("tool.notebook")
    yield "notebook"
    cases = store.casebook("You").cases
    driver.click(f"guess.{cases['sly'].tell.sign}")
    yield "guess"
    driver.click("answer.1")
    yield "cracked"
    driver.click("page.duke")
    wrong = next(sign for sign in characters()["duke"].signs if sign != cases["duke"].tell.sign)
    driver.click(f"guess.{wrong}")
    driver.click("answer.1")
    yield "wrong"
