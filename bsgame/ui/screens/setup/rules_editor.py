"""Changing every house rule, and keeping sets of them by name."""

from collections.abc import Callable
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
from bsgame.ui.art import decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.keyboard import KeyboardScene
from bsgame.ui.screens.common.parts import draw_done, scrolling_board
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
    beside_title,
    button,
    cut_paragraph,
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
        place = beside_title(ui, body, 300 if ui.compact else 400)
        choose = partial(setattr, self, "_on_deck")
        segments(ui, "tab", place, tabs, self._on_deck, choose, label=words.TITLE())
        if ui.compact:
            self._draw_compact(ui, body)
            return
        decor.board(ui, body)
        body = inset(body, 20, 16)
        footer, status = cut_bottom(body, 54, 4), cut_bottom(body, 32, 4)
        height = len(self._keys) * (_ROW + _GAP) - _GAP
        area = cut_top(body, min(height, _ROOM_ABOVE_DECK if self._on_deck else body.h), 16)
        with scrolling(ui, self._pane, area, height) as rows:
            for key in self._keys:
                self._draw_rule(ui, rows, key)
        if self._on_deck:
            self._deck.draw(ui, body, self._seating.rules)
        if problem := self._problem:
            ui.icon("warning", cut_left(status, 26, 10).center, 22, palette.CORAL)
            ui.text(problem, status, Size.SMALL, palette.CORAL)
        self._draw_sets(ui, footer)

    def _draw_compact(self, ui: GameFrame, body: Box) -> None:
        footer = cut_bottom(body, 46, 6)
        if problem := self._problem:
            status = cut_bottom(body, ui.paragraph_height(problem, body.w - 56, Size.SMALL) + 8, 6)
            decor.board(ui, status)
            status = inset(status, 10, 4)
            ui.icon("warning", cut_left(status, 26, 10).center, 22, palette.CORAL)
            ui.paragraph(problem, status, Size.SMALL, palette.CORAL)
        with scrolling_board(ui, body, self._pane) as content:
            for key in self._keys:
                self._draw_rule(ui, content, key)
            if self._on_deck:
                self._deck.draw(ui, content, self._seating.rules)
        self._draw_sets(ui, footer)

    @property
    def _pane(self) -> str:
        return "deck_rules" if self._on_deck else "play_rules"

    @property
    def _keys(self) -> list[str]:
        """The rules of the open tab. One with no usual values has no row."""
        return [
            key
            for key, rule in HOUSE_RULES.items()
            if RULE_VALUES[key].usual and (rule.section is Section.DECK) == self._on_deck
        ]

    @property
    def _problem(self) -> str | None:
        rules = self._seating.rules
        refused = self._refusal[0] if self._refusal and self._refusal[1] is rules else None
        return refused or why_not(rules, len(self._seating.seats))

    def _draw_rule(self, ui: GameFrame, box: Box, key: str) -> None:
        """It is cut off the top of `box`."""
        row = cut_top(box, 54, 4) if ui.compact else cut_top(box, _ROW, _GAP)
        rule, rules, players = HOUSE_RULES[key], self._seating.rules, self._seating.seats
        house = is_house_rule(rules, key)
        ink = palette.GOLD if house else palette.CREAM
        ui.icon("star" if house else rule.icon, cut_left(row, 26, 10).center, 22, ink)
        title = cut_left(row, min(row.w - 308, 300) if ui.compact else 150, 8)
        fitted_text(ui, rule.title(), title, Size.BODY, ink, face=Face.BOLD)
        known = (
            getattr(kept, key) for kept in (rules, self._at_first, *self._picker.saved.values())
        )
        labels = {v: rule.label(v, rules) for v in RULE_VALUES[key].on_offer(len(players), known)}
        place, change = row if ui.compact else cut_left(row, 286, 18), partial(self._set, key)
        stepper(ui, key, place, labels, getattr(rules, key), change, label=rule.title())
        ink = palette.CREAM if house else palette.MUTED
        if ui.compact:
            cut_paragraph(ui, explain(rules, key, players), box, Size.SMALL, ink, gap=14)
        else:
            fitted_text(ui, explain(rules, key, players), row, Size.SMALL, ink)

    def _draw_sets(self, ui: GameFrame, box: Box) -> None:
        def tool(
            name: str, width: float, label: str, icon: str, press: Callable[[], object]
        ) -> None:
            if ui.compact or not width:
                icon_button(ui, name, cut_left(box, box.h, 12), icon, press, tip=label)
            else:
                button(ui, name, cut_left(box, width, 12), label, press, icon=icon, size=Size.BODY)

        if not ui.compact:
            place = cut_left(box, 186, 8)
            ui.text(words.RULE_SET(), place, Size.BODY, palette.MUTED, face=Face.BOLD)
        self._picker.draw(ui, cut_left(box, 260 if ui.compact else 286, 18))
        tool("save", 190, words.SAVE_AS(), "save", self._ask_name)
        tool("files", 0, words.FILES(), "folder", self._show_files)
        if (name := self._picker.saved_name) is not None:
            tool("delete", 170, words.DELETE(), "trash", partial(self._ask_to_delete, name))
        draw_done(ui, cut_right(box, 160 if ui.compact else 196), self.app.pop)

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
