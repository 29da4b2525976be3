"""The strip along the bottom while no hand is showing: curtains, and each human's own button."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from bsgame.core import Claim, Turn
from bsgame.match.curtains import Curtain, Purpose
from bsgame.text.shouts import SHOUTS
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
    Purpose.TURN: "It’s your turn.",
    Purpose.CHECK: "The clock is stopped while you look.",
    Purpose.ASK: "Look at your hand, then call or let it go.",
    Purpose.PICKUP: "See what you picked up?",
    Purpose.JUMP: "The clock is stopped while you jump in.",
}
_HEAD = 58
_DECLINES = {Purpose.CHECK: "Never mind", Purpose.PICKUP: "Not now", Purpose.JUMP: "Never mind"}


def draw_public_dock(shown: TableFrame, moves: Moves) -> None:
    match, phase = moves.match, shown.view.phase
    if curtain := match.curtains.current:
        _draw_curtain(shown, moves, curtain)
    elif match.window and match.window.humans and isinstance(phase, Claim):
        _draw_callers(shown, moves, phase, match.window.humans, match.window.looked)
    elif jumpers := match.jumpers:
        for seat, cell in _cells(shown, match.humans, "Press your name to jump in"):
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
        go_on_button(shown, "no_jump", "Nobody jumps", match.hurry)


def draw_offers(shown: TableFrame, moves: Moves) -> bool:
    """Whatever the table is asked after someone goes out. Says whether there was anything."""
    ui, match = shown.ui, moves.match
    if not match.offers_stop and not (match.humans_out and not match.skipping):
        return False
    offers = [("stop", "Stop here", match.stop)] if match.offers_stop else []
    if match.humans_out:
        offers.append(("skip", "Skip to the result", match.skip_to_result))
    if match.offers_stop:
        offers.append(("play_on", "Watch" if match.humans_out else "Play on", match.play_on))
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
        f"Over to {shown.names[curtain.seat]}", cut_top(middle, 52), Size.TITLE, face=Face.DISPLAY
    )
    words = _CURTAIN_WORDS[curtain.purpose]
    if curtain.purpose is Purpose.TURN and not isinstance(shown.view.phase, Turn):
        words = "You can still call, or take your turn."
    ui.text(f"{words} Others, look away.", cut_top(middle, 38, 22), Size.BODY)
    lift = moves.match.curtains.lift
    box = cut_top(cut_left(middle, 360), 66)
    button(
        ui,
        "lift",
        box,
        "Show my cards",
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
            _DECLINES[curtain.purpose],
            moves.match.put_down,
            command=Command.CONFIRM,
            size=Size.BODY,
        )


def _draw_callers(
    shown: TableFrame, moves: Moves, claim: Claim, may_call: Sequence[int], looked: set[int]
) -> None:
    ui, match = shown.ui, moves.match
    title = f"Press your name to call “{SHOUTS[ui.settings.shout]}”, or its eye to check your hand"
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
            tip=f"{shown.names[seat]}: check my hand",
            enabled=seat in may_call and seat not in looked,
        )
    draw_timer(shown, moves)
    # It takes the play button's place, and a slow double click must not speak for everyone.
    if shown.beat.motion is None:
        go_on_button(shown, "let_go", "Nobody calls", match.let_go)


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
    label = shown.names[seat]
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
