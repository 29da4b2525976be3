import json
from dataclasses import replace
from random import Random

import pygame
import pytest

from bsgame.core import Called, Rules, Stand
from bsgame.match.curtains import Purpose
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.start import resume_table, start_table
from tests.games import cards, deal_of, play, random_rules
from tests.screens.table import dealt
from tests.ui.people import GamepadPlayer, KeyboardPlayer, MousePlayer, play_to_the_end
from tests.ui.rig import SMALL, open_app
from tests.ui.tables import open_hand, pick, sit, table_for, until
from tests.ui.watcher import Watcher

DEAL = deal_of("2C 5D 9H KS", "3C 3S 8D", "4C 7D 7H 8S")
LAST_CARD = deal_of("9C", "2C 2D 2H 2S", "4C AS")


@pytest.mark.parametrize(
    ("seed", "seats", "humans", "player"),
    [
        (1, 2, 2, MousePlayer),
        (2, 4, 3, KeyboardPlayer),
        (3, 5, 2, GamepadPlayer),
        (4, 10, 10, MousePlayer),
        (5, 3, 3, KeyboardPlayer),
        (6, 6, 3, MousePlayer),
    ],
)
def test_no_frame_of_a_whole_game_shows_a_hand_to_anyone_else(seed, seats, humans, player):
    driver, rng = open_app(), Random(seed)
    watcher = Watcher(driver)
    table = table_for(seats, humans, random_rules(rng, seats, 6), ask_privately=seed == 5)
    start_table(driver.app, table, seed)
    driver.step()
    sizes = [(1100, 700), SMALL]

    def interrupt():
        chance = rng.random()
        if chance < 0.05:
            driver.wait()
            driver.key("escape")
            assert driver.app.scene.overlay
            driver.wait()
            driver.key("escape")
        elif chance < 0.1:
            driver.post(pygame.WINDOWFOCUSLOST)
            driver.post(pygame.WINDOWFOCUSGAINED)
        elif chance < 0.13 and sizes:
            driver.resize(sizes.pop(0))
        elif chance < 0.4 and driver.app.input.pointer:
            driver.click_at(driver.app.input.pointer)

    play_to_the_end(player(driver), rng, interrupt)
    assert isinstance(driver.app.scene, ResultScene)
    assert watcher.private_frames > 10


@pytest.mark.parametrize("mash", ["click", "return", "space"])
@pytest.mark.parametrize("gap", [0.1, 0.45, 1.5])
def test_mashing_after_a_play_opens_no_hand_and_lets_no_last_card_stand(mash, gap):
    for deal in (DEAL, LAST_CARD):
        driver = open_app()
        scene = sit(driver, table_for(3, 3), deal)
        open_hand(driver)
        pick(driver, scene.match.view.hand[:1])
        driver.click("play")
        for _ in range(round(6 / gap)):
            driver.click_at(driver.app.input.pointer) if mash == "click" else driver.key(mash)
            driver.wait(gap)
            assert driver.card_faces() == []
        assert scene.prompt.callers == (1, 2)


def test_a_hand_opens_only_to_a_whole_hold():
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL)
    until(driver, "lift")
    for _ in range(3):
        driver.key("space", hold=0.4)
    driver.key("return", hold=1)
    driver.key("b", hold=2)
    assert scene.match.view.seat is None
    driver.wait()
    driver.key("space", hold=0.5)
    assert scene.match.view.seat is not None


def test_a_hold_that_began_for_one_person_does_not_open_the_next_ones_hand():
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL)
    until(driver, "lift")
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    driver.wait(0.3)
    scene.match.put_down()
    driver.wait(3)
    assert scene.match.view.seat is None


def test_two_different_presses_can_take_the_place_of_the_hold():
    driver = open_app(two_presses=True)
    scene = sit(driver, table_for(3, 3), DEAL, [play(0, "2C", 2), Stand()])
    for key in ("g", "space", "return", "space", "return", "g"):
        assert scene.match.view.seat is None
        driver.wait()
        driver.key(key)
    assert scene.match.view.seat == 1


def test_starting_resuming_and_unpausing_all_show_the_public_table():
    driver = open_app()
    start_table(driver.app, table_for(3, 3), seed=1)
    until(driver, "lift")
    assert driver.card_faces() == []
    driver.click("lift")
    driver.wait(2)
    assert driver.card_faces()
    driver.key("escape")
    driver.click("resume")
    assert driver.card_faces() == []
    driver.click("lift")
    driver.app.home()
    resume_table(driver.app, driver.app.store.unfinished()[0].id)
    until(driver, "lift")
    assert driver.card_faces() == []


