"""The dock while no hand shows: the curtain, letting a claim go, and asking for a look."""

from collections.abc import Callable
from functools import partial
from math import ceil

from bsgame.core import Claim
from bsgame.match.match import Match
from bsgame.text import hot_seat as words
from bsgame.ui.screens.table.dock import draw_timer
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.hot_seat.curtain import HOLD_SECONDS, CurtainPanel, draw_hold, pad_key
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.shell.commands import LET_GO_COMMANDS, Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, cut_left, cut_right, cut_top, grid, inset
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, blank_button, button, fitted_text, keycap
from bsgame.ui.toolkit.widgets.buttons import keycap_width


def draw_room_dock(shown: TableFrame, moves: Moves, curtain: CurtainPanel) -> None:
    prompt = shown.prompt
    if prompt.curtain:
        curtain.draw(shown, prompt.curtain)
    elif prompt.claim and prompt.next_person is not None:
        room = _panel(shown, words.HOW_TO_CALL() if prompt.callers else "")
        coming = words.IS_NEXT(name=shown.cast[prompt.next_person].name)
        shown.ui.text(coming, room, Size.HEADING, face=Face.DISPLAY, align="centre")
    elif prompt.claim and prompt.callers:
        _draw_letting_go(shown, moves, prompt.claim)
        if not shown.ui.compact:
            draw_timer(shown)
    elif prompt.jumpers:
        _go_on_button(
            shown, words.HOW_TO_JUMP(), "no_jump", words.NOBODY_JUMPS(), moves.match.hurry
        )
    if prompt.lookers:
        _draw_lookers(shown, moves.match)


def _panel(shown: TableFrame, title: str) -> Box:
    ui, hand = shown.ui, shown.layout.hand
    ui.panel(hand, palette.GLASS, radius=18)
    room = inset(hand, 6, 4) if ui.compact else inset(hand, 14, 10)
    header = cut_top(room, 24, 1) if ui.compact else cut_top(room, 32, 6)
    ui.text(title, header, Size.BODY, palette.MUTED, align="centre")
    return room


def _go_on_button(
    shown: TableFrame, title: str, name: str, label: str, on_press: Callable[[], object]
) -> None:
    """It shares neither its place nor its key with Play."""
    box = box_at(_panel(shown, title).center, 320, 60)
    last, key = shown.view.last_claim, pad_key(shown.ui, Command.CONFIRM)
    button(
        shown.ui,
        name,
        box,
        label,
        on_press,
        command=Command.GO_ON,
        key=key,
        occasion=last,
        takes_confirm=False,
    )


def _draw_letting_go(shown: TableFrame, moves: Moves, claim: Claim) -> None:
    """One press serves for a bot's claim. A person's, and any last card, needs each one's own."""
    prompt, people = shown.prompt, list(moves.match.people)
    if shown.view.counts[claim.seat] and not shown.table.seats[claim.seat].is_human:
        _go_on_button(
            shown, words.HOW_TO_CALL(), "let_go", words.NOBODY_CALLS(), moves.nobody_calls
        )
        return
    # These lie where the claimant's cards just were, and their keys beside the call keys.
    hold = 0 if shown.ui.settings.two_presses else HOLD_SECONDS
    room = _panel(shown, words.CALL_OR_LET_GO() if hold else words.CALL_OR_PRESS())
    callers = sorted(prompt.callers)
    down = 1 if len(callers) <= 3 else 2
    across = ceil(len(callers) / down)
    area = box_at(room.center, min(room.w, across * 280), 60 if down == 1 else room.h)
    for seat, box in zip(callers, grid(area, across, down, 6), strict=False):
        name, command = shown.cast[seat].name, LET_GO_COMMANDS[people.index(seat)]
        press, waited_for = partial(moves.match.let_go, seat), seat in prompt.undecided
        control = Control(f"let_go.{seat}", box, press, command, label=words.LETS_GO(name=name))
        control.enabled, control.occasion, control.takes_confirm = waited_for, claim, False
        control.hold, control.held_in_company = hold, True
        inner, ink = blank_button(shown.ui, control, Style.PLAIN)
        inner = inset(inner, -6 * shown.ui.compact, 0)
        if hold and waited_for:
            draw_hold(shown.ui, control, cut_left(inner, 20, 4).move(-4, 0).center, 26)
        key = pad_key(shown.ui, Command.CONFIRM) or shown.ui.key_label(command)
        end = cut_right(inner, keycap_width(shown.ui, key), 4).center
        if waited_for:
            keycap(shown.ui, key, end, ink)
        else:
            shown.ui.icon("check", end, 20, palette.MINT)
        label = control.label if across <= 3 else name
        fitted_text(
            shown.ui, label, inner, Size.SMALL, ink, face=Face.BOLD, align="centre", may_cut=True
        )


def _draw_lookers(shown: TableFrame, match: Match) -> None:
    ui, lookers = shown.ui, shown.prompt.lookers
    key = ui.key_label(Command.SELECT_DUE if ui.device is Device.GAMEPAD else Command.LOOK)
    box, down = shown.layout.lookers, 1 if len(lookers) <= 3 or ui.compact else 2
    if ui.compact:
        asking = ui.text_width(words.NEED_A_LOOK(), Size.SMALL) + keycap_width(ui, key) + 36
        box.w = min(box.w, asking + 18 + len(lookers) * (box.h + 4))
        room = inset(box, 6, 0)
        header = cut_left(room, asking, 6)
    else:
        room, box = inset(box, 16, 14), inset(box, 10 if shown.prompt.curtain else 0)
        header = cut_top(room, 30, 4)
    ui.panel(box, palette.GLASS, radius=14)
    if key:
        keycap(ui, key, cut_right(header, keycap_width(ui, key), 4).center)
    ui.icon("eye", cut_left(header, 22, 6).center, 20, palette.MUTED)
    ui.text(words.NEED_A_LOOK(), header, Size.SMALL, palette.MUTED)
    cells = grid(room, ceil(len(lookers) / down), down, 2)
    for seat, cell in zip(lookers, cells, strict=False):
        label, side = words.WANTS_A_LOOK(name=shown.cast[seat].name), min(64, *cell.size)
        place = box_at(cell.center, side, side)
        ask = Control(f"look.{seat}", place, partial(match.ask_for_look, seat), label=label)
        ask.takes_confirm = False
        look = ui.add(ask)
        ui.head(shown.table.seats[seat].face, place.center, side - (0 if look.hovered else 4))
        if look.focused:
            ui.focus_ring(place, side)
        if look.pointed_at:
            ui.tip = (label, place)
