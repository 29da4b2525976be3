"""The title's shelf of keepsakes, which leads to the prizes."""

from collections.abc import Callable

from bsgame.text import looks
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.art.seating import title_shelf
from bsgame.ui.art.shelf import KEEPSAKES
from bsgame.ui.screens.title.tableau import still_to_come
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, inset
from bsgame.ui.toolkit.type_scale import Size

# It comes in after the cast.
_TURN = 6


def draw_still_shelf(ui: GameFrame, won: tuple[str, ...]) -> None:
    """Only a picture, behind a compact menu."""
    with ui.zoomed(1):
        ui.shelf(title_shelf(ui), ui.settings.theme, won)


def draw_title_shelf(ui: GameFrame, won: tuple[str, ...], on_press: Callable[[], object]) -> None:
    place = title_shelf(ui)
    box, so_far = Box(place.box), looks.ON_THE_SHELF(won=len(won), keepsakes=len(KEEPSAKES))
    look = ui.add(Control("prizes", box, on_press, label=looks.PRIZES(), value=so_far))
    if not (alpha := 1 - still_to_come(ui, _TURN)):
        return
    if look.hovered:
        ui.glow(box, (*palette.GOLD, 150), radius=6, blur=14)
    ui.shelf(place, ui.settings.theme, won, alpha)
    if look.focused:
        ui.focus_ring(box, 6)
    plate = box_at((box.centerx, box.top - 3), 124, 28)
    ui.panel(plate, palette.NIGHT, radius=8, outline=palette.GOLD, line=1.5, alpha=alpha)
    label, ink = looks.PRIZES(), palette.GOLD
    ui.text(label, inset(plate, 4), Size.SMALL, ink, face=Face.BOLD, align="centre", alpha=alpha)
