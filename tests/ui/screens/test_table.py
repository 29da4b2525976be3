from dataclasses import replace
from random import Random

import pygame
import pytest

from bsgame.core import PRESETS, Called, Claim, Manner, Played, Rank, Rules, Stand
from bsgame.model.record import Record
from bsgame.model.settings import HandOrder, Shout
from bsgame.model.table import Player
from bsgame.text.shouts import shout as call_for
from bsgame.ui.screens.common.confirm import ConfirmScene
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Laying, Shouting, Stamping
from bsgame.ui.screens.table.start import resume_table, sit_down, start_table
from bsgame.ui.toolkit import palette
from tests.games import cards, deal_of, play
from tests.screens.table import dealt
from tests.ui.people import GamepadPlayer, KeyboardPlayer, MousePlayer, play_to_the_end
from tests.ui.rig import open_app
from tests.ui.tables import Puppet, ask_for_help, pick, settle, sit, table_for, until, until_motion
from tests.ui.watcher import Watcher

DEAL = deal_of("2C 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S", "6C JD QH AS")
SLY_LIES = (play(0, "2C", 2), Stand(), play(1, "8D", 3))


def events(scene, kind):
    return [event for event in scene.match.view.history if isinstance(event, kind)]


def hand_on_screen(driver):
    return [
        name.split(".")[1] for name in driver.app.scene.controls.all if name.startswith("card.")
    ]


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer, GamepadPlayer])
def test_a_whole_game_with_a_right_call_a_wrong_call_a_win_and_a_rematch(player):
    driver = open_app()
    person = player(driver)
    deal = deal_of("2C 4D 6H", "3C 5S 8D 9D JC QC KC")
    sly = Puppet(play(1, "8D", 3), play(1, "5S", 5), play(1, "9D", 7))
    scene = sit(driver, table_for(2), deal, bots={1: sly})
    for laid, answer in (("2C", "call"), ("4D", "call"), ("6H", None), ("4D 5S", None)):
        driver.wait_until(lambda: scene.prompt.turn and not scene.playback.beat)
        person.pick(cards(laid))
        person.press("play")
        if answer:
            until(driver, answer)
            person.press(answer)
    driver.wait_until(lambda: isinstance(driver.app.scene, ResultScene))
    assert [(call.caller, call.lie) for call in events(scene, Called)] == [(0, True), (0, False)]
    assert scene.match.view.places == (0, 1)
    person.press("rematch")
    assert driver.app.scene.match.view.counts == (26, 26)


@pytest.mark.parametrize(("preset", "seats"), [("classic", 4), ("bullshit", 3), ("chaos", 6)])
def test_a_real_game_against_the_characters_reaches_its_result_and_is_counted(preset, seats):
    driver = open_app()
    Watcher(driver)
    rules = Rules(**{**PRESETS[preset].to_mapping(), "play_limit": 24})
    start_table(driver.app, table_for(seats, rules=rules), seed=3)
    driver.step()
    play_to_the_end(MousePlayer(driver), Random(3))
    assert isinstance(driver.app.scene, ResultScene)
    assert driver.app.store.statistics().players["You"].games == 1


def test_five_presses_of_the_call_key_make_one_call_and_none_on_the_next_claim():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES, bots={})
    driver.wait()
    for _ in range(5):
        driver.key("b")
        driver.wait(0.15)
    driver.wait_until(lambda: len(events(scene, Played)) == 4)
    assert len(events(scene, Called)) == 1


def test_a_held_call_key_does_not_call_the_next_claim():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES, bots={})
    driver.wait()
    while len(events(scene, Played)) < 4:
        driver.post(pygame.KEYDOWN, key=pygame.K_b, mod=0)
        driver.step(0.2)
    assert len(events(scene, Called)) == 1


@pytest.mark.parametrize("gap", [0, 0.1, 0.29, 0.45])
def test_a_double_click_on_play_makes_one_play_and_no_call(gap):
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, bots={})
    until(driver, "tool.hint")
    pick(driver, cards("2C"))
    place = scene.controls.all["play"].box
    driver.click("play")
    driver.wait(gap)
    driver.click_at(place.center)
    until(driver, "call")
    assert [event.seat for event in events(scene, Played)] == [0, 1]
    assert not events(scene, Called)
    assert not place.colliderect(scene.controls.all["call"].box)


