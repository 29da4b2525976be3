"""Tables, saved games and ways of getting about, for the tests of the menus."""

import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pygame

from bsgame.core import Card, Deal, Play, Rank, Rules, Stand, deal_cards
from bsgame.model.record import new_record
from bsgame.model.seating import first_table
from bsgame.model.table import Player, Table
from bsgame.ui.screens.ladder.scene import LadderScene
from bsgame.ui.shell.commands import GAMEPAD_BUTTONS
from bsgame.ui.toolkit.controls import Controls
from bsgame.ui.toolkit.gestures import Gesture
from bsgame.ui.toolkit.navigation import DIRECTIONS

AWKWARD_NAMES = ("Zoë", "Иван", "李明", "Wolfeschlegelsteinhausenbergerdorff Sr W", "{0}", "../x")


def crowded_table(**rules):
    humans = tuple(Player(name) for name in AWKWARD_NAMES)
    return Table((*humans, *first_table().seats[1:], Player("Planner", "planner")), Rules(**rules))


def leave_unfinished(store, table):
    record = new_record(table, deal_cards(table.rules, len(table.seats), 0, Random(1)))
    store.save_game(record)
    store.release(record.id)
    return record.id


def won_game(rung_id=None, winner=None):
    """A game of one card each, which the human wins."""
    you, rival = first_table().seats[:2]
    table = Table((winner or you, rival), Rules(aside=50), ladder=rung_id)
    two, three = Card.parse("2C"), Card.parse("3C")
    record = new_record(table, Deal(((two,), (three,)), 0))
    return replace(record, actions=(Play(0, (two,), Rank.TWO, 1), Stand()))


def win_at_ladder(store, rung_id, winner=None):
    store.finish_game(won_game(rung_id, winner))


def watch_starts(monkeypatch):
    """The games that the menus ask for, in place of opening them."""
    asked = []
    table = SimpleNamespace(
        start_table=lambda app, table: asked.append(table),
        start_evening=lambda app, table, games: asked.append((table, games)),
        open_night=lambda app: asked.append("night"),
        open_ladder=lambda app: app.push(LadderScene(app, asked.append)),
        resume_table=lambda app, game_id: asked.append(game_id),
    )
    tutorial = SimpleNamespace(start_tutorial=lambda app: asked.append("tutorial"))
    monkeypatch.setitem(sys.modules, "bsgame.ui.screens.table.start", table)
    monkeypatch.setitem(sys.modules, "bsgame.ui.screens.tutorial.scene", tutorial)
    return asked


def click(driver, *names):
    for name in names:
        driver.click(name)


def shown(driver):
    driver.step()
    return " ".join(driver.texts())


def pad_routes(controls):
    """The fewest gamepad buttons from the focus to each control, changing no value on the way."""
    model = Controls()
    model.all = {name: replace(control, on_arrow=None) for name, control in controls.all.items()}
    routes = {controls.focus: []}
    for name in (queue := [controls.focus]):
        for button, (command, _) in GAMEPAD_BUTTONS.items():
            control = controls.all[name]
            # Steppers and sliders keep left and right for themselves; scroll bars, up and down.
            kept = control.on_arrow and ((1, 0) if control.box.w > control.box.h else (0, 1))
            if command in DIRECTIONS and tuple(map(abs, DIRECTIONS[command])) != kept:
                model.focus = name
                model.command(command, Gesture(0, 0))
                if model.focus not in routes:
                    routes[model.focus] = [*routes[name], button]
                    queue.append(model.focus)
    return routes


def pad_press(driver, *names):
    for name in names:
        driver.wait()
        for button in [*pad_routes(driver.app.scene.controls)[name], pygame.CONTROLLER_BUTTON_A]:
            driver.gamepad(button)


def shot_after(driver, name, *clicks):
    """A moment for the gallery, with the pointer out of the way."""
    for each in clicks:
        driver.click(each)
    driver.app.input.pointer = None
    driver.app.redraw()
    driver.wait()
    return name, driver
