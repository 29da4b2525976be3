"""What the table shows at its big moments, and the small helps on the way to them."""

import pytest

from bsgame.core import Stand, Stood
from bsgame.model.settings import Chatter, Shout
from bsgame.ui import art
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table import banner, paint
from bsgame.ui.screens.table.beats import Dealing, Shouting, Speech, Stamping, Sweeping
from tests.games import cards, deal_of, play
from tests.screens.table import dealt
from tests.ui.rig import open_app
from tests.ui.screens.test_table import DEAL, SLY_LIES, events
from tests.ui.tables import Puppet, open_hand, pick, settle, sit, table_for, until, until_motion


def painted_by(driver, painter):
    sprites = driver.app.frame.sprites
    return [sprite for sprite in sprites if sprite.picture and sprite.picture.painter is painter]


def banner_words(driver):
    settle(driver)
    return [sprite.picture.arguments[1] for sprite in painted_by(driver, banner.lettered)]


def call_sly(**settings):
    driver = open_app(**settings)
    sit(driver, table_for(4), DEAL, SLY_LIES, bots={})
    driver.click("call")
    return driver


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_chosen_shout_fills_the_table_and_is_gone_before_the_cards_turn(reduced_motion):
    driver = call_sly(shout=Shout.CHEAT, reduced_motion=reduced_motion)
    until_motion(driver, Shouting, 0.3)
    assert banner_words(driver) == ["CHEAT!"]
    until_motion(driver, Shouting, 0.8)
    assert banner_words(driver) == []


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_loser_shudders_unless_motion_is_reduced(reduced_motion):
    driver, places = call_sly(reduced_motion=reduced_motion), set()
    until_motion(driver, Stamping, 0)
    for _ in range(12):
        driver.step(0.04)
        places.add(min(body.x for body in painted_by(driver, paint.seated_body)))
    assert (len(places) == 1) == reduced_motion


def test_a_pickup_shows_its_size():
    driver = call_sly()
    until_motion(driver, Sweeping)
    assert "+2" in driver.texts()


def test_your_dealt_cards_stay_in_front_of_you():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, bots={})
    until_motion(driver, Dealing, 0.95)
    assert isinstance(scene.playback.beat.motion, Dealing)
    assert [back for back in painted_by(driver, art.card_back) if back.y > 440]


def test_a_win_is_announced_and_the_key_that_skips_it_does_not_skip_the_result():
    driver = open_app()
    sit(driver, table_for(2), deal_of("2C", "3C"), SLY_LIES[:1], bots={})
    driver.wait_until(lambda: banner_words(driver))
    assert banner_words(driver) == ["You win!"]
    for _ in range(4):
        driver.wait(0.25)
        driver.key("return")
    assert isinstance(driver.app.scene, ResultScene)
    assert "1 card left" in driver.texts()
    driver.wait(1)
    driver.key("return")
    assert driver.app.scene.match.view.counts == (26, 26)


def test_one_click_picks_the_due_cards_and_the_table_says_whether_they_are_a_bluff():
    driver = open_app()
    scene = sit(driver, table_for(2), dealt(2, cards("2C 2H KS")), bots={})
    until(driver, "pick_due")
    driver.click("pick_due")
    assert scene.moves.picking.cards == cards("2C 2H")
    assert "Your turn: twos. This is the truth" in driver.texts()
    pick(driver, cards("KS"))
    assert "Your turn: twos. This is a bluff" in driver.texts()


def test_a_call_that_comes_too_late_presses_nothing():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES, bots={2: Puppet(calls=[2])})
    place = scene.controls.all["call"].box
    for _ in range(200):
        driver.step(0.1)
        assert {c.id for c in scene.controls.all.values() if c.box.colliderect(place)} <= {"call"}
    assert scene.prompt.turn


def test_each_manner_says_what_it_is():
    driver = open_app()
    sit(driver, table_for(4), DEAL, bots={})
    until(driver, "manner.2")
    assert {"Plain", "Confident", "Hesitant", "Confused"} <= set(driver.texts())
    driver.click("manner.2")
    assert driver.app.scene.moves.picking.manner == "hesitant"


def test_no_bubble_at_a_full_table_hides_a_name():
    driver = open_app(call_seconds=0, talk=Chatter.QUIET)
    scene = sit(driver, table_for(10), dealt(10, cards("2C 5D")), [play(0, "2C", 2), Stand()], {})
    for seat in range(1, 10):
        driver.wait_until(lambda: driver.has("call") and not scene.playback.beat)
        assert scene.match.view.phase.seat == seat
        scene.talk.asides.add(
            Speech(seat, aside="As long a line as any that a character has to say.")
        )
        driver.wait(0.8)
        names = [who.name for who in scene.cast]
        written = driver.app.frame.written
        line = next(line.box for line in written if line.text.startswith("“")).inflate(24, 24)
        assert [n.text for n in written if n.text in names and n.box.colliderect(line)] == []
        driver.wait(3)
        if seat < 9:
            driver.click("let_go")


@pytest.mark.parametrize(
    ("laid", "humans", "told"), [("KS", 1, True), ("2C", 1, False), ("KS", 2, False)]
)
def test_only_a_lone_player_is_told_that_their_bluff_stood(laid, humans, told):
    driver, seen = open_app(), set()
    driver.after_frame = lambda: seen.update(driver.texts())
    scene = sit(driver, table_for(4, humans), DEAL, [play(0, laid, 2)], bots={})
    if humans > 1:
        open_hand(driver)
        pick(driver, cards("3C"))
        driver.click("play")
    driver.wait(3)
    assert events(scene, Stood)
    assert ("You got away with it!" in seen) == told
