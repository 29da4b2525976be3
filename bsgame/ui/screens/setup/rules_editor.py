"""Changing every house rule, and keeping sets of them by name."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bsgame.core import PRESETS, Rules, RulesError
from bsgame.model.deck_edits import with_packs
from bsgame.model.seating import Seating
from bsgame.text.rules import explain, is_house_rule, sentence, why_not
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.keyboard import KeyboardScene
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.setup.deck_editor import DeckEditor, Edit
from bsgame.ui.screens.setup.rule_choices import RuleRow, rule_choices
from bsgame.ui.screens.setup.rule_set_picker import RuleSetPicker
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, page, segments, stepper
from bsgame.ui.toolkit.widgets.text_field import TextBuffer

_DECK_KEYS = ("packs", "aside")
_MAX_SET_NAME = 24


class RulesEditorScene(Scene):
    """Changes the rules of `seating` as it goes."""

    def __init__(self, app: App, seating: Seating, picker: RuleSetPicker) -> None:
        super().__init__(app)
        self._seating, self._picker = seating, picker
        self._at_first = seating.rules
        self._deck = DeckEditor(self._edit)
        self._on_deck = False
        # Why the last edit was refused, and the rules that it left as they were.
        self._refusal: tuple[str, Rules] | None = None
        self.controls.focus = "tab.0"

    def on_command(self, command: Command) -> None:
        if command is Command.RULES:
            self.app.push(RulesScene(self.app, self._seating.rules, self._seating.seats))
        else:
            super().on_command(command)

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, "House rules", self.app.pop)
        tabs, choose = {False: "The play", True: "The deck"}, partial(setattr, self, "_on_deck")
        segments(ui, "tab", Box(body.x + 380, body.y - 72, 400, 52), tabs, self._on_deck, choose)
        decor.board(ui, body)
        body = inset(body, 20, 16)
        footer, status = cut_bottom(body, 54, 4), cut_bottom(body, 32, 4)
        rules, seats = self._seating.rules, len(self._seating.seats)
        choices = rule_choices(rules, seats, [self._at_first, *self._picker.saved.values()])
        keys = [key for key in choices if (key in _DECK_KEYS) == self._on_deck]
        area = cut_top(body, 102, 16) if self._on_deck else body
        for key, row in zip(keys, rows(area, len(keys), 8), strict=True):
            self._draw_rule(ui, row, key, choices[key])
        if self._on_deck:
            self._deck.draw(ui, body, rules)
        refused = self._refusal[0] if self._refusal and self._refusal[1] is rules else None
        if problem := refused or why_not(rules, seats):
            ui.icon("warning", cut_left(status, 26, 10).center, 22, palette.CORAL)
            ui.text(problem, status, Size.SMALL, palette.CORAL)
        self._draw_sets(ui, footer)

    def _draw_rule(self, ui: GameFrame, row: Box, key: str, choice: RuleRow) -> None:
        rules = self._seating.rules
        house = is_house_rule(rules, key)
        ink = palette.GOLD if house else palette.CREAM
        ui.icon("star" if house else choice.icon, cut_left(row, 26, 10).center, 22, ink)
        ui.text(choice.title, cut_left(row, 150, 8), Size.BODY, ink, face=Face.BOLD)
        place, change = cut_left(row, 286, 18), partial(self._set, key)
        stepper(ui, key, place, choice.labels, getattr(rules, key), change, size=Size.BODY)
        words = explain(rules, key, self._seating.seats)
        ui.text(words, row, Size.SMALL, palette.CREAM if house else palette.MUTED)

    def _draw_sets(self, ui: GameFrame, box: Box) -> None:
        ui.text("Rule set", cut_left(box, 186, 8), Size.BODY, palette.MUTED, face=Face.BOLD)
        self._picker.draw(ui, cut_left(box, 286, 18))
        button(
            ui,
            "save",
            cut_left(box, 190, 12),
            "Save as…",
            self._ask_name,
            icon="save",
            size=Size.BODY,
        )
        if (name := self._picker.saved_name) is not None:
            delete = partial(self._ask_to_delete, name)
            button(ui, "delete", cut_left(box, 170), "Delete", delete, icon="trash", size=Size.BODY)
        done = cut_right(box, 220)
        button(ui, "done", done, "Done", self.app.pop, style=Style.PRIMARY, icon="check")

    def _set(self, key: str, value: Any) -> None:
        if key == "packs":
            self._edit(lambda rules: with_packs(rules, value))
        else:
            self._edit(lambda rules: replace(rules, **{key: value}))

    def _edit(self, edit: Edit) -> None:
        try:
            self._seating.choose_rules(edit(self._seating.rules))
        except RulesError as error:
            self._refusal = sentence(error), self._seating.rules

    def _ask_name(self, title: str = "Name these rules") -> None:
        entry = TextBuffer(self._picker.saved_name or "Our rules", _MAX_SET_NAME, fresh=True)
        save = partial(self._save, entry)
        self.app.push(KeyboardScene(self.app, title, entry, save))

    def _save(self, entry: TextBuffer) -> None:
        typed = " ".join(entry.text.split())
        twin = next((n for n in self._picker.saved if n.casefold() == typed.casefold()), None)
        if not typed:
            self._ask_name("A rule set needs a name")
        elif typed.casefold() in PRESETS:
            self._ask_name("That is the name of a preset: try another")
        elif twin is None:
            self._picker.save(typed)
        else:
            self._confirm("Replace", twin, "is already saved.", self._picker.save)

    def _ask_to_delete(self, name: str) -> None:
        self._confirm("Delete", name, "will be gone for good.", self._picker.delete)

    def _confirm(self, verb: str, name: str, why: str, act: Callable[[str], object]) -> None:
        answers = [Answer(verb, partial(act, name), Style.DANGER), Answer("Keep it")]
        self.app.push(ConfirmScene(self.app, f"{verb} this rule set?", f"“{name}” {why}", answers))
