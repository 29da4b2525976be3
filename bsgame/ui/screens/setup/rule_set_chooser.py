"""Every set of rules at once, under headings, to pick one from."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from bsgame.core import Rules
from bsgame.text.rules import rules_blurb
from bsgame.text.rules_editor import CHOOSE_RULES
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, columns, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_paragraph, heading, scrolling, tile

_ACROSS = 4
_HEADING, _TILE, _GAP = 32, 118, 10
_DIALOG_EDGES, _TALLEST = 114, 770


class RuleSet(NamedTuple):
    id: str
    name: str
    rules: Rules


class RuleSetChooser(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        groups: Mapping[str, Sequence[RuleSet]],
        current: RuleSet,
        on_pick: Callable[[RuleSet], object],
    ) -> None:
        super().__init__(app)
        self._groups, self._current, self._on_pick = groups, current, on_pick
        self.controls.focus, self.controls.seeking = current.id, True

    def draw(self, ui: GameFrame) -> None:
        across = int(ui.stage.w // 265) if ui.compact else _ACROSS
        rows = sum(ceil(len(sets) / across) for sets in self._groups.values())
        tall = _TILE + 24 * ui.compact
        height = len(self._groups) * _HEADING + rows * (tall + _GAP) - _GAP
        body = dialog(ui, 1220, min(_TALLEST, height + _DIALOG_EDGES), CHOOSE_RULES(), self.app.pop)
        with scrolling(ui, "sets", body, height) as content:
            for title, sets in self._groups.items():
                heading(ui, title, cut_top(content, _HEADING))
                for first in range(0, len(sets), across):
                    cells = columns(cut_top(content, tall, _GAP), across, _GAP)
                    for rule_set, cell in zip(sets[first:], cells, strict=False):
                        self._draw_set(ui, cell, rule_set)

    def _draw_set(self, ui: GameFrame, box: Box, rule_set: RuleSet) -> None:
        blurb, chosen = rules_blurb(rule_set.rules), rule_set == self._current
        pick = partial(self._pick, rule_set)
        tile(ui, rule_set.id, box, pick, label=rule_set.name, value=blurb, chosen=chosen)
        inner = inset(box, 14, 8)
        top = cut_top(inner, 32, 2)
        if chosen:
            ui.icon("check", cut_right(top, 22, 4).center, 22, palette.GOLD)
        ui.text(rule_set.name, top, Size.LABEL, face=Face.BOLD, may_cut=True)
        fitted_paragraph(ui, blurb, inner, Size.CAPTION, palette.MUTED)

    def _pick(self, rule_set: RuleSet) -> None:
        self._on_pick(rule_set)
        self.app.pop()
