"""Each person's own button, which calls or jumps in. Nothing else ever takes its place."""

from collections.abc import Mapping
from functools import partial

from bsgame.match.prompt import Waiting
from bsgame.text import hot_seat as words
from bsgame.text.names import short_name
from bsgame.text.shouts import shout
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.shell.commands import PLAYER_COMMANDS
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import Box, box_at, columns, cut_left, cut_right, inset
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, blank_button, keycap
from bsgame.ui.toolkit.widgets.buttons import keycap_width

_WIDEST, _GAP, _HEAD = 300, 6, 40
_JUMP_GUARD = 1.0


def draw_call_buttons(shown: TableFrame, moves: Moves, pad_labels: Mapping[int, str]) -> None:
    """Kept from frame to frame: ten of them take longer to lay out than the rest of the table."""
    prompt, ui = shown.prompt, shown.ui
    offered = (prompt.claim, prompt.callers, prompt.jumpers, shown.view.seat)
    basis = (*offered, moves.match.people, dict(pad_labels), ui.attention)
    shown.cache.draw(ui, "call buttons", basis, partial(_draw_row, shown, moves, pad_labels))


def _draw_row(shown: TableFrame, moves: Moves, pad_labels: Mapping[int, str]) -> None:
    people, room = moves.match.people, shown.layout.people
    shown.ui.panel(room.inflate(2 * _GAP, _GAP).move(0, -1), palette.NIGHT, radius=16)
    area = box_at(room.center, min(room.w, len(people) * _WIDEST), room.h)
    cells = columns(area, len(people), 2 if shown.ui.compact else _GAP)
    for seat, command, box in zip(people, PLAYER_COMMANDS, cells, strict=False):
        name = short_name(people[seat].name)
        control, style = _control(shown, moves, seat, name, box)
        control.command, control.takes_confirm = command, False
        # With a hand open, the focus must not stray on to somebody else's call.
        control.focusable = shown.view.seat is None
        inner, ink = blank_button(shown.ui, control, style)
        key = pad_labels.get(seat) or shown.ui.key_label(command, Device.KEYBOARD)
        _write(
            shown.ui,
            inset(inner, -9 if shown.ui.compact else -6, 0),
            ink,
            people[seat].face,
            name,
            control,
            key,
        )


def _control(
    shown: TableFrame, moves: Moves, seat: int, name: str, box: Box
) -> tuple[Control, Style]:
    prompt, own = shown.prompt, f"call.{seat}"
    if seat in prompt.jumpers:
        jump = Control(own, box, partial(moves.match.jump, seat), label=words.JUMPS_IN(name=name))
        # A call that comes just too late must not turn into a jump.
        jump.occasion, jump.guard = Waiting.JUMP, _JUMP_GUARD
        return jump, Style.PRIMARY
    label = words.CALLS(name=name, shout=shout(shown.ui.settings.shout))
    # No call is too quick: a claim that shows can be called.
    call = Control(own, box, label=label, enabled=False, guard=0, occasion=prompt.claim)
    if prompt.claim and seat in prompt.callers:
        call.on_press, call.enabled = partial(moves.call, seat, prompt.claim), True
    return call, Style.DANGER


def _write(
    ui: GameFrame,
    box: Box,
    ink: palette.Colour,
    face: str | None,
    name: str,
    control: Control,
    key: str,
) -> None:
    keycap(ui, key, cut_right(box, keycap_width(ui, key), 4).center, ink)
    head = min(_HEAD, box.h)
    if box.w < 60 and ui.compact:
        ui.head(face, box.center, head)
        return
    if box.w > 130:
        ui.head(face, cut_left(box, head, 4).center, head)
    roomy = ui.text_width(control.label, Size.SMALL, Face.BOLD) <= box.w * 1.1
    ui.text(
        control.label if roomy else name,
        box,
        Size.SMALL,
        ink,
        face=Face.BOLD,
        align="centre",
        may_cut=True,
    )
