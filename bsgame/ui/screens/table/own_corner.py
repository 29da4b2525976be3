"""The corner left of the hand: the viewer's face, their acting, and moves other than a play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bsgame.core import Manner, Pass, View
from bsgame.core.turns import pass_sweeps
from bsgame.core.words import rank_plural
from bsgame.match.prompt import Waiting
from bsgame.model.table import is_watched
from bsgame.text import table as words
from bsgame.ui import art
from bsgame.ui.art import Mood
from bsgame.ui.art.faces import MANNER_MOODS
from bsgame.ui.art.frame import GameFrame, known_face
from bsgame.ui.screens.table.figures import look_of, shudder
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.seats import draw_plate
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, columns, cut_bottom, cut_right, cut_top, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import button, keycap, segments

_ACTING_WIDTH = 116


class Offer(NamedTuple):
    name: str
    caption: str
    press: Callable[[], object]
    command: Command
    enabled: bool = True


def draw_own_face(shown: TableFrame, seat: int, manner: Manner) -> None:
    """The viewer's own face and plate, in the manner that they are about to act."""
    ui, own, box = shown.ui, shown.layout.own, shown.layout.own_face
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
    _draw_extras(shown, moves, turn, cut_bottom(room, min(room.h, 52)))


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


def other_moves(moves: Moves, turn: View) -> list[Offer]:
    """What a turn offers besides a play, at the screen or on a phone."""
    assert turn.seat is not None
    offers = []
    if turn.options.can_pass:
        passing = Pass(turn.seat)
        sweeps = pass_sweeps(turn.rules, len(turn.seats_in), turn.passes)
        caption = words.PASS_AND_LEAD() if sweeps and not turn.options.discards else words.PASS()
        press = partial(moves.act, passing)
        offers.append(Offer("pass", caption, press, Command.PASS, moves.allowed(passing)))
    if discard := moves.picking.discard(turn):
        alone = not offers and moves.prompt.waiting_for is not Waiting.JUMP
        caption = words.DISCARD_RANK(rank=rank_plural(discard.rank)) if alone else words.DISCARD()
        offers.append(Offer("discard", caption, partial(moves.act, discard), Command.DISCARD))
    return offers


def _draw_extras(shown: TableFrame, moves: Moves, turn: View, room: Box) -> None:
    extras = other_moves(moves, turn)
    if shown.prompt.waiting_for is Waiting.JUMP:
        extras.insert(0, Offer("no_jump", words.NO_JUMP(), moves.decline_jump, Command.PASS))
    size = Size.CAPTION if extras[1:] else Size.BODY
    for (name, caption, press, command, enabled), box in zip(
        extras, columns(room, len(extras), 6), strict=True
    ):
        button(shown.ui, name, box, caption, press, command=command, enabled=enabled, size=size)
