"""The line that says what to do now, and the notes beside it."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from bsgame.core import Claim, Over, Play, Rank, Turn, View
from bsgame.core.cards import JOKER
from bsgame.core.events import is_lie
from bsgame.core.turns import callers
from bsgame.core.words import all_of, any_rank_of, claim_words
from bsgame.language import Phrase
from bsgame.match.curtains import Purpose
from bsgame.match.prompt import Prompt, Waiting
from bsgame.model.notebook import Skill
from bsgame.model.tells import Stare
from bsgame.text import hot_seat
from bsgame.text import status as words
from bsgame.text.names import Who
from bsgame.text.signs import listed
from bsgame.text.table import PAUSED
from bsgame.text.watching import INTRODUCTIONS, STARED_AT
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.rank_chooser import chooser_height
from bsgame.ui.screens.table.schedule import is_lead
from bsgame.ui.screens.table.watching import above_skills
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_right, cut_top, inset, snug
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_text

_COUNTDOWN = 20
_WIDE_NOTE = 430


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


def draw_status(shown: TableFrame, picked: Play | None, marked: bool, has_focus: bool) -> None:
    """`marked`: the viewer has a hunch about the open claim."""
    view, prompt = shown.view, shown.prompt
    clock = prompt.jump_clock
    if clock and clock.left and clock.running and has_focus:
        shown.ui.redraw_in(min(0.2, clock.seconds / 48))
    line = shown.beat.caption or status_line(view, prompt, shown.cast, picked)
    tone = Tone.URGENT if prompt.turn else Tone.CALM
    if not has_focus:
        line, tone = PAUSED(), Tone.CALM
    elif prompt.waiting_for is Waiting.PLAY_ON:
        line, tone = words.PLAY_ON(), Tone.URGENT
    elif marked and prompt.turn and not picked:
        line = words.MARKED_UNTIL_PLAY(due=_due(prompt.turn))
    elif isinstance(view.phase, Claim) and not (view.counts[view.phase.seat] or shown.beat.caption):
        tone = Tone.ALARM
    _draw_line(shown, line, tone, clock.left / clock.seconds if clock else None)


def status_line(view: View, prompt: Prompt, cast: Sequence[Who], picked: Play | None) -> str:
    curtain, turn = prompt.curtain, prompt.turn
    if turn and (picked or not view.options.can_call):
        view = turn
    match phase := view.phase:
        case Turn():
            if curtain and curtain.purpose is not Purpose.TURN and not turn:
                whose = hot_seat.YOUR_HAND if view.seat == curtain.seat else hot_seat.WAITING_FOR
                return whose(name=cast[curtain.seat].name)
            name, due = cast[phase.seat].name, _due(view)
            return _turn_line(view, phase, picked)(name=name, due=due)
        case Claim():
            held = _held(view, phase.rank)
            if turn:
                choice = words.CALL_PLAY_OR_PASS if turn.options.can_pass else words.CALL_OR_PLAY
                return choice(held=held, due=_due(turn))
            name, claim = cast[phase.seat].name, claim_words(phase.count, phase.rank)
            return _claim_line(cast, view, phase)(name=name, claim=claim, held=held)
        case Over():
            return words.GAME_OVER()


def _due(view: View) -> str:
    ranks = view.phase.ranks if isinstance(view.phase, Turn) else ()
    return words.ANY_RANK() if is_lead(view) else any_rank_of(ranks)


def _held(view: View, rank: Rank) -> str:
    jokers = [claim_words(count, JOKER.rank)] if (count := view.hand.count(JOKER)) else []
    return all_of([claim_words(len(view.held(rank)), rank), *jokers])


def _turn_line(view: View, turn: Turn, picked: Play | None) -> Phrase:
    if not view.options.ranks:
        return words.THEIR_TURN_OPEN if turn.open else words.THEIR_TURN
    if turn.open:
        return words.HURRY if turn.seat == view.seat else words.MAY_JUMP
    if picked:
        lie = is_lie(picked.cards, picked.rank, picked.count)
        return words.YOUR_BLUFF if lie else words.YOUR_TRUTH
    if any(map(view.true_cards, turn.ranks)):
        return words.YOUR_TURN
    return words.BLUFF_OR_PASS if view.options.can_pass else words.MUST_BLUFF


def _claim_line(cast: Sequence[Who], view: View, claim: Claim) -> Callable[..., str]:
    last, count = view.counts[claim.seat] == 0, claim.count
    if claim.seat == view.seat:
        if last:
            return partial(words.OWN_LAST_CARDS, count)
        first, *others = callers(view.rules, view.seats_in, claim.seat)
        only = partial(words.ONE_MAY_CALL, caller=cast[first].name)
        return words.OWN_CLAIM if others else only
    if view.options.can_call:
        return partial(words.CALL_OR_OUT, count) if last else words.YOU_HOLD
    return partial(words.CLAIMS_LAST_CARDS, count) if last else words.CLAIMS


def _draw_line(shown: TableFrame, line: str, tone: Tone, clock: float | None) -> None:
    """`clock` is the share of the jump-in clock that is left."""
    ui, room = shown.ui, shown.layout.status
    dial = 36 if clock is not None else 0
    width = min(room.w, snug(ui.text_width(line, Size.BODY, Face.BOLD) + 38 + dial))
    box = _between_buttons(shown) if ui.compact else box_at(room.center, width, room.h)
    radius = 12 if ui.compact else box.h
    # The focus rests here while there is nothing to press, so that no key does harm.
    control = Control("status", box, role=Role.STATUS, label=words.STATUS(), value=line)
    control.focusable = not any(other.role is Role.ITEM for other in ui.added)
    control.default, control.takes_confirm = True, False
    look = ui.add(control)
    fill, ink = tone.value
    ui.panel(box, fill, radius=radius)
    inner = inset(box, 6, -1) if ui.compact else inset(box, 16, 0)
    if clock is not None:
        face = ui.picture(paint.dial, ui.px(30), round(clock * 48) / 48, palette.CORAL)
        ui.put(face, (cut_left(inner, dial - 8, 4).x + (15 if ui.compact else 6), box.centery))
    write = partial(fitted_text, ui) if ui.compact else ui.text
    write(line, inner, Size.BODY, ink, face=Face.BOLD, align="centre")
    if look.focused:
        ui.focus_ring(box, radius)


def _between_buttons(shown: TableFrame) -> Box:
    """A compact table's status line shares its band with whichever buttons have been drawn."""
    room = Box(shown.layout.status)
    buttons = [control.box for control in shown.ui.added if control.role is Role.BUTTON]
    for box in (box for box in buttons if shown.layout.status.collidepoint(box.center)):
        (cut_left if box.centerx < room.centerx else cut_right)(room, box.w, 6)
    return room


