"""How to play, under the rules in force, and with which keys."""

from collections.abc import Collection, Sequence
from functools import partial

from bsgame.core import Rules
from bsgame.model.table import Player
from bsgame.text import keys
from bsgame.text import rules as words
from bsgame.text.rules import Line, how_to_play, rules_name
from bsgame.ui.art import Mood, decor
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_text, heading, scrolling, segments

_SIZE = Size.BODY
_PICTURE = 170
_STAR = 30
_LEAST_HEIGHT = 124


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
        header = Box(body.x, body.y - 62, body.w - 70, 46)
        tabs = {False: words.RULES(), True: words.CONTROLS()}
        place, choose = cut_right(header, 320, 16), partial(setattr, self, "_on_controls")
        segments(ui, "tab", place, tabs, self._on_controls, choose, label=words.PAGE())
        title = words.CONTROLS() if self._on_controls else words.HOW_TO_PLAY(rules=self._name)
        ui.text(title, header, Size.HEADING, face=Face.DISPLAY)
        if self._on_controls:
            _draw_controls(ui, body)
        else:
            self._draw_rules(ui, body)

    def _draw_rules(self, ui: GameFrame, body: Box) -> None:
        if any(line.house for lines in self._sections.values() for line in lines):
            legend = cut_bottom(body, 24, 12)
            ui.icon("star", cut_left(legend, 20, 8).center, 18, palette.GOLD)
            ui.text(words.LEGEND(), legend, Size.SMALL, palette.MUTED)
        width = body.w - _PICTURE - 64
        heights = [
            max(_LEAST_HEIGHT, 52 + sum(_height(ui, line, width) for line in lines))
            for lines in self._sections.values()
        ]
        needed = sum(heights) + 10 * (len(heights) - 1)
        spare = max(0, body.h - needed) / len(heights)
        with scrolling(ui, "rules", body, needed) as content:
            for step, (title, lines) in enumerate(self._sections.items()):
                box = cut_top(content, heights[step] + spare, 10)
                ui.panel(box, palette.mix(palette.PANEL, palette.RAISED, 0.5))
                _illustrate(ui, step, cut_left(box, _PICTURE, 10))
                box = Box(box.x, box.y + 10 + spare / 2, width, box.h)
                ui.text(title, cut_top(box, 30, 2), Size.LABEL, palette.GOLD, face=Face.DISPLAY)
                for line in lines:
                    _write(ui, line, cut_top(box, _height(ui, line, width)))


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


def _column(ui: GameFrame, labels: Collection[str], usual: float) -> float:
    """The width for `labels`: more than `usual` where one would be cut short."""
    for width, margin in ((usual, 8), (usual * 4 / 3, 0)):
        if all(ui.fits(label, width - margin, Size.SMALL, Face.BOLD) for label in labels):
            return width
    return usual * 5 / 3


def _draw_controls(ui: GameFrame, body: Box) -> None:
    advice = keys.ALSO_CLICKED()
    ui.text(advice, cut_bottom(body, 26, 10), Size.SMALL, palette.MUTED, align="centre")
    places = [cut_left(body, 390, 12), cut_left(body, 390, 12), body]
    for (title, commands), column in zip(keys.command_groups().items(), places, strict=True):
        ui.panel(column, palette.mix(palette.PANEL, palette.RAISED, 0.5))
        inner = inset(column, 14)
        header = cut_top(inner, 30, 4)
        pads = {command: ui.key_label(command, Device.GAMEPAD) for command in commands}
        names = {command: ui.key_label(command, Device.KEYBOARD) for command in commands}
        pad_width, key_width = _column(ui, pads.values(), 52), _column(ui, names.values(), 92)
        if any(pads.values()):
            ui.text(
                keys.PAD(),
                cut_right(header, pad_width, 4),
                Size.CAPTION,
                palette.MUTED,
                align="centre",
            )
        ui.text(
            keys.KEY(), cut_right(header, key_width, 4), Size.CAPTION, palette.MUTED, align="centre"
        )
        heading(ui, title, header)
        with scrolling(
            ui, f"keys.{next(iter(commands))}", inner, 48 * len(commands) - 4
        ) as content:
            for command, does in commands.items():
                row = cut_top(content, 44, 4)
                if any(pads.values()):
                    pad = cut_right(row, pad_width, 4)
                    ui.text(
                        pads[command], pad, Size.SMALL, palette.SKY, face=Face.BOLD, align="centre"
                    )
                key = cut_right(row, key_width, 6)
                ui.panel(inset(key, 0, 4), palette.NIGHT, radius=8, outline=palette.LINE, line=1)
                ui.text(names[command], inset(key, 4), Size.SMALL, face=Face.BOLD, align="centre")
                fitted_text(ui, does, row, Size.SMALL)
