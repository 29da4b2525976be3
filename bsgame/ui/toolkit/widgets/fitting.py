"""Text that has to stay inside a box, however long its translation is."""

from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.canvas import Align, Canvas
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render.text import SMALLEST_SHARE

_LEAST_SIZE = 13


def fitted_paragraph(
    ui: Canvas,
    words: str,
    box: Box,
    size: float,
    colour: Colour = palette.CREAM,
    *,
    face: Face = Face.TEXT,
    align: Align = "left",
    down: float = 0.0,
) -> None:
    """Wrapped text, made smaller until `box` holds it. `down` is the share of slack above it."""
    while (height := ui.paragraph_height(words, box.w, size, face)) > box.h and size > _LEAST_SIZE:
        size -= 1
    place = box.move(0, (box.h - height) * down)
    ui.paragraph(words, place, size, colour, face=face, align=align)


def fitted_text(
    ui: Canvas,
    words: str,
    box: Box,
    size: float,
    colour: Colour = palette.CREAM,
    *,
    face: Face = Face.TEXT,
    align: Align = "left",
) -> None:
    """One line, like `ui.text`, but wrapped where that would cut it short."""
    # With a margin, as small letters are a little wider than in proportion.
    if ui.text_width(words, size, face) * SMALLEST_SHARE * 1.06 <= box.w:
        ui.text(words, box, size, colour, face=face, align=align)
    else:
        fitted_paragraph(ui, words, box, size, colour, face=face, align=align, down=0.5)
