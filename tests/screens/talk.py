"""The longest lines, in passing and beside a claim, from 2 seats to 10."""

from bsgame.core import PRESETS, Stand
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.settings import WAIT_FOR_ME, Chatter
from bsgame.talk.lines import Occasion, voice_of
from bsgame.ui.screens.table.beats import Speech
from tests.games import cards, play
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.tables import settle, sit, table_for, until

LONG_NAME = "Wolfeschlegelst…"


def longest_line(*occasions):
    said = (
        line.said({**dict.fromkeys(line.blanks, 22), "you": LONG_NAME, "name": LONG_NAME})
        for who in CHARACTER_IDS
        for occasion in occasions or Occasion
        for line in voice_of(who).lines[occasion]
    )
    return max(said, key=len)


def remark_on_a_claim(driver, seats, speaker):
    """Seat 1's claim is open, and `speaker` has something to say."""
    rules = PRESETS["duel" if seats == 2 else "classic"]
    deal = dealt(seats, cards("2C 5D 9H KS"), theirs="3C", aside=rules.aside)
    table = table_for(seats, rules=rules)
    scene = sit(driver, table, deal, [play(0, "2C", 2), Stand(), play(1, "3C", 3)], {})
    until(driver, "call")
    scene.talk.asides.add(Speech(speaker, aside=longest_line()))
    driver.wait(1)
    settle(driver)


def shots(size):
    driver = open_app(size, call_seconds=WAIT_FOR_ME, talk=Chatter.QUIET)
    for seats, speaker in ((2, 1), (3, 2), (4, 2), (4, 3), (10, 2), (10, 3), (10, 5), (10, 9)):
        remark_on_a_claim(driver, seats, speaker)
        yield f"{seats}-from-{speaker}", driver
