"""The rules page, the settings and the keys."""

from bsgame.core import PRESETS, Rules
from bsgame.model.settings import Shout
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.settings.scene import SettingsScene
from tests.ui.rig import open_app

EVERY_HOUSE_RULE = Rules(
    packs=2,
    missing="9C 9D 9H 9S 9C 9D 9H 9S 2C",
    extra="AS AS KH QH JH 10H 3D",
    aside=37,
    starter=1,
    first_rank="either",
    sequence="up_or_down",
    passing="when_void",
    after_call="loser",
    sneak=3,
    jump_in=2.5,
    discard_fours=True,
    play_until=2,
    play_limit=77,
    max_cards=2,
    callers="next",
    jokers=3,
)


def shots(size):
    driver = open_app(size)
    app = driver.app

    def showing(name, scene=None):
        if scene:
            app.home()
            app.push(scene)
        driver.wait()
        return name, driver

    yield showing("rules-classic", RulesScene(app, Rules()))
    yield showing("rules-bluff", RulesScene(app, PRESETS["bluff"]))
    yield showing("rules-verish", RulesScene(app, PRESETS["verish"]))
    yield showing("rules-chaos", RulesScene(app, PRESETS["chaos"]))
    driver.click("tab.1")
    yield showing("controls-usual")
    yield showing("settings", SettingsScene(app))
    app.change_settings(
        shout=Shout.I_DOUBT_IT,
        theme="claret",
        card_back="midnight",
        four_colour=True,
        call_seconds=0,
        keys={"call": "backspace"},
    )
    yield showing("settings-changed")
    driver.click("balance")
    yield showing("settings-balance")
    driver.click("close")
    driver.click("sight")
    yield showing("settings-sight")
    driver.click("close")
    driver.click("keys")
    yield showing("keys")
    driver.click("key.call")
    yield showing("key-prompt")
    yield showing("rules-every-house-rule", RulesScene(app, EVERY_HOUSE_RULE))
    driver.click("tab.1")
    yield showing("controls")
