from bsgame.core import PRESETS, Rules
from bsgame.ui.screens.review.scene import open_verdict
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import (
    SHORT_GAME,
    long_bluff,
    played_record,
    with_long_names,
    with_options,
    with_reading,
)
from tests.ui.rig import open_app


def shots(size):
    typical = with_reading(played_record(4))
    shared = with_long_names(with_reading(played_record(3, 6, Rules(packs=2), humans=3)))
    for name, record in (
        ("typical", typical),
        ("shared", shared),
        ("rounds", with_reading(played_record(2, 4, PRESETS["bluff"]))),
        ("no-tells", with_options(played_record(6), tells=False)),
        ("short", SHORT_GAME),
        ("empty", long_bluff(1)),
    ):
        driver = open_app(size, reduced_motion=True)
        open_verdict(driver.app, record, sit_down)
        while driver.app.scene.update(0):
            pass
        driver.wait()
        yield name, driver
    open_verdict(driver.app, played_record(7, 4, PRESETS["bullshit"]), sit_down)
    driver.step()
    yield "thinking", driver
