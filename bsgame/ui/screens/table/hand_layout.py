"""Where a hand's cards lie: a fan, then rows, then stacks by rank, so that each can be picked."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bsgame.core import Card
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.screens.table.layout import Pose
from bsgame.ui.toolkit.geometry import Box

# The share of a card's width that shows its corner index.
_INDEX_SHARE = 0.29
_HEADROOM = 18
# Rows and card width, from roomiest to tightest.
_ARRANGEMENTS = ((1, 122), (1, 104), (2, 96), (3, 76))
_MOST_IN_ROWS = 72


class Slot(NamedTuple):
    """`copies` numbers the like cards that it stands for: one, or a whole stack."""

    card: Card
    copies: range
    pose: Pose
    width: float
    # The part that no other card covers.
    reach: Box
    # How far it rises when picked.
    lift: float

    @property
    def stacked(self) -> bool:
        """A stack shows as a tile, with the card's corner and a count."""
        return not self.lift

    @property
    def height(self) -> float:
        return self.reach.h if self.stacked else self.width * CARD_ASPECT

    @property
    def name(self) -> str:
        return f"card.{self.card}.{self.copies.start}"


def hand_slots(cards: Sequence[Card], area: Box) -> list[Slot]:
    """`cards` in the order given. Later slots lie on top of earlier ones."""
    if not cards:
        return []
    for rows, width in _ARRANGEMENTS if len(cards) <= _MOST_IN_ROWS else ():
        if (ceil(len(cards) / rows) - 1) * width * _INDEX_SHARE + width <= area.w - 24:
            return _in_rows(cards, area, rows, width)
    return _in_stacks(cards, area)


def _in_rows(cards: Sequence[Card], area: Box, rows: int, width: float) -> list[Slot]:
    height, per_row = width * CARD_ASPECT, ceil(len(cards) / rows)
    step = min(width * 0.62, (area.w - 24 - width) / max(1, per_row - 1))
    # Where there is too little room, the last row runs off the bottom.
    drop = max(height * 0.4, (area.h - _HEADROOM - height) / max(1, rows - 1))
    seen: Counter[Card] = Counter()
    slots = []
    for index, card in enumerate(cards):
        row, place = divmod(index, per_row)
        in_row = min(per_row, len(cards) - row * per_row)
        offset = (place - (in_row - 1) / 2) * step
        top, degrees = area.y + _HEADROOM + row * drop, 0
        if rows == 1:
            top = area.y + 30 + (offset / area.w) ** 2 * 64
            degrees = round(offset / area.w * 13)
        # A tilted card's top edge leans out from under its middle.
        left = area.centerx + offset - width / 2 + degrees * 0.7
        reach = Box(
            left,
            top - (22 if rows == 1 else 0),
            width if place == in_row - 1 else step,
            height + 22 if rows == 1 else height if row == rows - 1 else drop,
        ).clip(area)
        pose = Pose((area.centerx + offset, top + height / 2), degrees)
        copy = range(seen[card], seen[card] + 1)
        slots.append(Slot(card, copy, pose, width, reach, 24 if rows == 1 else 11))
        seen[card] += 1
    return slots


def _in_stacks(cards: Sequence[Card], area: Box) -> list[Slot]:
    held = Counter(cards)
    ranks = list(dict.fromkeys(card.rank for card in cards))
    step = min(76, area.w / len(ranks))
    width, drop = step - 4, (area.h - 8) / 4
    slots = []
    for column, rank in enumerate(ranks):
        x = area.centerx + (column - (len(ranks) - 1) / 2) * step
        stack = [card for card in held if card.rank == rank]
        for row, card in enumerate(stack):
            tile = Box(x - width / 2, area.y + 12 + row * drop, width, drop - 4)
            slots.append(Slot(card, range(held[card]), Pose(tile.center), width, tile, 0))
    return slots
