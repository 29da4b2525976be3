"""The line that says what to do now, and the notes beside it."""

from enum import Enum
from typing import NamedTuple

from bsgame.core import Claim, Play, Turn, View
from bsgame.core.events import is_lie
from bsgame.core.words import claim_words, counted, one_of, rank_plural
from bsgame.review.story import doing
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.narration import whose
from bsgame.ui.screens.table.schedule import ranks_until_next_turn
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.controls import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_top, inset, snug
from bsgame.ui.toolkit.type_scale import Size

_COUNTDOWN = 20


class Note(NamedTuple):
    icon: str
    title: str
    text: str
    # Drawn light, to catch the eye.
    loud: bool = False


class Tone(Enum):
    """The status line's fill and lettering."""

    CALM = (palette.GLASS, palette.CREAM)
    URGENT = (palette.CREAM, palette.INK)
    ALARM = (palette.RED, palette.CREAM)


def draw_status(shown: TableFrame, moves: Moves, has_focus: bool) -> None:
    match, view, resting = moves.match, shown.view, not shown.beat.seconds
    jump_in, clock, left = view.rules.jump_in, match.clock, None
    if jump_in and clock and resting and isinstance(view.phase, Turn) and not view.phase.open:
        left = max(0.0, 1 - clock.elapsed / jump_in)
        if left and match.clock_runs and has_focus:
            shown.ui.redraw_in(min(0.2, jump_in / 48))
    words = _status_line(shown, moves.picking.play(view))
    tone = Tone.URGENT if resting and view.options.ranks else Tone.CALM
    if not has_focus:
        words, tone = "Paused", Tone.CALM
    elif resting and match.offers_stop:
        words, tone, left = "Play on for the other places, or stop here?", Tone.URGENT, None
    elif isinstance(view.phase, Claim) and not (view.counts[view.phase.seat] or shown.beat.caption):
        tone = Tone.ALARM
    _draw_line(shown, words, tone, left)


def _status_line(shown: TableFrame, picked: Play | None) -> str:
    view, phase = shown.view, shown.view.phase
    if shown.beat.caption:
        return shown.beat.caption
    if isinstance(phase, Turn):
        due = one_of([rank_plural(rank) for rank in phase.ranks])
        if not view.options.ranks:
            slow = " Anyone may jump in" if phase.open else ""
            return f"{whose(shown.names[phase.seat])} turn: {due}.{slow}".rstrip(".")
        if phase.seat != view.seat:
            return f"Too slow! You can jump in with {due}"
        if phase.open:
            return f"Hurry! Others can jump in on your {due}"
        if picked:
            lie = is_lie(picked.cards, picked.rank, picked.count)
            return f"Your turn: {due}. {'This is a bluff' if lie else 'This is the truth'}"
        if any(map(view.held, phase.ranks)):
            return f"Your turn: {due}"
        way_out = "bluff or pass" if view.options.can_pass else "you must bluff"
        return f"No {due}: {way_out}"
    if isinstance(phase, Claim):
        return _claim_line(shown, phase)
    return "Game over"


def _claim_line(shown: TableFrame, claim: Claim) -> str:
    view = shown.view
    last = view.counts[claim.seat] == 0
    if claim.seat == view.seat:
        return "Your last cards. Will anyone call?" if last else "Will anyone call?"
    if not view.options.can_call:
        words = f"{doing(shown.names[claim.seat], 'claim')} {claim_words(claim.count, claim.rank)}"
        return f"Last cards! {words}" if last else words
    held = f"You hold {claim_words(len(view.held(claim.rank)), claim.rank)}"
    return f"Last cards! Call, or {shown.names[claim.seat]} is out. {held}" if last else held


def _draw_line(shown: TableFrame, words: str, tone: Tone, clock: float | None) -> None:
    """`clock` is the share of the jump-in clock that is left."""
    ui, room = shown.ui, shown.layout.status
    dial = 36 if clock is not None else 0
    width = min(room.w, snug(ui.text_width(words, Size.BODY, Face.BOLD) + 38 + dial))
    box = box_at(room.center, width, room.h)
    # The focus rests here while there is nothing to press, so that no key does harm.
    handless = not any(control.id.startswith("card.") for control in ui.added)
    look = ui.add(Control("status", box, focusable=handless, default=True, takes_confirm=False))
    fill, ink = tone.value
    ui.panel(box, fill, radius=box.h)
    inner = inset(box, 16, 0)
    if clock is not None:
        face = ui.picture(paint.dial, ui.px(30), round(clock * 48) / 48, palette.CORAL)
        ui.put(face, (cut_left(inner, dial - 8, 4).x + 6, box.centery))
    ui.text(words, inner, Size.BODY, ink, face=Face.BOLD, align="centre")
    if look.focused:
        ui.focus_ring(box, box.h)


def standing_note(view: View, hot_seat: bool) -> Note | None:
    limit = view.rules.play_limit
    ranks = ranks_until_next_turn(view) if hot_seat else []
    held = ", ".join(claim_words(len(view.held(rank)), rank) for rank in ranks)
    held = held and f"You hold {held}."
    if limit and limit - view.plays <= _COUNTDOWN and isinstance(view.phase, Turn | Claim):
        left = limit - view.plays
        title = f"A draw in {counted(left, 'play')}" if left else "The last play"
        return Note("clock", title, held)
    return Note("eye", "Due before your next turn", held) if held else None


def draw_note(shown: TableFrame, note: Note) -> None:
    ui, corner = shown.ui, shown.layout.note
    text_height = ui.paragraph_height(note.text, corner.w - 28, Size.SMALL) if note.text else 0
    box = Box(corner.x, corner.y - text_height - 48, corner.w, text_height + 48)
    accent, ink = (palette.RED, palette.INK) if note.loud else (palette.GOLD, palette.CREAM)
    ui.panel(box, palette.CREAM if note.loud else palette.PANEL, outline=palette.GOLD, line=2)
    inner = inset(box, 14, 9)
    header = cut_top(inner, 30)
    ui.icon(note.icon, cut_left(header, 22, 8).center, 22, accent)
    ui.text(note.title, header, Size.BODY, accent, face=Face.BOLD)
    if note.text:
        ui.paragraph(note.text, inner, Size.SMALL, ink)
