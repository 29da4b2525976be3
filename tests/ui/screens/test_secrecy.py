"""Two games that differ only in what the viewer cannot know must look and sound the same."""

from itertools import product
from random import Random
from zlib import crc32

import pytest

from bsgame.core import Deal
from tests.games import random_game
from tests.twins import twin
from tests.ui.ears import listen
from tests.ui.listener import Listener
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for


def film(table, deal, actions, with_reader=False):
    driver = open_app((640, 400))
    frames = listen(driver.app)
    if with_reader:
        # Each page is the whole tree, with its focus and its announcement.
        frames.append(Listener(driver).pages)
    driver.after_frame = lambda: frames.append(crc32(driver.app.screen.surface.get_buffer()))
    scene = sit(driver, table, deal, bots={})
    for action in (None, *actions):
        if action:
            # The log is replayed as it stands, whoever would have made each move.
            scene.match._flow.do(action)
        driver.step()
        while scene.playback.beat:
            driver.step(1.0 if with_reader else 0.23)
        for question in ("f2", "f3", "f4", "f5") * with_reader:
            driver.key(question)
            driver.step(0.3)
            driver.app.return_to(scene)
    scene.match.mark_helped()
    for name in ("log", "tool.eye"):
        if name in scene.controls.all:
            scene.controls.all[name].on_press()
            driver.step()
            driver.app.pop()
    return frames


@pytest.mark.parametrize(
    ("seed", "with_reader"), [*product(range(8), [False]), *product((0, 1, 5, 6), [True])]
)
def test_twin_games_give_equal_pixels_sounds_trees_and_announcements(seed, with_reader):
    rules, deal, actions, _ = random_game(seed, seats=3 + seed % 4)
    actions = actions[: min(16, len(actions) - 1)]
    humans, viewer = (1, 0) if seed % 2 else (3, None)
    table = table_for(len(deal.hands), humans, rules)
    other_deal, other_actions = twin(rules, deal, actions, viewer, Random(seed))
    assert other_deal != deal
    assert film(table, deal, actions, with_reader) == film(
        table, other_deal, other_actions, with_reader
    )


def test_the_film_does_notice_a_card_that_the_viewer_can_see():
    rules, deal, _, _ = random_game(1, seats=3)
    swapped = Deal((deal.hands[1], deal.hands[0], deal.hands[2]), deal.first)
    table = table_for(3, 1, rules)
    assert film(table, deal, []) != film(table, swapped, [])
    heard, other = (film(table, each, [], with_reader=True)[0] for each in (deal, swapped))
    assert {page.items for page in heard} != {page.items for page in other}
    assert {page.announcement for page in heard} != {page.announcement for page in other}
