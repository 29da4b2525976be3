"""The players across the table: faces, fans and name plates."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from bsgame.core import Claim, Turn
from bsgame.model.places import final_places
from bsgame.text.looks import ROOMS
from bsgame.text.names import ordinal
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Dealing
from bsgame.ui.screens.table.figures import (
    draw_figure,
    draw_tapping,
    figure_of,
    in_pixels,
    may_shudder,
)
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size

NEARLY_OUT = 3


class _Tag(NamedTuple):
    words: str
    fill: palette.Colour
    ink: palette.Colour
    ring: palette.Colour | None = None


def draw_backdrop(shown: TableFrame) -> None:
    """A table of the ladder is in its own room. A record may name one that this version lacks."""
    ui, layout, rung = shown.ui, shown.layout, shown.table.ladder
    room = rung if rung and rung in ROOMS else ui.settings.theme
    table = in_pixels(ui, layout.table)
    if ui.settings.high_contrast:
        ui.put(ui.picture(paint.plain_backdrop, ui.pixels, table), ui.bounds.center)
        return
    if ui.compact:
        ui.put(ui.picture(paint.backdrop, ui.pixels, table, room, ()), ui.bounds.center)
        return
    furniture = ui.furniture((place.portrait for place in layout.seats.values()), layout.shelf)
    ui.put(ui.picture(paint.backdrop, ui.pixels, table, room, furniture), ui.bounds.center)
    ui.shelf(layout.shelf, room, shown.keepsakes)
    # It is out of the lamplight, and must not draw the eye from a face.
    ui.shade(0.22, Box(layout.shelf.box))


def draw_seats(shown: TableFrame, darkness: float, lit: tuple[int, ...]) -> None:
    """In most frames nobody has moved, and the last frame's seats are used whole."""

    def draw() -> None:
        for seat in shown.layout.seats:
            if seat not in lit:
                _draw_seat(shown, seat)
        shown.ui.shade(darkness)
        for seat in shown.layout.seats:
            if seat in lit:
                _draw_seat(shown, seat)

    beat = shown.beat
    moving = isinstance(beat.motion, Dealing) or may_shudder(shown)
    scene = (beat.view, beat.motion, beat.moods, beat.watched, _in_the_light(shown), darkness, lit)
    basis = (*scene, shown.bodies.moment, moving and shown.progress)
    shown.cache.draw(shown.ui, "seats", basis, draw)


def _draw_seat(shown: TableFrame, seat: int) -> None:
    ui, still, figure = shown.ui, shown.cache.draw, figure_of(shown, seat)
    still(ui, (seat, "face"), figure, partial(draw_figure, shown, seat, figure))
    if count := min(_count(shown, seat), paint.MOST_IN_FAN):
        still(ui, (seat, "fan"), (count,), partial(_draw_fan, shown, seat, count))
    if figure.tapping:
        draw_tapping(shown, seat, figure.tapping)
    place = shown.layout.seats[seat]
    draw_plate(shown, seat, place.plate, (seat, "plate"), place.tally)


def draw_plate(
    shown: TableFrame, seat: int, box: Box, part: Hashable, tally: Box | None = None
) -> None:
    view, count = shown.view, _count(shown, seat)
    dealing = isinstance(shown.beat.motion, Dealing)
    acting = seat == _in_the_light(shown) and not dealing
    tag = _Tag(str(count), palette.RAISED, palette.CREAM)
    if seat in view.places:
        tag = _Tag(ordinal(final_places(view).index(seat) + 1), palette.CREAM, palette.INK)
    elif shown.table.options.hide_counts and seat != view.seat:
        tag = tag._replace(words="")
    elif count <= NEARLY_OUT and not dealing:
        tag = _Tag(str(count), palette.RED, palette.CREAM, ring=palette.CREAM)
    plate = (shown.cast[seat].name, box, acting, tag, tally)
    shown.cache.draw(shown.ui, part, plate, partial(_draw_plate, shown.ui, *plate))


def _draw_fan(shown: TableFrame, seat: int, count: int) -> None:
    ui, place = shown.ui, shown.layout.seats[seat]
    spread = (ui.card_picture(None, place.card_width), count, ui.px(place.fan_width))
    fan = shown.budget.latest(ui, (seat, "fan"), partial(ui.picture, paint.fan, *spread))
    ui.put(fan, place.fan)


def _draw_plate(
    ui: GameFrame, name: str, box: Box, acting: bool, tag: _Tag, tally: Box | None
) -> None:
    """The acting seat's plate is light where the others are dark, which survives greyscale."""
    if acting:
        ui.glow(box, (*palette.GOLD, 150), radius=17, blur=12)
    fill, ink = (palette.GOLD, palette.INK) if acting else (palette.NIGHT, palette.CREAM)
    radius = 8 if tally else box.h
    ui.panel(box, fill, radius=radius, outline=None if acting else palette.LINE, line=1.5)
    inner = inset(box, 2 if ui.compact else 4)
    roomy, long = box.w > 150, len(tag.words) > 2
    if tag.words:
        if tally:
            chip = Box(tally.topleft, (42 if long else tally.w, tally.h))
        else:
            chip = cut_right(inner, 46 if roomy or long else 34)
        ui.panel(chip, tag.fill, radius=chip.h, outline=tag.ring)
        ui.text(tag.words, inset(chip, 2, 0), Size.BODY, tag.ink, face=Face.BOLD, align="centre")
    size, line = Size.BODY if roomy else Size.SMALL, inset(inner, 0 if tally else 4, 0)
    ui.text(name, line, size, ink, face=Face.BOLD, align="centre", may_cut=True)


def _in_the_light(shown: TableFrame) -> int | None:
    """One seat only, so that nobody takes another's hand-over for their own."""
    if shown.prompt.curtain:
        return shown.prompt.curtain.seat
    phase = shown.facing.phase
    return phase.seat if isinstance(phase, Turn | Claim) else None


def _count(shown: TableFrame, seat: int) -> int:
    view = shown.view
    count = len(view.hand) if seat == view.seat else view.counts[seat]
    return round(count * shown.travel) if isinstance(shown.beat.motion, Dealing) else count
