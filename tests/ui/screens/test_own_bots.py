"""An own bot at the table, in its real process. A frozen window would hang these tests."""

import multiprocessing
from random import Random

import pytest

from bsgame.bots import worker
from bsgame.core import PRESETS, Called, Play, Played, Rules
from bsgame.model.table import Player, Table
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import start_table
from tests.bots.test_worker import write_bot
from tests.desktop import wait_for
from tests.games import cards, deal_of
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.rig import open_app
from tests.ui.tables import pick, sit

SEATS = (Player("Mine", "mybot:Bot"), Player("Ada"))
GATED_CALL = """
def wants_call(self, view):
    while not os.path.exists("go"):
        time.sleep(0.02)
    return {calls}

Bot.wants_call = wants_call
"""
OWN_CLASS = """
from bsgame.core import Play

class Mine(Play): ...

def take_turn(self, view):
    move = Honest.take_turn(self, view)
    return Mine(move.seat, move.cards, move.rank, move.count) if type(move) is Play else move

Bot.take_turn, Bot.wants_jump = take_turn, lambda self, view: True
"""


@pytest.fixture
def driver(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    driver, before = open_app(), set(multiprocessing.active_children())
    driver.workers = lambda: set(multiprocessing.active_children()) - before
    yield driver
    driver.app.close()
    assert not driver.workers()


def run_until(driver, what, done):
    wait_for(what, lambda: driver.step(0.1) or done(), pause=0.01)


def shows(driver, words):
    return lambda: words in " ".join(driver.texts())


@pytest.mark.parametrize(
    ("hang", "named"),
    [
        ({"in_turn": "hold_the_interpreter()"}, "'mybot:Bot' is taking a long time to answer"),
        ({"on_import": "spin()"}, "'mybot:Bot' is taking a long time to load"),
    ],
)
def test_a_hung_bot_is_named_and_the_player_can_leave(driver, tmp_path, monkeypatch, hang, named):
    monkeypatch.setattr(worker, "SLOW_SECONDS", 0.2)
    write_bot(tmp_path, **hang)
    sit(driver, Table(SEATS), deal_of("2C 3C", "4C 5C"))
    run_until(driver, "its name", shows(driver, named))
    driver.key("escape")
    driver.click("leave")
    assert driver.has("play") and not driver.workers()


def test_a_bot_that_never_answers_is_given_up(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "MOST_SECONDS", 0.3)
    write_bot(tmp_path, "spin()")
    sit(driver, Table(SEATS), deal_of("2C 3C", "4C 5C"))
    run_until(driver, "its name", shows(driver, "'mybot:Bot' did not answer take_turn"))
    assert not driver.workers()


def test_a_yes_to_a_bot_that_never_loads_can_be_taken_back(driver, tmp_path):
    write_bot(tmp_path, on_import="spin()")
    start_table(driver.app, Table(SEATS))
    driver.click("answer.0")
    run_until(driver, "the import", lambda: any(tmp_path.glob("*.pid")))
    assert shows(driver, "mybot:Bot")()
    driver.click("close")
    assert driver.has("play") and not driver.workers()


@pytest.mark.parametrize("calls", [False, True])
def test_a_play_made_while_it_weighs_a_call_waits_for_its_answer(driver, tmp_path, calls):
    write_bot(tmp_path, on_import=GATED_CALL.format(calls=calls))
    table = Table((Player("Sly", "honest"), Player("Ada"), SEATS[0]))
    first = Play(0, two := cards("2C"), two[0].rank, 1)
    match = sit(driver, table, deal_of("2C 9C", "3C 5C", "4C 6C"), [first]).match
    driver.wait(3)
    pick(driver, cards("3C"))
    driver.click("play")

    def events(kind):
        return [event for event in match.view.history if isinstance(event, kind)]

    driver.wait(1)
    assert (len(events(Played)), len(events(Called))) == (1, 0)
    (tmp_path / "go").touch()
    run_until(driver, "its answer", lambda: len(events(Played | Called)) > 1)
    assert (len(events(Played)), len(events(Called))) == ((1, 1) if calls else (2, 0))


@pytest.mark.parametrize("preset", ["classic", "chaos"])
def test_it_plays_a_whole_game_with_moves_of_its_own_class(driver, tmp_path, preset):
    write_bot(tmp_path, on_import=OWN_CLASS)
    rules = Rules.from_mapping({**PRESETS[preset].to_mapping(), "play_limit": 9})
    match = sit(driver, Table((*SEATS, Player("Sly", "sly")), rules)).match
    person, rng = MousePlayer(driver), Random(0)

    def is_over():
        return not isinstance(driver.app.scene, TableScene) or take_a_step(person, rng)

    wait_for("the end", is_over, pause=0)
    plays = [action for action in match.finished.actions if isinstance(action, Play)]
    assert 0 in {play.seat for play in plays} and {type(play) for play in plays} == {Play}
