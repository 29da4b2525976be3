"""The size of text, the language, and what else makes the game easier to see."""

from collections.abc import Callable

from bsgame.catalogues import LANGUAGES, SPOKEN
from bsgame.model.settings import TEXT_SIZES
from bsgame.text import settings as words
from bsgame.text.widgets import PERCENT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, cut_left, cut_top
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import cut_paragraph, dialog, heading, segments, switch


class SightScene(Scene):
    """It never scrolls, and can be used without reading a word of the language in force."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.controls.focus = f"text_size.{TEXT_SIZES.index(app.settings.text_size)}"

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 680, 348 if ui.compact else 380, words.SIGHT(), self.app.pop)
        sizes = {size: PERCENT(percent=size) for size in TEXT_SIZES}
        place, label = topic(ui, body, "letters", words.TEXT_SIZE()), words.TEXT_SIZE()
        change = setter(self.app, "text_size")
        segments(ui, "text_size", place, sizes, ui.settings.text_size, change, label=label)
        place, label = topic(ui, body, "globe", words.LANGUAGE()), words.LANGUAGE()
        with ui.verbatim():
            segments(
                ui,
                "language",
                place,
                LANGUAGES,
                SPOKEN(),
                setter(self.app, "language"),
                label=label,
            )
        for name, says in words.SIGHT_SWITCHES.items():
            value = getattr(ui.settings, name)
            switch(ui, name, cut_top(body, 44, 4), says(), value, setter(self.app, name))


def setter(app: App, name: str) -> Callable[[object], None]:
    return lambda value: app.change_settings(**{name: value})


def topic(ui: GameFrame, box: Box, icon: str, title: str, note: str = "") -> Box:
    """Takes a heading off the top of `box`, and returns the room for the control beneath it."""
    header = cut_top(box, 26, 3)
    ui.icon(icon, cut_left(header, 22, 10).center, 22, palette.GOLD)
    if ui.compact:
        heading(ui, title, header)
        if note:
            cut_paragraph(ui, note, box, Size.SMALL, palette.MUTED, gap=5)
    else:
        heading(ui, title, cut_left(header, 160) if note else header)
        ui.text(note, header, Size.SMALL, palette.MUTED, align="right")
    return cut_top(box, 46, 11)
