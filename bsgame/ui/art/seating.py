"""Where portraits go behind a table, and the title's table, whose wall every menu shares."""

from math import sqrt

from bsgame.ui.art.shelf import Shelf, hang_shelf
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, box_at

# The share of a portrait that stays above a table, at its outer shoulder.
_ABOVE = 0.97
_TITLE_PORTRAIT = 236
# From the middle, with the outer ones first so that they sit behind.
_TITLE_PLACES = (-470, 470, -240, 240, 0)


def seat_behind(ellipse: Box, x: float, size: float) -> Box:
    """Where a portrait goes so that the table's far edge hides its cut-off waist."""
    outer = min(1.0, (abs(x - ellipse.centerx) + size * 0.4) / (ellipse.w / 2))
    edge = ellipse.centery - ellipse.h / 2 * sqrt(1 - outer**2)
    return Box(x - size / 2, edge - size * _ABOVE, size, size)


def title_table(ui: Frame) -> Box:
    top = ui.stage.y + 420
    return Box(ui.width / 2 - 900, top, 1800, max(800, 2 * (ui.height - top)))


def title_seats(ui: Frame) -> list[Box]:
    table = title_table(ui)
    return [seat_behind(table, table.centerx + x, _TITLE_PORTRAIT) for x in _TITLE_PLACES]


def title_sign(ui: Frame) -> Box:
    return box_at((ui.width / 2, ui.stage.y + 104), 780, 176)


def title_shelf(ui: Frame) -> Shelf:
    """Near the sign, however wide the window."""
    sign, wing = title_sign(ui).inflate(16, 0), ui.bounds.move(ui.stage.right + 24, 0)
    return hang_shelf(
        ui.bounds.size, tuple(map(tuple, title_seats(ui))), (tuple(sign), tuple(wing))
    )