def test_a_button_that_has_just_appeared_ignores_input():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES, bots={})
    driver.step(0.25)
    driver.key("b")
    assert not events(scene, Called)
    driver.step(0.06)
    driver.key("b")
    assert events(scene, Called)


def test_an_input_that_skips_an_animation_does_nothing_else():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES, bots={})
    driver.click("call")
    until_motion(driver, Shouting, 0.7)
    driver.click("card.KS.0")
    assert scene.playback.beat is None
    assert not scene.moves.picking.picked


def test_wild_input_during_an_animation_leaves_every_card_in_its_place():
    def after(wild):
        driver, rng = open_app(), Random(4)
        Watcher(driver)
        lie = [play(0, "KS 9H", 2)]
        scene = sit(driver, table_for(4), DEAL, lie, bots={1: Puppet(calls=[1])})
        until_motion(driver, Shouting, 0)
        while scene.playback.beat:
            if wild:
                driver.key(rng.choice("bapdrnm"))
                driver.click_at((rng.uniform(300, 980), rng.uniform(200, 520)))
            driver.step(0.05)
        driver.app.has_focus = False
        driver.wait(0.5)
        settle(driver)
        return [
            sprite[1:] for sprite in driver.app.frame.sprites if sprite.y > 440
        ], hand_on_screen(driver)

    assert after(wild=True) == after(wild=False)
    assert after(wild=True)[1] == ["2C", "5D", "9H", "KS"]


def test_each_of_three_bots_claims_can_be_read_and_called():
    driver = open_app()
    sit(driver, table_for(4), DEAL, SLY_LIES[:2], bots={})
    callable_for = {}
    for _ in range(200):
        driver.step(0.1)
        if driver.has("call"):
            said = next(text for text in driver.texts() if text.endswith("?"))
            callable_for[said] = callable_for.get(said, 0) + 0.1
    assert list(callable_for) == ["Two threes?", "One four?", "One five?"]
    assert min(callable_for.values()) > 3.8


def test_a_last_card_that_is_a_lie_wins_nothing_when_called():
    driver = open_app()
    last_cards = (*SLY_LIES[:2], play(1, "3C 3S 8D", 3))
    scene = sit(driver, table_for(4), DEAL, last_cards, bots={})
    driver.wait(30)
    driver.click("call")
    driver.wait_until(lambda: scene.playback.beat is None)
    assert (scene.match.view.places, scene.match.view.counts[1]) == ((), 4)


def test_the_log_shows_only_the_claim_of_a_lie_that_stood():
    driver = open_app()
    sit(driver, table_for(4), DEAL, (*SLY_LIES, Stand()), bots={})
    driver.wait()
    driver.key("l")
    assert "Sly claims one three" in driver.texts()
    assert sorted(driver.card_faces()) == sorted(cards("5D 9H KS"))
    assert not [text for text in driver.texts() if "lie" in text or "eight" in text]


@pytest.mark.parametrize(("held", "packs"), [(18, 1), (51, 1), (72, 2), (200, 4)])
def test_every_card_of_a_big_hand_can_be_picked(held, packs):
    driver, rules = open_app(), Rules(packs=packs)
    own = tuple(sorted(Random(1).sample(rules.deck(), held)))
    scene = sit(driver, table_for(2, rules=rules), dealt(2, own, deck=rules.deck()), bots={})
    until(driver, "tool.hint")
    pick(driver, own)
    assert scene.moves.picking.cards == own


def test_you_can_call_until_you_play():
    driver = open_app()
    deal = deal_of("3C 5D", "2C 8D", first=1)
    scene = sit(driver, table_for(2), deal, [play(1, "8D", 2)], bots={})
    pick(driver, cards("3C"))
    driver.wait(30)
    assert driver.has("play")
    driver.click("call")
    assert [call.caller for call in events(scene, Called)] == [0]


