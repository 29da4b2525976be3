"""Text that has to stay inside a box, however long its translation is."""

from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.canvas import Align, Canvas
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_top
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.type_scale import Size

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
    asked, size = size, _wrapped_size(ui, words, box, size, face) or _LEAST_SIZE
    first = len(ui.written)
    place = box.move(0, max(0, box.h - ui.paragraph_height(words, box.w, size, face)) * down)
    ui.paragraph(words, place, size, colour, face=face, align=align)
    share = size / min(asked, Size.SUBHEAD)
    ui.written[first:] = [line._replace(share=line.share * share) for line in ui.written[first:]]


def fitted_text(
    ui: Canvas,
    words: str,
    box: Box,
    size: float,
    colour: Colour = palette.CREAM,
    *,
    face: Face = Face.TEXT,
    align: Align = "left",
    may_cut: bool = False,
) -> Box:
    """`ui.text`, but wrapped where one line would be cut short and `box` has room for more."""
    if (
        may_cut
        or ui.fits(words, box.w, size, face)
        or (_wrapped_size(ui, words, box, size, face) or 0)
        <= size * ui.share_kept(words, box.w, size, face)
    ):
        return ui.text(words, box, size, colour, face=face, align=align, may_cut=may_cut)
    fitted_paragraph(ui, words, box, size, colour, face=face, align=align, down=0.5)
    return box


def cut_paragraph(
    ui: Canvas,
    words: str,
    box: Box,
    size: float = Size.BODY,
    colour: Colour = palette.CREAM,
    *,
    face: Face = Face.TEXT,
    align: Align = "left",
    gap: float = 8,
) -> None:
    """Wrapped text at its full size, which takes the room that it needs off the top of `box`."""
    cut_top(box, ui.paragraph(words, box, size, colour, face=face, align=align), gap)


def _wrapped_size(ui: Canvas, words: str, box: Box, most: float, face: Face) -> float | None:
    longest = max(words.split(" "), key=len, default="")
    sizes = (most - less for less in range(int(most - _LEAST_SIZE) + 1))
    narrow = (size for size in sizes if ui.text_width(longest, size, face) <= box.w)
    return next((s for s in narrow if ui.paragraph_height(words, box.w, s, face) <= box.h), None)