def countdown_note(view: View) -> Note | None:
    left = view.rules.play_limit - view.plays
    if view.rules.play_limit and left <= _COUNTDOWN and isinstance(view.phase, Turn | Claim):
        return Note("clock", words.DRAW_IN(left) if left else words.LAST_PLAY(), "")
    return None


def stare_note(view: View, stares: Sequence[Stare], cast: Sequence[Who]) -> Note | None:
    """The face goes back to the claim's own signs, so the stare's are kept in words."""
    claim = view.phase
    if isinstance(claim, Claim) and stares and stares[-1].claim == claim.number:
        return Note("eye", STARED_AT(name=cast[claim.seat].name), listed(stares[-1].signs))
    return None


def signs_note(view: View) -> Note | None:
    """For someone who needs large text, and may not make out a face."""
    claim = view.phase
    return (
        Note("eye", listed(claim.signs), "") if isinstance(claim, Claim) and claim.signs else None
    )


def introduction(skill: Skill | None) -> Note | None:
    if skill is None:
        return None
    title, text = INTRODUCTIONS[skill]
    return Note("cap", title(), text(), loud=True)


def draw_note(shown: TableFrame, note: Note) -> None:
    ui, corner = shown.ui, above_skills(shown)
    if chooser_height(shown):
        corner.bottomleft = shown.layout.own.x, shown.layout.note.y - (0 if shown.shared else 20)
    elif shown.prompt.skills:
        # Clear of the status line it can be wider, and so stay below the name plates.
        corner = Box(corner.right - _WIDE_NOTE, corner.y, _WIDE_NOTE, 0)
    text_height = ui.paragraph_height(note.text, corner.w - 28, Size.SMALL) if note.text else 0
    title_height = 30 if ui.fits(note.title, corner.w - 58, Size.BODY, Face.BOLD) else 52
    height = title_height + text_height + 18
    box = Box(corner.x, corner.y - height, corner.w, height)
    accent, ink = (palette.RED, palette.INK) if note.loud else (palette.GOLD, palette.CREAM)
    ui.panel(box, palette.CREAM if note.loud else palette.PANEL, outline=palette.GOLD, line=2)
    inner = inset(box, 14, 9)
    header = cut_top(inner, title_height)
    ui.icon(note.icon, cut_left(header, 22, 8).center, 22, accent)
    fitted_text(ui, note.title, header, Size.BODY, accent, face=Face.BOLD)
    if note.text:
        ui.paragraph(note.text, inner, Size.SMALL, ink)
