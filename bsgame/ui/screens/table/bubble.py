"""Speech bubbles."""

from bsgame.text import table as words
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Speech
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_bottom, inset, snug
from bsgame.ui.toolkit.type_scale import Size

_TAIL = 11
_WIDEST_BESIDE, _WIDEST = 288, 330


def bubble_box(shown: TableFrame, speech: Speech) -> Box:
    ui = shown.ui
    (x, y), (dx, dy) = shown.layout.mouth_of(speech.seat)
    aside = _aside(speech)
    natural = max(
        ui.text_width(speech.words, _words_size(speech, dx), Face.DISPLAY),
        ui.text_width(aside, _aside_size(speech), Face.ITALIC),
    )
    width = min(_WIDEST_BESIDE if dx else _WIDEST, snug(max(110, natural + 32)))
    height: float = (22 if dx else 12) + (_words_size(speech, dx) + 4 if speech.words else 6)
    if aside:
        height += ui.paragraph_height(aside, width - 24, _aside_size(speech), Face.ITALIC)
    centre = (x + dx * (width / 2 + _TAIL), y + dy * (height / 2 + _TAIL))
    box = box_at(centre, width, height)
    # Round the curve of the table, a neighbour's plate can be lower than the speaker's.
    for plate in (place.plate for place in shown.layout.seats.values() if dy > 0):
        if box.colliderect(plate):
            box.x += plate.left - 4 - box.right if plate.centerx > x else plate.right + 4 - box.left
    return box.clamp(inset(shown.layout.bounds, 8))


def draw_speech(shown: TableFrame, speech: Speech) -> None:
    ui, box = shown.ui, bubble_box(shown, speech)
    (x, y), (dx, dy) = shown.layout.mouth_of(speech.seat)
    fill, ink = (palette.RED, palette.CREAM) if speech.shouted else (palette.CREAM, palette.INK)
    ui.panel(box.move(0, 4), (0, 0, 0, 80), radius=16)
    tail = ui.picture(paint.pointer, ui.px(2 * _TAIL + 4), (-dx, -dy), fill)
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
