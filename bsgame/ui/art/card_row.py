"""A row of small cards."""

from collections.abc import Sequence

from bsgame.core import Card
from bsgame.text.reader import by_rank
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.type_scale import Size

# The share of a card's width that shows its rank and suit.
INDEX_SHARE = 0.29
_MORE_WIDTH = 48


def card_row(
    ui: GameFrame,
    cards: Sequence[Card | None],
    box: Box,
    width: float | None = None,
    *,
    tightest: float = 0.4,
    loosest: float = 1.08,
) -> list[Box]:
    """Cards from the left of `box`, with backs for None. Returns what shows of each.

    They are as tall as `box`, or else `width` wide and cut off at its foot. From one to the next is
    between `tightest` and `loosest` widths, and any that still do not fit are counted.
    """
    if ui.read_aloud:
        ui.describe(by_rank(card for card in cards if card is not None), box)
    width = width or box.h / CARD_ASPECT
    height, room = width * CARD_ASPECT, box.w
    if len(cards) > cards_that_fit(room, width, tightest):
        room -= _MORE_WIDTH
    shown = cards[: cards_that_fit(room, width, tightest)]
    step = min(width * loosest, (room - width) / max(1, len(shown) - 1))
    top = box.y + max(0, (box.h - height) / 2)
    # The margins keep rounding from shaving the edge of a card that fits.
    with ui.clipped(box.inflate(4, 0 if height > box.h + 1 else 4)):
        for index, card in enumerate(shown):
            ui.card(card, (box.x + index * step + width / 2, top + height / 2), width)
    if more := len(cards) - len(shown):
        rest = Box(box.right - _MORE_WIDTH, box.y, _MORE_WIDTH, box.h)
        ui.text(f"+{more}", rest, Size.SMALL, palette.MUTED, align="right")
    parts = [Box(box.x + i * step, top, step, min(height, box.h)) for i in range(len(shown))]
    for last in parts[-1:]:
        last.w = width
    return parts


def cards_that_fit(room: float, width: float, tightest: float) -> int:
    return max(1, int((room - width) / (width * tightest)) + 1)
