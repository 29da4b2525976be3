"""The viewer's own cards."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from bsgame.core import Card, Claim, Rank, Turn, View
from bsgame.core.cards import JOKER
from bsgame.core.words import claim_words
from bsgame.text import table as words
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hand_layout import Slot, compact_slots, hand_slots
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.schedule import is_lead, ordered_hand, picked_up
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.easing import ease_out, lerp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_top, inset
from bsgame.ui.toolkit.render import shapes
from bsgame.ui.toolkit.render.pictures import Picture
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import scrolling

_GLIDE_SECONDS = 0.28
_STACKED_CARD = 92
# How far above the hand a card must be let go to be played: further than a click can slip.
_THROW = 50


class _Mark(NamedTuple):
    """Each has its own sign as well as its own colour."""

    icon: str
    colour: palette.Colour
    tint: palette.Colour


_PICKED = _Mark("check", (70, 170, 240), (216, 238, 255))
_DARK_EDGE = (0, 47, 158)
_IN_QUESTION = _Mark("star", palette.GOLD, (255, 244, 200))
_NEW = _Mark("plus", palette.MINT, (226, 255, 236))


class _Glide(NamedTuple):
    start: Point
    end: Point
    since: float


class _Drag(NamedTuple):
    name: str
    at: Point
    # A drag that began before the turn did not mean to play it.
    on_turn: bool


class _Cards(NamedTuple):
    ordered: list[Card]
    in_question: tuple[Rank, ...]
    fresh: Counter[Card]


class Hand:
    """Cards glide to wherever the layout puts them, so nothing else has to animate a hand."""

    def __init__(self) -> None:
        self._glides: dict[str, _Glide] = {}
        self._pictures: dict[str, Picture] = {}
        self._read: object = None
        self._drag: _Drag | None = None
        self._cards = _Cards([], (), Counter())

    @property
    def carrying(self) -> bool:
        return self._drag is not None

    def draw(self, shown: TableFrame, moves: Moves) -> None:
        ui, view = shown.ui, shown.facing
        order = ui.settings.hand_order
        if self._read != (view, order):
            self._read = (view, order)
            fresh = Counter(picked_up(view))
            self._cards = _Cards(ordered_hand(view, order), ranks_in_question(view), fresh)
        if self._drag and ui.controls.pressed != self._drag.name:
            self._drag = None
        basis = (self._cards, frozenset(moves.picking.picked), ui.attention, self._drag)
        scrolled = ui.controls.scrolled.get("hand")
        shown.cache.draw(ui, "hand", (*basis, scrolled), partial(self._lay_out, shown, moves))

    def _lay_out(self, shown: TableFrame, moves: Moves) -> None:
        cards, hand = self._cards.ordered, shown.layout.hand
        slots = (compact_slots if shown.ui.compact else hand_slots)(cards, hand)
        if not slots or slots[-1].reach.bottom <= hand.bottom + 1:
            self._draw(shown, moves, slots)
            return
        with scrolling(shown.ui, "hand", inset(hand, 0, 6)) as content:
            slots = compact_slots(cards, content)
            self._draw(shown, moves, slots)
            cut_top(content, slots[-1].reach.bottom - content.y)

    def _draw(self, shown: TableFrame, moves: Moves, slots: list[Slot]) -> None:
        picking, hand = moves.picking, shown.layout.hand
        ui, (_, asked, fresh) = shown.ui, self._cards
        first = next((slot for slot in slots if slot.card.rank in asked[:-1]), None)
        earlier, painted = self._glides, self._pictures
        self.put_away()
        pointed, middle = None, shown.layout.hand.center
        held = Counter(card.rank for card in self._cards.ordered)
        for slot in slots:
            control = Control(
                slot.name,
                slot.reach,
                partial(moves.toggle, slot),
                label=words.card_label(slot.card),
                guard=None,
            )
            picked = picking.count_in(slot)
            control.takes_confirm, control.default = False, slot is (first or slots[0])
            control.on_drag = partial(self._carry, moves, slot)
            control.on_drop = partial(self._drop, moves, slot, hand)
            control.role, control.selected = Role.ITEM, bool(picked)
            control.group = claim_words(held[slot.card.rank], slot.card.rank)
            if slot.stacked:
                control.value = words.PICKED_OF(picked=picked, count=len(slot.copies))
            look = ui.add(control)
            new = slot.copies.start < fresh[slot.card]
            mark = _mark(bool(picked), slot.card.rank in asked, new)
            x, y = slot.pose.centre
            rise = slot.lift * (1 if picked else 0.3 if look.hovered or look.focused else 0)
            start = earlier.get(slot.name) or _Glide(middle, middle, ui.now)
            centre = self._glide(ui, slot.name, start, (x, y - rise))
            if self._drag and self._drag.name == slot.name and self._drag.at[1] < hand.top:
                centre = self._drag.at
                self._glides[slot.name] = _Glide(centre, centre, ui.now)
            # Until its face is painted, a new card shows its back.
            picture = shown.budget.picture(ui, partial(_picture, ui, slot, mark))
            picture = self._pictures[slot.name] = (
                picture or painted.get(slot.name) or _back(ui, slot)
            )
            if look.focused:
                _draw_halo(ui, slot, centre)
                pointed = (slot, centre)
            ui.put(picture, centre)
            if mark:
                # A fresh card keeps its own sign even when it is of the rank in question.
                _draw_sign(ui, slot, centre, _NEW if new and not picked else mark)
            if slot.stacked:
                _draw_count(ui, slot, centre, picked)
        if pointed:
            _draw_cursor(ui, *pointed)

    def drop_pictures(self) -> None:
        self._pictures = {}

    def put_away(self) -> None:
        self._glides, self._pictures = {}, {}

    def _carry(self, moves: Moves, slot: Slot, point: Point) -> None:
        carried = self._drag if self._drag and self._drag.name == slot.name else None
        on_turn = carried.on_turn if carried else moves.prompt.turn is not None
        self._drag = _Drag(slot.name, point, on_turn)

    def _drop(self, moves: Moves, slot: Slot, hand: Box, point: Point) -> None:
        drag, self._drag = self._drag, None
        on_the_felt = hand.left < point[0] < hand.right and point[1] < hand.top - _THROW
        if drag and drag.on_turn and on_the_felt:
            moves.play_with(slot)

    def _glide(self, ui: GameFrame, name: str, glide: _Glide, end: Point) -> Point:
        share = ease_out((ui.now - glide.since) / _GLIDE_SECONDS)
        now = (lerp(glide.start[0], glide.end[0], share), lerp(glide.start[1], glide.end[1], share))
        if ui.settings.reduced_motion or not ui.live:
            glide, now = _Glide(end, end, ui.now), end
        elif end != glide.end:
            glide = _Glide(now, end, ui.now)
        if glide.start != glide.end and ui.now - glide.since < _GLIDE_SECONDS:
            ui.redraw_in()
        self._glides[name] = glide
        return now


def ranks_in_question(view: View) -> tuple[Rank, ...]:
    """The rank just claimed by someone else, or the ranks that are due, and last the jokers."""
    phase = view.phase
    if isinstance(phase, Claim):
        return () if phase.seat == view.seat else (phase.rank, JOKER.rank)
    return (*phase.ranks, JOKER.rank) if isinstance(phase, Turn) and not is_lead(view) else ()


def _picture(ui: GameFrame, slot: Slot, mark: _Mark | None) -> Picture:
    picture = ui.card_picture(
        slot.card, _STACKED_CARD if slot.stacked else slot.width, big=slot.big
    )
    if slot.stacked:
        picture = ui.picture(paint.corner_tile, picture, (ui.px(slot.width), ui.px(slot.height)))
    if mark:
        bold = mark is _PICKED and (slot.big or ui.settings.high_contrast)
        picture = ui.picture(paint.edged, picture, _DARK_EDGE if bold else mark.colour, mark.tint)
    return ui.picture(shapes.rotated, picture, slot.pose.degrees) if slot.pose.degrees else picture


def _back(ui: GameFrame, slot: Slot) -> Picture:
    return ui.card_picture(None, slot.height / CARD_ASPECT)


def _draw_halo(ui: GameFrame, slot: Slot, centre: Point) -> None:
    """The focus, as an edge that shows wherever the card does."""
    size = (ui.px(slot.width + 12), ui.px(slot.height + 12))
    halo = ui.picture(shapes.rounded, size, ui.px(14), palette.SKY, palette.INK, max(1, ui.px(2)))
    tilt = slot.pose.degrees
    ui.put(ui.picture(shapes.rotated, halo, tilt) if tilt else halo, centre)


def _draw_cursor(ui: GameFrame, slot: Slot, centre: Point) -> None:
    """Other cards cover most of the halo, so an arrow also points at the card's index."""
    if slot.stacked or slot.big:
        if ui.compact or ui.settings.high_contrast:
            # Among pale cards, a light ring needs a dark one to be seen by.
            ui.panel(inset(slot.reach, -7), None, radius=12, outline=palette.INK, line=7)
        ui.focus_ring(slot.reach, 5)
        return
    left = centre[0] - slot.width / 2
    spot = (left + slot.width * 0.16, centre[1] - slot.height * 0.02)
    ui.put(ui.picture(paint.badge, "up", ui.px(slot.width * 0.3), palette.INK, palette.SKY), spot)


