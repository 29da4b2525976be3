"""A family: on the title, at a seat, side by side, and being changed."""

from dataclasses import replace
from functools import partial

from bsgame.model.table import GUEST_FACES, Player
from tests.review.records import played_record
from tests.ui.menus import leave_unfinished, shot_after
from tests.ui.rig import open_app

FAMILY = ("Ada", "Ben", "Cleo", "Wilhelmina Montgomery-Wolstenholme the W")


def shots(size):
    driver = open_app(size, reduced_motion=True)
    app = driver.app

    after = partial(shot_after, driver)

    people = tuple(Player(name, face=face) for name, face in zip(FAMILY, GUEST_FACES, strict=True))
    for seed in range(5):
        record = played_record(seed, 4)
        table = app.store.enrol(replace(record.table, seats=people))
        app.store.finish_game(replace(record, table=table))
    leave_unfinished(app.store, table)
    app.scene.on_shown()
    yield after("title")
    yield after("who", "who")
    yield after("someone-new", "new")
    yield after("seat", "done", "setup", "friend")
    driver.click("new")
    driver.type("Ben")
    yield after("seat-known-name")
    yield after("family", "done", "back", "statistics")
    yield after("person", "person.0")
    yield after("name-and-face", "change")
    yield after("merge-into", "merge")
    yield after("merging", "person.2")
    yield after("removing", "answer.1", "remove")

    app.home()
    with app.store.changing_people() as everyone:
        everyone.playing = FAMILY[-1]
        for number in range(1, 15):
            everyone.add(f"Ada {number}")
    app.scene.on_shown()
    yield after("title-large")
    yield after("who-large", "who")
    yield after("family-large", "close", "statistics")
    yield after("seat-large", "back", "setup", "seat.0")