def test_the_log_uses_names():
    driver = open_app()
    sit(driver, table_for(3, 2, names=("Zoë", "Иван")), DEAL, [play(0, "2C", 2), Stand()])
    driver.click("log")
    assert "Zoë claims one two" in driver.texts()
    assert not [text for text in driver.texts() if "You" in text]


@pytest.mark.parametrize(
    ("key", "scancode"),
    [(ord("3"), pygame.KSCAN_3), (ord('"'), pygame.KSCAN_3), (pygame.K_KP3, pygame.KSCAN_KP_3)],
    ids=["QWERTY", "AZERTY", "keypad"],
)
def test_each_human_calls_with_the_key_on_their_button(key, scancode):
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL, [play(0, "KS", 2)])
    driver.wait()
    button = scene.controls.all["call.2"].box
    assert [w.text for w in driver.app.frame.written if button.contains(w.box)] == [
        "3",
        "Player 3: “Bullshit!”",
    ]
    driver.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    assert [e.caller for e in scene.match.view.history if isinstance(e, Called)] == [2]


def test_six_people_need_one_hand_over_and_three_inputs_a_play():
    driver, hand_overs = open_app(), []
    scene = sit(driver, table_for(6, 6), dealt(6, cards("2C 5D 9H")), [play(0, "2C", 2)])
    for _ in range(9):
        until(driver, "lift")
        hand_overs.append(scene.prompt.curtain.seat)
        driver.key("space", hold=0.5)
        driver.wait()
        pick(driver, scene.match.view.hand[:1])
        driver.key("return")
    assert hand_overs == [1, 2, 3, 4, 5, 0, 1, 2, 3]
    assert scene.match.view.last_claim.number == 10


def test_a_call_button_never_moves_and_nothing_else_takes_its_place():
    driver, places = open_app(), set()
    start_table(driver.app, table_for(4, 3, Rules(jump_in=3, play_limit=12)), seed=2)
    scene = driver.app.scene

    def watch():
        if driver.app.scene is scene and "call.1" in scene.controls.all:
            box = scene.controls.all["call.1"].box
            places.add(tuple(box))
            assert [c.id for c in scene.controls.all.values() if c.box.colliderect(box)] == [
                "call.1"
            ]

    driver.after_frame = watch
    driver.step()
    play_to_the_end(MousePlayer(driver), Random(2))
    assert len(places) == 1


def test_only_one_person_is_named_when_one_picks_up_and_another_is_due():
    deal, plays = replace(DEAL, first=2), [play(2, "4C", 2), Stand(), play(0, "2C", 3)]
    driver = open_app()
    sit(driver, table_for(3, 3, names=("Ada", "Ben", "Cleo")), deal, plays)
    driver.click("call.2")
    until(driver, "decline")
    assert {"Over to Ada", "Waiting for Ada"} <= set(driver.texts())
    assert not [text for text in driver.texts() if "turn" in text]


def test_the_look_key_names_each_person_in_turn():
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL, [play(0, "2C", 2), Stand()])
    named = []
    for _ in range(3):
        driver.key("v")
        named.append(scene.prompt.curtain)
    assert named == [(2, Purpose.LOOK), (0, Purpose.LOOK), (1, Purpose.TURN)]


def test_a_gamepad_is_given_to_someone_and_then_speaks_only_for_them():
    driver, (a, x, y) = open_app(), (getattr(pygame, f"CONTROLLER_BUTTON_{b}") for b in "AXY")
    scene = sit(driver, table_for(3, 3), DEAL, [play(0, "KS", 2)])
    for pad in range(3):
        driver.gamepad(a, pad)
        driver.wait()
        driver.gamepad(a, pad)
    assert driver.app.pad_owners == {0: "Player 1", 1: "Player 2", 2: "Player 3"}
    until(driver, "lift")
    for pad in (0, 2):
        driver.gamepad(a, pad, hold=1)
    assert scene.match.view.seat is None
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.gamepad(a, 1, hold=0.5)
    assert scene.match.view.seat == 1
    driver.wait()
    for button in (a, x):
        driver.gamepad(button, 0)
    assert not scene.moves.picking.picked
    driver.gamepad(y, 2)
    assert [e.caller for e in scene.match.view.history if isinstance(e, Called)] == [2]
    assert scene.match.view.seat is None


