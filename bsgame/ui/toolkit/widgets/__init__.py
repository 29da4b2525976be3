"""The controls that every screen shares. Each draws itself and registers for input."""

from bsgame.ui.toolkit.widgets.buttons import Style, blank_button, button, icon_button, keycap, tile
from bsgame.ui.toolkit.widgets.choices import segments, slider, stepper, switch
from bsgame.ui.toolkit.widgets.containers import (
    beside_close,
    beside_title,
    dialog,
    heading,
    page,
    scrolling,
)
from bsgame.ui.toolkit.widgets.fitting import cut_paragraph, fitted_paragraph, fitted_text

__all__ = [
    "Style",
    "beside_close",
    "beside_title",
    "blank_button",
    "button",
    "cut_paragraph",
    "dialog",
    "fitted_paragraph",
    "fitted_text",
    "heading",
    "icon_button",
    "keycap",
    "page",
    "scrolling",
    "segments",
    "slider",
    "stepper",
    "switch",
    "tile",
]
