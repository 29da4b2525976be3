"""Random input at every screen. A long run: python -m tests.ui.monkey INPUTS [FIRST_SEED]"""

import os
import sys
import tempfile
import traceback
from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from functools import partial

import pygame

from bsgame.model.table import TableOptions, random_table
from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.commands import GAMEPAD_BUTTONS
from bsgame.ui.toolkit.controls import Controls
from tests.games import random_rules
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.rig import open_app
from tests.ui.watcher import Watcher

INPUTS_A_SEED = 2500
# Small windows keep it quick. The layout is in design units, so only their shape matters.
SIZES = ((512, 320), (568, 320), (512, 384), (746, 320), (333, 517))
TYPED = (
    "a",
    "Zoë",
    "Иван",
    "李明",
    "{0}",
    "../x",
    " ",
    "\u0301",
    "\x00",
    "🂡",
    "W" * 50,
    "%s",
    "\n",
)


class Monkey:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.screens = Counter()
        self._launch()

    def run(self, inputs):
        seed = Random.seed

        def seeded(generator, value=None):
            seed(generator, self.rng.random() if value is None else value)

        # The game's own shuffles must repeat too.
        loopback = patch("bsgame.phones.addresses.home_addresses", lambda: ["127.0.0.1"])
        with patch.object(Random, "seed", seeded), loopback:
            self._run(inputs)

    def _run(self, inputs):
        moves = {
            self._click_a_control: 380,
            self._click_anywhere: 70,
            self._press_a_key: 330,
            self._press_a_button: 80,
            self._tap_or_hold: 45,
            self._type: 25,
            self._drag_or_scroll: 50,
            self._change_focus: 12,
            self._resize: 2,
            self._sit_down: 4,
            self._go_home: 4,
            self._check_that_the_game_goes_on: 40,
        }
        for move in self.rng.choices(list(moves), list(moves.values()), k=inputs):
            move()
            self.driver.step(self.rng.choice((0, 0.02, 0.1, 0.35, 0.35, 1.0)))
            self.screens[type(self.app.scene).__name__] += 1
            controls = self.app.scene.controls.all.values()
            assert self.app.minimised or any(c.enabled and c.on_press for c in controls)
            if not self.app.running:
                self.app.close()
                self._launch()
        self.app.close()
        assert not [path for path in self.app.store.folder.rglob("*") if "damaged" in path.name]

    def _launch(self):
        self.driver = open_app(SIZES[0], tutorial_offered=self.rng.random() < 0.8)
        self.app = self.driver.app
        Watcher(self.driver)

    def _queue(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def _anywhere(self):
        return tuple(self.rng.randrange(-3, side + 3) for side in self.app.frame.pixels)

    def _click(self, position):
        for _ in range(self.rng.choice((1, 1, 1, 2))):
            self._queue(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
            self._queue(pygame.MOUSEBUTTONUP, pos=position, button=1)

    def _click_a_control(self):
        # A scene opened while the window is minimised has drawn nothing yet.
        boxes = [control.box for control in self.app.scene.controls.all.values()]
        box = self.rng.choice(boxes or [self.app.frame.bounds])
        self._click([side * self.app.frame.scale for side in box.center])

    def _click_anywhere(self):
        self._click(self._anywhere())

    def _press_a_key(self):
        keys = self.app.keymap.keys
        names = [*keys.values(), *[keys["select"], keys["confirm"]] * 5, "backspace", "z", "home"]
        for name in self.rng.choices(names, k=self.rng.choice((1, 1, 1, 3))):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self._queue(kind, key=pygame.key.key_code(name), mod=0)

    def _press_a_button(self):
        button = self.rng.choice(list(GAMEPAD_BUTTONS))
        self._queue(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
        self._queue(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)

    def _tap_or_hold(self):
        """At a human rhythm. It may answer what was on offer when it began, and nothing newer."""
        driver, rng = self.driver, self.rng
        driver.post(pygame.WINDOWRESTORED)
        driver.wait(1.4)
        key = self.app.keymap.keys[rng.choice(("confirm", "confirm", "select", "call", "player_2"))]
        place = rng.choice([control.box.center for control in self.app.frame.added] or [(0, 0)])
        button = rng.choice([getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "AXY"])
        presses = (
            partial(driver.key, key),
            partial(driver.click_at, place),
            partial(driver.gamepad, button, 0),
        )
        press, gap, hold = (
            rng.choice(presses),
            rng.uniform(0.08, 0.5),
            rng.choice((0, 0, 0.08, 1.5)),
        )
        offered, obey, watch = self._on_offer(), Controls._obey, driver.after_frame

        def still_offered():
            watch()
            offered.intersection_update(self._on_offer())

        def checked(controls, control):
            if control.guard is not None and control.command != "back":
                assert (id(controls), control.id, control.occasion) in offered, control.id
            obey(controls, control)

        driver.after_frame = still_offered
        with patch.object(Controls, "_obey", checked):
            for _ in range(rng.randint(2, 8)):
                press(hold)
                driver.wait(gap)
        driver.after_frame = watch

    def _on_offer(self):
        controls = self.app.scene.controls
        return {(id(controls), c.id, c.occasion) for c in controls.all.values()}

    def _type(self):
        self._queue(pygame.TEXTINPUT, text=self.rng.choice(TYPED))

    def _drag_or_scroll(self):
        kind = self.rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        self._queue(kind, pos=self._anywhere(), button=self.rng.choice((1, 1, 3)))
        self._queue(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-9, 9))

    def _change_focus(self):
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSGAINED)
        self._queue(self.rng.choice((*kinds, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED)))

    def _resize(self):
        self.driver.resize(self.rng.choice(SIZES))

    def _go_home(self):
        # Nobody can work the menus of a minimised window.
        self.driver.post(pygame.WINDOWRESTORED)
        self.app.home()

    def _sit_down(self):
        self._go_home()
        rng = self.rng
        seats = rng.choice((2, 3, 3, 4, 4, 6, 10))
        humans = rng.choice((1, 1, 2, rng.randint(seats == 10, seats)))
        rules = random_rules(rng, seats, play_limit=rng.choice((3, 8, 300)))
        table = random_table(humans, seats - humans, rng.choice(("easy", "master")), rules, rng)
        options = TableOptions(*(rng.random() < 0.3 for _ in range(3)))
        start_table(self.app, replace(table, options=options), rng.randrange(10**6))

    def _check_that_the_game_goes_on(self):
        scene = self.app.scene
        # A lesson waits for one particular move, which has its own tests.
        if type(scene) is not TableScene:
            return
        self.driver.post(pygame.WINDOWFOCUSGAINED)
        self.driver.wait(1.4)
        before = len(scene.match.view.history)
        for _ in range(200):
            if self.app.scene is not scene or len(scene.match.view.history) > before:
                return
            take_a_step(MousePlayer(self.driver), self.rng)
        raise AssertionError(f"the game is stuck at {self.driver.texts()}")


def main(inputs, first_seed=0):
    screens, failed = Counter(), []
    for seed in range(first_seed, first_seed + inputs // INPUTS_A_SEED):
        with tempfile.TemporaryDirectory() as home:
            os.environ["BSGAME_HOME"] = home
            print(f"seed {seed}", flush=True)
            monkey = Monkey(seed)
            try:
                monkey.run(INPUTS_A_SEED)
            except Exception:
                traceback.print_exc()
                failed.append(seed)
            screens += monkey.screens
    print(f"{screens.total()} inputs, by screen: {dict(screens.most_common())}")
    print(f"failed seeds: {failed}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
