"""Draws the table, back to front."""

from bsgame.ui.table.beats import Dealing, Revealing
from bsgame.ui.table.bubble import draw_speech
from bsgame.ui.table.centre import draw_centre, draw_out_of_play
from bsgame.ui.table.dock import draw_own_corner
from bsgame.ui.table.hand import Hand
from bsgame.ui.table.moves import Moves
from bsgame.ui.table.reveal import darkness, draw_reveal
from bsgame.ui.table.seats import blinker, draw_backdrop, draw_seat
from bsgame.ui.table.shown import Shown
from bsgame.ui.table.track import draw_track


def draw_stage(shown: Shown, hand: Hand, moves: Moves) -> None:
    motion, viewer = shown.beat.motion, shown.view.seat
    # During a call the room dims, all but the two whom it concerns.
    lit = (motion.call.caller, motion.call.claimant) if isinstance(motion, Revealing) else ()
    blinking = blinker(shown)
    draw_backdrop(shown)
    for seat in shown.layout.seats:
        if seat not in lit:
            draw_seat(shown, seat, seat == blinking)
    shown.ui.shade(darkness(shown))
    for seat in lit:
        if seat in shown.layout.seats:
            draw_seat(shown, seat, blink=False)
    draw_track(shown)
    if viewer is None or isinstance(motion, Dealing):
        hand.put_away()
    else:
        hand.draw(shown, moves.picking, moves.toggle)
    if viewer is not None:
        draw_own_corner(shown, viewer, moves.picking.manner)
    draw_centre(shown)
    draw_out_of_play(shown)
    if isinstance(motion, Revealing):
        draw_reveal(shown, motion)
    if shown.beat.speech:
        draw_speech(shown, shown.beat.speech)
