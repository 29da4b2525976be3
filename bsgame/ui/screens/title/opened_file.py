"""A file that was dropped on the window or named on the command line."""

from functools import partial
from pathlib import Path

from bsgame.core import InputError, Rules
from bsgame.storage.exchange import holds_rules
from bsgame.storage.rule_sets import read_rule_set
from bsgame.text import rule_files as words
from bsgame.text.rules import rules_blurb
from bsgame.text.widgets import OK
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.review.scene import open_record
from bsgame.ui.screens.setup.rule_files import RuleFilesScene
from bsgame.ui.screens.setup.scene import SetupScene
from bsgame.ui.screens.table.start import sit_down
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit.widgets import Style


def open_file(app: App, path: Path) -> None:
    if not holds_rules(path):
        open_record(app, path, sit_down)
        return
    try:
        name, rules = read_rule_set(path)
    except InputError as error:
        fault = words.FAULT(fault=error)
        app.push(ConfirmScene(app, words.CANNOT_READ(), fault, [Answer(OK())]))
    else:
        offer_rules(app, name, rules)


def offer_rules(app: App, name: str, rules: Rules) -> None:
    add = Answer(words.ADD(), partial(_add, app, name, rules), Style.PRIMARY)
    about = words.OFFER(name=" ".join(name.split())[:80], summary=rules_blurb(rules))
    app.push(ConfirmScene(app, words.OFFER_QUESTION(), about, [Answer(words.NOT_NOW()), add]))


def _add(app: App, name: str, rules: Rules) -> None:
    """The set is chosen for the table being set, which from the title is a new one."""
    if isinstance(app.scene, RuleFilesScene):
        app.pop()
    if len(app.scenes) == 1:
        app.push(SetupScene(app))
    if setups := [scene for scene in app.scenes if isinstance(scene, SetupScene)]:
        setups[-1].picker.add(name, rules)
    else:
        app.notify(words.ADDED(name=app.store.add_rule_set(name, rules)))
