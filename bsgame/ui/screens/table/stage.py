"""Draws the table, back to front."""

from functools import partial

from bsgame.ui.screens.table.banner import draw_banner
from bsgame.ui.screens.table.beats import Dealing, Revealing, Staring
from bsgame.ui.screens.table.bubble import draw_bubbles
from bsgame.ui.screens.table.centre import draw_centre, draw_out_of_play
from bsgame.ui.screens.table.close_up import (
    draw_face_off,
    draw_stare,
    forget_close_ups,
    is_face_off,
)
from bsgame.ui.screens.table.compact import words as compact
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hand import Hand
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.own_corner import draw_own_face
from bsgame.ui.screens.table.rank_chooser import chooser_height
from bsgame.ui.screens.table.reveal import darkness, draw_reveal
from bsgame.ui.screens.table.seats import draw_backdrop, draw_seats
from bsgame.ui.screens.table.status import Note
from bsgame.ui.screens.table.track import draw_track
from bsgame.ui.toolkit.geometry import Box


def draw_room(shown: TableFrame) -> None:
    """The room and those who sit in it, who stir even while the table waits."""
    view, motion, dark = shown.view, shown.beat.motion, darkness(shown)
    shown.bodies.follow(view)
    shown.budget.begin(shown.ui, (view, type(motion), dark))
    draw_backdrop(shown)
    # During a call the room dims, all but the two whom it concerns.
    called = motion.call if isinstance(motion, Revealing) and not is_face_off(shown) else None
    draw_seats(shown, dark, (called.caller, called.claimant) if called else ())


def draw_stage(shown: TableFrame, hand: Hand, moves: Moves, note: Note | None) -> None:
    view, still = shown.view, partial(shown.cache.draw, shown.ui)
    motion, picking = shown.beat.motion, moves.picking
    dealing, face_off = isinstance(motion, Dealing), is_face_off(shown)
    # On a compact table a note lies in the middle, and the rank chooser in place of the track.
    covered = compact.note_box(shown, note) if note and shown.ui.compact else Box()
    clear = not compact.hides_labels(shown, covered)
    if not (shown.ui.compact and chooser_height(shown)):
        still("track", (shown.facing, dealing), partial(draw_track, shown), shown.budget)
    # A dragged card passes over the pile, and a card that is laid flies over the hand.
    if (carrying := hand.carrying) and clear:
        _draw_middle(shown)
    if view.seat is None or dealing:
        hand.put_away()
    else:
        hand.draw(shown, moves)
    if view.seat is not None and clear and not (shown.shared or face_off):
        draw_own_face(shown, view.seat, picking.manner)
    if clear and not carrying:
        _draw_middle(shown)
    if isinstance(motion, Revealing):
        if face_off:
            draw_face_off(shown, motion)
        draw_reveal(shown, motion)
    if isinstance(motion, Staring):
        draw_stare(shown, motion)
    elif not face_off:
        forget_close_ups(shown)
        _draw_words(shown, covered)


def _draw_words(shown: TableFrame, covered: Box) -> None:
    ui, beat, still = shown.ui, shown.beat, shown.cache.draw
    if banner := shown.banner:
        draw_banner(shown, banner)
    elif ui.compact:
        basis = (beat.speech, beat.remark, covered)
        still(ui, "speech", basis, partial(compact.draw_bubbles, shown, covered))
    else:
        still(ui, "speech", (beat.speech, beat.remark), partial(draw_bubbles, shown))


def _draw_middle(shown: TableFrame) -> None:
    def draw() -> None:
        draw_centre(shown)
        if not shown.banner:
            draw_out_of_play(shown)

    motion = shown.beat.motion
    flying = motion is not None and not isinstance(motion, Revealing | Staring)
    basis = (shown.view, motion, shown.banner, flying and shown.progress)
    shown.cache.draw(shown.ui, "middle", basis, draw)
