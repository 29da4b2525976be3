"""The questions and waits that files bring: code, full disks, rule files and counting."""

import os
from pathlib import Path
from unittest.mock import patch

from bsgame.core import Rules
from bsgame.model.seating import first_table
from bsgame.model.table import Player, Table
from bsgame.text.file_faults import DISK_FULL
from bsgame.ui.screens.common.counting import CountingScene
from bsgame.ui.screens.common.leaving import once_saved
from bsgame.ui.screens.table.bot_trial import BotTrialScene
from bsgame.ui.screens.table.start import resume_table
from bsgame.ui.screens.title.opened_file import offer_rules
from tests.storage.records import put
from tests.ui.menus import click, leave_unfinished
from tests.ui.rig import open_app


def shots(size):
    driver = open_app(size)
    for group in (_rule_files, _counting, _loading, _unsaved):
        for name in group(driver):
            driver.wait()
            yield name, driver
        driver.app.home()


def _rule_files(driver):
    app = driver.app
    offer_rules(app, "Ada", Rules(packs=2, passing="always"))
    yield "offer"
    user = Path(app.store.folder, "user")
    with patch.dict(os.environ, XDG_DOWNLOAD_DIR=str(user), XDG_DESKTOP_DIR=str(user)):
        click(driver, "answer.1", "edit")
        yield "editor-with-a-saved-set"
        click(driver, "files")
        yield "none-to-import"
        for name in ("Ada", "Ben", "Cleo", "Wilhelmina", "Maximiliana"):
            put(user / f"{name}.toml", "packs = 2")
        click(driver, "close", "files")
        yield "some-to-import"
    app.store.save_last_table(Table(first_table().seats, app.store.rule_sets()["Ada"]))
    app.home()
    yield "title-with-a-saved-set"


def _counting(driver):
    scene = CountingScene(driver.app, driver.app.home)
    scene.share, scene.update = 0.42, lambda _: False
    driver.app.push(scene)
    yield "counting"


def _loading(driver):
    scene = BotTrialScene(driver.app, "Ada:Ben", print)
    scene.update = lambda _: False
    driver.app.push(scene)
    yield "loading-a-bot"


def _unsaved(driver):
    app = driver.app
    seats = (first_table().seats[0], Player("Ada", "Ada:Ben"))
    resume_table(app, leave_unfinished(app.store, Table(seats)))
    yield "run-code"
    click(driver, "answer.1")
    with patch.object(app.store, "flush", DISK_FULL):
        once_saved(app, app.home)
        yield "leave-unsaved"
        app.quit()
        yield "quit-unsaved"