def test_a_child_has_hints_in_their_own_turn_and_they_go_with_the_hand():
    driver, table = open_app(), table_for(2, 2)
    table = replace(table, seats=(table.seats[0], replace(table.seats[1], hints=True)))
    scene = sit(driver, table, deal_of("2C 5D", "3C 8D"))
    open_hand(driver)
    assert not driver.has("tool.hint")
    pick(driver, cards("2C"))
    driver.click("play")
    open_hand(driver)
    driver.click("tool.hint")
    assert scene.note() and scene.match.view.seat == 1
    driver.post(pygame.WINDOWFOCUSLOST)
    assert scene.note() is None


def test_the_hand_over_lesson_is_shown_once_and_only_to_a_shared_table():
    driver = open_app(hand_over_taught=False)
    for humans, taught in ((1, False), (2, True), (2, False)):
        start_table(driver.app, table_for(3, humans), seed=1)
        driver.step()
        assert driver.has("begin") == taught
        if taught:
            driver.click("begin")


@pytest.mark.parametrize("moves", range(1, 6))
@pytest.mark.parametrize("privately", [False, True])
def test_an_unfinished_game_from_the_first_release_resumes(home, moves, privately):
    actions = [
        {"do": "play", "seat": 0, "cards": ["KS"], "rank": "2", "count": 1, "tempo": "quick"},
        {"do": "call", "seat": 1, "claim": 1},
        {"do": "open"},
        {"do": "play", "seat": 2, "cards": ["4C"], "rank": "3", "count": 1},
        {"do": "stand"},
    ]
    seats = [{"name": "Ann", "face": "hound"}, {"name": "Bo", "face": "mouse"}]
    saved = {
        "format": 1,
        "id": "00000000000000c3",
        "rules": {"jump_in": 5, "play_limit": 8},
        "seats": [*seats, {"name": "Sly", "bot": "sly", "level": "easy", "face": "sly"}],
        "options": {"hide_counts": False, "tells": True, "ask_privately": privately},
        "deal": {"hands": [list(map(str, hand)) for hand in DEAL.hands], "first": 0},
        "actions": actions[:moves],
    }
    (home / "unfinished").mkdir(parents=True)
    (home / "unfinished/00000000000000c3.json").write_text(json.dumps(saved))
    driver = open_app()
    Watcher(driver)
    driver.click("continue")
    play_to_the_end(MousePlayer(driver), Random(moves))
    assert driver.app.store.past_count() == 1


@pytest.mark.parametrize("late", [0.05, 0.3, 0.7])
def test_a_call_just_after_the_next_play_is_told_so_and_does_not_land_on_that_play(late):
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL, [play(0, "KS", 2)])
    open_hand(driver)
    pick(driver, cards("3C"))
    driver.click("play")
    driver.wait(late)
    driver.key("3")
    driver.wait(1)
    assert scene.prompt.claim.seat == 1
    assert "Too late: that claim has stood." in driver.texts()


@pytest.mark.parametrize(("released", "undecided"), [("", ()), ("w", (1,)), ("e", (2,))])
def test_two_people_can_hold_their_keys_at_once(released, undecided):
    driver = open_app()
    scene = sit(driver, table_for(3, 3), LAST_CARD, [play(0, "9C", 2)])
    driver.wait()
    for kind, keys in ((pygame.KEYDOWN, "we"), (pygame.KEYUP, released)):
        for key in keys:
            driver.post(kind, key=pygame.key.key_code(key), mod=0, scancode=0)
    driver.wait(1)
    assert scene.prompt.undecided == undecided
    assert bool(scene.match.view.places) == (not undecided)


def test_a_last_card_is_let_go_only_by_each_persons_own_hold():
    driver = open_app()
    scene = sit(driver, table_for(3, 3), LAST_CARD, [play(0, "9C", 2)])
    for seat, key in ((1, "w"), (2, "e")):
        driver.wait()
        driver.click_at(scene.controls.all[f"let_go.{seat}"].box.center)
        driver.key(key)
    assert scene.prompt.undecided == (1, 2)
    driver.wait(1.4)
    for key in "we":
        driver.key(key, hold=0.5)
    assert scene.match.view.places[0] == 0


def test_a_stray_enter_skips_nobodys_opening_look():
    driver = open_app()
    scene = sit(driver, table_for(3, 3), DEAL)
    until(driver, "lift")
    driver.wait()
    driver.key("return")
    assert scene.prompt.curtain == (1, Purpose.OPENING)
