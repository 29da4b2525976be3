"""Every moment of a solo game, at 2, 4 and 10 seats, and hands of every size."""

from random import Random

from bsgame.core import PRESETS, Deal, Manner, Rules
from bsgame.core.cards import PACK
from bsgame.ui.screens.table.beats import Dealing, Flipping, Laying, Shouting, Stamping, Sweeping
from tests.games import cards, deal_of, play
from tests.ui.rig import open_app
from tests.ui.tables import Puppet, ask_for_help, pick, settle, sit, table_for, until, until_motion


def shots(size):
    driver = open_app(size)
    for group in (_seatings, _big_hands, _playing_next, _ending):
        for name in group(driver):
            settle(driver)
            yield name, driver


def dealt(seats, own, first=0, theirs="", deck=PACK, aside=0):
    """Seat 0 holds `own`, seat 1 holds `theirs`, and the rest are dealt round from seat 1."""
    rest = list(deck)
    for card in (*own, *cards(theirs)):
        rest.remove(card)
    Random(3).shuffle(rest)
    hands = [tuple(rest[aside + seat :: seats - 1]) for seat in range(seats - 1)]
    return Deal((tuple(own), cards(theirs) + hands[0], *hands[1:]), first)


def _seatings(driver):
    for seats in (2, 4, 10):
        own = cards("2C 2H 3D 5S 7C 7D 9H JD QS KH AS 8C 4D")[: 13 if seats < 10 else 6]
        rules = PRESETS["duel" if seats == 2 else "classic"]
        deal = dealt(seats, own, theirs="3C 3H KS", aside=rules.aside)
        lie = play(1, "3C 3H KS", 3, manner=Manner.CONFUSED)
        bots = {1: Puppet(lie)}
        sit(driver, table_for(seats, rules=rules), deal, bots=bots)
        until_motion(driver, Dealing)
        yield f"{seats}-deal"
        driver.wait(1)
        pick(driver, cards("2C 2H"))
        driver.click("manner" if driver.has("manner") else "manner.1")
        driver.wait()
        yield f"{seats}-turn"
        driver.click("play")
        until_motion(driver, Laying)
        yield f"{seats}-play"
        until(driver, "call")
        driver.wait(1)
        yield f"{seats}-call-window"
        driver.click("call")
        for name, motion in (
            ("shout", Shouting),
            ("flip", Flipping),
            ("verdict", Stamping),
            ("sweep", Sweeping),
        ):
            until_motion(driver, motion, 0.3 if motion is Shouting else 0.5)
            yield f"{seats}-{name}"
    for name, control in (("log", "log"), ("deductions", "tool.eye"), ("pause", "tool.menu")):
        driver.click(control)
        if driver.has("answer.0"):
            yield "help-question"
            driver.click("answer.0")
        assert driver.app.scene.overlay
        yield name
        driver.app.pop()


def _big_hands(driver):
    for held, packs in ((22, 1), (45, 1), (70, 2), (200, 4)):
        rules = Rules(packs=packs)
        own = Random(held).sample(rules.deck(), held)
        sit(driver, table_for(4, rules=rules), dealt(4, own, deck=rules.deck()), bots={})
        until(driver, "tool.hint")
        driver.wait()
        pick(driver, tuple(sorted(own)[3:held:9]))
        driver.key("right")
        driver.wait()
        yield f"hand-of-{held}"


def _playing_next(driver):
    deal = dealt(4, cards("2C 3D 3H 5S 7C 7D 9H JD"), first=3)
    opening = [play(3, str(deal.hands[3][0]), 2)]
    sit(driver, table_for(4, rules=Rules(sneak=1, sequence="up_or_down")), deal, opening, bots={})
    driver.wait()
    yield "call-or-play"
    ask_for_help(driver)
    driver.wait()
    yield "call-or-play-hint"


def _ending(driver):
    deal = deal_of("2C 5D 9H KS", "3C 3S", "4C 7D 7H 8S", "6C JD QH AS")
    bots = {2: Puppet(calls=[1])}
    sit(driver, table_for(4), deal, bots=bots)
    until(driver, "tool.hint")
    pick(driver, cards("2C KS"))
    driver.click("play")
    until_motion(driver, Stamping)
    yield "caught"
    until(driver, "tool.hint")
    driver.wait()
    yield "last-card"
    ask_for_help(driver)
    yield "hint"
    driver.click("let_go")
    driver.wait(0.9)
    yield "win"
    driver.wait(0.9)
    yield "out"
    driver.wait(1.5)
    yield "result"
