"""Whole shared games, with a family's slips thrown in, and what the room can tell of them."""

from random import Random
from tempfile import mkdtemp
from zlib import crc32

import pygame
import pytest

from bsgame.core import Called, Claim, Manner, Rules
from bsgame.core.turns import callers
from bsgame.ui.screens.result.scene import ResultScene
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.commands import GAMEPAD_BUTTONS, LET_GO_COMMANDS, PLAYER_COMMANDS
from bsgame.ui.shell.sound import DEALER, Sound
from tests.games import cards, deal_of, random_rules
from tests.ui.ears import listen, only
from tests.ui.people import KeyboardPlayer, MousePlayer, play_to_the_end
from tests.ui.rig import open_app
from tests.ui.tables import open_hand, pick, sit, table_for, until
from tests.ui.watcher import Watcher

TINY = (512, 320)
PLAYING_BUTTONS = [
    b for b, (command, _) in GAMEPAD_BUTTONS.items() if command not in ("back", "rules")
]


class Family:
    """Each person has a gamepad, numbered by their seat, and they all share the keys and mouse."""

    def __init__(self, seed, seats, people):
        self.driver, self.rng = open_app(TINY), Random(seed)
        self.watcher = Watcher(self.driver)
        table = table_for(
            seats, people, random_rules(self.rng, seats, 8), ask_privately=seed % 5 == 4
        )
        start_table(self.driver.app, table, seed)
        self.scene, self.people = self.driver.app.scene, people
        self.driver.app.pad_owners.update({seat: table.seats[seat].name for seat in range(people)})
        self.checked = {"claimant": 0, "call": 0}
        self.driver.step()

    def slip(self):
        slips = (
            self.claimant_mashes,
            self.somebody_calls,
            self.late_click,
            self.wrong_key,
            self.two_pads,
        )
        if self.rng.random() < 0.6:
            self.rng.choices(slips, (6, 1, 2, 2, 2))[0]()

    def count(self, kind):
        return sum(isinstance(event, kind) for event in self.scene.match.view.history)

    def claimant_mashes(self):
        """No time passes, so only the input can have closed the claim."""
        claim, driver, keys = self.scene.match.view.phase, self.driver, self.driver.app.keymap.keys
        if not isinstance(claim, Claim) or claim.seat >= self.people or self.scene.match.view.hand:
            return
        own = [keys[commands[claim.seat]] for commands in (PLAYER_COMMANDS, LET_GO_COMMANDS)]
        for key in self.rng.sample(["return", "space", "g", "b", "p", "r", *own], 8):
            driver.key(key)
        for button in PLAYING_BUTTONS:
            driver.gamepad(button, claim.seat)
        layout_corner = (driver.app.frame.width - 140, driver.app.frame.height - 110)
        driver.click_at(layout_corner)
        assert self.scene.match.view.phase == claim
        self.checked["claimant"] += 1

    def somebody_calls(self):
        """Whenever a claim is on the table to be seen, whatever else is going on."""
        view, driver = self.scene.match.view, self.driver
        beat = self.scene.playback.beat
        showing = isinstance(view.phase, Claim) and (beat is None or beat.view.phase == view.phase)
        may_call = callers(view.rules, view.seats_in, view.phase.seat) if showing else ()
        if people := [seat for seat in may_call if seat < self.people]:
            calls, seat = self.count(Called), self.rng.choice(people)
            key = driver.app.keymap.keys[PLAYER_COMMANDS[seat]]
            # A call made afresh, and not the tail of an earlier slip.
            driver.app.input.gestures.__init__()
            way = self.rng.randrange(3)
            if way == 0:
                driver.key(key)
            elif way == 1:
                driver.gamepad(pygame.CONTROLLER_BUTTON_Y, seat)
            else:
                driver.click_at(self.scene.controls.all[f"call.{seat}"].box.center)
            driver.wait(0.02)
            assert self.count(Called) == calls + 1
            assert driver.app.scene.match.view.seat is None
            self.checked["call"] += 1

    def late_click(self):
        if self.driver.app.input.pointer:
            self.driver.wait(self.rng.choice((0.1, 0.4, 1.5)))
            self.driver.click_at(self.driver.app.input.pointer, self.rng.choice((0, 0.2)))

    def wrong_key(self):
        for _ in range(self.rng.choice((1, 2, 5))):
            self.driver.key(
                self.rng.choice(["space", "return", "v", "g", "w", "a"]), self.rng.choice((0, 0.3))
            )

    def two_pads(self):
        viewer = self.scene.match.view.seat
        pads = self.rng.sample(range(self.people), 2)
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            for pad in pads:
                self.driver.post(kind, button=pygame.CONTROLLER_BUTTON_A, instance_id=pad)
            self.driver.wait(0.6)
        if viewer is None and (opened := self.scene.match.view.seat) is not None:
            assert opened in pads


