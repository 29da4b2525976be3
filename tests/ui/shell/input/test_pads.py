"""No real pad is used: sticks are posted events, and makes are SDL's virtual joysticks."""

import pygame
import pytest

from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import fonts
from bsgame.ui.toolkit.navigation import Device
from tests.ui.rig import layout_faults, open_app
from tests.ui.shell.input.devices import VirtualPad

X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
XBOX = (0x045E, 0x028E, "Pad")
DUALSHOCK = (0x054C, 0x05C4, "Wireless Controller")
DUALSENSE = (0x054C, 0x0CE6, "Wireless Controller")
SWITCH_PRO = (0x057E, 0x2009, "Pro Controller")


@pytest.fixture
def driver():
    return open_app()


@pytest.fixture
def heard(driver):
    commands = []
    driver.app.scene.intercept = lambda command: commands.append(str(command)) or True
    return commands


@pytest.fixture
def plug_in(driver):
    pads = []
    yield lambda *model: pads.append(VirtualPad(driver, *model)) or pads[-1]
    for pad in pads:
        pad.unplug()


def lean(driver, axis, value, pad=0):
    driver.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)


def test_a_flick_across_the_middle_turns_round(driver, heard):
    lean(driver, X, 32000)
    lean(driver, X, -32000)
    driver.wait(1)
    assert heard[0] == "right" and set(heard[1:]) == {"left"} and len(heard) > 3


def test_a_stick_that_springs_back_past_the_middle_stops(driver, heard):
    lean(driver, X, 32000)
    lean(driver, X, -15000)
    driver.wait(1)
    assert heard == ["right"]


def test_a_drifting_pad_neither_hurries_nor_stops_another(driver, heard):
    for tick in range(10):
        lean(driver, X, 30000 + tick)
        lean(driver, X, 900 + tick, pad=1)
    assert heard == ["right"]
    driver.wait(0.55)
    assert heard == ["right"] * 3


def test_one_axis_goes_on_when_the_other_is_let_go(driver, heard):
    for axis, value in ((X, 30000), (Y, 25000), (Y, 0)):
        lean(driver, axis, value)
    driver.wait(0.55)
    assert heard == ["right", "down", "right", "right"]


def test_only_its_own_release_or_unplugging_stops_a_held_direction(driver, heard):
    lean(driver, X, 30000)
    driver.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    driver.wait(0.45)
    assert heard == ["right"] * 2
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    driver.wait(1)
    assert heard == ["right"] * 2
    lean(driver, X, 30000)
    assert heard == ["right"] * 3


@pytest.mark.parametrize("other", ["key", "pad"])
def test_a_pad_that_lies_on_its_stick_gives_way(driver, heard, other):
    lean(driver, X, 30000, pad=1)
    driver.key("up") if other == "key" else driver.gamepad(pygame.CONTROLLER_BUTTON_DPAD_UP)
    lean(driver, X, 30100, pad=1)
    driver.wait(1)
    assert heard == ["right", "up"]


@pytest.mark.parametrize(
    ("model", "labels"),
    [
        (XBOX, "A B X Y LB RB Back"),
        (DUALSHOCK, "Cross Circle Square Triangle L1 R1 Share"),
        (DUALSENSE, "Cross Circle Square Triangle L1 R1 Create"),
        (SWITCH_PRO, "A B X Y L R −"),
        ((0x1234, 1, "Some PS2 Adapter"), "Cross Circle Square Triangle L1 R1 Share"),
        ((0x1234, 2, "Some Gamepad"), "A B X Y LB RB Back"),
    ],
)
def test_labels_suit_the_make(driver, plug_in, model, labels):
    plug_in(*model).tap(pygame.CONTROLLER_BUTTON_BACK)
    commands = ("select", "back", "confirm", "call", "select_due", "manner", "rules")
    assert " ".join(map(driver.app.frame.key_label, commands)) == labels
    assert fonts.has(fonts.Face.BOLD, labels)
    assert layout_faults(driver) == []


def test_labels_follow_the_pad_last_used(driver, plug_in):
    xbox, sony = plug_in(*XBOX), plug_in(*DUALSHOCK)
    for pad, label in ((sony, "Triangle"), (xbox, "Y")):
        pad.tap(pygame.CONTROLLER_BUTTON_DPAD_UP)
        assert driver.app.frame.key_label(Command.CALL) == label
    assert driver.app.input.label(Command.CALL, Device.GAMEPAD, sony.id) == "Triangle"
    xbox.unplug()
    assert driver.app.frame.key_label(Command.CALL) == "Triangle"
