"""A row of small cards."""

from collections.abc import Sequence

from bsgame.core import Card
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.type_scale import Size

_TIGHTEST = 0.4
_MORE_WIDTH = 48


def card_row(ui: GameFrame, cards: Sequence[Card], box: Box) -> None:
    """As tall as `box`. They overlap to fit, and any that still do not are counted."""
    width = box.h / CARD_ASPECT
    room = box.w - width
    if (len(cards) - 1) * width * _TIGHTEST > room:
        room -= _MORE_WIDTH
    shown = cards[: int(room / (width * _TIGHTEST)) + 1]
    step = min(width + 3, room / max(1, len(shown) - 1))
    for index, card in enumerate(shown):
        ui.card(card, (box.x + width / 2 + index * step, box.centery), width)
    if more := len(cards) - len(shown):
        rest = Box(box.right - _MORE_WIDTH, box.y, _MORE_WIDTH, box.h)
        ui.text(f"+{more}", rest, Size.SMALL, palette.MUTED, align="right")
