"""The way to the size of text and the language, for a player who cannot yet read the screen."""

from collections.abc import Callable

from bsgame.text.settings import SIGHT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, columns, cut_left, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, blank_button, fitted_text

# With no room for its words.
BARE_WIDTH = 96


def sight_button(ui: GameFrame, box: Box, on_press: Callable[[], object]) -> None:
    control, bare = Control("sight", box, on_press, label=SIGHT()), box.w <= BARE_WIDTH
    face, ink = blank_button(ui, control, Style.PLAIN, tip=bare)
    if not bare:
        spare = face.w - BARE_WIDTH - ui.text_width(SIGHT(), Size.LABEL, Face.BOLD)
        face = inset(face, max(0, spare / 2), 0)
    icons = columns(cut_left(face, BARE_WIDTH - 24, 10), 2, 0)
    for icon, place in zip(("letters", "globe"), icons, strict=True):
        ui.icon(icon, place.center, 30, ink)
    if not bare:
        fitted_text(ui, SIGHT(), face, Size.LABEL, ink, face=Face.BOLD)
