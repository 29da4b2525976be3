"""The middle of the table: the pile, the open claim, cards in flight and cards out of play."""

from functools import partial
from math import pi, sin

from bsgame.core import Card, Claim, Swept, Turn, View
from bsgame.core.sequence import in_rounds
from bsgame.core.view import SET_SIZE
from bsgame.core.words import rank_letter
from bsgame.text import table as words
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.screens.table.beats import (
    Clearing,
    Dealing,
    Discarding,
    Gathering,
    Laying,
    Revealing,
    Sweeping,
)
from bsgame.ui.screens.table.drama import BIG_PILE
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.layout import MOST_SHOWN, TABLE_CARD, Pose
from bsgame.ui.screens.table.schedule import is_lead
from bsgame.ui.screens.table.track import round_so_far
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_in_out, lerp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_right, snug
from bsgame.ui.toolkit.type_scale import Size

PILE_SHOWN = 10
_DEALT_SHOWN = 30
_WIDTH_STEP = TABLE_CARD / 6
_SPARE_CARD = 42
_HEAP_CARD = 9 * _WIDTH_STEP
_ETCHED = (*palette.CREAM, 70)


def staggered(progress: float, index: int, count: int, overlap: float = 0.65) -> float:
    """One card's progress, when `count` set off in turn and each takes `overlap` of the time."""
    start = (1 - overlap) * index / max(1, count - 1)
    return clamp((progress - start) / (overlap if count > 1 else 1))


def fly(shown: TableFrame, start: Pose, end: Pose, share: float, arc: float = 0) -> None:
    """A face-down card on its way. Sizes and angles go in steps, so few pictures serve all."""
    eased = ease_in_out(share)
    x = lerp(start.centre[0], end.centre[0], eased)
    y = lerp(start.centre[1], end.centre[1], eased) - arc * sin(pi * eased)
    width = _WIDTH_STEP * round(lerp(start.width, end.width, eased) / _WIDTH_STEP)
    shown.ui.card(None, (x, y), width, 6 * round(lerp(start.degrees, end.degrees, eased) / 6))


def settled_pile(view: View) -> int:
    return view.pile - (view.phase.count if isinstance(view.phase, Claim) else 0)


def draw_centre(shown: TableFrame) -> None:
    view, motion, layout = shown.view, shown.beat.motion, shown.layout
    if isinstance(motion, Dealing):
        _draw_deal(shown)
        return
    settled = settled_pile(view) - (motion.count if isinstance(motion, Gathering) else 0)
    if not settled or isinstance(motion, Sweeping):
        _draw_place(shown, layout.pile)
    else:
        shown.cache.draw(shown.ui, "pile", (settled,), partial(_draw_pile, shown, settled))
    if not isinstance(motion, Sweeping):
        _label(shown, layout.pile, _pile_words(view), palette.CREAM, view.pile >= BIG_PILE)
    if isinstance(motion, Clearing):
        _draw_clearing(shown, motion.count)
    elif isinstance(motion, Gathering):
        count = min(motion.count, MOST_SHOWN)
        for index in range(count):
            end = layout.in_pile(view.pile - count + index)
            fly(shown, layout.in_claim(index, count), end, shown.travel)
    elif isinstance(view.phase, Claim) and not isinstance(motion, Revealing):
        _draw_claim(shown, view.phase)
    elif isinstance(view.phase, Turn) and not isinstance(motion, Discarding):
        _draw_due(shown, view.phase)


def _draw_pile(shown: TableFrame, count: int) -> None:
    for index in range(max(0, count - PILE_SHOWN), count):
        pose = shown.layout.in_pile(index)
        shown.ui.card(None, pose.centre, pose.width, pose.degrees)


def _pile_words(view: View) -> str:
    if isinstance(view.phase, Claim):
        return words.AT_STAKE(view.pile)
    return words.PILE(count=view.pile) if view.pile else words.NO_PILE()


def _draw_due(shown: TableFrame, turn: Turn) -> None:
    spot, lead = shown.layout.claim, is_lead(shown.view)
    symbols = ["?"] if lead else [rank_letter(rank) for rank in turn.ranks]
    due = words.THIS_ROUND if in_rounds(shown.view.rules) else words.DUE
    if shown.ui.compact:
        label = round_so_far(shown.view) if shown.view.passes else due()
        _label(shown, spot, words.LEAD() if lead else label, palette.CREAM, ranks=" ".join(symbols))
        return
    _draw_place(shown, spot)
    for row, symbol in enumerate(symbols):
        line = box_at(spot, TABLE_CARD - 10, 30).move(0, (row - (len(symbols) - 1) / 2) * 33)
        size = Size.HERO if len(symbols) == 1 else Size.SUBHEAD
        shown.ui.text(symbol, line, size, face=Face.DISPLAY, align="centre")
    _label(shown, spot, words.LEAD() if lead else due(), palette.CREAM)


def _draw_clearing(shown: TableFrame, count: int) -> None:
    starts = [shown.layout.in_pile(n) for n in range(max(0, count - PILE_SHOWN), count)]
    end = Pose(shown.layout.out_of_play(0), 0, _SPARE_CARD)
    for index, start in enumerate(starts):
        fly(shown, start, end, staggered(shown.travel / 0.7, index, len(starts)), arc=20)


