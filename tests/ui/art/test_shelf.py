from itertools import product

import pygame
import pytest

from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.settings import Settings
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.seating import title_seats, title_shelf, title_sign, title_table
from bsgame.ui.art.shelf import KEEPSAKES, shelf
from bsgame.ui.screens.table.layout import table_layout
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.render.pictures import Pictures

# In design units, from a display on its side to 32:9.
WINDOWS = [(1280, h) for h in (800, 853, 960, 1024, 1400, 2276)]
WINDOWS += [(w, 800) for w in (1333, 1422, 1600, 1867, 2844)]
# The least width for each keepsake.
PLAIN_TO_SEE = 29


def assert_well_hung(place, frame, portraits, controls, table):
    box = Box(place.box)
    assert frame.bounds.contains(box) and box.bottom < table.top
    assert box.collidelist([*portraits, *controls]) < 0
    assert box.w / place.across >= PLAIN_TO_SEE
    for part, _, pixels in frame.furniture(portraits, place):
        # A lamp's box is mostly its light.
        assert not box.colliderect(Box(pixels).scale_by(0.25 if part == "lamp" else 1)), part


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_the_shelf_is_in_plain_sight_and_clear_of_every_face_and_control(window):
    frame = GameFrame(window, Pictures(), Settings(), 0)
    sign, table = title_sign(frame), title_table(frame)
    assert_well_hung(title_shelf(frame), frame, title_seats(frame), [sign], table)
    for seats, near in product(range(2, 11), (0, None)):
        layout = table_layout(*window, seats, near)
        portraits = [place.portrait for place in layout.seats.values()]
        controls = [layout.log, layout.track, layout.tools]
        assert_well_hung(layout.shelf, frame, portraits, controls, layout.table)


@pytest.mark.parametrize(("across", "size"), [(3, (101, 112)), (5, (163, 76)), (9, (288, 40))])
def test_each_keepsake_shows_on_the_smallest_shelf(across, size):
    assert sorted(KEEPSAKES) == sorted(CHARACTER_IDS)
    empty = shelf(size, across, "emerald", ())
    for who in KEEPSAKES:
        one = shelf(size, across, "emerald", (who,))
        same = pygame.mask.from_threshold(one, 0, (40, 40, 40, 255), empty).count()
        assert 200 < size[0] * size[1] - same < 900, who
