from dataclasses import replace

from bsgame.core import PRESETS, Called, Rules
from bsgame.core.cards import PACK
from bsgame.review.timeline import timeline_of
from bsgame.ui.screens.review.scene import ReviewScene, open_record
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import (
    ROUNDS_GAME,
    SHORT_GAME,
    cut_short,
    played_record,
    random_record,
    with_long_names,
    with_options,
    with_reading,
)
from tests.ui.rig import open_app


def steps(record, wanted):
    """The presses that lead to the first moment that is `wanted`."""
    moments = timeline_of(record).moments
    return ["next"] * next(at for at, moment in enumerate(moments) if wanted(moment))


def shots(size):
    typical = replace(with_reading(played_record(4)), helped=True)
    hidden = with_options(typical, hide_counts=True)
    most_cards = Rules(packs=4, extra=PACK, sneak=3, discard_fours=True, play_limit=400)
    many_jokers = replace(PRESETS["bluff"], packs=4, jokers=8, play_limit=5)
    for name, record, clicks in (
        ("deal", replace(typical, practice=True), []),
        ("bluff", typical, ["bluff"]),
        ("call", typical, steps(typical, lambda moment: moment.find(Called))),
        ("stare", typical, steps(typical, lambda moment: moment.stare)),
        ("decision", typical, steps(typical, lambda moment: moment.actor == 0)),
        ("end", SHORT_GAME, ["last"]),
        ("duel", played_record(2, 2, Rules(aside=12)), ["bluff"]),
        ("party", played_record(5, 6, Rules(packs=2), humans=0), ["bluff"]),
        ("ten", played_record(3, 10, Rules(packs=2), humans=3), ["bluff"]),
        ("crowded", with_long_names(random_record(3, most_cards, 10)), ["bluff"]),
        ("jokers", ROUNDS_GAME, ["bluff"]),
        ("swept", ROUNDS_GAME, ["bluff", *["next"] * 3]),
        ("swept-unseen", cut_short(ROUNDS_GAME, 7), ["last"]),
        ("joker-stacks", played_record(1, 2, many_jokers, humans=0), ["next"]),
        ("unfinished", cut_short(typical, 31), ["last"]),
        ("hidden-counts", cut_short(hidden, 40), ["last"]),
        ("unplayed", cut_short(typical, 0), []),
    ):
        driver = open_app(size, reduced_motion=True)
        driver.app.push(ReviewScene(driver.app, record, sit_down))
        for click in clicks:
            driver.click(click)
        while driver.app.scene.update(0):
            pass
        driver.app.input.pointer = None
        driver.app.redraw()
        driver.wait()
        yield name, driver
    open_record(driver.app, "2026-03-01", sit_down)
    driver.wait()
    yield "refused", driver
