"""A call: the cards spread out, turn over, get their verdict and go to the loser."""

from functools import partial
from math import cos, pi, sin

from bsgame.core import Card
from bsgame.core.cards import is_true
from bsgame.core.words import claim_words
from bsgame.text import table as words
from bsgame.ui.art import CARD_ASPECT
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import (
    Burying,
    Flipping,
    Poised,
    Revealing,
    Shouting,
    Stamping,
    Sweeping,
)
from bsgame.ui.screens.table.centre import fly
from bsgame.ui.screens.table.drama import FELT_PILE, drama_of, is_deciding
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.layout import MOST_SHOWN
from bsgame.ui.screens.table.pickup import draw_pickup
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_in_out, ease_out, lerp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Point, box_at
from bsgame.ui.toolkit.render import shapes
from bsgame.ui.toolkit.type_scale import Size

_DARKNESS, _DECIDING_DARKNESS = 0.5, 0.7
_DIMMING_STEPS = 3
_FLIP_STEPS = 8
_STAMP_HEIGHT, _STAMP_GROWTH = 46, 8


def darkness(shown: TableFrame) -> float:
    """In a few steps, since each one repaints the whole window."""
    motion, deciding = shown.beat.motion, is_deciding(shown.view)
    felt = (deciding or shown.view.pile >= FELT_PILE) and not shown.ui.settings.high_contrast
    if not (isinstance(motion, Revealing) and felt):
        return 0.0
    share = 1.0
    if isinstance(motion, Shouting):
        share = clamp(shown.travel * 8)
    elif isinstance(motion, Burying):
        # The whole table is seen to enjoy it.
        share = clamp(1 - shown.travel * 12)
    elif isinstance(motion, Sweeping):
        share = clamp((1 - shown.progress) * 6)
    darkest = _DECIDING_DARKNESS if deciding else _DARKNESS
    return darkest * round(share * _DIMMING_STEPS) / _DIMMING_STEPS


def draw_reveal(shown: TableFrame, motion: Revealing) -> None:
    layout, count = shown.layout, len(motion.cards)
    if isinstance(motion, Sweeping):
        draw_pickup(shown, motion)
    elif isinstance(motion, Shouting):
        # Only the claimed cards are known yet: any that were sneaked appear as they spread.
        claimed = min(motion.call.count, MOST_SHOWN)
        share = clamp((shown.travel - motion.SPREAD_FROM) / 0.25)
        for index in range(count if share else claimed):
            start, end = (
                layout.in_claim(min(index, claimed - 1), claimed),
                layout.in_reveal(index, count),
            )
            if share < 1:
                fly(shown, start, end, share)
            else:
                shown.ui.card(None, end.centre, shown.layout.revealed)
    elif isinstance(motion, Poised):
        for index in reversed(range(count)):
            x, y = layout.in_reveal(index, count).centre
            quiver = 0 if shown.travel == 1 else 3 * shown.travel * sin(shown.age * 44 + index)
            shown.ui.card(None, (x + quiver, y), shown.layout.revealed)
    else:
        # Cards yet to turn lie under those that have, so each face shows as it turns.
        for index in [*range(count - 1, motion.turned, -1), *range(min(count, motion.turned + 1))]:
            _draw_card(shown, motion, index, layout.in_reveal(index, count).centre)
        if isinstance(motion, Stamping):
            _draw_stamp(shown, motion)


def _draw_card(shown: TableFrame, motion: Revealing, index: int, centre: Point) -> None:
    ui, card, width = shown.ui, motion.cards[index], shown.layout.revealed
    if index > motion.turned:
        ui.card(None, centre, width)
    elif index == motion.turned and isinstance(motion, Flipping):
        _draw_flip(shown, card, centre)
    elif isinstance(motion, Stamping) and not is_true(card, motion.call.rank):
        face, red = ui.card_picture(card, width, big=True), ui.fill(palette.RED)
        ui.put(ui.picture(paint.edged, face, red, (255, 222, 214)), centre)
        corner = (centre[0] - width * 0.34, centre[1] - width * CARD_ASPECT / 2 - 8)
        cross = ui.picture(
            paint.badge, "cross", ui.px(20 if ui.compact else 28), red, palette.CREAM
        )
        ui.put(cross, corner)
    else:
        ui.card(card, centre, width, big=True)


def _draw_flip(shown: TableFrame, card: Card, centre: Point) -> None:
    ui = shown.ui
    turned = ease_in_out(shown.travel / 0.8)
    side = ui.card_picture(card if turned > 0.5 else None, shown.layout.revealed, big=True)
    flat = max(1, round(abs(cos(pi * turned)) * _FLIP_STEPS)) / _FLIP_STEPS
    size = (round(side.width * flat), round(side.height * (1 + 0.1 * (1 - flat))))
    ui.put(
        side if flat == 1 else ui.picture(shapes.scaled, side, *size),
        (centre[0], centre[1] - 14 * (1 - flat)),
    )


def _draw_stamp(shown: TableFrame, motion: Stamping) -> None:
    ui, layout, call = shown.ui, shown.layout, motion.call
    count = len(motion.cards)
    middle = (
        layout.in_reveal(0, count).centre[0] + layout.in_reveal(count - 1, count).centre[0]
    ) / 2
    height: float = _STAMP_HEIGHT + _STAMP_GROWTH * round(2 * drama_of(shown.view))
    y, label_y = layout.claim[1] + 62, layout.claim[1]
    if ui.compact:
        # Below the cards, whose indices fill them.
        height, foot = height * 0.72, layout.in_reveal(0, count).centre[1] + layout.revealed * 0.5
        y, label_y = foot + height / 2, foot + height + 20
    centre = (middle + shown.tremor(5, 0.1), y)
    landed = round(ease_out(shown.travel * 7) * 4) / 4
    verdict, fill = (words.LIE(), palette.RED) if call.lie else (words.TRUTH(), palette.GREEN)
    stamp = ui.picture(paint.stamp, verdict, call.lie, ui.px(height), ui.fill(fill))
    tilted = partial(ui.picture, shapes.rotated, stamp, -6, lerp(1.6, 1.0, landed))
    ui.put(shown.budget.latest(ui, (call.lie, "stamp"), tilted), centre, lerp(0.4, 1.0, landed))
    if len(call.cards) != call.count or len(call.cards) > count:
        label = words.LAID_FOR(len(call.cards), claim=claim_words(call.count, call.rank))
        box = box_at((middle, label_y), ui.text_width(label, Size.SMALL, Face.BOLD) + 24, 28)
        ui.panel(box, palette.NIGHT, radius=14)
        ui.text(label, box, Size.SMALL, face=Face.BOLD, align="centre")
