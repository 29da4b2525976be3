"""Speech bubbles."""

from typing import NamedTuple

from bsgame.text import table as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Speech
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_bottom, inset, snug
from bsgame.ui.toolkit.type_scale import Size

_TAIL = 11
_WIDEST_BESIDE, _WIDEST = 288, 330
_GAP = 6
# From the side of a bubble to its tail, at the least.
_CORNER = 28


class Bubble(NamedTuple):
    speech: Speech
    box: Box
    mouth: Point
    towards: tuple[int, int]


def draw_bubbles(shown: TableFrame) -> None:
    speeches = (speech for speech in (shown.beat.remark, shown.beat.speech) if speech)
    bubbles = [_placed(shown, each, *shown.layout.mouth_of(each.seat)) for each in speeches]
    if bubbles[1:] and bubbles[0].box.colliderect(bubbles[1].box):
        bubbles[0] = _clear_of(shown, bubbles[0], bubbles[1].box)
    for bubble in bubbles:
        _draw(shown.ui, bubble)


def _clear_of(shown: TableFrame, remark: Bubble, taken: Box) -> Bubble:
    """On the speaker's other side, or along a little, or else underneath."""
    speech, box, (x, y), (dx, _) = remark
    if dx:
        middle = shown.layout.seats[speech.seat].portrait.centerx
        moved = _placed(shown, speech, (2 * middle - x, y), (-dx, 0))
    else:
        left = taken.right + _GAP if x > taken.centerx else taken.left - _GAP - box.w
        left = clamp(left, x + _CORNER - box.w, x - _CORNER)
        moved = remark._replace(box=box.move(left - box.x, 0))
    fans = [place.cards_and_plate for place in shown.layout.seats.values()]
    hides = moved.box.collidepoint(moved.mouth) or moved.box.collidelist([taken, *fans]) >= 0
    if shown.layout.bounds.contains(moved.box) and not hides:
        return moved
    x, y = shown.layout.seats[speech.seat].plate.midbottom
    below = _placed(shown, speech, (x, max(y, taken.bottom + _GAP - _TAIL)), (0, 1))
    return below._replace(mouth=(x, y + 2))


def _placed(shown: TableFrame, speech: Speech, mouth: Point, towards: tuple[int, int]) -> Bubble:
    (x, _), (dx, dy) = mouth, towards
    box = _sized(shown.ui, speech, mouth, towards, _WIDEST_BESIDE if dx else _WIDEST)
    # Round the curve of the table, a neighbour's cards can be at any height.
    for seat, place in shown.layout.seats.items():
        fan = place.cards_and_plate.inflate(8, 8)
        if dy < 0 or not box.colliderect(fan):
            continue
        overlap = fan.left - box.right if fan.centerx > x else fan.right - box.left
        if dx and seat != speech.seat:
            box = _sized(shown.ui, speech, mouth, towards, box.w - abs(overlap))
        elif dx:
            box.bottom = fan.top
        elif seat != speech.seat:
            box.x += overlap
    return Bubble(speech, box.clamp(inset(shown.layout.bounds, 8)), mouth, towards)


def _sized(
    ui: GameFrame, speech: Speech, mouth: Point, towards: tuple[int, int], widest: float
) -> Box:
    (x, y), (dx, dy), aside = mouth, towards, _aside(speech)
    natural = max(
        ui.text_width(speech.words, _words_size(speech, dx), Face.DISPLAY),
        ui.text_width(aside, _aside_size(speech), Face.ITALIC),
    )
    width = min(widest, snug(max(110, natural + 32)))
    height: float = (22 if dx else 12) + (_words_size(speech, dx) + 4 if speech.words else 6)
    if aside:
        height += ui.paragraph_height(aside, width - 24, _aside_size(speech), Face.ITALIC)
    return box_at((x + dx * (width / 2 + _TAIL), y + dy * (height / 2 + _TAIL)), width, height)


def _draw(ui: GameFrame, bubble: Bubble) -> None:
    speech, box, (x, y), (dx, dy) = bubble
    fill, ink = (palette.RED, palette.CREAM) if speech.shouted else (palette.CREAM, palette.INK)
    ui.panel(box.move(0, 4), (0, 0, 0, 80), radius=16)
    if dy > 0 and box.top > y + 2 * _TAIL:
        ui.panel(Box(x - 2, y, 4, box.top - y), fill, radius=2)
        y = box.top - _TAIL
    tail = ui.picture(paint.pointer, ui.px(2 * _TAIL + 4), (-dx, -dy), ui.fill(fill))
    ui.put(tail, (x + dx * (_TAIL + 1), y + dy * (_TAIL + 1)))
    ui.panel(box, fill, radius=16)
    inner = inset(box, 12, 11 if dx else 6)
    if speech.words:
        size = _words_size(speech, dx)
        line = cut_bottom(inner, size + 4)
        ui.text(speech.words, line, size, ink, face=Face.DISPLAY, align="centre")
    else:
        inner.y += 3
    if aside := _aside(speech):
        soft = palette.SEPIA if speech.words and not speech.shouted else ink
        ui.paragraph(aside, inner, _aside_size(speech), soft, face=Face.ITALIC, align="centre")


def _aside(speech: Speech) -> str:
    return words.QUOTED(line=speech.aside) if speech.aside else ""


def _aside_size(speech: Speech) -> int:
    return Size.SMALL if speech.words else Size.BODY


def _words_size(speech: Speech, beside: int) -> int:
    return Size.HEADING if beside else Size.SUBHEAD
