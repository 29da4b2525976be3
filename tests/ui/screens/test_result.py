from dataclasses import replace
from functools import partial
from math import inf

import pygame
import pytest

from bsgame.core import Rules, Stand
from bsgame.model.record import Record
from bsgame.model.table import Player, Table
from bsgame.model.tells import Hunch
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.review.scene import ReviewScene, open_verdict
from bsgame.ui.screens.review.verdict import VerdictScene
from bsgame.ui.screens.table.start import open_ladder, sit_down
from bsgame.ui.screens.title.scene import TitleScene
from tests.games import cards, deal_of, play
from tests.review.records import PLAYERS, SHORT_GAME, long_bluff, with_options
from tests.ui.listener import Listener
from tests.ui.rig import open_app

SLY_WINS = Record(
    Table(PLAYERS, ladder="first"),
    deal_of("3C", "2C", "4C", first=1),
    (play(1, "2C", "2"), Stand()),
)


def result(record, on_rematch=None, last_words=(), **settings):
    driver = open_app(**settings)
    app = driver.app
    review = partial(open_verdict, app, record, sit_down)
    app.push(
        ResultScene(app, record, on_rematch, partial(open_ladder, app), review, dict(last_words))
    )
    driver.wait(1.1)
    return driver


@pytest.mark.parametrize(("third_hand", "explained"), [("4C", True), ("4C 5C", False)])
def test_equal_hands_in_different_places_are_explained(third_hand, explained):
    record = replace(SLY_WINS, deal=deal_of("3C", "2C", third_hand, first=1))
    assert ("Equal hands go by turn order" in result(record).texts()) == explained


def test_the_places_and_the_best_bluffs():
    driver = result(SHORT_GAME)
    texts = driver.texts()
    assert {"You win!", "as “two twos”", "as “one four”"} <= set(texts)
    assert [texts[texts.index(place) + 1] for place in ("1st", "2nd", "3rd")] == [
        "You",
        "Sly",
        "Duke",
    ]
    assert driver.card_faces()[-3:] == list(cards("KC KD QS"))
    assert not {"Played with help", "Ladder table won", "Practice"} & set(texts)


def test_a_long_bluff_shows_every_card_and_a_huge_one_counts_the_rest():
    assert len(result(long_bluff(9)).card_faces()) == 9
    driver = result(long_bluff(40))
    assert f"+{40 - len(driver.card_faces())}" in driver.texts()


def test_the_lies_spotted_are_counted_unless_tells_are_off():
    record = replace(SHORT_GAME, hunches=(Hunch(0, 3), Hunch(0, 6)))
    assert {"You spotted 2 of 2 lies, with 1 false alarm", "Reading: 0"} <= set(
        result(record).texts()
    )
    assert "spotted" not in " ".join(result(with_options(record, tells=False)).texts())


def test_at_a_shared_screen_the_sharper_person_comes_first():
    table = Table((Player("Ann"), Player("Bo"), PLAYERS[2]))
    texts = result(replace(SHORT_GAME, table=table, hunches=(Hunch(1, 1), Hunch(1, 3)))).texts()
    assert [text for text in texts if "spotted" in text] == [
        "Bo spotted 2 of 2 lies, with no false alarms",
        "Ann spotted 1 of 2 lies, with no false alarms",
    ]


def test_help_and_a_ladder_win_are_marked():
    record = replace(SHORT_GAME, table=SLY_WINS.table, helped=True)
    assert {"Played with help", "Ladder table won"} <= set(result(record).texts())


def test_practice_is_marked():
    assert "Practice" in result(replace(SHORT_GAME, practice=True)).texts()


def test_the_ladder_is_not_won_by_a_character():
    said = " ".join(result(SLY_WINS).texts())
    assert "Sly wins!" in said
    assert "Ladder table won" not in said


def test_a_loser_has_the_last_word():
    assert "“Hmph.”" in result(SLY_WINS, last_words={1: "Ha.", 2: "Hmph."}).texts()


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_screen_reader_is_told_whose_last_word_it_is(text_size):
    driver = result(SLY_WINS, last_words={1: "Ha.", 2: "Hmph."}, text_size=text_size)
    names = " ".join(item.name for item in Listener(driver).page.items)
    assert names.index("“Ha.”") < names.index(f"{PLAYERS[2].name} “Hmph.”")


def test_a_draw_gives_those_still_in_no_place():
    table = Table((*PLAYERS, PLAYERS[1]), Rules(play_until=2, play_limit=1))
    actions = (play(0, "2C", "2"), Stand(), play(1, "3C", "3"), Stand())
    texts = result(Record(table, deal_of("2C", "3C 3D", "4C", "5C"), actions)).texts()
    assert (texts.count("1st"), texts.count("Draw"), texts.count("2nd")) == (1, 3, 0)
    assert "The rest drew at the play limit" in texts


def test_the_celebration_ends_and_reduced_motion_has_none():
    driver = result(SHORT_GAME)
    assert driver.app.frame.redraw_at <= driver.app.now
    driver.frame_seconds = 1
    driver.wait(3)
    assert driver.app.frame.redraw_at == inf
    assert result(SHORT_GAME, reduced_motion=True).app.frame.redraw_at == inf


def test_enter_is_rematch():
    rematches = []
    result(SHORT_GAME, lambda: rematches.append(1)).key("return")
    assert rematches == [1]


def test_review_comes_back_and_escape_is_menu():
    driver = result(SHORT_GAME, reduced_motion=True)
    driver.gamepad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.gamepad(pygame.CONTROLLER_BUTTON_A)
    for scene in (VerdictScene, ReviewScene, ResultScene):
        assert isinstance(driver.app.scene, scene)
        driver.wait()
        driver.key("escape")
    assert isinstance(driver.app.scene, TitleScene)
