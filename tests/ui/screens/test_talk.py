"""Talk as it reaches the table, and as it is remembered there."""

from dataclasses import replace
from itertools import product

import pytest

from bsgame.core import Call, Manner, Rules, Stand
from bsgame.match.match import Match
from bsgame.model.record import Record, new_record
from bsgame.model.settings import WAIT_FOR_ME, Chatter, Pace
from bsgame.model.table import TableOptions
from bsgame.storage.heard_file import HEARD
from bsgame.talk.lines import Occasion, voice_of
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.settings.scene import SettingsScene
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.asides import Asides
from bsgame.ui.screens.table.beats import Beat, Dealing, Flipping, Speech, Stamping
from bsgame.ui.screens.table.start import show_match
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.render import shapes
from tests.games import cards, deal_of, play
from tests.screens.table import dealt
from tests.screens.talk import longest_line, remark_on_a_claim
from tests.ui.rig import LAPTOP, SMALL, layout_faults, open_app
from tests.ui.screens.test_moments import painted_by
from tests.ui.tables import Puppet, pick, settle, sit, table_for, until, until_motion

LONGEST = longest_line()
TABLE = replace(table_for(3), options=TableOptions(tells=False))
DEAL = deal_of("2C 5C 9C 9D", "KS KD KH QS", "4C 7C 7D JH")
YOU_WIN = (deal_of("2C", "3C 3D", "4C 4D"), (play(0, "2C", 2), Stand()))


def listen(driver, record, bots=None):
    """Sits down, and gives the list of all that is said from now on."""
    app, heard = driver.app, []
    puppets = {seat: (bots or {}).get(seat) or Puppet() for seat in (1, 2)}
    show_match(app, Match(record, app.store, app.settings, 1, puppets), 1)
    asides = app.scene.talk.asides
    over = asides.over

    def overheard(beat):
        shown = over(beat)
        lines = (speech.aside for speech in (shown.speech, shown.remark) if speech)
        heard.extend(line for line in lines if line and line not in heard)
        return shown

    asides.over = overheard
    return heard


def said_by(occasion, when, who=("sly", "minerva")):
    return {
        line.said({"you": voice_of(each).pet_name()})
        for each in who
        for line in voice_of(each).lines[occasion]
        if line.when == when
    }


def test_a_character_remembers_losing_the_last_game_and_does_not_say_so_twice():
    driver, greetings = open_app(), []
    driver.app.store.finish_game(replace(new_record(TABLE, YOU_WIN[0]), actions=YOU_WIN[1]))
    for _ in range(3):
        heard = listen(driver, new_record(TABLE, DEAL))
        driver.wait(1.5)
        assert heard[0] not in greetings and heard[0].split()[-1] in " ".join(driver.texts())
        greetings += heard
    assert set(greetings[:2]) == said_by(Occasion.GREET, "their_streak >= 1")


def test_a_resumed_game_does_not_greet_again_and_a_lost_file_costs_nothing_else(home):
    driver, record = open_app(), new_record(TABLE, DEAL)
    for greeted in (True, False, True):
        heard = listen(driver, record)
        driver.wait(2)
        assert bool(heard) == greeted
        if not greeted:
            (home / HEARD).write_text("{")
    assert driver.app.store.take_notices() == []


def test_a_verdict_is_remarked_on_only_once_it_is_shown_and_then_answered():
    driver = open_app(call_seconds=WAIT_FOR_ME)
    before = (play(0, "2C", 2), Stand(), play(1, "KS", 3), Call(2), play(2, "4C", 4), Stand())
    record = replace(new_record(TABLE, DEAL), actions=(*before, play(0, "5C", 5), Stand()))
    heard = listen(driver, record, {1: Puppet(play(1, "KD", 6)), 2: Puppet(calls=[5])})
    until(driver, "let_go")
    driver.click("let_go")
    driver.wait_until(lambda: driver.app.scene.talk.reaction)
    remark = driver.app.scene.talk.reaction.aside
    assert "Twice" in remark and remark not in heard
    until_motion(driver, Stamping, 0.1)
    assert heard[-1] == remark
    driver.wait(4)
    assert {"Sly" in remark, "Sly" in heard[heard.index(remark) + 1]} == {True, False}


def test_the_result_has_the_winners_say_and_a_losers():
    driver = open_app()
    heard = listen(driver, Record(TABLE, deal_of("5C 6C", "2C", "4C 4D", first=1)))
    until(driver, "let_go")
    driver.click("let_go")
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScene))
    driver.wait(1)
    shown = " ".join(driver.texts())
    assert any(line in shown for line in said_by(Occasion.WIN, "always", ["sly"]))
    assert any(line in shown for line in said_by(Occasion.LOSE, "always", ["minerva"]))
    assert not said_by(Occasion.WIN, "always") & set(heard)


