from dataclasses import replace

from bsgame.core import Rules
from bsgame.match.outings import night_for
from bsgame.model.night import Night
from bsgame.model.table import LONE_NAME, Player
from bsgame.review.timeline import timeline_of
from bsgame.talk.lines import Occasion
from bsgame.ui.screens.result.scene import ResultScene
from tests.outings import placed
from tests.review.records import (
    ROUNDS_GAME,
    SHORT_GAME,
    long_bluff,
    played_record,
    random_record,
    with_long_names,
)
from tests.screens.talk import longest_line
from tests.ui.rig import open_app


def last_words(record):
    """One of the losers has its say."""
    losers = [seat for seat in timeline_of(record).places[1:] if record.table.seats[seat].bot]
    return {seat: longest_line(Occasion.LOSE) for seat in losers[:1]}


def lost_at_night():
    night = Night(night_for(Player(LONE_NAME), 7), [])
    return placed(night.deal(night.doors[0]), -1)


def shots(size):
    ladder = replace(SHORT_GAME, table=replace(SHORT_GAME.table, ladder="first"), helped=True)
    crowd = with_long_names(played_record(3, 10, Rules(packs=2)))
    for name, record, seconds in (
        ("confetti", played_record(1), 0.9),
        ("ladder", ladder, 3),
        ("practice", replace(SHORT_GAME, practice=True, helped=True), 3),
        ("night", lost_at_night(), 3),
        ("duel", played_record(2, 2, Rules(aside=12)), 3),
        ("jokers", ROUNDS_GAME, 3),
        ("draw", random_record(1, Rules(play_limit=9, sneak=3), 5), 3),
        ("long-bluff", long_bluff(9), 3),
        ("shared", with_long_names(played_record(3, 10, Rules(packs=2), humans=4)), 3),
        ("crowded", crowd, 3),
    ):
        driver = open_app(size)
        said = last_words(record)
        driver.app.push(ResultScene(driver.app, record, *[lambda: None] * 3, said, lambda: None))
        driver.frame_seconds = 1
        driver.wait(seconds)
        yield name, driver
