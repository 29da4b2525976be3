"""One thing on a screen that takes input: what it is, and what it does."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from bsgame.ui.toolkit.geometry import Box, Point
from bsgame.ui.toolkit.text_buffer import TextBuffer

# A press that comes sooner than this after a control appears was meant for something else.
GUARD_SECONDS = 0.3
# The design units that one notch of the wheel scrolls.
NOTCH = 64


class Role(Enum):
    """What kind of thing a control is, in the terms of a screen reader."""

    BUTTON = auto()
    # One of a group, of which one is selected: a tab, a tile or a segment.
    OPTION = auto()
    SWITCH = auto()
    STEPPER = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    SCROLL_BAR = auto()
    # An area that only takes the wheel.
    PANE = auto()
    # One of many, any of which can be selected, such as a card in a hand.
    ITEM = auto()
    STATUS = auto()


@dataclass(slots=True)
class Control:
    """Made afresh for each frame; `id` carries its identity from one frame to the next.

    An id means nothing else. `label` says what the control is for and `value` what it holds, both
    in the player's words. Its state is `enabled` and `selected`.
    """

    id: str
    box: Box
    on_press: Callable[[], object] | None = None
    command: str | None = None
    _: KW_ONLY
    role: Role = Role.BUTTON
    label: str
    value: str = ""
    # The name of the run of items that it belongs to, such as the cards of one rank.
    group: str = ""
    # None for a control that cannot be selected.
    selected: bool | None = None
    enabled: bool = True
    focusable: bool = True
    # Takes the focus when nothing has it.
    default: bool = False
    # None for a control that decides nothing, such as a card to pick, which any press may reach.
    guard: float | None = GUARD_SECONDS
    # What it would answer. When that changes, the control has just appeared.
    occasion: Hashable = None
    # Seconds for which it must be held down.
    hold: float = 0.0
    # Whether a hold outlasts other presses, as when each person at a table holds their own.
    held_in_company: bool = False
    # Whether Enter presses it when it has the focus, as Space does.
    takes_confirm: bool = True
    # Gets an arrow as (dx, dy) while focused; returning False lets the focus move on.
    on_arrow: Callable[[int, int], bool] | None = None
    on_drag: Callable[[Point], object] | None = None
    # Gets the point where a drag was let go, if that is off the control.
    on_drop: Callable[[Point], object] | None = None
    # Gets notches of the wheel, upwards: whole ones, unless it is `smooth`.
    on_wheel: Callable[[float], object] | None = None
    smooth: bool = False
    # The notches that a page key turns.
    page: float = 1
    # What typing edits while it has the focus.
    entry: TextBuffer | None = None
    # Gets the mouse in place of `on_press`, with the number of clicks, or 0 as it drags on.
    on_point: Callable[[Point, int], object] | None = None
    # The window through which it shows, if it can be scrolled out of sight.
    pane: Box | None = None

    @property
    def visible(self) -> Box | None:
        return None if self.pane is None else self.box.clip(self.pane)

    def covers(self, point: Point) -> bool:
        return (self.box if self.visible is None else self.visible).collidepoint(point)
