"""The players themselves: how each one looks at this moment, and the layers that show it."""

from functools import partial
from typing import NamedTuple

from bsgame.core import Claim, Over
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS, Gaze, Look, losing_mood
from bsgame.ui.art.frame import GameFrame, known_face
from bsgame.ui.art.signs import Frames, apart, frames_at
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.beats import Laying, Shouting, Stamping
from bsgame.ui.screens.table.drama import drama_of
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.render.pictures import Picture

# A face in any other mood keeps its own look, which also keeps its pictures few.
_WATCHFUL = (Mood.NEUTRAL, Mood.SHOUTING, Mood.SUSPICIOUS, Mood.CHEERFUL, Mood.CROSS)
_MILD = (Mood.THINKING, Mood.SUSPICIOUS, *MANNER_MOODS.values())
# One step of breathing or swaying, as a share of a portrait's width.
_STEP = 0.0046


class Figure(NamedTuple):
    look: Look
    # The signs that are drawn over the cards.
    tapping: Frames
    posture: tuple[int, int]
    shake: float


def figure_of(shown: TableFrame, seat: int) -> Figure:
    moment, still = shown.bodies.moment, shown.ui.settings.reduced_motion
    look = look_of(shown, seat, shown.beat.moods.get(seat))
    signs, tapping = apart(_signs(shown, seat))
    gaze = _gaze(shown, seat) if look.mood in _WATCHFUL else (0, 0)
    blink = not still and look.mood is Mood.NEUTRAL and moment.blinks(seat, len(shown.cast))
    return Figure(
        Look(look.mood, gaze, blink, signs, look.lasting, _is_being_read(shown, seat)),
        tapping,
        (0, 0) if still else moment.posture(seat),
        shudder(shown, seat, look.mood),
    )


def look_of(shown: TableFrame, seat: int, mood: Mood | None) -> Look:
    """A lasting mood takes the place of a straight face, and leaves its mark on a mild one."""
    mood = mood or _standing(shown, seat)
    lasting = shown.bodies.lasting.get(seat, Mood.NEUTRAL)
    if mood is Mood.NEUTRAL:
        return Look(lasting)
    return Look(mood, lasting=lasting if mood in _MILD else Mood.NEUTRAL)


def may_shudder(shown: TableFrame) -> bool:
    return isinstance(shown.beat.motion, Shouting | Stamping) or isinstance(shown.view.phase, Over)


def shudder(shown: TableFrame, seat: int, mood: Mood) -> float:
    """How far aside a face is, as it shakes with a shout, a verdict against it, or rage."""
    motion = shown.beat.motion
    if isinstance(motion, Shouting) and seat == motion.call.caller:
        return shown.tremor(5)
    if isinstance(motion, Stamping) and seat == motion.call.loser:
        return shown.tremor(10 * drama_of(shown.view), 0.1)
    return shown.tremor(6, 0.5) if mood is Mood.RAGING else 0.0


def draw_figure(shown: TableFrame, seat: int, figure: Figure) -> None:
    """Breathing moves these two pictures, and paints nothing."""
    ui, box = shown.ui, shown.layout.seats[seat].portrait
    table = in_pixels(ui, shown.layout.table.move(-box.x, -box.y))
    sitter, step = (face_of(shown, seat), ui.px(box.w), table), box.w * _STEP
    sway, sunk = figure.posture
    x = box.centerx + figure.shake
    body = ui.picture(paint.seated_body, *sitter)
    head = shown.budget.latest(ui, seat, partial(ui.picture, paint.seated, *sitter, figure.look))
    _hang(ui, body, x, box.y + box.h * paint.SHOULDERS + sunk // 2 * step)
    _hang(ui, head, x + sway * step, box.y + sunk * step)


def draw_tapping(shown: TableFrame, seat: int, tapping: Frames) -> None:
    ui, box = shown.ui, shown.layout.seats[seat].portrait
    wanted = partial(ui.picture, paint.tapping, face_of(shown, seat), ui.px(box.w), tapping)
    paw = shown.budget.latest(ui, (seat, "paw"), wanted)
    _hang(ui, paw, box.centerx, box.y + box.h * paint.SHOULDERS)


def face_of(shown: TableFrame, seat: int) -> str:
    return known_face(shown.table.seats[seat].face)


def in_pixels(ui: GameFrame, box: Box) -> paint.Rect:
    return ui.px(box.x), ui.px(box.y), ui.px(box.w), ui.px(box.h)


def _hang(ui: GameFrame, picture: Picture, x: float, top: float) -> None:
    # From a whole pixel, or pictures of different heights would round to different places.
    ui.put(picture, (x, (ui.px(top) + picture.height / 2) / ui.scale))


def _open_claim(shown: TableFrame, seat: int) -> Claim | None:
    claim, uncalled = shown.view.phase, isinstance(shown.beat.motion, Laying | None)
    return claim if isinstance(claim, Claim) and claim.seat == seat and uncalled else None


def _is_being_read(shown: TableFrame, seat: int) -> bool:
    has_signs = shown.table.options.tells and not shown.table.seats[seat].is_human
    return has_signs and _open_claim(shown, seat) is not None


def _signs(shown: TableFrame, seat: int) -> Frames:
    if not (claim := _open_claim(shown, seat)):
        return ()
    held = shown.ui.settings.reduced_motion
    return frames_at(claim.signs, None) if held else shown.bodies.moment.signs


def _standing(shown: TableFrame, seat: int) -> Mood:
    places, over = shown.view.places, isinstance(shown.view.phase, Over)
    if seat in (places[:1] if len(places) == len(shown.cast) else places):
        return Mood.HAPPY
    return losing_mood(face_of(shown, seat)) if over and places else Mood.NEUTRAL


def _gaze(shown: TableFrame, seat: int) -> Gaze:
    watched, places = shown.beat.watched, shown.layout.seats
    if watched is None or watched == seat:
        return 0, 0
    across = shown.layout.cards_of(watched)[0] - places[seat].fan[0]
    if watched in places:
        return (1 if across > 0 else -1), 0
    return (0 if abs(across) < 200 else 1 if across > 0 else -1), 1
