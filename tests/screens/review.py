from dataclasses import replace

from bsgame.core import PRESETS, Rules
from bsgame.core.cards import PACK
from bsgame.model.table import TableOptions
from bsgame.ui.screens.review.scene import ReviewScene, open_record
from tests.review.records import (
    ROUNDS_GAME,
    SHORT_GAME,
    cut_short,
    played_record,
    random_record,
    with_long_names,
)
from tests.ui.rig import open_app


def shots(size):
    typical = replace(played_record(4), helped=True)
    hidden = replace(typical.table, options=TableOptions(hide_counts=True))
    most_cards = Rules(packs=4, extra=PACK, sneak=3, discard_fours=True, play_limit=400)
    many_jokers = replace(PRESETS["bluff"], packs=4, jokers=8, play_limit=5)
    for name, record, clicks, large_text in (
        ("deal", typical, [], False),
        ("bluff", typical, ["jump.bluff"], False),
        ("call", typical, ["jump.call"], False),
        ("decision", typical, ["jump.turn", "jump.decision"], True),
        ("end", SHORT_GAME, ["last"], False),
        ("duel", played_record(2, 2, Rules(aside=12)), ["jump.turn"], False),
        ("party", played_record(5, 6, Rules(packs=2), humans=0), ["jump.call"], False),
        ("ten", played_record(3, 10, Rules(packs=2), humans=3), ["jump.bluff"], False),
        ("crowded", with_long_names(random_record(3, most_cards, 10)), ["jump.bluff"], True),
        ("jokers", ROUNDS_GAME, ["jump.bluff"], False),
        ("swept", ROUNDS_GAME, ["jump.bluff", *["next"] * 3], False),
        ("swept-unseen", cut_short(ROUNDS_GAME, 7), ["last"], False),
        ("joker-stacks", played_record(1, 2, many_jokers, humans=0), ["next"], False),
        ("unfinished", cut_short(typical, 31), ["last"], False),
        ("hidden-counts", cut_short(replace(typical, table=hidden), 40), ["last"], True),
        ("unplayed", cut_short(typical, 0), [], False),
    ):
        driver = open_app(size, large_text=large_text, reduced_motion=True)
        driver.app.push(ReviewScene(driver.app, record))
        for click in clicks:
            driver.click(click)
        driver.app.input.pointer = None
        driver.app.redraw()
        driver.wait()
        yield name, driver
    open_record(driver.app, "2026-03-01")
    driver.wait()
    yield "refused", driver
