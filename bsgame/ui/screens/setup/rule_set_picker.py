"""Choosing among whole sets of rules, on the set-up screen and in the editor."""

from bsgame.core import PRESETS, Rules
from bsgame.model.seating import Seating
from bsgame.text.rules_editor import RULE_SET
from bsgame.text.shouts import preset_label
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.widgets import stepper


class RuleSetPicker:
    """The presets, the saved sets, and the last rules that were neither, so that none is lost."""

    def __init__(self, app: App, seating: Seating) -> None:
        self._store, self._seating = app.store, seating
        self._unsaved: Rules | None = None
        # Sets can be equal, so the rules alone do not say which was picked.
        self._picked: tuple[str, str] | None = None
        self.saved = app.store.rule_sets()

    @property
    def saved_name(self) -> str | None:
        kind, name = self._current()
        return name if kind == "saved" else None

    def save(self, name: str) -> None:
        self._store.save_rule_set(name, self._seating.rules)
        self.saved, self._picked = self._store.rule_sets(), ("saved", name)
        self._unsaved = None

    def delete(self, name: str) -> None:
        self._store.delete_rule_set(name)
        self.saved = self._store.rule_sets()

    def draw(self, ui: GameFrame, box: Box) -> None:
        current = self._current()
        labels = {
            (kind, name): name if kind == "saved" else preset_label(name, ui.settings.shout)
            for kind, name in self._sets()
        }
        stepper(ui, "rule_set", box, labels, current, self._pick, label=RULE_SET(), may_cut=True)

    def _sets(self) -> dict[tuple[str, str], Rules]:
        sets = {("preset", name): rules for name, rules in PRESETS.items()}
        sets |= {("saved", name): rules for name, rules in self.saved.items()}
        if self._seating.rules not in sets.values():
            self._unsaved = self._seating.rules
        return sets | ({("unsaved", ""): self._unsaved} if self._unsaved else {})

    def _current(self) -> tuple[str, str]:
        equal = [key for key, rules in self._sets().items() if rules == self._seating.rules]
        return self._picked if self._picked in equal and self._picked else equal[0]

    def _pick(self, key: tuple[str, str]) -> None:
        self._picked = key
        self._seating.choose_rules(self._sets()[key])
