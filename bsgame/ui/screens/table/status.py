"""The line that says what to do now, and the notes beside it."""

from enum import Enum
from typing import NamedTuple

from bsgame.core import Claim, Over, Play, Turn, View
from bsgame.core.events import is_lie
from bsgame.core.words import any_rank_of, claim_words
from bsgame.language import Phrase
from bsgame.match.prompt import Waiting
from bsgame.text import status as words
from bsgame.text.table import PAUSED
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.schedule import ranks_until_next_turn
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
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


def draw_status(shown: TableFrame, picked: Play | None, has_focus: bool) -> None:
    view, prompt, resting = shown.view, shown.prompt, not shown.beat.seconds
    clock = prompt.jump_clock if resting else None
    if clock and clock.left and clock.running and has_focus:
        shown.ui.redraw_in(min(0.2, clock.seconds / 48))
    line = shown.beat.caption or _status_line(shown, picked)
    tone = Tone.URGENT if resting and view.options.ranks else Tone.CALM
    if not has_focus:
        line, tone = PAUSED(), Tone.CALM
    elif resting and prompt.waiting_for is Waiting.PLAY_ON:
        line, tone = words.PLAY_ON(), Tone.URGENT
    elif isinstance(view.phase, Claim) and not (view.counts[view.phase.seat] or shown.beat.caption):
        tone = Tone.ALARM
    _draw_line(shown, line, tone, clock.left / clock.seconds if clock else None)


def _status_line(shown: TableFrame, picked: Play | None) -> str:
    match phase := shown.view.phase:
        case Turn():
            name, due = shown.cast[phase.seat].name, any_rank_of(phase.ranks)
            return _turn_line(shown.view, phase, picked)(name=name, due=due)
        case Claim():
            claim = claim_words(phase.count, phase.rank)
            held = claim_words(len(shown.view.held(phase.rank)), phase.rank)
            name = shown.cast[phase.seat].name
            return _claim_line(shown.view, phase)(name=name, claim=claim, held=held)
        case Over():
            return words.GAME_OVER()


def _turn_line(view: View, turn: Turn, picked: Play | None) -> Phrase:
    if not view.options.ranks:
        return words.THEIR_TURN_OPEN if turn.open else words.THEIR_TURN
    if turn.open:
        return words.HURRY if turn.seat == view.seat else words.MAY_JUMP
    if picked:
        lie = is_lie(picked.cards, picked.rank, picked.count)
        return words.YOUR_BLUFF if lie else words.YOUR_TRUTH
    if any(map(view.held, turn.ranks)):
        return words.YOUR_TURN
    return words.BLUFF_OR_PASS if view.options.can_pass else words.MUST_BLUFF


def _claim_line(view: View, claim: Claim) -> Phrase:
    last = view.counts[claim.seat] == 0
    if claim.seat == view.seat:
        return words.OWN_LAST_CARDS if last else words.OWN_CLAIM
    if view.options.can_call:
        return words.CALL_OR_OUT if last else words.YOU_HOLD
    return words.CLAIMS_LAST_CARDS if last else words.CLAIMS


def _draw_line(shown: TableFrame, line: str, tone: Tone, clock: float | None) -> None:
    """`clock` is the share of the jump-in clock that is left."""
    ui, room = shown.ui, shown.layout.status
    dial = 36 if clock is not None else 0
    width = min(room.w, snug(ui.text_width(line, Size.BODY, Face.BOLD) + 38 + dial))
    box = box_at(room.center, width, room.h)
    # The focus rests here while there is nothing to press, so that no key does harm.
    control = Control("status", box, role=Role.STATUS, label=words.STATUS(), value=line)
    control.focusable = not any(other.role is Role.ITEM for other in ui.added)
    control.default, control.takes_confirm = True, False
    look = ui.add(control)
    fill, ink = tone.value
    ui.panel(box, fill, radius=box.h)
    inner = inset(box, 16, 0)
    if clock is not None:
        face = ui.picture(paint.dial, ui.px(30), round(clock * 48) / 48, palette.CORAL)
        ui.put(face, (cut_left(inner, dial - 8, 4).x + 6, box.centery))
    ui.text(line, inner, Size.BODY, ink, face=Face.BOLD, align="centre")
    if look.focused:
        ui.focus_ring(box, box.h)


def standing_note(view: View, hot_seat: bool) -> Note | None:
    limit = view.rules.play_limit
    ranks = ranks_until_next_turn(view) if hot_seat else []
    held = ", ".join(claim_words(len(view.held(rank)), rank) for rank in ranks)
    held = held and words.HELD_OF_THOSE(held=held)
    if limit and limit - view.plays <= _COUNTDOWN and isinstance(view.phase, Turn | Claim):
        left = limit - view.plays
        title = words.DRAW_IN(left) if left else words.LAST_PLAY()
        return Note("clock", title, held)
    return Note("eye", words.DUE_BEFORE(), held) if held else None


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
