"""The pile goes to the loser of a call: in one sweep, or for a disaster as an avalanche."""

from random import Random

from bsgame.ui.screens.table.beats import Burying, Sweeping
from bsgame.ui.screens.table.centre import PILE_SHOWN, fly, settled_pile, staggered
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.layout import Pose
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.easing import clamp, ease_out
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, snug
from bsgame.ui.toolkit.type_scale import Size

_MOST_IN_HEAP = 24
# Shares of an avalanche: the last card has landed, and the heap begins to slide into the hand.
_HEAPED, _SLIDING = 0.62, 0.88
_SCATTER = [(rng.uniform(-1, 1), rng.uniform(-1, 1)) for rng in map(Random, range(_MOST_IN_HEAP))]


def draw_pickup(shown: TableFrame, motion: Sweeping) -> None:
    if isinstance(motion, Burying):
        _draw_avalanche(shown, motion)
        return
    starts = _lying(shown, motion, PILE_SHOWN)
    end = shown.layout.in_hand(motion.call.loser)
    for index, start in enumerate(starts):
        share = staggered(shown.travel, len(starts) - 1 - index, len(starts), 0.6)
        if share < 1:
            fly(shown, start, end, share, arc=24)
    _draw_gain(shown, motion.call.loser, motion.taken, ease_out(shown.travel))


def _draw_avalanche(shown: TableFrame, motion: Burying) -> None:
    """Card by card, until the loser is up to the eyes in them. Reduced motion holds the heap."""
    layout, loser = shown.layout, motion.call.loser
    progress = _HEAPED if shown.ui.settings.reduced_motion else shown.progress
    starts = _lying(shown, motion, _MOST_IN_HEAP)[::-1][:_MOST_IN_HEAP]
    count, face = len(starts), layout.portrait_of(loser)
    shares = [staggered(progress / _HEAPED, index, count, 0.28) for index in range(count)]
    sliding = clamp((progress - _SLIDING) / (1 - _SLIDING))
    for start, share in zip(starts[::-1], shares[::-1], strict=True):
        if not share:
            fly(shown, start, start, 0)
    for index, (start, share) in enumerate(zip(starts, shares, strict=True)):
        heaped = _in_heap(face, index, count)
        if sliding:
            fly(shown, heaped, layout.in_hand(loser), sliding)
        elif share:
            fly(shown, start, heaped, share, arc=110)
    landed = sum(share > 0.99 for share in shares)
    if landed:
        _draw_gain(shown, loser, motion.taken * landed // count, 1)


def _lying(shown: TableFrame, motion: Sweeping, most_of_pile: int) -> list[Pose]:
    """Where the cards lie, from the bottom of the pile to the last that was turned."""
    layout, settled, turned = shown.layout, settled_pile(shown.view), len(motion.cards)
    pile = [layout.in_pile(n) for n in range(max(0, settled - most_of_pile), settled)]
    return pile + [layout.in_reveal(n, turned) for n in range(turned)]


def _in_heap(face: Box, index: int, count: int) -> Pose:
    height, (across, lean) = index / count, _SCATTER[index]
    x = face.centerx + abs(across) * (-1) ** index * face.w * 0.56 * (1 - 0.7 * height)
    return Pose(
        (x, face.bottom - face.h * (0.06 + 0.26 * height)), 18 * round(lean * 3), face.w / 4
    )


def _draw_gain(shown: TableFrame, loser: int, taken: int, risen: float) -> None:
    """The size of the pickup rises from the loser's cards."""
    ui, (x, y) = shown.ui, shown.layout.cards_of(loser)
    label = f"+{taken}"
    width = snug(ui.text_width(label, Size.HEADING, Face.DISPLAY) + 16)
    box = box_at((x, y - 24 + 16 * (1 - risen)), width, 46)
    if ui.compact:
        # On the cards, unless the hand's count lies there.
        place = shown.layout.seats.get(loser)
        above = 36 if place and place.tally else 14
        box = box_at((x, y - above + 6 * (1 - risen)), width, 30).clamp(ui.bounds)
    ui.panel(box, palette.RED, radius=box.h, outline=palette.CREAM, line=3)
    ui.text(label, box, Size.HEADING, face=Face.DISPLAY, align="centre")
