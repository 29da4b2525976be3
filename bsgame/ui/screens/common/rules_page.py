"""How to play, under the rules in force, and with which keys."""

from collections.abc import Sequence
from functools import partial

from bsgame.core import Rules
from bsgame.model.table import Player
from bsgame.text import rules as words
from bsgame.text.rules import Line, how_to_play, rules_name
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.controls_page import draw_controls
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_left, cut_right, cut_top
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import beside_close, cut_paragraph, dialog, scrolling, segments

_SIZE = Size.BODY
_PICTURE = 170
_STAR = 30
_LEAST_HEIGHT = 124
_PANEL = palette.mix(palette.PANEL, palette.RAISED, 0.5)


class RulesScene(Scene):
    overlay = True

    def __init__(self, app: App, rules: Rules, players: Sequence[Player] = ()) -> None:
        super().__init__(app)
        self._sections = how_to_play(rules, app.settings.shout, players)
        self._name = rules_name(rules, app.settings.shout)
        self._on_controls = False
        self.controls.focus = "tab.0"

    def on_command(self, command: Command) -> None:
        super().on_command(Command.BACK if command is Command.RULES else command)

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 1140, 760, "", self.app.pop)
        header = beside_close(ui, body, body.w - 70)
        tabs = {False: words.RULES(), True: words.CONTROLS()}
        place, choose = cut_right(header, 320, 16), partial(setattr, self, "_on_controls")
        if ui.compact:
            place.x = body.x
        segments(ui, "tab", place, tabs, self._on_controls, choose, label=words.PAGE())
        title = words.CONTROLS() if self._on_controls else words.HOW_TO_PLAY(rules=self._name)
        if not ui.compact:
            ui.text(title, header, Size.HEADING, face=Face.DISPLAY)
        if self._on_controls:
            draw_controls(ui, body)
        elif ui.compact:
            self._draw_compact_rules(ui, body, title)
        else:
            self._draw_rules(ui, body)

    @property
    def _has_house_rules(self) -> bool:
        return any(line.house for lines in self._sections.values() for line in lines)

    def _draw_compact_rules(self, ui: GameFrame, body: Box, title: str) -> None:
        with scrolling(ui, "rules", body) as content:
            cut_paragraph(ui, title, content, Size.HEADING, face=Face.DISPLAY)
            if self._has_house_rules:
                legend = Line(words.LEGEND(), house=True)
                _write(ui, legend, cut_top(content, _height(ui, legend, content.w), 8))
            pictured = content.w > 700
            width = content.w - (_PICTURE + 24 if pictured else 28)
            for step, (name, lines) in enumerate(self._sections.items()):
                box = cut_top(content, _section_height(ui, lines, width), 10)
                ui.panel(box, _PANEL)
                if pictured:
                    _illustrate(ui, step, cut_left(box, _PICTURE, 10))
                _write_section(
                    ui, name, lines, Box(box.right - width - 14, box.y + 10, width, box.h)
                )

    def _draw_rules(self, ui: GameFrame, body: Box) -> None:
        if self._has_house_rules:
            legend = cut_bottom(body, 24, 12)
            ui.icon("star", cut_left(legend, 20, 8).center, 18, palette.GOLD)
            ui.text(words.LEGEND(), legend, Size.SMALL, palette.MUTED)
        width = body.w - _PICTURE - 64
        heights = [_section_height(ui, lines, width) for lines in self._sections.values()]
        needed = sum(heights) + 10 * (len(heights) - 1)
        spare = max(0, body.h - needed) / len(heights)
        with scrolling(ui, "rules", body, needed) as content:
            for step, (title, lines) in enumerate(self._sections.items()):
                box = cut_top(content, heights[step] + spare, 10)
                ui.panel(box, _PANEL)
                _illustrate(ui, step, cut_left(box, _PICTURE, 10))
                _write_section(ui, title, lines, Box(box.x, box.y + 10 + spare / 2, width, box.h))


def _section_height(ui: GameFrame, lines: Sequence[Line], width: float) -> float:
    return max(_LEAST_HEIGHT, 52 + sum(_height(ui, line, width) for line in lines))


def _write_section(ui: GameFrame, title: str, lines: Sequence[Line], box: Box) -> None:
    ui.text(title, cut_top(box, 30, 2), Size.LABEL, palette.GOLD, face=Face.DISPLAY)
    for line in lines:
        _write(ui, line, cut_top(box, _height(ui, line, box.w)))


def _height(ui: GameFrame, line: Line, width: float) -> float:
    return ui.paragraph_height(line.text, width - _STAR * line.house, _SIZE) + 3


def _write(ui: GameFrame, line: Line, box: Box) -> None:
    if line.house:
        middle = box.y + ui.paragraph_height("", box.w, _SIZE) / 2
        ui.icon("star", (cut_left(box, _STAR).x + 10, middle), 19, palette.GOLD)
    ui.paragraph(line.text, box, _SIZE, palette.GOLD if line.house else palette.CREAM)


def _illustrate(ui: GameFrame, step: int, box: Box) -> None:
    if step < 2:
        decor.fan(ui, ("? ? ? ? ?", "7H 7S KC")[step], box.center, 58, (9, 17)[step])
    else:
        face, mood = (("duke", Mood.SHOUTING), ("clover", Mood.HAPPY))[step - 2]
        ui.portrait(face, box_at((box.centerx, box.bottom - 60), 120, 120), mood)
