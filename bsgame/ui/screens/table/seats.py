"""The players across the table: faces, fans and name plates."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from bsgame.core import Claim, Turn
from bsgame.text.names import ordinal
from bsgame.ui.art import Mood
from bsgame.ui.art.frame import GameFrame, known_face
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Dealing, Shouting, Stamping
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size

NEARLY_OUT = 3
_BLINK_EVERY, _BLINK_LASTS = 1.7, 0.13


class _Tag(NamedTuple):
    words: str
    fill: palette.Colour
    ink: palette.Colour
    ring: palette.Colour | None = None


def in_pixels(ui: GameFrame, box: Box) -> paint.Rect:
    return ui.px(box.x), ui.px(box.y), ui.px(box.w), ui.px(box.h)


def draw_backdrop(shown: TableFrame) -> None:
    ui = shown.ui
    table = in_pixels(ui, shown.layout.table)
    furniture = ui.furniture(place.portrait for place in shown.layout.seats.values())
    ui.put(ui.picture(paint.backdrop, ui.pixels, table, ui.theme, furniture), ui.bounds.center)


def blinker(shown: TableFrame) -> int | None:
    """One face blinks at a time, so that a waiting table is seldom redrawn."""
    ui, seats = shown.ui, list(shown.layout.seats)
    if ui.settings.reduced_motion:
        return None
    blinks, into = divmod(ui.now, _BLINK_EVERY)
    closed = into < _BLINK_LASTS
    ui.redraw_in((_BLINK_LASTS if closed else _BLINK_EVERY) - into)
    return seats[int(blinks) * 11 % len(seats)] if closed else None


def draw_seat(shown: TableFrame, seat: int, blink: bool) -> None:
    ui, still = shown.ui, shown.cache.draw
    mood = shown.beat.moods.get(seat, Mood.HAPPY if seat in _winners(shown) else Mood.NEUTRAL)
    # A face in a strong mood keeps its own look, which also keeps its pictures few.
    gaze = _gaze(shown, seat) if mood in (Mood.NEUTRAL, Mood.SHOUTING) else (0, 0)
    looks = (mood, gaze, blink and mood in (Mood.NEUTRAL, Mood.THINKING))
    shake = shudder(shown, seat)
    still(ui, (seat, "face"), (*looks, shake), partial(_draw_face, shown, seat, *looks, shake))
    if count := min(_count(shown, seat), paint.MOST_IN_FAN):
        still(ui, (seat, "fan"), (count,), partial(_draw_fan, shown, seat, count))
    draw_plate(shown, seat, shown.layout.seats[seat].plate, (seat, "plate"))


def shudder(shown: TableFrame, seat: int) -> float:
    """How far aside a face is, as it shakes with a shout or with a verdict against it."""
    motion = shown.beat.motion
    if isinstance(motion, Shouting) and seat == motion.call.caller:
        return shown.tremor(5)
    if isinstance(motion, Stamping) and seat == motion.call.loser:
        return shown.tremor(8, 0.1)
    return 0.0


def draw_plate(shown: TableFrame, seat: int, box: Box, part: Hashable) -> None:
    view, count = shown.view, _count(shown, seat)
    dealing = isinstance(shown.beat.motion, Dealing)
    acting = seat == _in_the_light(shown) and not dealing
    tag = _Tag(str(count), palette.RAISED, palette.CREAM)
    if seat in view.places:
        tag = _Tag(ordinal(view.places.index(seat) + 1), palette.CREAM, palette.INK)
    elif shown.table.options.hide_counts and seat != view.seat:
        tag = tag._replace(words="")
    elif count <= NEARLY_OUT and not dealing:
        tag = _Tag(str(count), palette.RED, palette.CREAM, ring=palette.CREAM)
    plate = (shown.cast[seat].name, box, acting, tag)
    shown.cache.draw(shown.ui, part, plate, partial(_draw_plate, shown.ui, *plate))


def _draw_face(
    shown: TableFrame, seat: int, mood: Mood, gaze: tuple[int, int], blink: bool, shake: float
) -> None:
    ui, box = shown.ui, shown.layout.seats[seat].portrait
    table = in_pixels(ui, shown.layout.table.move(-box.x, -box.y))
    looks = (known_face(shown.table.seats[seat].face), ui.px(box.w), mood, gaze, blink, table)
    picture = shown.budget.latest(ui, seat, partial(ui.picture, paint.seated, *looks))
    ui.put(picture, (box.centerx + shake, box.y + box.h * paint.SEATED_HEIGHT / 2))


def _draw_fan(shown: TableFrame, seat: int, count: int) -> None:
    ui, place = shown.ui, shown.layout.seats[seat]
    spread = (ui.card_picture(None, place.card_width), count, ui.px(place.fan_width))
    fan = shown.budget.latest(ui, (seat, "fan"), partial(ui.picture, paint.fan, *spread))
    ui.put(fan, place.fan)


def _draw_plate(ui: GameFrame, name: str, box: Box, acting: bool, tag: _Tag) -> None:
    """The acting seat's plate is light where the others are dark, which survives greyscale."""
    if acting:
        ui.glow(box, (*palette.GOLD, 150), radius=17, blur=12)
    fill, ink = (palette.GOLD, palette.INK) if acting else (palette.NIGHT, palette.CREAM)
    ui.panel(box, fill, radius=box.h, outline=None if acting else palette.LINE, line=1.5)
    inner = inset(box, 4)
    roomy = box.w > 150
    if tag.words:
        chip = cut_right(inner, 46 if roomy or len(tag.words) > 2 else 34)
        ui.panel(chip, tag.fill, radius=chip.h, outline=tag.ring)
        ui.text(tag.words, inset(chip, 2, 0), Size.BODY, tag.ink, face=Face.BOLD, align="centre")
    size = Size.BODY if roomy else Size.SMALL
    ui.text(name, inset(inner, 4, 0), size, ink, face=Face.BOLD, align="centre", may_cut=True)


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


def _winners(shown: TableFrame) -> tuple[int, ...]:
    places = shown.view.places
    return places[:1] if len(places) == len(shown.cast) else places


def _gaze(shown: TableFrame, seat: int) -> tuple[int, int]:
    watched, places = shown.beat.watched, shown.layout.seats
    if watched is None or watched == seat:
        return 0, 0
    across = shown.layout.cards_of(watched)[0] - places[seat].fan[0]
    if watched in places:
        return (1 if across > 0 else -1), 0
    return (0 if abs(across) < 200 else 1 if across > 0 else -1), 1