def test_the_quiet_setting_is_kept_and_obeyed():
    driver = open_app(pace=Pace.FAST)
    driver.app.push(SettingsScene(driver.app))
    driver.wait()
    driver.click("talk.2")
    assert driver.app.store.load_settings().talk is Chatter.QUIET
    heard = listen(driver, new_record(TABLE, DEAL), {1: Puppet(calls=[1])})
    until(driver, "tool.hint")
    pick(driver, cards("9C"))
    driver.click("play")
    driver.wait(8)
    assert driver.app.scene.match.view.last_claim.number > 1 and heard == []


@pytest.mark.parametrize("seats", [3, 4, 5, 10])
def test_a_remark_is_shown_whole_beside_any_claim(seats):
    driver = open_app(call_seconds=WAIT_FOR_ME, talk=Chatter.QUIET)
    for speaker in range(1, min(seats, 4)):
        remark_on_a_claim(driver, seats, speaker)
        assert longest_line() in " ".join(driver.texts()) and "One three" in driver.texts()
        assert layout_faults(driver) == []


@pytest.mark.parametrize("size", [SMALL, LAPTOP])
@pytest.mark.parametrize("seats", range(2, 11))
def test_no_bubble_covers_a_fan_of_cards(size, seats):
    driver = open_app(size, call_seconds=WAIT_FOR_ME, talk=Chatter.QUIET)
    deal = dealt(seats, cards("2C"), first=1, deck=Rules(packs=4).deck())
    table, opening = table_for(seats, rules=Rules(packs=4)), play(1, str(deal.hands[1][0]), 2)
    scene = sit(driver, table, deal, [opening], {})
    settle(driver)
    for speaker, remarker in product(range(seats), [None, *range(1, seats)]):
        claim = Speech(speaker, "Three sevens", longest_line(Occasion.CLAIM))
        remark = Speech(remarker, aside=LONGEST) if remarker not in (None, speaker) else None
        scene.playback.finish()
        scene.playback.add([Beat(scene.match.view, 9, speech=claim, remark=remark)])
        driver.app.redraw()
        driver.step()
        panels = painted_by(driver, shapes.rounded)
        radius = driver.app.frame.px(16)
        bubbles = [s.area for s in panels if s.picture.arguments[1:3] == (radius, palette.CREAM)]
        fans = painted_by(driver, paint.fan)
        drawn = [fan.picture.surface.get_bounding_rect(200).move(fan.x, fan.y) for fan in fans]
        assert len(bubbles) == 1 + bool(remark) and len(fans) == seats - 1
        assert [fan for fan in drawn if fan.collidelist(bubbles) >= 0] == [], (speaker, remarker)


def test_a_person_who_keeps_to_one_manner_does_not_keep_to_one_line():
    driver, actions, said = open_app(), [], set()
    laid = zip(["2C", "KS", "4C", "5C", "KD", "7C", "9C"], range(2, 9), strict=True)
    for turn, (card, rank) in enumerate(laid):
        actions.append(play(turn % 3, card, rank, manner=Manner.HESITANT))
        if turn % 3 == 0:
            sit(driver, TABLE, DEAL, actions, {})
            said |= {text for text in driver.texts() if text.startswith("“")}
        actions.append(Stand())
    assert len(said) == 3


@pytest.mark.parametrize(
    ("first", "caller", "caption"),
    [
        (2, 1, "Before you can play, Sly calls Minerva’s claim"),
        (1, 2, "Minerva calls Sly’s claim"),
    ],
)
def test_a_call_that_takes_the_turn_off_the_screen_says_so(first, caller, caption):
    driver, opening = open_app(), play(first, str(DEAL.hands[first][0]), 2)
    sit(driver, TABLE, replace(DEAL, first=first), [opening], {caller: Puppet(calls=[1])})
    until_motion(driver, Flipping)
    assert caption in driver.texts()


def test_an_aside_waits_for_an_animation_lasts_to_be_read_and_goes():
    asides, speech, still = Asides(), Speech(1, aside="Twenty letters long."), Beat(None)
    asides.add(speech)
    assert not asides.advance(5, Beat(None, 9, Dealing()))
    assert asides.advance(0.1, None) and asides.over(still).remark == speech
    assert not asides.advance(1.9, None)
    assert asides.advance(0.2, None) and asides.over(still) == still


def test_an_answer_to_a_skipped_remark_is_never_given():
    asides = Asides()
    asides.add(Speech(1, aside="And you."), answering=Speech(2, aside="Fool."))
    assert not any(asides.advance(1, None) for _ in range(9))
