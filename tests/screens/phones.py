"""The joining screen, and the table with phones."""

import pygame
import pytest

from bsgame.model.seating import Seating
from bsgame.ui.screens.table.phones import scene as joining
from tests.games import deal_of
from tests.phones.rig import open_room
from tests.ui.tables import settle, table_for

NAMES = ["Ann", "Ben", "Cleo", "Wilhelmina Montgomery-Wolstenholme the W"]


def shots(size):
    for name, room in _moments(size):
        room.driver.wait()
        settle(room.driver)
        yield name, room.driver


def _moments(size):
    with pytest.MonkeyPatch.context() as patch, open_room(patch, size) as room:
        room.driver.click("together")
        # Left where it clicked, the pointer would bring up a hint.
        room.driver.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0), buttons=(0, 0, 0))
        yield "set-up", room
        patch.setattr(joining, "home_addresses", lambda: ["127.0.0.1", "127.0.0.2"])
        joining.open_joining(room.app, Seating(table_for(10, 10, names=NAMES)), server=room.server)
        *_, asleep = map(room.join, NAMES)
        asleep.hang_up()
        yield "joining-10", room
    with pytest.MonkeyPatch.context() as patch, open_room(patch, size) as room:
        deal = deal_of("2C 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S")
        ann, *_ = room.sit(table_for(3, 3, names=NAMES), NAMES[:3], deal)
        room.driver.wait(2)
        yield "turn", room
        ann.play("5D")
        room.driver.wait(3)
        yield "claim", room
        room.driver.click("tool.menu")
        yield "pause", room
        room.driver.click("phones")
        yield "joining", room