def test_rank_count_and_manner_are_chosen_by_key():
    driver = open_app()
    scene = sit(driver, table_for(4, rules=Rules(first_rank="either", sneak=1)), DEAL, bots={})
    until(driver, "tool.hint")
    driver.wait()
    driver.key("a")
    pick(driver, cards("KS"))
    for key in "rnmm":
        driver.key(key)
    assert "Play one ace" in driver.texts()
    driver.click("play")
    claim = scene.match.view.phase
    assert (claim.rank, claim.count, claim.manner) == (Rank.ACE, 1, Manner.HESITANT)
    assert scene.match.view.hand == cards("5D 9H")


def test_the_hand_can_be_sorted_by_when_each_rank_comes_to_you():
    driver = open_app(hand_order=HandOrder.COMING)
    sit(driver, table_for(4), deal_of("2C 3D 6H 10S AS", "3C", "4C", "6C"), bots={})
    until(driver, "tool.hint")
    assert hand_on_screen(driver) == ["2C", "6H", "10S", "AS", "3D"]


@pytest.mark.parametrize("away", ["pause", "focus", "minimised"])
def test_clocks_stop_and_no_turn_is_missed(away):
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES, bots={})
    driver.wait()
    if away == "pause":
        driver.key("escape")
    else:
        driver.post(pygame.WINDOWFOCUSLOST if away == "focus" else pygame.WINDOWMINIMIZED)
    driver.wait(30)
    assert isinstance(scene.match.view.phase, Claim)
    assert driver.app.frame.redraw_at > driver.app.now or away == "minimised"
    driver.key("escape") if away == "pause" else driver.post(pygame.WINDOWRESTORED)
    driver.wait(5)
    assert scene.match.view.phase.seat == 2


def test_a_table_that_waits_for_the_player_is_redrawn_only_a_few_times_a_second():
    driver = open_app()
    sit(driver, table_for(4), DEAL, bots={})
    driver.wait(3)
    frames = set()
    for _ in range(300):
        driver.step(1 / 30)
        frames.add(driver.app.frame.now)
    assert 0 < len(frames) <= 26


def test_a_hint_is_asked_about_once_then_picks_a_legal_play_and_marks_the_game():
    driver = open_app()
    start_table(driver.app, table_for(4, rules=Rules(starter=0)), seed=1)
    until(driver, "tool.hint")
    assert not driver.app.store.unfinished()[0].helped
    driver.wait()
    for key in ("h", "return", "k", "escape"):
        driver.key(key)
        driver.wait()
    assert not driver.app.store.unfinished()[0].helped
    ask_for_help(driver)
    assert driver.has("play")
    assert driver.app.store.unfinished()[0].helped
    driver.click("tool.eye")
    assert "What you know" in driver.texts()


def test_continue_resumes_the_very_position():
    driver = open_app()
    start_table(driver.app, table_for(4), seed=2)
    driver.wait_until(lambda: driver.app.scene.match.view.pile and driver.has("tool.hint"))
    left = driver.app.scene.match.view
    driver.app.close()
    driver = open_app()
    driver.click("continue")
    assert driver.app.scene.match.view == left