def _draw_sign(ui: GameFrame, slot: Slot, centre: Point, mark: _Mark) -> None:
    width, lean = slot.width, slot.pose.degrees * slot.width / 57
    size = ui.px(max(17, width * 0.19))
    x = centre[0] + (width * 0.24 if slot.stacked else lean * 0.7 - width * 0.35)
    y = centre[1] - slot.height / 2 + (12 if slot.stacked else -width * 0.05 - lean * 0.35)
    if slot.big and slot.lift < 12:
        # Between rows it has only the card's corner.
        size, x, y = ui.px(14), x - width * 0.07, y + 4
    ui.put(ui.picture(paint.badge, mark.icon, size, ui.fill(mark.colour), palette.INK), (x, y))


def _draw_count(ui: GameFrame, slot: Slot, centre: Point, picked: int) -> None:
    tally = f"{picked}/{len(slot.copies)}" if picked else f"×{len(slot.copies)}"
    box = box_at((centre[0] + slot.width * 0.2, centre[1] + 11), slot.width * 0.52, 20)
    ui.text(tally, box, Size.SMALL, palette.INK, face=Face.BOLD, align="centre")


def _mark(picked: bool, in_question: bool, new: bool) -> _Mark | None:
    if picked:
        return _PICKED
    return _IN_QUESTION if in_question else _NEW if new else None
