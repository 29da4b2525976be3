"""The hint and "What you know" at a table that hides its counts."""

import re
from dataclasses import replace

import pytest

from bsgame.core import Call, Stand
from tests.games import cards, deal_of, play
from tests.ui.rig import open_app
from tests.ui.tables import sit, table_for

DEAL = deal_of("3C 3D 9H JS JD", "7D 7H 7S 7C QS QD QH 4C", "KC KD 5C 8C 8D", first=2)
# Seat 1 picks up four cards and lays one from its twelve. Seat 0 is not next, so it can only call.
MOVES = (play(2, "KC KD", "2"), Stand(), play(0, "3C 3D", "3"), Call(1), play(1, "4C", "4"))


def aid(tool, deal, hide_counts):
    driver = open_app()
    scene = sit(driver, table_for(3, hide_counts=hide_counts), deal, MOVES, bots={})
    scene.match.mark_helped()
    driver.wait_until(lambda: driver.has("call"))
    driver.click(tool)
    driver.wait()
    return " ".join(driver.texts())


@pytest.mark.parametrize("hide_counts", [False, True])
def test_what_you_know_gives_a_count_only_where_the_table_shows_them(hide_counts):
    assert ("laid 1 card" in aid("tool.eye", DEAL, hide_counts)) != hide_counts


@pytest.mark.parametrize("hide_counts", [False, True])
def test_a_hint_goes_by_the_counts_only_where_the_table_shows_them(hide_counts):
    own, second, third = DEAL.hands
    moved = cards("QS QD QH 7S 7C")
    other = replace(DEAL, hands=(own, tuple(c for c in second if c not in moved), third + moved))
    one, another = (
        re.findall(r"\d+%", aid("tool.hint", deal, hide_counts)) for deal in (DEAL, other)
    )
    assert one and (one == another) == hide_counts
