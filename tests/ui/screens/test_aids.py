"""The hint and "What you know" at a table that hides its counts."""

import re

import pytest

from bsgame.core import Call, Stand
from tests.games import deal_of, play
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

DEAL = deal_of("3C 3D 9H JS JD", "7D 7H 7S 7C QS QD QH 4C", "KC KD 5C 8C 8D", first=2)
# Seat 1 picks up four cards and lays one from its twelve. Seat 0 is not next, so it can only call.
MOVES = (play(2, "KC KD", "2"), Stand(), play(0, "3C 3D", "3"), Call(1), play(1, "4C", "4"))


@pytest.mark.parametrize("hide_counts", [False, True])
@pytest.mark.parametrize(
    ("tool", "count"), [("tool.hint", r"\b12 cards|more cards"), ("tool.eye", "laid 1 card")]
)
def test_an_aid_gives_a_count_only_where_the_table_shows_them(tool, count, hide_counts):
    driver = open_app()
    scene = sit(driver, table_for(3, hide_counts=hide_counts), DEAL, MOVES, bots={})
    scene.match.mark_helped()
    driver.wait_until(lambda: driver.has("call"))
    driver.click(tool)
    driver.wait()
    assert bool(re.search(count, " ".join(driver.texts()))) != hide_counts
