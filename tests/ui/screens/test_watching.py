"""Hunches, stares and being read, by real input."""

from dataclasses import replace
from zlib import crc32

import pytest

from bsgame.core import Manner
from bsgame.match.match import Match
from bsgame.model.impressions import Recollection
from bsgame.model.record import Record
from bsgame.model.settings import Pace
from bsgame.text.signs import listed
from bsgame.ui.art import Mood
from bsgame.ui.screens.table.beats import Beat
from bsgame.ui.screens.table.start import show_match
from tests.games import cards, deal_of, play
from tests.match.test_watching import HESITATES
from tests.screens.reading import DEAL, SLY_CLAIMS, TEN_CLAIMS
from tests.ui.rig import open_app
from tests.ui.tables import pick, sit, table_for, until
from tests.watching import knowing_every_skill, new_match, played_out

READING = {"hunch", "stare", "tool.notebook", "manner.0"}


def at_slys_claim(**options):
    driver = open_app()
    knowing_every_skill(driver.app.store)
    scene = sit(driver, table_for(4, **options), DEAL, SLY_CLAIMS)
    driver.wait()
    return driver, scene.match


def test_the_notebook_takes_no_guess_until_a_play_has_been_noted():
    driver, _ = at_slys_claim()
    driver.click("tool.notebook")
    assert "On 0 of 0 lies" in driver.texts() and "It’s this" not in driver.texts()
    played_out(new_match(driver.app.store, 1))
    sit(driver, table_for(4), DEAL, SLY_CLAIMS)
    driver.click("tool.notebook")
    assert "It’s this" in driver.texts()


def test_a_newcomers_claim_has_two_choices_and_a_new_one_waits_to_be_read():
    driver = open_app()
    sit(driver, table_for(4), DEAL, SLY_CLAIMS)
    driver.wait()
    assert driver.has("call") and not (driver.has("hunch") or driver.has("stare"))
    match = sit(driver, table_for(4), DEAL, TEN_CLAIMS).match
    driver.wait(9)
    assert driver.has("hunch") and not driver.has("stare") and "New: a hunch" in driver.texts()
    driver.key("x")
    driver.wait()
    assert match.watching.marked(0) == {10} and "New: a hunch" not in driver.texts()


def test_a_note_on_a_shared_screen_does_not_keep_the_next_person_from_their_turn():
    driver, table = open_app(), table_for(4, 3)
    ann, ben, cleo, bot = table.seats
    sit(driver, replace(table, seats=(ann, bot, ben, cleo)), DEAL, TEN_CLAIMS, bots=None)
    driver.wait_until(lambda: "New: a stare" in driver.texts())
    until(driver, "lift")


def test_a_stare_stops_the_clock_and_a_double_press_spends_only_one():
    driver, match = at_slys_claim()
    claim = match.view.phase
    driver.key("z")
    driver.key("z")
    driver.wait(2)
    assert not driver.has("call") and match.view.phase == claim
    until(driver, "call")
    assert match.watching.stares_left == 2 and match.prompt(0).call_clock.left > 3.7


def test_a_hunch_that_cannot_let_the_claim_go_says_what_will():
    driver, line = open_app(), "Marked as a lie. Play threes to let it go"
    knowing_every_skill(driver.app.store)
    sit(driver, table_for(4), replace(DEAL, first=3), [play(3, "JC", 2)])
    until(driver, "hunch")
    for marked in (True, False):
        driver.click("hunch")
        assert (line in driver.texts()) == marked


def test_a_double_press_leaves_a_hunch_marked():
    knowing_every_skill((driver := open_app()).app.store)
    match = sit(driver, table_for(4), replace(DEAL, first=3), [play(3, "JC", 2)]).match
    driver.wait()
    for _ in range(2):
        driver.key("x")
        driver.wait(0.15)
    assert match.watching.marked(0) == {1}


@pytest.mark.parametrize("pace", list(Pace))
def test_a_stare_is_never_hurried_and_its_signs_stay_written(pace):
    driver, match = at_slys_claim()
    driver.app.change_settings(pace=pace)
    driver.key("z")
    driver.wait(2.3)
    assert not driver.has("call")
    until(driver, "call")
    assert listed(match.watching.stares[0].signs) in driver.texts()


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_claims_signs_are_written_only_for_those_who_need_large_text(text_size):
    driver = open_app(text_size=text_size)
    sit(driver, table_for(4), DEAL, SLY_CLAIMS)
    until(driver, "call")
    assert ("Ear twitch · Card tapping" in driver.texts()) == (text_size == 200)


def test_names_follow_a_change_of_language_during_a_game():
    driver, _ = at_slys_claim()
    driver.key("escape")
    driver.app.change_settings(language="de")
    driver.click("resume")
    assert "Du" in driver.texts() and "You" not in driver.texts()


def test_the_manner_changes_only_while_its_buttons_show():
    driver, _ = at_slys_claim()
    driver.key("m")
    assert not driver.has("manner.0") and driver.app.scene.moves.picking.manner is Manner.PLAIN
    sit(driver, table_for(4), DEAL)
    until(driver, "manner.0")
    driver.key("m")
    assert driver.app.scene.moves.picking.manner is Manner.CONFIDENT


def test_the_log_names_the_signs():
    driver, _ = at_slys_claim()
    driver.click("log")
    assert "Ear twitch · Card tapping" in driver.texts()


@pytest.mark.parametrize("tells", [True, False])
def test_with_tells_off_none_of_it_shows(tells):
    driver = open_app()
    knowing_every_skill(driver.app.store)
    sit(driver, table_for(4, tells=tells), replace(DEAL, first=3), [play(3, "JC", 2)])
    until(driver, "tool.hint")
    assert READING & set(driver.app.scene.controls.all) == (READING if tells else set())


def hesitating(own, theirs, card):
    """Every frame from the person's hesitant claim until a bot could call it."""
    driver, frames = open_app((640, 400)), []
    record = Record(table_for(3), deal_of(own, *theirs))
    record = replace(record, recollections=(Recollection("sly", 0, HESITATES),))
    show_match(driver.app, Match(record, driver.app.store, driver.app.settings, 1), 1)
    until(driver, "tool.hint")
    driver.wait(4)
    driver.click(f"manner.{list(Manner).index(Manner.HESITANT)}")
    pick(driver, cards(card))
    driver.click("play")
    assert driver.app.scene.playback.beat.moods[1] is Mood.SUSPICIOUS
    driver.after_frame = lambda: frames.append(crc32(driver.app.screen.surface.get_buffer()))
    driver.wait(2.5)
    return frames, driver.app.scene.talk.asides.over(Beat(None)).remark


def test_a_character_who_has_read_the_player_says_so_whatever_it_holds():
    frames, said = hesitating("2C 5D 9H", ("3C 7C 8C", "4C 7D 8D"), "5D")
    assert said.seat == 1 and said.aside
    assert frames == hesitating("2C 5D 9H", ("2D 2H 2S", "4C 7D 8D"), "5D")[0]
