"""Draws the table, back to front."""

from functools import partial

from bsgame.ui.table.banner import draw_banner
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
    ui, view, beat, still = shown.ui, shown.view, shown.beat, partial(shown.stills.draw, shown.ui)
    motion, picking = beat.motion, moves.picking
    dealing = isinstance(motion, Dealing)
    blinking, dark = blinker(shown), darkness(shown)
    shown.ration.begin(ui, (view, type(motion), dark))
    # During a call the room dims, all but the two whom it concerns.
    lit = (motion.call.caller, motion.call.claimant) if isinstance(motion, Revealing) else ()
    draw_backdrop(shown)
    for seat in shown.layout.seats:
        if seat not in lit:
            draw_seat(shown, seat, seat == blinking)
    ui.shade(dark)
    for seat in shown.layout.seats:
        if seat in lit:
            draw_seat(shown, seat, blink=False)
    still("track", (view, dealing), partial(draw_track, shown), shown.ration)
    if view.seat is None or dealing:
        hand.put_away()
    else:
        hand.draw(shown, picking, moves.toggle)
    if view.seat is not None:
        draw_own_corner(shown, view.seat, picking.manner)
    draw_centre(shown)
    if not shown.banner:
        draw_out_of_play(shown)
    if isinstance(motion, Revealing):
        draw_reveal(shown, motion)
    if banner := shown.banner:
        draw_banner(shown, banner)
    elif beat.speech:
        still("speech", (beat.speech,), partial(draw_speech, shown, beat.speech))
