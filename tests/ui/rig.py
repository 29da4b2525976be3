"""An app with no window, and checks that hold for every screen."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import pygame

from bsgame.licences import licences
from bsgame.model.characters import characters
from bsgame.storage.store import Store
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.screen import Screen
from bsgame.ui.toolkit.control import Role
from bsgame.ui.toolkit.type_scale import LEAST_SHARE
from tests.text.pseudo import untranslated

SMALL = (1024, 640)
LAPTOP = (1366, 768)
# Only a licence or a log is longer, and the rest of it is more of the same.
_MOST_SCREENFULS = 16
HOLD_A_VALUE = (Role.SWITCH, Role.STEPPER, Role.SLIDER, Role.SCROLL_BAR)
# The characters, and every name that the gallery's players type.
PROPER_NAMES = {
    *(character.name for character in characters().values()),
    *(licence.name for licence in licences()),
    "Ada",
    "Ann",
    "Planner",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Ben",
    "Cleo",
    "Wilhelmina Montgomery-Wolstenholme the W",
    "Wilhelmina",
    "Zoë",
    "Maximiliana",
    "Featherstonehaugh",
}


_usual_settings = {"tutorial_offered": True, "hand_over_taught": True, "volume": 0}


@contextmanager
def opening_with(**settings):
    """Meanwhile every app opens with these settings, unless it is given others."""
    with patch.dict(_usual_settings, settings):
        yield


class _WithoutCeremony(Store):
    """A test that wins a game on its way to something else is not stopped for the prize."""

    def unseen_prizes(self):
        return {}


def open_app(size=SMALL, density=1.0, prizes=False, **settings):
    """A driver at the title screen, using the data folder in BSGAME_HOME."""
    pygame.display.init()
    pygame.event.clear()
    store = Store() if prizes else _WithoutCeremony()
    store.save_settings(replace(store.load_settings(), **_usual_settings | settings))
    app = App(Screen(size, density), store)
    app.push(TitleScene(app))
    driver = Driver(app)
    driver.step()
    return driver


def naming_faults(driver):
    controls = driver.app.frame.added
    faults = [f"no label: {control.id}" for control in controls if not control.label.strip()]
    valued = (control for control in controls if control.role in HOLD_A_VALUE)
    return faults + [f"no value: {control.id}" for control in valued if not control.value]


def translation_faults(driver):
    """Under the pseudo-language: English on the screen, or in the name of a control."""
    frame = driver.app.frame
    as_given = {line.text for line in frame.written if line.verbatim}
    texts = [line.text for line in frame.written]
    texts += [text for control in frame.added for text in (control.label, control.value)]
    keys = (key for key in driver.app.keymap.keys.values() if len(key) == 1)
    names = [*PROPER_NAMES, *keys]
    left = {text: untranslated(text, names) for text in texts if text not in as_given}
    return [f"untranslated {words}: {text}" for text, words in left.items() if words]


def screenfuls(driver):
    """Stops at the screen as it is, and then at each screenful of whatever scrolls on it."""
    yield
    controls = driver.app.scene.controls
    for bar in [control for control in controls.all.values() if control.role is Role.SCROLL_BAR]:
        before = controls.scrolled[bar.id]
        for page in range(_MOST_SCREENFULS):
            wanted = page * bar.box.h * 0.85
            if wanted != before:
                _scroll(driver, bar.id, wanted)
                yield
            if controls.scrolled[bar.id] < wanted:
                break
        _scroll(driver, bar.id, before)


def _scroll(driver, name, offset):
    driver.app.scene.controls.scrolled[name] = offset
    driver.app.redraw()
    driver.step()
    driver.step()


def scrolled_faults(driver):
    """The layout's faults, out of sight as well as in it."""
    return sorted({fault for _ in screenfuls(driver) for fault in layout_faults(driver)})


def layout_faults(driver):
    """Text that is cut, shrunk, off the screen or on other text, and controls that collide."""
    frame = driver.app.frame
    window = frame.bounds.inflate(1, 1)
    faults = [f"cut short: {line.text}" for line in frame.written if line.cut]
    if frame.text_zoom > 1:
        shrunk = (line for line in frame.written if line.share < LEAST_SHARE)
        faults += [f"shrunk to {line.share:.0%}: {line.text}" for line in shrunk]
    faults += [
        f"off screen: {line.text}" for line in frame.written if not window.contains(line.box)
    ]
    faults += [
        f"overlapping text: {one.text} / {other.text}"
        for one, other in combinations(frame.written, 2)
        if one.box.inflate(-1, -2).colliderect(other.box.inflate(-1, -2))
    ]
    shown = {c.id: c.box if c.visible is None else c.visible for c in frame.added if c.focusable}
    boxes = {name: box for name, box in shown.items() if box}
    faults += [f"off screen: {name}" for name, box in boxes.items() if not window.contains(box)]
    faults += [
        f"overlapping controls: {one} / {other}"
        for one, other in combinations(boxes, 2)
        if boxes[one].inflate(-1, -1).colliderect(boxes[other])
    ]
    return faults
