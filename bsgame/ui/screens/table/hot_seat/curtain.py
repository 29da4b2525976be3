"""The curtain, which names one person and opens only to a hold, or to two different presses."""

from collections.abc import Callable
from functools import partial

from bsgame.match.curtains import Curtain, Purpose
from bsgame.match.match import Match
from bsgame.text import hot_seat as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.table import paint
from bsgame.ui.screens.table.frame import TableFrame
from bsgame.ui.shell.commands import Command
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import (
    Box,
    Point,
    box_at,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, blank_button, button, keycap
from bsgame.ui.toolkit.widgets.buttons import keycap_width
from bsgame.ui.toolkit.widgets.charts import ring

HOLD_SECONDS = 0.5
_RING_STEPS = 24
_REASONS = {
    Purpose.TURN: words.FOR_TURN,
    Purpose.JUMP: words.FOR_JUMP,
    Purpose.OPENING: words.FOR_OPENING,
    Purpose.PICKUP: words.FOR_PICKUP,
    Purpose.LOOK: words.FOR_LOOK,
    Purpose.ASK: words.FOR_ASK,
}


class CurtainPanel:
    def __init__(self, match: Match) -> None:
        self._match = match
        # Whether the first of two presses has been made.
        self.armed = False

    def draw(self, shown: TableFrame, curtain: Curtain) -> None:
        ui, layout, name = shown.ui, shown.layout, shown.cast[curtain.seat].name
        area = layout.hand if ui.compact else layout.dock
        size = (ui.px(area.w), ui.px(area.h))
        if ui.settings.high_contrast:
            ui.panel(area, palette.NIGHT, radius=20, outline=palette.GOLD, line=3)
        else:
            ui.put(ui.picture(paint.drapes, size, ui.px(20)), area.center)
        # A compact curtain shrinks all but its words.
        share = min(1.0, layout.hand.h / 170)
        margin = (layout.hand.h - 92) / 8 + 2 if ui.compact else 12
        middle = inset(box_at(layout.hand.center, min(730, area.w - 20), layout.hand.h), 0, margin)
        head = min(136, middle.h * share) if ui.compact else 136
        ui.head(
            shown.table.seats[curtain.seat].face,
            cut_left(middle, head + 4, 16 * share).center,
            head,
        )
        title = cut_top(middle, 46 * share + 3 * ui.compact)
        ui.text(words.OVER_TO(name=name), title, Size.TITLE, face=Face.DISPLAY)
        reason, prompt = _REASONS[curtain.purpose], shown.prompt
        if curtain.purpose is Purpose.TURN and prompt.claim:
            reason = words.FOR_CALL_OR_CLOCK if prompt.jump_clock else words.FOR_CALL_OR_TURN
        ui.text(reason(), cut_top(middle, max(23, 32 * share), 8 * share**2), Size.BODY)
        if ui.settings.two_presses:
            self._draw_two_presses(ui, middle, curtain, name)
        else:
            hold_button(
                ui,
                "lift",
                cut_left(middle, 420),
                words.HOLD_TO_SHOW(),
                self._match.show_hand,
                curtain,
            )
        if curtain.purpose not in (Purpose.TURN, Purpose.ASK) and not self.armed:
            box = layout.decline
            button(
                ui,
                "decline",
                box,
                words.NOT_NOW(),
                self._match.put_down,
                command=Command.GO_ON,
                key=pad_key(ui, Command.CONFIRM),
                takes_confirm=False,
                size=Size.BODY,
                occasion=curtain,
            )

    def _draw_two_presses(self, ui: GameFrame, room: Box, curtain: Curtain, name: str) -> None:
        """The second is no key of a turn, so that no mashing of those can make both."""
        first, second = columns(room, 2)
        arm = partial(setattr, self, "armed", True)
        button(
            ui,
            "arm",
            first,
            words.I_AM(name=name),
            arm,
            style=Style.PLAIN if self.armed else Style.PRIMARY,
            command=_select_key(ui),
            selected=self.armed,
            occasion=curtain,
            may_cut=True,
            takes_confirm=False,
        )
        if self.armed:
            button(
                ui,
                "lift",
                second,
                words.SHOW(),
                self._match.show_hand,
                style=Style.PRIMARY,
                command=Command.GO_ON,
                key=pad_key(ui, Command.MANNER),
                takes_confirm=False,
                occasion=curtain,
            )


def hold_button(
    ui: GameFrame,
    name: str,
    box: Box,
    label: str,
    on_held: Callable[[], object],
    occasion: Curtain | None = None,
) -> None:
    """Its ring fills while it is held down."""
    control = Control(name, box, on_held, _select_key(ui), label=label, hold=HOLD_SECONDS, guard=0)
    control.default, control.takes_confirm, control.occasion = True, False, occasion
    inner, ink = blank_button(ui, control, Style.PRIMARY)
    dial = cut_left(inner, 46, 6).center
    draw_hold(ui, control, dial, min(48, inner.h - 2))
    ui.icon("eye", dial, min(22, inner.h / 2), palette.GOLD)
    key = ui.key_label(Command.SELECT)
    keycap(ui, key, cut_right(inner, keycap_width(ui, key), 6).center, ink)
    ui.text(label, inner, Size.LABEL, ink, face=Face.BOLD, align="centre")


def draw_hold(ui: GameFrame, control: Control, centre: Point, side: float) -> None:
    share = ui.controls.held_share(control, ui.now)
    if share is not None:
        ui.redraw_in()
    ui.panel(box_at(centre, side, side), palette.NIGHT, radius=side)
    ring(ui, centre, side - 4, round((share or 0) * _RING_STEPS) / _RING_STEPS, palette.CREAM)


def pad_key(ui: GameFrame, command: Command) -> str | None:
    """For a control that a gamepad works with the button of another command."""
    return ui.key_label(command) if ui.device is Device.GAMEPAD else None


def _select_key(ui: GameFrame) -> Command | None:
    """The select key is the curtain's, unless someone has walked the focus to another control."""
    return None if ui.controls.walked else Command.SELECT
