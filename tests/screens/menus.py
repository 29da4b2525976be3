"""The title, the ladder, About, and everything that sets a table."""

from functools import partial

import pygame

from bsgame.model.ladder import ladder
from bsgame.model.seating import first_table
from bsgame.model.settings import Shout
from tests.screens.preferences import EVERY_HOUSE_RULE
from tests.ui.menus import crowded_table, leave_unfinished, shot_after, win_at_ladder
from tests.ui.rig import open_app


def shots(size):
    driver = open_app(size, tutorial_offered=False)
    app = driver.app

    after = partial(shot_after, driver)

    yield after("name")
    yield after("welcome", "name.bullshit")
    yield after("title", "skip")
    yield after("ladder", "ladder")
    yield after("about", "back", "about")
    yield after("together", "back", "together")
    yield after("setup", "back", "setup")
    yield after("presets", "rule_set")
    yield after("setup-bluff", "preset.bluff")
    yield after("editor-bluff", "edit")
    yield after("deck-jokers", "tab.1")
    yield after("seat-bot", "done", "rule_set", "preset.classic", "seat.2")
    yield after("seat-human", "done", "friend")
    yield after("keyboard", "letters")
    driver.type("Ada ")
    driver.post(pygame.TEXTEDITING, text="Zoë", start=3, length=0)
    yield after("keyboard-composing")
    yield after("editor", "done", "done", "edit")
    yield after("deck", "tab.1", "rank.9", "card.2C", "mode.1", "card.AS")
    yield after("setup-two", "done", "bots.0")
    yield after("setup-six", "bots.4")
    yield after("setup-evening", "bots.2", "games.1")

    app.change_settings(shout=Shout.I_DOUBT_IT, theme="sapphire")
    app.store.save_last_table(crowded_table(play_until=2))
    app.store.save_rule_set("W" * 24, EVERY_HOUSE_RULE)
    for table in (first_table(), crowded_table(), *[first_table()] * 7):
        leave_unfinished(app.store, table)
    for rung in ladder()[:5]:
        win_at_ladder(app.store, rung.id)
    yield after("title-continue", "back")
    yield after("unfinished", "continue")
    yield after("abandon", "abandon.1")
    yield after("ladder-climbed", "answer.1", "close", "ladder")
    yield after("ladder-locked", "table.7")
    yield after("setup-ten", "back", "setup")
    yield after("seat-long-name", "seat.3")
    yield after("presets-and-saved", "done", "edit", "rule_set")
    yield after("editor-every-rule", f"saved.{'W' * 24}")
    yield after("deck-large", "tab.1")
    yield after("name-rules", "save")
    yield after("replace-rules", "done")
    app.home()
    app.store.save_last_table(crowded_table(aside=50))
    yield after("setup-impossible", "setup")
    yield after("editor-impossible", "edit")
    app.home()
    yield after("about-large", "about")
    app.home()
    driver.key("escape")
    yield after("quit")
