"""The corner left of the hand: the viewer's face, their acting, and moves other than a play."""

from functools import partial

from bsgame.core import Manner, View
from bsgame.model.table import is_watched
from bsgame.text import table as words
from bsgame.ui import art
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.art.frame import GameFrame, known_face
from bsgame.ui.screens.table.figures import look_of, shudder
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.offers import extra_offers
from bsgame.ui.screens.table.seats import draw_plate
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, columns, cut_bottom, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import keycap, segments

_ACTING_WIDTH = 116


def draw_own_face(shown: TableFrame, seat: int, manner: Manner) -> None:
    """The viewer's own face and plate, in the manner that they are about to act.

    A compact table has room for the plate alone.
    """
    ui, own, box = shown.ui, shown.layout.own, shown.layout.own_face
    if ui.compact:
        draw_plate(shown, seat, own, "own plate")
        return
    mood = shown.beat.moods.get(seat)
    mood = look_of(shown, seat, MANNER_MOODS[manner] if mood is Mood.THINKING else mood).mood
    looks = (known_face(shown.table.seats[seat].face), ui.px(box.w), mood)
    ui.put(
        shown.budget.latest(ui, (seat, "own"), partial(ui.picture, art.portrait, *looks)),
        (box.centerx + shudder(shown, seat, mood), box.centery),
    )
    acting = shown.prompt.turn and is_watched(shown.table)
    plate = Box(own.x, box.bottom - 12, own.w - (_ACTING_WIDTH + 4 if acting else 0), 34)
    draw_plate(shown, seat, plate, "own plate")


def draw_acting_and_extras(shown: TableFrame, moves: Moves, turn: View) -> None:
    room = Box(shown.layout.own)
    if is_watched(shown.table):
        beside = Box(room.right - _ACTING_WIDTH, room.y - 22, _ACTING_WIDTH, 156)
        box, down = (cut_top(room, 108, 6), 2) if shown.shared else (beside, 4)
        _draw_acting(shown.ui, moves, box, down)
    extras, row = extra_offers(moves, turn), cut_bottom(room, min(room.h, 52))
    for offer, box in zip(extras, columns(row, len(extras), 6), strict=True):
        offer.draw(shown.ui, box, Size.CAPTION if extras[1:] else Size.BODY)


def _draw_acting(ui: GameFrame, moves: Moves, box: Box, down: int) -> None:
    ui.panel(box, palette.NIGHT, radius=12)
    heading = inset(cut_top(box, 28), 10, 0).move(0, 2)
    if key := ui.key_label(Command.MANNER):
        keycap(ui, key, cut_right(heading, 26).center)
    ui.text(words.ACTING(), heading, Size.CAPTION, palette.GOLD)
    segments(
        ui,
        "manner",
        box,
        {manner: name() for manner, name in words.MANNERS.items()},
        moves.picking.manner,
        moves.choose_manner,
        size=Size.SMALL,
        label=words.ACTING(),
        down=down,
    )
