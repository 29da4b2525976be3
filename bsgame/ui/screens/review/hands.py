"""Every hand and the pile, a row each, on the felt."""

from collections import Counter
from collections.abc import Sequence

from bsgame.core import Called, Card, PickedUp, Rank
from bsgame.core.cards import JOKER, RANKS, is_true
from bsgame.core.words import rank_letter
from bsgame.review.timeline import Moment, Timeline
from bsgame.text import review as words
from bsgame.text.names import full_name, ordinal
from bsgame.text.reader import by_rank
from bsgame.ui import art
from bsgame.ui.art.card_row import INDEX_SHARE, card_row, cards_that_fit
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.review.chart import SEAT_COLOURS
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    columns,
    cut_left,
    cut_top,
    inset,
    rows,
)
from bsgame.ui.toolkit.type_scale import Size

_FELT, _ROW, _ACTING = (17, 66, 49), (11, 48, 36), (27, 92, 68)
_JOKER_INK = (116, 48, 159)
# Below this width a card's index is too small to read.
_CARD_WIDTHS = (54, 66, 84)
_TIGHTEST_BACKS, _LOOSEST = 0.1, 0.48
_LABEL = 38


def compact_height(timeline: Timeline) -> float:
    """There each label lies above its cards."""
    return 15 + (_LABEL + 59) * (len(timeline.table.seats) + 1)


def draw_hands(
    ui: GameFrame, box: Box, timeline: Timeline, moment: Moment, faces: Sequence[str]
) -> None:
    players = timeline.table.seats
    ui.panel(box, _FELT, radius=18, outline=(112, 72, 46), line=3)
    *seat_rows, pile_row = rows(inset(box, 9), len(players) + 1, 3)
    rank = moment.claim.rank if moment.claim else None
    ranks = (JOKER.rank, *RANKS) if timeline.table.rules.jokers else RANKS
    pickup = moment.find(PickedUp)
    for seat, row in enumerate(seat_rows):
        acting = seat == moment.actor
        ui.panel(
            row, _ACTING if acting else _ROW, radius=10, outline=palette.CREAM if acting else None
        )
        row = inset(row, 8, 0)
        ui.panel(inset(cut_left(row, 5, 6), 0, 7), SEAT_COLOURS[seat], radius=3)
        gain = pickup.count if pickup and pickup.seat == seat else 0
        count = moment.counts[seat] if moment.counts else None
        label = cut_top(row, _LABEL) if ui.compact else cut_left(row, 192, 8)
        size = min(56, label.h - 5)
        ui.head(faces[seat], cut_left(label, size, 8).center, size)
        _draw_label(ui, label, full_name(players[seat].name), count, gain)
        if seat in moment.places and not count and (count == 0 or not timeline.finished):
            _draw_place(ui, row, moment.places.index(seat) + 1)
        elif count is None:
            ui.text(words.COUNTS_HIDDEN(), row, Size.SMALL, palette.MUTED, face=Face.ITALIC)
        else:
            _draw_cards(
                ui, row, moment.secrets.hands[seat] if moment.secrets else None, count, rank, ranks
            )
    row = inset(pile_row, 8, 0)
    label = cut_top(row, _LABEL) if ui.compact else cut_left(row, 203, 8)
    cut_left(label, 11)
    ui.icon("cards", cut_left(label, min(56, label.h - 5), 8).center, 26, palette.MINT)
    _draw_label(ui, label, words.PILE(), moment.pile, 0)
    pile = sorted(moment.secrets.pile) if moment.secrets else None
    _draw_cards(ui, row, pile, moment.pile, None if moment.find(Called) else rank, ranks)


def _draw_label(ui: GameFrame, box: Box, name: str, count: int | None, gain: int) -> None:
    if box.h >= 60 or ui.compact:
        top, below = columns(box, 2) if ui.compact else rows(box_at(box.center, box.w, 52), 2, 0)
        ui.text(name, top, face=Face.BOLD, may_cut=True)
        if count is not None:
            held = words.CARDS_WITH_GAIN(count, gain=gain) if gain else words.CARDS(count)
            ink = palette.GOLD if gain else palette.CREAM
            ui.text(held, below, Size.SMALL, ink, align="right" if ui.compact else "left")
        return
    ui.text(name, cut_left(box, box.w - 40, 4), Size.SMALL, face=Face.BOLD, may_cut=True)
    if count is not None:
        ui.text(str(count), box, Size.SMALL, palette.CREAM, face=Face.BOLD, align="right")


def _draw_place(ui: GameFrame, box: Box, place: int) -> None:
    ui.icon("trophy" if place == 1 else "flag", cut_left(box, 30, 8).center, 26, palette.GOLD)
    ui.text(words.OUT(place=ordinal(place)), box, Size.BODY, face=Face.BOLD)


def _draw_cards(
    ui: GameFrame,
    box: Box,
    cards: Sequence[Card] | None,
    count: int,
    marked: Rank | None,
    ranks: Sequence[Rank],
) -> None:
    """Backs if `cards` are secret. Those that are true for the `marked` rank are bracketed."""
    box = inset(box, 0, 3 if box.h < 60 else 6)
    widths = [w for w in _CARD_WIDTHS if w == _CARD_WIDTHS[0] or w * art.CARD_ASPECT <= box.h + 8]
    roomy = [width for width in widths if count <= cards_that_fit(box.w, width, INDEX_SHARE)]
    if cards is None:
        card_row(ui, [None] * count, box, widths[-1], tightest=_TIGHTEST_BACKS, loosest=INDEX_SHARE)
        return
    if roomy:
        shown = card_row(ui, cards, box, roomy[-1], tightest=INDEX_SHARE, loosest=_LOOSEST)
    else:
        shown = _draw_stacks(ui, box, cards, ranks)
    groups: dict[Rank, Box] = {}
    for card, part in zip(cards, shown, strict=True):
        if marked is not None and is_true(card, marked):
            groups[card.rank] = part.union(groups.get(card.rank, part))
    for group in groups.values():
        ui.panel(group, (*palette.GOLD, 48), radius=3)
        for edge in (group.midtop, group.midbottom):
            tab = box_at((edge[0], edge[1] + (-1.5 if edge == group.midtop else 1.5)), group.w, 6)
            ui.panel(tab, palette.GOLD, radius=3, outline=palette.INK, line=1)


def _draw_stacks(
    ui: GameFrame, box: Box, cards: Sequence[Card], ranks: Sequence[Rank]
) -> list[Box]:
    """A hand too large to fan: a tile in the column of each of its `ranks`. Returns each card's."""
    width, height = box.w / len(ranks), min(box.h, 66)
    size = clamp(height * 0.36, Size.CAPTION, Size.LABEL)
    ui.describe(by_rank(cards), box)
    stacks = {}
    for rank, count in Counter(card.rank for card in cards).items():
        x = box.x + width * (ranks.index(rank) + 0.5)
        tile = stacks[rank] = box_at((x, box.centery), width - 3, height)
        top, below = rows(tile, 2, 0)
        ui.panel(tile, palette.CREAM, radius=5)
        with ui.clipped(below):
            ui.panel(tile, palette.NIGHT, radius=5, outline=palette.CREAM, line=1)
        if rank == JOKER.rank:
            ui.icon("star", top.center, size, _JOKER_INK)
        else:
            ui.text(rank_letter(rank), top, size, palette.INK, face=Face.BOLD, align="centre")
        ui.text(f"×{count}", below, Size.CAPTION, palette.CREAM, align="centre")
    return [stacks[card.rank] for card in cards]
