"""Changing every house rule, and keeping sets of them by name."""

from functools import partial
from typing import Any

from bsgame.core import PRESETS, Rules, RulesError
from bsgame.core.rules import RULE_VALUES
from bsgame.language import Phrase
from bsgame.model.deck_edits import with_rule
from bsgame.model.seating import Seating
from bsgame.text import rules_editor as words
from bsgame.text.house_rules import HOUSE_RULES
from bsgame.text.rule_wording import Section
from bsgame.text.rules import explain, is_house_rule, rules_name, sentence, why_not
from bsgame.text.widgets import DONE
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.keyboard import KeyboardScene
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.setup.deck_editor import DeckEditor, Edit
from bsgame.ui.screens.setup.rule_files import RuleFilesScene
from bsgame.ui.screens.setup.rule_set_picker import RuleSetPicker
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.text_buffer import TextBuffer
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    Style,
    button,
    fitted_text,
    icon_button,
    page,
    scrolling,
    segments,
    stepper,
)

_ROW, _GAP = 47, 8
_ROOM_ABOVE_DECK = 3 * _ROW + 2 * _GAP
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
        body = page(ui, words.TITLE(), self.app.pop)
        tabs = {False: words.THE_PLAY(), True: words.THE_DECK()}
        place, choose = (
            Box(body.right - 400, body.y - 72, 400, 52),
            partial(setattr, self, "_on_deck"),
        )
        segments(ui, "tab", place, tabs, self._on_deck, choose, label=words.TITLE())
        decor.board(ui, body)
        body = inset(body, 20, 16)
        footer, status = cut_bottom(body, 54, 4), cut_bottom(body, 32, 4)
        rules, seats = self._seating.rules, len(self._seating.seats)
        self._draw_rules(ui, body)
        if self._on_deck:
            self._deck.draw(ui, body, rules)
        refused = self._refusal[0] if self._refusal and self._refusal[1] is rules else None
        if problem := refused or why_not(rules, seats):
            ui.icon("warning", cut_left(status, 26, 10).center, 22, palette.CORAL)
            ui.text(problem, status, Size.SMALL, palette.CORAL)
        self._draw_sets(ui, footer)

    def _draw_rules(self, ui: GameFrame, box: Box) -> None:
        """Takes its room from the top of `box`. A rule with no usual values has no row."""
        keys = [
            key
            for key, rule in HOUSE_RULES.items()
            if RULE_VALUES[key].usual and (rule.section is Section.DECK) == self._on_deck
        ]
        height = len(keys) * (_ROW + _GAP) - _GAP
        area = cut_top(box, min(height, _ROOM_ABOVE_DECK if self._on_deck else box.h), 16)
        with scrolling(ui, "deck_rules" if self._on_deck else "play_rules", area, height) as rows:
            for key in keys:
                self._draw_rule(ui, cut_top(rows, _ROW, _GAP), key)

    def _draw_rule(self, ui: GameFrame, row: Box, key: str) -> None:
        rule, rules, players = HOUSE_RULES[key], self._seating.rules, self._seating.seats
        house = is_house_rule(rules, key)
        ink = palette.GOLD if house else palette.CREAM
        ui.icon("star" if house else rule.icon, cut_left(row, 26, 10).center, 22, ink)
        fitted_text(ui, rule.title(), cut_left(row, 150, 8), Size.BODY, ink, face=Face.BOLD)
        known = (
            getattr(kept, key) for kept in (rules, self._at_first, *self._picker.saved.values())
        )
        labels = {v: rule.label(v, rules) for v in RULE_VALUES[key].on_offer(len(players), known)}
        place, change = cut_left(row, 286, 18), partial(self._set, key)
        stepper(ui, key, place, labels, getattr(rules, key), change, label=rule.title())
        ink = palette.CREAM if house else palette.MUTED
        fitted_text(ui, explain(rules, key, players), row, Size.SMALL, ink)

    def _draw_sets(self, ui: GameFrame, box: Box) -> None:
        ui.text(words.RULE_SET(), cut_left(box, 186, 8), Size.BODY, palette.MUTED, face=Face.BOLD)
        self._picker.draw(ui, cut_left(box, 286, 18))
        button(
            ui,
            "save",
            cut_left(box, 190, 12),
            words.SAVE_AS(),
            self._ask_name,
            icon="save",
            size=Size.BODY,
        )
        files = cut_left(box, box.h, 12)
        icon_button(ui, "files", files, "folder", self._show_files, tip=words.FILES())
        if (name := self._picker.saved_name) is not None:
            delete = partial(self._ask_to_delete, name)
            button(
                ui,
                "delete",
                cut_left(box, 170),
                words.DELETE(),
                delete,
                icon="trash",
                size=Size.BODY,
            )
        done = cut_right(box, 196)
        button(ui, "done", done, DONE(), self.app.pop, style=Style.PRIMARY, icon="check")

    def _show_files(self) -> None:
        rules = self._seating.rules
        name = self._picker.saved_name or rules_name(rules, self.app.settings.shout)
        self.app.push(RuleFilesScene(self.app, name, rules, self._picker.add))

    def _set(self, key: str, value: Any) -> None:
        self._edit(lambda rules: with_rule(rules, key, value))

    def _edit(self, edit: Edit) -> None:
        try:
            self._seating.choose_rules(edit(self._seating.rules))
        except RulesError as error:
            self._refusal = sentence(error), self._seating.rules

    def _ask_name(self, title: Phrase = words.ASK_NAME) -> None:
        entry = TextBuffer(
            self._picker.saved_name or words.SUGGESTED_NAME(), _MAX_SET_NAME, fresh=True
        )
        save = partial(self._save, entry)
        self.app.push(KeyboardScene(self.app, title(), entry, save))

    def _save(self, entry: TextBuffer) -> None:
        typed = " ".join(entry.text.split())
        twin = next((n for n in self._picker.saved if n.casefold() == typed.casefold()), None)
        if not typed:
            self._ask_name(words.NEEDS_A_NAME)
        elif twin is not None:
            # A set that is older than the preset of its name keeps the name.
            self._ask_to_replace(twin)
        elif typed.casefold() in PRESETS:
            self._ask_name(words.NAME_OF_A_PRESET)
        else:
            self._picker.save(typed)

    def _ask_to_replace(self, name: str) -> None:
        replace = Answer(words.REPLACE(), partial(self._picker.save, name), Style.DANGER)
        self._confirm(words.ASK_TO_REPLACE(), words.ALREADY_SAVED(name=name), replace)

    def _ask_to_delete(self, name: str) -> None:
        delete = Answer(words.DELETE(), partial(self._picker.delete, name), Style.DANGER)
        self._confirm(words.ASK_TO_DELETE(), words.GONE_FOR_GOOD(name=name), delete)

    def _confirm(self, question: str, why: str, answer: Answer) -> None:
        self.app.push(ConfirmScene(self.app, question, why, [answer, Answer(words.KEEP())]))
