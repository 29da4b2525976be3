"""Where a hand's cards lie: a fan, then rows, then stacks by rank, so that each can be picked."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bsgame.core import Card
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.cards import BIG_INDEX_SHARE
from bsgame.ui.screens.table.layout import Pose
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.geometry import Box

# The share of a card's width that shows its corner index.
_INDEX_SHARE = 0.29
_HEADROOM = 18
# Rows and card width, from roomiest to tightest.
_ARRANGEMENTS = ((1, 122), (1, 104), (2, 96), (3, 76))
_MOST_IN_ROWS = 72
# On a compact table: rows, card width and whether the index is big, from the largest index down.
_COMPACT_ARRANGEMENTS = (
    (1, 122, False),
    (1, 62, True),
    (1, 58, True),
    (1, 104, False),
    (1, 54, True),
    (2, 62, True),
    (2, 54, True),
    (2, 48, True),
    (3, 48, True),
)
# How far down a card its index reaches, in widths; and how much of a card with a picture shows.
_BIG_INDEX_DEPTH, _LEAST_SHOWN = 0.97, 0.9
_TILE = (58, 42)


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
    # Whether it has the index of a card twice as wide.
    big: bool = False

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


def compact_slots(cards: Sequence[Card], area: Box) -> list[Slot]:
    """No index is made smaller to fit: the slots of a very large hand run on below `area`."""
    if len(cards) > _MOST_IN_ROWS:
        return _in_tiles(cards, area)
    for rows, width, big in _COMPACT_ARRANGEMENTS:
        depth = width * (_BIG_INDEX_DEPTH if big else _LEAST_SHOWN)
        if len(cards) <= rows * _across(area, width, big) and rows * depth + 4 <= area.h - 14 * (
            not big
        ):
            return _in_level_rows(cards, area, rows, width, big)
    _, width, big = _COMPACT_ARRANGEMENTS[-1]
    return _in_level_rows(cards, area, ceil(len(cards) / _across(area, width, big)), width, big)


def _across(area: Box, width: float, big: bool) -> int:
    return int((area.w - width) / (width * (BIG_INDEX_SHARE if big else _INDEX_SHARE))) + 1


def _in_level_rows(
    cards: Sequence[Card], area: Box, rows: int, width: float, big: bool
) -> list[Slot]:
    height, per_row = width * CARD_ASPECT, ceil(len(cards) / rows)
    step = min(width * 0.64, (area.w - width) / max(1, per_row - 1))
    depth = width * _BIG_INDEX_DEPTH
    # A picked card rises only as far as it can without hiding an index in the row above.
    lift = 12 if rows == 1 else clamp(area.h / rows - depth, 2, 8)
    drop, headroom = depth + lift, 22 if rows == 1 else lift
    first_top = max(area.y + headroom, area.bottom - height - (rows - 1) * drop)
    seen: Counter[Card] = Counter()
    slots = []
    for index, card in enumerate(cards):
        row, place = divmod(index, per_row)
        in_row, top = min(per_row, len(cards) - row * per_row), first_top + row * drop
        x = area.centerx + (place - (in_row - 1) / 2) * step
        reach = Box(x - width / 2, top - lift, width if place == in_row - 1 else step, drop)
        if rows == 1:
            reach.top, reach.h = top - headroom, area.bottom - top + headroom
        copy, pose = range(seen[card], seen[card] + 1), Pose((x, top + height / 2))
        slots.append(Slot(card, copy, pose, width, reach, lift, big))
        seen[card] += 1
    return slots


def _in_tiles(cards: Sequence[Card], area: Box) -> list[Slot]:
    held, (width, height) = Counter(cards), _TILE
    across = int(area.w // (width + 3))
    slots = []
    for index, (card, count) in enumerate(held.items()):
        row, place = divmod(index, across)
        x = area.centerx + (place - across / 2) * (width + 3)
        tile = Box(x, area.y + 4 + row * (height + 7), width, height + 4)
        slots.append(Slot(card, range(count), Pose(tile.center), width, tile, 0))
    return slots
