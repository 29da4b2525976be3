"""The viewer's own cards."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from bsgame.core import Card, Claim, Rank, Turn, View
from bsgame.core.cards import JOKER
from bsgame.core.words import claim_words
from bsgame.text import table as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hand_card import (
    NEW,
    back_of,
    draw_count,
    draw_cursor,
    draw_halo,
    draw_sign,
    mark_of,
    marked_face,
)
from bsgame.ui.screens.table.hand_layout import Slot, compact_slots, hand_slots
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.schedule import is_lead, ordered_hand, picked_up
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.easing import ease_out, lerp
from bsgame.ui.toolkit.geometry import Box, Point, cut_top, inset
from bsgame.ui.toolkit.render.pictures import Picture
from bsgame.ui.toolkit.widgets import scrolling

_GLIDE_SECONDS = 0.28
# How far above the hand a card must be let go to be played: further than a click can slip.
_THROW = 50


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
            mark = mark_of(bool(picked), slot.card.rank in asked, new)
            x, y = slot.pose.centre
            rise = slot.lift * (1 if picked else 0.3 if look.hovered or look.focused else 0)
            start = earlier.get(slot.name) or _Glide(middle, middle, ui.now)
            centre = self._glide(ui, slot.name, start, (x, y - rise))
            if self._drag and self._drag.name == slot.name and self._drag.at[1] < hand.top:
                centre = self._drag.at
                self._glides[slot.name] = _Glide(centre, centre, ui.now)
            # Until its face is painted, a new card shows its back.
            picture = shown.budget.picture(ui, partial(marked_face, ui, slot, mark))
            picture = self._pictures[slot.name] = (
                picture or painted.get(slot.name) or back_of(ui, slot)
            )
            # A fresh card keeps its own sign even when it is of the rank in question.
            sign = NEW if new and not picked else mark
            if look.focused:
                if not slot.big:
                    draw_halo(ui, slot, centre)
                pointed = (slot, centre, sign)
            ui.put(picture, centre)
            if sign:
                draw_sign(ui, slot, centre, sign)
            if slot.stacked:
                draw_count(ui, slot, centre, picked)
        if pointed:
            draw_cursor(ui, *pointed)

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
