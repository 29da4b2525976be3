"""The key and the gamepad's button for each command, as the rules page lists them."""

from collections.abc import Collection, Mapping

from bsgame.text import keys
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_bottom, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import cut_paragraph, fitted_text, heading, scrolling

_PANEL = palette.mix(palette.PANEL, palette.RAISED, 0.5)


def draw_controls(ui: GameFrame, body: Box) -> None:
    groups = [_Group(ui, title, commands) for title, commands in keys.command_groups().items()]
    if ui.compact:
        with scrolling(ui, "keys", inset(body, max(0, body.w - 700) / 2, 0)) as content:
            cut_paragraph(ui, keys.ALSO_CLICKED(), content, Size.SMALL, palette.MUTED)
            for group in groups:
                group.draw_header(cut_top(content, 30, 4))
                group.draw_rows(content, 52)
        return
    ui.text(
        keys.ALSO_CLICKED(), cut_bottom(body, 26, 10), Size.SMALL, palette.MUTED, align="centre"
    )
    places = [cut_left(body, 390, 12), cut_left(body, 390, 12), body]
    for group, column in zip(groups, places, strict=True):
        ui.panel(column, _PANEL)
        inner = inset(column, 14)
        group.draw_header(cut_top(inner, 30, 4))
        name, height = f"keys.{next(iter(group.commands))}", 48 * len(group.commands) - 4
        with scrolling(ui, name, inner, height) as content:
            group.draw_rows(content, 44)


class _Group:
    def __init__(self, ui: GameFrame, title: str, commands: Mapping[str, str]) -> None:
        self._ui, self._title, self.commands = ui, title, commands
        self._pads = {command: ui.key_label(command, Device.GAMEPAD) for command in commands}
        self._keys = {command: ui.key_label(command, Device.KEYBOARD) for command in commands}
        self._pad_width = _column(ui, self._pads.values(), 72 if ui.compact else 52)
        self._key_width = _column(ui, self._keys.values(), 92)

    def draw_header(self, box: Box) -> None:
        titles = [(keys.PAD(), self._pad_width)] if any(self._pads.values()) else []
        for title, width in (*titles, (keys.KEY(), self._key_width)):
            self._ui.text(
                title, cut_right(box, width, 4), Size.CAPTION, palette.MUTED, align="centre"
            )
        heading(self._ui, self._title, box)

    def draw_rows(self, box: Box, height: float) -> None:
        ui = self._ui
        for command, does in self.commands.items():
            row = cut_top(box, height, 4)
            if ui.compact:
                ui.panel(row, _PANEL, radius=10)
                cut_left(row, 12)
            if any(self._pads.values()):
                pad = cut_right(row, self._pad_width, 4)
                ui.text(
                    self._pads[command],
                    pad,
                    Size.SMALL,
                    palette.SKY,
                    face=Face.BOLD,
                    align="centre",
                )
            key = cut_right(row, self._key_width, 6)
            ui.panel(inset(key, 0, 4), palette.NIGHT, radius=8, outline=palette.LINE, line=1)
            ui.text(self._keys[command], inset(key, 4), Size.SMALL, face=Face.BOLD, align="centre")
            fitted_text(ui, does, row, Size.SMALL)


def _column(ui: GameFrame, labels: Collection[str], usual: float) -> float:
    """The width for `labels`: more than `usual` where one would be cut short."""
    for width, margin in ((usual, 8), (usual * 4 / 3, 0)):
        if all(ui.fits(label, width - margin, Size.SMALL, Face.BOLD) for label in labels):
            return width
    return usual * 5 / 3
