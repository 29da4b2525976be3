"""The strip along the bottom while no hand is showing: curtains, and each human's own button."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from bsgame.core import Claim, Turn
from bsgame.match.curtains import Curtain, Purpose
from bsgame.match.prompt import Waiting
from bsgame.text import hot_seat as words
from bsgame.text import table
from bsgame.text.shouts import shout
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.dock import draw_timer, go_on_button
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.shell.commands import PLAYER_COMMANDS, Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    box_at,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, icon_button

_CURTAIN_WORDS = {
    Purpose.TURN: words.FOR_TURN,
    Purpose.CHECK: words.FOR_CHECK,
    Purpose.ASK: words.FOR_ASK,
    Purpose.PICKUP: words.FOR_PICKUP,
    Purpose.JUMP: words.FOR_JUMP,
}
_HEAD = 58
_DECLINES = {
    Purpose.CHECK: words.NEVER_MIND,
    Purpose.PICKUP: words.NOT_NOW,
    Purpose.JUMP: words.NEVER_MIND,
}


def draw_public_dock(shown: TableFrame, moves: Moves) -> None:
    match, prompt = moves.match, shown.prompt
    if prompt.curtain:
        _draw_curtain(shown, moves, prompt.curtain)
    elif prompt.waiting_for is Waiting.CALL and prompt.claim:
        _draw_callers(shown, moves, prompt.claim, prompt.callers, prompt.lookers)
    elif jumpers := prompt.jumpers:
        for seat, cell in _cells(shown, match.humans, words.HOW_TO_JUMP()):
            press = partial(match.jump, seat)
            _own_button(
                shown,
                match.humans,
                f"jump.{seat}",
                seat,
                cell,
                press,
                Style.PRIMARY,
                seat in jumpers,
            )
        go_on_button(shown, "no_jump", words.NOBODY_JUMPS(), match.hurry)


def draw_offers(shown: TableFrame, moves: Moves) -> bool:
    """Whatever the table is asked after someone goes out. Says whether there was anything."""
    ui, match = shown.ui, moves.match
    asked, can_skip = shown.prompt.waiting_for is Waiting.PLAY_ON, shown.prompt.can_skip
    if not (asked or can_skip):
        return False
    offers = [("stop", table.STOP_HERE(), match.stop)] if asked else []
    if can_skip:
        offers.append(("skip", table.SKIP_TO_RESULT(), match.skip_to_result))
    if asked:
        offers.append(("play_on", table.WATCH() if can_skip else table.PLAY_ON(), match.play_on))
    room = Box(shown.layout.actions)
    for name, label, press in reversed(offers):
        main = name == offers[-1][0]
        style, key = (Style.PRIMARY, Command.CONFIRM) if main else (Style.PLAIN, None)
        box = cut_bottom(room, 84 if main else 58, 10)
        button(ui, name, box, label, press, style=style, command=key)
    return True


def _draw_curtain(shown: TableFrame, moves: Moves, curtain: Curtain) -> None:
    """Lifted in the middle with the select key: never where, or with what, a turn is ended."""
    ui, layout = shown.ui, shown.layout
    size = (ui.px(layout.dock.w), ui.px(layout.dock.h))
    ui.put(ui.picture(paint.drapes, size, ui.px(20)), layout.dock.center)
    middle = inset(box_at(layout.hand.center, 720, layout.hand.h), 0, 22)
    ui.head(shown.table.seats[curtain.seat].face, cut_left(middle, 170, 24).center, 164)
    ui.text(
        words.OVER_TO(name=shown.cast[curtain.seat].name),
        cut_top(middle, 52),
        Size.TITLE,
        face=Face.DISPLAY,
    )
    reason = _CURTAIN_WORDS[curtain.purpose]
    if curtain.purpose is Purpose.TURN and not isinstance(shown.view.phase, Turn):
        reason = words.FOR_CALL_OR_TURN
    ui.text(reason(), cut_top(middle, 38, 22), Size.BODY)
    lift = moves.match.show_hand
    box = cut_top(cut_left(middle, 360), 66)
    button(
        ui,
        "lift",
        box,
        words.SHOW(),
        lift,
        style=Style.PRIMARY,
        icon="eye",
        default=True,
        select_only=True,
    )
    if curtain.purpose in _DECLINES:
        box = box_at(
            (layout.actions.centerx - 8, layout.actions.top + 52), layout.actions.w - 40, 56
        )
        button(
            ui,
            "decline",
            box,
            _DECLINES[curtain.purpose](),
            moves.match.put_down,
            command=Command.CONFIRM,
            size=Size.BODY,
        )


def _draw_callers(
    shown: TableFrame, moves: Moves, claim: Claim, may_call: Sequence[int], lookers: Sequence[int]
) -> None:
    ui, match = shown.ui, moves.match
    title = words.HOW_TO_CALL(shout=shout(ui.settings.shout))
    for seat, cell in _cells(shown, match.humans, title):
        eye = box_at(cut_right(cell, 42, 5).center, 42, 42)
        press = partial(moves.call, seat, claim)
        _own_button(
            shown, match.humans, f"call.{seat}", seat, cell, press, Style.DANGER, seat in may_call
        )
        icon_button(
            ui,
            f"check.{seat}",
            eye,
            "eye",
            partial(match.check_hand, seat),
            tip=words.CHECK_HAND(name=shown.cast[seat].name),
            enabled=seat in lookers,
        )
    draw_timer(shown)
    # It takes the play button's place, and a slow double click must not speak for everyone.
    if shown.beat.motion is None:
        go_on_button(shown, "let_go", words.NOBODY_CALLS(), match.let_go)


def _cells(shown: TableFrame, humans: Sequence[int], title: str) -> Iterator[tuple[int, Box]]:
    """A place for each human, the same on every claim."""
    room = shown.layout.own.union(shown.layout.hand)
    shown.ui.panel(room, palette.GLASS, radius=18)
    room = inset(room, 14, 10)
    shown.ui.text(title, cut_top(room, 32, 6), Size.BODY, palette.MUTED, align="centre")
    down = 1 if len(humans) <= 4 else 2
    across = ceil(len(humans) / down)
    area = box_at(room.center, min(room.w, across * 320), 104 if down == 1 else room.h)
    return zip(humans, grid(area, across, down, 10 if across > 3 else 14), strict=False)


def _own_button(
    shown: TableFrame,
    humans: Sequence[int],
    name: str,
    seat: int,
    box: Box,
    press: Callable[[], object],
    style: Style,
    enabled: bool,
) -> None:
    command = PLAYER_COMMANDS[humans.index(seat)]
    size = Size.SUBHEAD if box.h > 100 else Size.BODY
    label = shown.cast[seat].name
    button(
        shown.ui,
        name,
        box,
        label,
        press,
        style=style,
        command=command,
        enabled=enabled,
        size=size,
        may_cut=True,
    )
    # A face is found faster than a name, where there is room for one beside it.
    if box.h > 100 and shown.ui.text_width(label, size, Face.BOLD) < box.w - 2 * _HEAD - 24:
        shown.ui.head(shown.table.seats[seat].face, (box.x + _HEAD / 2 + 9, box.centery - 2), _HEAD)
