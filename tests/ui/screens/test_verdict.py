from dataclasses import replace
from math import inf

import pytest

from bsgame.model.table import Player, Table
from bsgame.review.coach import Coach
from bsgame.text.signs import NAMES
from bsgame.ui.screens.review import pupils
from bsgame.ui.screens.review.scene import ReviewScene, open_verdict
from bsgame.ui.screens.review.verdict import VerdictScene
from bsgame.ui.screens.table.start import sit_down
from tests.review.records import (
    PLAYERS,
    SHORT_GAME,
    cut_short,
    long_bluff,
    played_record,
    with_options,
    with_reading,
)
from tests.ui.rig import open_app

GAME = with_reading(played_record(4))


def verdict(record, **settings):
    driver = open_app(**settings)
    open_verdict(driver.app, record, sit_down)
    await_coach(driver)
    return driver


def await_coach(driver):
    driver.step()
    driver.wait_until(lambda: "The coach is thinking…" not in driver.texts())
    driver.wait()


def said(driver):
    return " ".join(driver.texts())


def test_each_finding_opens_the_review_at_its_moment():
    driver, visited = verdict(GAME), set()
    for name in ("mistake.0", "mistake.1", "mistake.2", "best", "lie"):
        claim = driver.app.scene.controls.all[name].label.split("“")[1].split("”")[0]
        driver.click(name)
        assert isinstance(driver.app.scene, ReviewScene) and claim in said(driver)
        assert ("Cost: " in said(driver)) == name.startswith("mistake") or name == "lie"
        visited.add(driver.app.scene.index)
        driver.click("verdict")
    assert len(visited) == 5
    driver.click("watch")
    assert driver.app.scene.index == 0


def test_no_frame_takes_on_more_than_its_share(monkeypatch):
    asked, judge = [], Coach.judge_answer
    monkeypatch.setattr(Coach, "judge_answer", lambda *a, **k: asked.append(a) or judge(*a, **k))
    monkeypatch.setattr(pupils, "_SECONDS_A_FRAME", 0)
    driver = open_app()
    open_verdict(driver.app, GAME, sit_down)
    assert not asked
    for _ in range(5):
        driver.step()
    assert 0 < len(asked) <= 5 and "The coach is thinking…" in driver.texts()


def test_it_rests_once_the_signs_have_been_replayed():
    driver = verdict(GAME)
    driver.frame_seconds = 1
    driver.wait(10)
    assert driver.app.frame.redraw_at == inf and not driver.app.scene.update(1)


def test_a_game_with_nothing_to_say_says_so():
    driver = verdict(long_bluff(1))
    assert "The coach found nothing that hurt your chances." in driver.texts()
    assert set(driver.app.scene.controls.all) == {"close", "watch"}


@pytest.mark.parametrize("tells", [True, False])
def test_signs_and_the_lies_spotted_show_only_with_tells_on(tells):
    text = said(verdict(with_options(GAME, tells=tells)))
    assert any(name() in text for name in NAMES.values()) == ("You spotted" in text) == tells


def test_each_person_at_a_shared_screen_has_their_own():
    driver = verdict(replace(SHORT_GAME, table=Table((Player("Ann"), Player("Bo"), PLAYERS[2]))))
    assert "You spotted 1 of 2 lies" in said(driver)
    driver.app.scene.controls.focus = "pupil"
    driver.key("right")
    await_coach(driver)
    assert "You spotted 0 of 2 lies" in said(driver)
    driver.click("watch")
    assert "COACHING BO" in driver.texts()


@pytest.mark.parametrize("record", [cut_short(GAME, 9), played_record(1, humans=0)])
def test_there_is_none_for_an_unfinished_game_or_for_bots(record):
    assert not any(isinstance(scene, VerdictScene) for scene in verdict(record).app.scenes)