def test_a_game_that_is_gone_and_a_bot_that_fails_are_explained(tmp_path, monkeypatch):
    driver = open_app()
    resume_table(driver.app, "0123456789abcdef")
    driver.step()
    assert "That game is no longer there." in driver.texts()
    (tmp_path / "clumsy.py").write_text(
        "class Bot:\n"
        "    def __init__(self, rng): pass\n"
        "    def take_turn(self, view): 1 / 0\n"
        "    wants_call = take_turn\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    table = table_for(2, rules=Rules(starter=1))
    table = replace(table, seats=(table.seats[0], Player("Clumsy", "clumsy:Bot")))
    start_table(driver.app, table, vouched_for=True)
    driver.wait_until(lambda: isinstance(driver.app.scene, ConfirmScene))
    assert "'clumsy:Bot' failed in take_turn: ZeroDivisionError" in " ".join(driver.texts())


def test_hidden_counts_leave_only_the_fan():
    def numbers(**options):
        driver = open_app()
        sit(driver, table_for(2, **options), dealt(2, cards("2C")), bots={})
        driver.wait(2)
        return "51" in driver.texts()

    assert numbers()
    assert not numbers(hide_counts=True)


@pytest.mark.parametrize("shout", [Shout.BS, Shout.I_DOUBT_IT, Shout.CHEAT])
def test_a_mild_shout_takes_the_swear_word_off_the_table(shout):
    driver, seen = open_app(shout=shout), set()
    driver.after_frame = lambda: seen.update(driver.texts())
    sit(driver, table_for(4, rules=Rules(passing="when_void")), DEAL, SLY_LIES, bots={})
    driver.click("call")
    driver.wait(3)
    assert call_for(shout) in seen
    assert not [text for text in seen if "shit" in text.lower()]


def test_picked_cards_the_due_player_and_the_verdict_are_plain_in_greyscale():
    def grey(box):
        scale = driver.app.frame.scale
        area = [round(side * scale) for side in box]
        return pygame.transform.average_color(
            pygame.transform.grayscale(driver.app.screen.surface), area
        )[0]

    driver = open_app()
    sit(driver, table_for(4), DEAL, bots={1: Puppet(calls=[1])})
    driver.wait(2)
    plates = {line.text: line.box.move(-45, 0) for line in driver.app.frame.written}
    assert grey(plates["You"]) > grey(plates["Sly"]) + 50
    above = driver.app.scene.controls.all["card.9H.0"].box
    above = (above.x + 10, above.y + 4, 30, 12)
    before = grey(above)
    pick(driver, cards("9H"))
    driver.wait()
    assert grey(above) > before + 50
    driver.click("play")
    until_motion(driver, Stamping)
    assert "You pick up 1 card" in driver.texts()
    true, false = (
        pygame.transform.grayscale(paint.stamp(*verdict, 60, palette.RED))
        for verdict in (("TRUTH", False), ("LIE", True))
    )
    assert true.width > false.width * 1.3


@pytest.mark.parametrize(("size", "density"), [((2560, 1600), 2.0), ((1920, 1080), 1.5)])
def test_clicks_land_where_they_point_on_a_dense_display(size, density):
    driver = open_app(size, density)
    scene = sit(driver, table_for(4), DEAL, bots={})
    until(driver, "tool.hint")
    target = scene.controls.all["card.9H.0"].box
    points_across = size[0] / density
    position = [side * points_across / driver.app.frame.width for side in target.center]
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=position, button=1)
    assert scene.moves.picking.cards == cards("9H")
    assert driver.app.frame.pixels == size


@pytest.mark.parametrize(("answer", "kept"), [("answer.0", 0), ("answer.1", 1)])
def test_a_game_is_abandoned_only_after_asking(answer, kept):
    driver = open_app()
    start_table(driver.app, table_for(4), seed=2)
    for name in ("tool.menu", "abandon", answer):
        driver.click(name)
    assert len(driver.app.store.unfinished()) == kept


def test_winning_a_ladder_table_leads_back_to_the_ladder():
    driver = open_app()
    sit(driver, replace(table_for(2), ladder="any"), deal_of("2C", "3C"), SLY_LIES[:2], bots={})
    driver.click("ladder")
    assert "The ladder" in driver.texts()


def test_a_claim_can_be_called_while_its_cards_still_fly():
    driver = open_app()
    scene = sit(driver, table_for(4), DEAL, SLY_LIES[:2], bots={})
    until_motion(driver, Laying, 0.7)
    driver.key("b")
    assert [call.caller for call in events(scene, Called)] == [0]
    assert isinstance(scene.playback.beat.motion, Laying)


def test_the_rematch_of_a_practice_game_is_practice_too():
    driver = open_app()
    sit_down(driver.app, Record(table_for(2), deal_of("2C", "3C"), SLY_LIES[:2], practice=True))
    driver.wait()
    driver.click("rematch")
    driver.click("tool.menu")
    assert "Practice, paused" in driver.texts()
