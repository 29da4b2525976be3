"""The balance of music, voices and effects, each heard as it is changed."""

from collections.abc import Callable
from functools import partial

from bsgame.core import Rank
from bsgame.text import settings as words
from bsgame.text.table import spoken
from bsgame.text.widgets import PERCENT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import DEALER, Mix, Sound, Stem
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, cut_top
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_text, heading, slider


class VolumesScene(Scene):
    overlay = True

    def draw(self, ui: GameFrame) -> None:
        if self.controls.focus is None:
            self.controls.focus = next(iter(words.VOLUMES))
        body = dialog(ui, 620, 388 if ui.compact else 440, words.BALANCE(), self.app.pop)
        row = (44, 8) if ui.compact else (52, 14)
        for name, label in words.VOLUMES.items():
            header, volume = cut_top(body, 28, 4), getattr(ui.settings, name)
            heading(ui, label(), header)
            ui.text(loudness(volume), header, Size.SMALL, palette.MUTED, align="right")
            volume_slider(ui, name, cut_top(body, *row), label(), partial(self._change, name))
        note = words.SHARES_OF_VOLUME if ui.settings.volume else words.ALL_SILENT
        fitted_text(ui, note(), body, Size.SMALL, palette.MUTED, align="centre")

    def music(self) -> Mix:
        return {Stem.PIANO: 1, Stem.BRUSHES: 1}

    def _change(self, name: str, volume: int) -> None:
        self.app.change_settings(**{name: volume})
        if name == "voices_volume":
            self.app.speaker.say(DEALER, spoken(2, Rank.QUEEN))
        elif name == "effects_volume":
            self.app.play(Sound.FLIP)


def loudness(volume: int) -> str:
    return PERCENT(percent=volume) if volume else words.SILENT()


def volume_slider(
    ui: GameFrame, name: str, box: Box, label: str, on_change: Callable[[int], object]
) -> None:
    """For the setting called `name`."""
    volume = getattr(ui.settings, name)
    slider(ui, name, box, volume, 100, on_change, label=label, value_words=loudness(volume), step=5)
