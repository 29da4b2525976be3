"""Signs at the real table: held and moving, over each manner, and in a stare."""

from dataclasses import replace

from bsgame.core import Manner, Sign
from bsgame.model.characters import characters
from bsgame.ui.screens.table.beats import Staring
from tests.games import cards, play
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import settle, sit, table_for, until_motion


def claim(driver, seat, signs, manner=Manner.PLAIN, seats=10):
    """A table at which `seat` has this instant made the first claim."""
    deal = dealt(seats, cards("2C 5D 9H KS"), first=seat)
    opening = replace(play(seat, str(deal.hands[seat][0]), 2, manner=manner), signs=tuple(signs))
    scene = sit(driver, table_for(seats), deal, [opening], bots={})
    settle(driver)
    return scene


def stare(scene, signs):
    view = scene.match.view
    scene.playback.add(scene._script.stare(view, view.phase.seat, signs))


def shots(size):
    driver = open_app(size)
    for seat, (character, manner) in enumerate(zip(characters().values(), Manner, strict=False), 1):
        claim(driver, seat, character.signs[:3], manner)
        driver.wait(0.35)
        settle(driver)
        yield f"{character.id}-{manner}", driver
    stare(claim(driver, 1, [Sign.GLANCE], seats=4), (Sign.EAR, Sign.TAP))
    until_motion(driver, Staring, 0.27)
    settle(driver)
    yield "stare", driver
