"""How one card of the hand looks: its mark, its focus and its count."""

from typing import NamedTuple

from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.hand_layout import Slot
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_top, inset
from bsgame.ui.toolkit.render import shapes
from bsgame.ui.toolkit.render.pictures import Picture
from bsgame.ui.toolkit.type_scale import Size

_STACKED_CARD = 92


class Mark(NamedTuple):
    """Each has its own sign as well as its own colour."""

    icon: str
    colour: palette.Colour
    tint: palette.Colour


PICKED = Mark("check", (70, 170, 240), (216, 238, 255))
_DARK_EDGE = (0, 47, 158)
IN_QUESTION = Mark("star", palette.GOLD, (255, 244, 200))
NEW = Mark("plus", palette.MINT, (226, 255, 236))


def marked_face(ui: GameFrame, slot: Slot, mark: Mark | None) -> Picture:
    picture = ui.card_picture(
        slot.card, _STACKED_CARD if slot.stacked else slot.width, big=slot.big
    )
    if slot.stacked:
        picture = ui.picture(paint.corner_tile, picture, (ui.px(slot.width), ui.px(slot.height)))
    if mark:
        bold = mark is PICKED and (slot.big or ui.settings.high_contrast)
        picture = ui.picture(paint.edged, picture, _DARK_EDGE if bold else mark.colour, mark.tint)
    return ui.picture(shapes.rotated, picture, slot.pose.degrees) if slot.pose.degrees else picture


def back_of(ui: GameFrame, slot: Slot) -> Picture:
    return ui.card_picture(None, slot.height / CARD_ASPECT)


def draw_halo(ui: GameFrame, slot: Slot, centre: Point) -> None:
    """The focus, as an edge that shows wherever the card does."""
    size = (ui.px(slot.width + 12), ui.px(slot.height + 12))
    halo = ui.picture(shapes.rounded, size, ui.px(14), palette.SKY, palette.INK, max(1, ui.px(2)))
    tilt = slot.pose.degrees
    ui.put(ui.picture(shapes.rotated, halo, tilt) if tilt else halo, centre)


def draw_cursor(ui: GameFrame, slot: Slot, centre: Point, sign: Mark | None) -> None:
    """Other cards cover most of the halo, so an arrow also points at the card's index."""
    if slot.stacked or slot.big:
        box = Box(slot.reach)
        if slot.big:
            cut_top(box, centre[1] - slot.height / 2 - box.top)
            box = inset(box, 3, 1)
        if ui.compact or ui.settings.high_contrast:
            # Among pale cards, a light ring needs a dark one to be seen by.
            ui.panel(inset(box, -7), None, radius=12, outline=palette.INK, line=6)
        ui.focus_ring(box, 5)
        if sign and slot.big:
            # The ring has just crossed it.
            draw_sign(ui, slot, centre, sign)
        return
    left = centre[0] - slot.width / 2
    spot = (left + slot.width * 0.16, centre[1] - slot.height * 0.02)
    ui.put(ui.picture(paint.badge, "up", ui.px(slot.width * 0.3), palette.INK, palette.SKY), spot)


def draw_sign(ui: GameFrame, slot: Slot, centre: Point, mark: Mark) -> None:
    width, lean = slot.width, slot.pose.degrees * slot.width / 57
    size = ui.px(max(17, width * 0.19))
    x = centre[0] + (width * 0.24 if slot.stacked else lean * 0.7 - width * 0.35)
    y = centre[1] - slot.height / 2 + (12 if slot.stacked else -width * 0.05 - lean * 0.35)
    if slot.big and slot.lift < 12:
        # Between rows it has only the card's corner.
        size, x, y = ui.px(14), x - width * 0.07, y + 4
    ui.put(ui.picture(paint.badge, mark.icon, size, ui.fill(mark.colour), palette.INK), (x, y))


def draw_count(ui: GameFrame, slot: Slot, centre: Point, picked: int) -> None:
    tally = f"{picked}/{len(slot.copies)}" if picked else f"×{len(slot.copies)}"
    box = box_at((centre[0] + slot.width * 0.2, centre[1] + 11), slot.width * 0.52, 20)
    ui.text(tally, box, Size.SMALL, palette.INK, face=Face.BOLD, align="centre")


def mark_of(picked: bool, in_question: bool, new: bool) -> Mark | None:
    if picked:
        return PICKED
    return IN_QUESTION if in_question else NEW if new else None