@pytest.mark.parametrize(
    ("seed", "seats", "people"),
    [(0, 2, 2), (1, 3, 3), (2, 4, 2), (3, 6, 6), (4, 5, 3), (5, 10, 10)],
)
def test_no_slip_shows_a_hand_closes_a_claim_for_its_claimant_or_loses_a_call(seed, seats, people):
    family = Family(seed, seats, people)
    player = (MousePlayer, KeyboardPlayer)[seed % 2](family.driver)
    play_to_the_end(player, family.rng, family.slip)
    assert family.scene.match.finished
    assert family.watcher.private_frames and any(family.checked.values())


def take_a_step_by_pad(driver, rng):
    """Whoever is asked uses their own pad, and nothing else."""
    scene = driver.app.scene
    prompt, viewer = scene.prompt, scene.match.view.seat
    driver.wait()
    if driver.app.scene is not scene or scene.prompt.curtain != prompt.curtain:
        return
    if prompt.callers and rng.random() < 0.15:
        driver.gamepad(pygame.CONTROLLER_BUTTON_Y, rng.choice(prompt.callers))
    elif viewer is not None:
        for button in ("A", "X"):
            driver.gamepad(getattr(pygame, f"CONTROLLER_BUTTON_{button}"), viewer)
    elif prompt.curtain:
        driver.gamepad(pygame.CONTROLLER_BUTTON_A, prompt.curtain.seat, hold=0.5)
    for seat in prompt.undecided:
        driver.gamepad(pygame.CONTROLLER_BUTTON_X, seat, hold=0.5)


def test_a_whole_game_is_played_with_one_gamepad_each():
    driver, rng = open_app(TINY), Random(1)
    watcher, table = Watcher(driver), table_for(4, 3, Rules(aside=40))
    driver.app.pad_owners.update({seat: table.seats[seat].name for seat in range(3)})
    start_table(driver.app, table, 1)
    for _ in range(2000):
        if isinstance(driver.app.scene, ResultScene):
            break
        take_a_step_by_pad(driver, rng)
    assert isinstance(driver.app.scene, ResultScene) and watcher.private_frames


def what_the_room_notices(deal, laid, admitted):
    """Every sound with its moment, and every frame in which no hand shows."""
    driver = open_app(TINY)
    app = driver.app
    noticed = listen(app)
    scene = sit(driver, table_for(3, 3, Rules(sneak=2)), deal)
    open_hand(driver)
    driver.wait()
    heard = len(noticed)
    driver.key("a")
    driver.key("backspace")
    driver.key("s")
    pick(driver, cards(laid))
    for _ in range(len(cards(laid)) - admitted):
        driver.key("n")
    driver.wait()
    assert len(noticed) == heard
    driver.key("return")
    driver.after_frame = lambda: noticed.append(
        (round(app.now, 3), "frame", crc32(app.screen.surface.get_buffer()))
    )
    until(driver, "lift")
    driver.wait(1)
    assert scene.match.view.phase.count == admitted
    return noticed


def test_twin_turns_sound_the_same_take_the_same_time_and_look_the_same_to_the_room(
    tmp_path, monkeypatch
):
    def noticed(*turn):
        monkeypatch.setenv("BSGAME_HOME", mkdtemp(dir=tmp_path))
        return what_the_room_notices(*turn)

    honest = noticed(deal_of("2C 5D 9H KS", "3C 3S", "4C 7D"), "2C", 1)
    assert honest == noticed(deal_of("6C 6D JH QS", "2C 2S", "AC AD"), "6C JH QS", 1)
    assert honest != noticed(deal_of("2C 5D 9H KS", "3C 3S", "4C 7D"), "2C 5D", 2)
    assert only("play", honest).count((Sound.TURN,)) == 1
    assert only("say", honest) == [(DEALER, "One two", Manner.PLAIN)]
