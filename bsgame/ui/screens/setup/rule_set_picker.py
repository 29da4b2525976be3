"""The button that names the rules in force, on the set-up screen and in the editor."""

from bsgame.core import PRESETS, Rules
from bsgame.model.seating import Seating
from bsgame.text.rules import PRESET_GROUPS, rules_name
from bsgame.text.rules_editor import RULE_SET, YOUR_OWN
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.setup.rule_set_chooser import RuleSet, RuleSetChooser
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets.buttons import Style, blank_button


class RuleSetPicker:
    """The presets, the saved sets, and the last rules that were neither, so that none is lost."""

    def __init__(self, app: App, seating: Seating) -> None:
        self._app, self._store, self._seating = app, app.store, seating
        self._unsaved: Rules | None = None
        # Sets can be equal, so the rules alone do not say which was picked.
        self._picked: RuleSet | None = None
        self.saved = app.store.rule_sets()

    @property
    def saved_name(self) -> str | None:
        current = self._current()
        return current.name if current in self._saved_sets() else None

    def save(self, name: str) -> None:
        self._store.save_rule_set(name, self._seating.rules)
        self.saved, self._picked = self._store.rule_sets(), _saved(name, self._seating.rules)
        self._unsaved = None

    def add(self, name: str, rules: Rules) -> None:
        """Keep a set from a file, and choose it."""
        self._picked = _saved(self._store.add_rule_set(name, rules), rules)
        self.saved = self._store.rule_sets()
        self._seating.choose_rules(rules)

    def delete(self, name: str) -> None:
        self._store.delete_rule_set(name)
        self.saved = self._store.rule_sets()

    def draw(self, ui: GameFrame, box: Box) -> None:
        name = self._current().name
        control = Control("rule_set", box, self._choose, label=RULE_SET(), value=name)
        inner, ink = blank_button(ui, control, Style.PLAIN)
        words = inset(inner, 28, 0)
        ui.text(name, words, Size.LABEL, ink, face=Face.BOLD, align="centre", may_cut=True)
        ui.icon("down", cut_right(inner, 22).center, 20, palette.GOLD)

    def _choose(self) -> None:
        groups = {title(): [*map(self._preset, names)] for title, names in PRESET_GROUPS.items()}
        if own := self._own_sets():
            groups[YOUR_OWN()] = own
        self._app.push(RuleSetChooser(self._app, groups, self._current(), self._pick))

    def _preset(self, name: str) -> RuleSet:
        return self._named(f"preset.{name}", PRESETS[name])

    def _named(self, control: str, rules: Rules) -> RuleSet:
        return RuleSet(control, rules_name(rules, self._app.settings.shout), rules)

    def _saved_sets(self) -> list[RuleSet]:
        return [_saved(name, rules) for name, rules in self.saved.items()]

    def _own_sets(self) -> list[RuleSet]:
        if self._seating.rules not in (*PRESETS.values(), *self.saved.values()):
            self._unsaved = self._seating.rules
        unsaved = [self._named("unsaved", self._unsaved)] if self._unsaved else []
        return [*self._saved_sets(), *unsaved]

    def _current(self) -> RuleSet:
        sets = (*map(self._preset, PRESETS), *self._own_sets())
        equal = [each for each in sets if each.rules == self._seating.rules]
        return self._picked if self._picked in equal and self._picked else equal[0]

    def _pick(self, picked: RuleSet) -> None:
        self._picked = picked
        self._seating.choose_rules(picked.rules)


def _saved(name: str, rules: Rules) -> RuleSet:
    return RuleSet(f"saved.{name}", name, rules)