def draw_out_of_play(shown: TableFrame) -> None:
    ui, view, motion = shown.ui, shown.view, shown.beat.motion
    aside = view.rules.aside - (motion.count if isinstance(motion, Clearing) else 0)
    sweeps = view.history if in_rounds(view.rules) else ()
    swept = sum(event.count for event in sweeps if isinstance(event, Swept))
    aside += swept
    if aside:
        ui.card(None, shown.layout.out_of_play(0), _SPARE_CARD)
        _chip(shown, shown.layout.out_of_play(0), (words.GONE if swept else words.ASIDE)(aside))
    landed = view.discarded[:-SET_SIZE] if isinstance(motion, Discarding) else view.discarded
    x, y = shown.layout.out_of_play(1 if aside else 0)
    spots = [(x + 12 * (n - 1.5), y) for n in range(SET_SIZE)]
    if landed:
        for card, spot in zip(landed[-SET_SIZE:], spots, strict=True):
            ui.card(card, spot, _SPARE_CARD, big=True)
        _chip(shown, (x, y), words.DISCARDED(len(landed)))
    if isinstance(motion, Discarding):
        for index, card in enumerate(motion.cards):
            _draw_discard(shown, motion.seat, card, index, spots[index])


def _draw_discard(shown: TableFrame, seat: int, card: Card, index: int, rest: Point) -> None:
    """Shown to the table first, then laid aside."""
    start, middle = shown.layout.cards_of(seat), shown.layout.in_claim(index, SET_SIZE).centre
    progress = 0.5 if shown.ui.settings.reduced_motion else shown.progress
    out, away = ease_in_out(progress / 0.3), ease_in_out((progress - 0.72) / 0.28)
    x, y = (lerp(lerp(start[n], middle[n], out), rest[n], away) for n in range(2))
    shown.ui.card(card, (x, y), max(shown.layout.card * (away < 0.6), _SPARE_CARD), big=True)


def _draw_claim(shown: TableFrame, claim: Claim) -> None:
    layout, count = shown.layout, min(claim.count, MOST_SHOWN)
    progress = shown.travel if isinstance(shown.beat.motion, Laying) else 1.0
    start = layout.in_hand(claim.seat, -30)
    label = words.spoken(claim.count, claim.rank)
    write = partial(_label, shown, layout.claim, words.DOUBTED(claim=label), palette.GOLD)
    # Cards fly over their label, except on a compact table, where they come to rest under it.
    if not shown.ui.compact:
        write()
    for index in range(count):
        if share := staggered(progress, index, count):
            fly(shown, start, layout.in_claim(index, count), share, arc=46)
    if shown.ui.compact:
        write()


def _draw_deal(shown: TableFrame) -> None:
    layout, seats = shown.layout, len(shown.cast)
    deck = Pose(((layout.pile[0] + layout.claim[0]) / 2, layout.pile[1]), 0, layout.card)
    shares = [staggered(shown.travel, n, _DEALT_SHOWN, 0.24) for n in range(_DEALT_SHOWN)]
    for depth in range(min(4, shares.count(0))):
        shown.ui.card(None, (deck.centre[0] - depth, deck.centre[1] - 2 * depth), deck.width)
    for index, share in enumerate(shares):
        seat = index % seats
        if seat not in layout.seats and share:
            # The viewer's cards gather in a heap, from which the hand then fans open.
            heap = layout.in_hand(seat, 6 * (index // seats % 3 - 1))
            fly(shown, deck, heap._replace(width=_HEAP_CARD), share)
        elif 0 < share < 1:
            fly(shown, deck, layout.in_hand(seat, 18), share)


def _draw_place(shown: TableFrame, centre: Point) -> None:
    box = box_at(centre, shown.layout.card, shown.layout.card * CARD_ASPECT)
    shown.ui.panel(box, (0, 0, 0, 36), radius=9, outline=_ETCHED)


def _label(
    shown: TableFrame,
    under: Point,
    label: str,
    colour: palette.Colour,
    hot: bool = False,
    ranks: str = "",
) -> None:
    ui = shown.ui
    box = box_at(shown.layout.label_under(under), 0, 28 if ui.compact else 30)
    extra = ui.text_width(ranks, Size.SUBHEAD, Face.DISPLAY) + 8 if ranks else 0
    box.inflate_ip(min(230, snug(ui.text_width(label, Size.BODY, Face.BOLD) + 20 + extra)), 0)
    if shown.banner or _is_under_a_reveal(shown, box):
        return
    ui.panel(box, palette.RED if hot else (*palette.NIGHT, 255 if ui.compact else 170), radius=15)
    line = box.inflate(-16, 0)
    ui.text(ranks, cut_right(line, extra), Size.SUBHEAD, palette.GOLD, face=Face.DISPLAY)
    ui.text(label, line, Size.BODY, colour, face=Face.BOLD, align="centre")


def _is_under_a_reveal(shown: TableFrame, box: Box) -> bool:
    """A compact table has no room for a long one beside the pile."""
    motion = shown.beat.motion
    if not (shown.ui.compact and isinstance(motion, Revealing)):
        return False
    first = shown.layout.in_reveal(0, len(motion.cards))
    return box.right > first.centre[0] - first.width / 2


def _chip(shown: TableFrame, under: Point, label: str) -> None:
    box, compact = shown.layout.chip_under(under), shown.ui.compact
    if _is_under_a_reveal(shown, box):
        return
    shown.ui.panel(box, (*palette.NIGHT, 255 if compact else 190), radius=14)
    shown.ui.text(label, box.inflate(-6 if compact else -12, 0), Size.SMALL, align="centre")
