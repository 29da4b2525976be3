"""Where everything on the table goes: pure functions of the window's size and the seating."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from random import Random
from typing import NamedTuple

from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.shelf import Shelf, hang_shelf
from bsgame.ui.toolkit.geometry import (
    DESIGN_SIZE,
    Box,
    Point,
    box_at,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)

TABLE_CARD = 78
REVEALED_CARD = 96
MOST_SHOWN = 16

_MARGIN = 16
_WIDEST = 1720
_SIDE_COLUMN = 246
_DOCK_HEIGHT = 226
_PEOPLE_HEIGHT = 50
_BUBBLE_BESIDE_UP_TO = 3


class Pose(NamedTuple):
    centre: Point
    degrees: float = 0
    # Of a card in flight, which is small while it is across the table.
    width: float = TABLE_CARD


@dataclass(frozen=True, slots=True)
class SeatPlace:
    portrait: Box
    plate: Box
    # The middle of the fan of cards, and how wide it may spread.
    fan: Point
    fan_width: float
    card_width: float
    # Where a speech bubble points, and which way the bubble lies from there.
    mouth: Point
    speaks_towards: tuple[int, int]
    # For the size of the hand, where the plate has room for the name alone.
    tally: Box | None = None

    @property
    def cards_and_plate(self) -> Box:
        top = self.fan[1] - self.card_width * CARD_ASPECT / 2
        return Box(self.plate.x, top, self.plate.w, self.plate.bottom - top)


@dataclass(frozen=True, slots=True)
class Layout:
    """The table at the usual size of text. `CompactLayout` places the same parts for the others."""

    bounds: Box
    table: Box
    seats: dict[int, SeatPlace]
    log: Box
    track: Box
    tools: Box
    pile: Point
    claim: Point
    status: Box
    # A note grows upwards from here.
    note: Box
    # The strip along the bottom, and its three parts.
    dock: Box
    own: Box
    hand: Box
    actions: Box
    # At a shared screen, each person's call button lies below the dock.
    people: Box
    # The widths of a card on the table, and of one that a call turns up.
    card: float = TABLE_CARD
    revealed: float = REVEALED_CARD

    @property
    def own_face(self) -> Box:
        return Box(self.own.x - 4, self.own.y - 28, 132, 132)

    def portrait_of(self, seat: int) -> Box:
        return self.seats[seat].portrait if seat in self.seats else self.own_face

    @property
    def shelf(self) -> Shelf:
        portraits = tuple(tuple(place.portrait) for place in self.seats.values())
        controls = tuple(map(tuple, (self.log, self.track, self.tools)))
        return hang_shelf(self.bounds.size, portraits, controls)

    def cards_of(self, seat: int) -> Point:
        return self.seats[seat].fan if seat in self.seats else self.hand.center

    def in_hand(self, seat: int, degrees: float = 0) -> Pose:
        width = self.seats[seat].card_width if seat in self.seats else self.card
        return Pose(self.cards_of(seat), degrees, width)

    def mouth_of(self, seat: int) -> tuple[Point, tuple[int, int]]:
        if seat in self.seats:
            return self.seats[seat].mouth, self.seats[seat].speaks_towards
        return self.own_face.move(0, 6).midtop, (0, -1)

    def out_of_play(self, heap: int) -> Point:
        """Where the cards set aside and the discards lie, counting leftwards from the pile."""
        return self.pile[0] - 120 - 98 * heap, self.pile[1] + 28

    def label_under(self, spot: Point) -> Point:
        return spot[0], spot[1] + 78

    def chip_under(self, heap: Point) -> Box:
        return box_at((heap[0], heap[1] + 50), 90, 28)

    @property
    def decline(self) -> Box:
        """For turning a look down, which shares no place with Play."""
        return cut_top(inset(self.actions, 16, 14), 56)

    @property
    def lookers(self) -> Box:
        return self.own

    @property
    def banner(self) -> Box:
        return box_at((self.status.centerx, min(self.claim[1] + 4, self.status.y - 108)), 660, 216)

    @property
    def stare(self) -> Box:
        return box_at(self.status.move(0, -214).midtop, 400, 400)

    def face_off(self, side: int) -> Box:
        return box_at((self.status.centerx + side * 492, self.claim[1] - 16), 260, 260)

    def in_pile(self, index: int) -> Pose:
        across, down, degrees = _scatter(index)
        # It sprawls as it grows, so that a big pile looks big.
        sprawl, scale = min(12 + 1.3 * index, 36), self.card / TABLE_CARD
        x, y = self.pile
        centre = (x + sprawl * across * scale, y + (6 * down - sprawl / 4) * scale)
        return Pose(centre, 6 * round(degrees * sprawl / 4), self.card)

    def in_claim(self, index: int, count: int) -> Pose:
        x = self._along_row(index, count, self.card * 0.52, 170)
        _, down, degrees = _scatter(index + 7 * count)
        return Pose((x, self.claim[1] + 4 * down), 6 * round(degrees * 1.3), self.card)

    def in_reveal(self, index: int, count: int) -> Pose:
        # Short of the name plates, unless the cards' indexes need more room.
        widest = max(290, (count - 1) * REVEALED_CARD * 0.29)
        x = self._along_row(index, count, REVEALED_CARD + 8, widest)
        return Pose((x, self.claim[1] + 6), 0, REVEALED_CARD)

    def _along_row(self, index: int, count: int, step: float, widest: float) -> float:
        step = min(step, widest / max(1, count - 1))
        # A long row grows to the right, clear of the pile.
        return max(self.claim[0] - step * (count - 1) / 2, self.pile[0] + 132) + step * index


@lru_cache(maxsize=512)
def _scatter(index: int) -> tuple[float, float, float]:
    """Loose but repeatable, and blind to which card it is."""
    rng = Random(index)
    return rng.uniform(-1, 1), rng.uniform(-1, 1), rng.uniform(-1, 1)


@lru_cache(maxsize=8)
def table_layout(width: float, height: float, seats: int, near: int | None) -> Layout:
    """`near` is the seat at the bottom. With None, as in hot-seat, all sit across the table."""
    middle, usable = width / 2, min(width, _WIDEST)
    left, right = middle - usable / 2 + _MARGIN, middle + usable / 2 - _MARGIN
    spare_height = height - DESIGN_SIZE[1]
    far = list(range(seats)) if near is None else [(near + n) % seats for n in range(1, seats)]
    slot = (usable - 2 * _MARGIN) / len(far)
    # Three sit further apart, to leave room for a bubble between them.
    spacing = slot * 1.1 if len(far) == _BUBBLE_BESIDE_UP_TO else slot
    few = len(far) <= _BUBBLE_BESIDE_UP_TO
    size = min(slot * 1.04, 212 if few else 156)
    rim = 70 + max(size, 146) * 0.93 + spare_height * 0.45
    table = Box(middle - usable * 0.6, rim, usable * 1.2, 760 + spare_height)
    dock = Box(left, height - _DOCK_HEIGHT - 10, right - left, _DOCK_HEIGHT)
    people = cut_bottom(dock, _PEOPLE_HEIGHT, 6).move(0, 2) if near is None else Box()
    hand = Box(dock)
    own, actions = cut_left(hand, _SIDE_COLUMN, 10), cut_right(hand, _SIDE_COLUMN, 10)
    cards_y = (412 if few and len(far) != 2 else 426) + spare_height * 0.7
    return Layout(
        bounds=Box(0, 0, width, height),
        table=table,
        seats={
            seat: _seat_place(
                middle + spacing * (index - (len(far) - 1) / 2), slot, size, table, len(far)
            )
            for index, seat in enumerate(far)
        },
        log=Box(_MARGIN, 12, 290, 88),
        track=box_at((middle, 41), 626, 58),
        tools=Box(width - _MARGIN - 290, 20, 290, 42),
        pile=(middle - 115, cards_y),
        claim=(middle + 95, cards_y),
        status=box_at((middle, dock.y - 24), 580, 38),
        note=Box(right - 324, dock.y - 10, 324, 0),
        dock=dock,
        own=own,
        hand=hand,
        actions=actions,
        people=people,
    )


def _seat_place(x: float, slot: float, size: float, table: Box, across: int) -> SeatPlace:
    rise = sqrt(1 - ((x - table.centerx) / (table.w / 2)) ** 2)
    edge = table.centery - rise * table.h / 2
    portrait = Box(x - size / 2, edge - size * 0.93, size, size)
    card = min(42, max(30, size * 0.22))
    plate = box_at((x, edge + card * CARD_ASPECT * 0.5 + 16), min(slot - 6, 184), 34)
    mouth, towards = (x, plate.bottom + 2), (0, 1)
    if across <= _BUBBLE_BESIDE_UP_TO:
        side = -1 if x > table.centerx - 1 else 1
        # Further out on the left, where an ear twitches.
        clear = size * (0.45 if side < 0 else 0.36)
        mouth, towards = (x + side * clear, portrait.y + size * 0.54), (side, 0)
    return SeatPlace(portrait, plate, (x, plate.y - card * 0.3), plate.w - 4, card, mouth, towards)
