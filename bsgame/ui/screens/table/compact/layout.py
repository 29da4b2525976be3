"""Where everything goes. The table is a stack of bands, each as wide as the window."""

from dataclasses import dataclass
from functools import lru_cache, partial

from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.cards import BIG_INDEX_SHARE
from bsgame.ui.screens.table.layout import TABLE_CARD, Layout, Pose, SeatPlace
from bsgame.ui.toolkit.easing import clamp, lerp
from bsgame.ui.toolkit.geometry import (
    Box,
    Point,
    box_at,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)

# The least height of the window at the largest text, and at the smallest that is enlarged.
_TIGHT, _ROOMY = 400, 667
_WIDEST = 1240
_MOST_TOOLS = 6
_LABEL, _BUBBLE = 28, 32
# A plate narrower than this has no room for a count beside the name.
_NARROW_PLATE = 116
_SMALLEST_CARD = 39


@dataclass(frozen=True, slots=True, kw_only=True)
class CompactLayout(Layout):
    """`dock` holds the `strip` of lesser buttons and the `hand`.

    Below it, `status` is the whole of the last band, and gives way to `call` and `actions`.
    `note` is the middle of the table, and `own` is the viewer's plate.
    """

    strip: Box
    call: Box

    @property
    def own_face(self) -> Box:
        return box_at(self.hand.center, self.hand.h, self.hand.h)

    def mouth_of(self, seat: int) -> tuple[Point, tuple[int, int]]:
        if seat in self.seats:
            return self.seats[seat].mouth, (0, 1)
        return self.own.midtop, (0, -1)

    def out_of_play(self, heap: int) -> Point:
        return self.pile[0] - 66 - self._heap_width * (heap + 0.5), self.note.bottom - 38

    @property
    def _heap_width(self) -> float:
        """Two fit between the viewer's plate and the pile's label."""
        return min(120, (self.pile[0] - 68 - self.own.right) / 2)

    def label_under(self, spot: Point) -> Point:
        return spot[0], self.own.centery

    def chip_under(self, heap: Point) -> Box:
        return box_at(self.label_under(heap), self._heap_width - 2, _LABEL)

    @property
    def decline(self) -> Box:
        return self.call

    @property
    def lookers(self) -> Box:
        """Short of the stare's button."""
        return Box(self.strip.x, self.strip.y, self.strip.w - 136, self.strip.h - 2)

    @property
    def banner(self) -> Box:
        band = self.note.union(self.strip)
        height = clamp(band.h * 1.2, 150, 200)
        return box_at(band.center, height * 3, height)

    @property
    def stare(self) -> Box:
        top = self.track.bottom + 4
        side = min(400, self.status.y - 12 - top)
        return box_at((self.bounds.centerx, top + side / 2), side, side)

    def face_off(self, side: int) -> Box:
        size = self.dock.w * 0.2
        x = self.dock.centerx + side * (self.dock.w - size) / 2
        return box_at((x, self.note.y + size / 2), size, size)

    def in_reveal(self, index: int, count: int) -> Pose:
        """Under the bubbles, where the lesser buttons were. A long row covers the pile."""
        width, room = self.revealed, self.dock
        tightest = min(width * BIG_INDEX_SHARE, (room.w - width) / max(1, count - 1))
        step = clamp((room.w * 0.3 - width) / max(1, count - 1), tightest, width + 6)
        length = step * (count - 1)
        first = min(self.claim[0] - length / 2, self.face_off(1).left - 6 - width / 2 - length)
        first = max(first, room.left + width / 2)
        y = max(self.claim[1], self.note.y + _BUBBLE + 14 + width * CARD_ASPECT / 2)
        return Pose((first + step * index, y), 0, width)


@lru_cache(maxsize=8)
def compact_layout(width: float, height: float, seats: int, near: int | None) -> CompactLayout:
    """As `table_layout`."""
    grown = partial(lerp, share=clamp((height - _TIGHT) / (_ROOMY - _TIGHT)))
    bounds = Box(0, 0, width, height)
    room = inset(box_at(bounds.center, min(width, _WIDEST), height), grown(4, 12), grown(2, 8))
    bar = cut_top(room, grown(32, 44), 1)
    log = cut_left(bar, bar.h, 4)
    tools = cut_right(bar, _MOST_TOOLS * (bar.h + 7) - 7, 4)
    track = box_at((bounds.centerx, bar.centery), min(bar.w, 560), bar.h).clamp(bar)
    far = list(range(seats)) if near is None else [(near + n) % seats for n in range(1, seats)]
    # The people's buttons are one more band.
    squeeze = 4 if near is None else 0
    slots = columns(Box(room.x, room.y, room.w, grown(88 - squeeze, 172)), len(far), 0)
    places = {seat: _place(slot, grown(24, 32)) for seat, slot in zip(far, slots, strict=True)}
    cut_top(room, places[far[0]].plate.bottom - room.y, 1)
    people = cut_bottom(room, grown(30, 46), 2) if near is None else Box()
    status = cut_bottom(room, grown(54 - squeeze / 2, 62), 4)
    hand = cut_bottom(room, grown(98, 168))
    strip = cut_bottom(room, grown(31, 42), grown(2, 6))
    step = TABLE_CARD / 6
    card = clamp(
        step * ((room.h - _BUBBLE - _LABEL) / CARD_ASPECT // step), _SMALLEST_CARD, TABLE_CARD
    )
    cards_y = max(room.centery, room.bottom - _LABEL - 4 - card * CARD_ASPECT / 2)
    pile_x = max(bounds.centerx - 105, min(room.x + 372, room.right - 314))
    face = places[far[0]].portrait
    return CompactLayout(
        bounds=bounds,
        # So wide that its rim is all but straight.
        table=Box(bounds.centerx - 5 * width, face.y + face.h * 0.9, 10 * width, 2 * height),
        seats=places,
        log=log,
        track=track,
        tools=tools,
        pile=(pile_x, cards_y),
        claim=(pile_x + 186, cards_y),
        status=status,
        note=room,
        dock=strip.union(hand),
        own=Box(room.x, room.bottom - _LABEL, grown(86, 130), _LABEL),
        hand=hand,
        actions=cut_right(Box(status), grown(158, 280)),
        people=people,
        card=card,
        revealed=max(52, card),
        strip=strip,
        call=cut_left(Box(status), grown(150, 250)),
    )


def _place(slot: Box, plate_height: float) -> SeatPlace:
    size = min(slot.w * 1.04, slot.h - plate_height)
    plate = Box(0, slot.y + size, min(slot.w - 2, 184), plate_height)
    x = plate.centerx = slot.centerx
    # With width to spare and little height, the plate lies beside a larger face.
    if size < 90 and slot.w > slot.h + _NARROW_PLATE + 2:
        size, plate.w = slot.h, min(slot.w - slot.h - 2, 150)
        x = slot.centerx - (plate.w - 14) / 2
        plate.left = x + size / 2 - 14
    portrait, card = Box(x - size / 2, slot.y, size, size), size * 0.22
    tally = Box(plate.x, plate.y - 21, 28, 22) if plate.w < _NARROW_PLATE else None
    fan = (x, portrait.bottom - card * (0.1 if plate.centerx == x else 0.5))
    return SeatPlace(portrait, plate, fan, size * 0.8, card, (x, plate.bottom), (0, 1), tally)
