"""The things on a screen that take input, and which of them is hovered, pressed or focused."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from bsgame.ui.toolkit.geometry import Box, Point
from bsgame.ui.toolkit.navigation import DIRECTIONS, Navigation

# So that the second half of a double click cannot land on what the first half brought up.
GUARD_SECONDS = 0.3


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
    # None for a control that cannot be selected.
    selected: bool | None = None
    enabled: bool = True
    focusable: bool = True
    # Takes the focus when nothing has it.
    default: bool = False
    guarded: bool = True
    # Whether Enter presses it when it has the focus, as Space does.
    takes_confirm: bool = True
    # Gets an arrow as (dx, dy) while focused; returning False lets the focus move on.
    on_arrow: Callable[[int, int], bool] | None = None
    on_drag: Callable[[Point], object] | None = None
    on_wheel: Callable[[float], object] | None = None
    # Gets typed text while focused, and "\b" for Backspace.
    on_text: Callable[[str], object] | None = None
    # The part of `box` that is not scrolled out of sight.
    visible: Box | None = None

    def covers(self, point: Point) -> bool:
        return (self.box if self.visible is None else self.visible).collidepoint(point)


class Controls:
    """One scene's controls, as last drawn."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.focus: str | None = None
        self.pressed: str | None = None
        self.scrolled: dict[str, float] = {}
        # Set when keys moved the focus, so that a scrolling list brings it into sight.
        self.seeking = False
        self.on_click: Callable[[], object] | None = None
        self.guard_seconds = GUARD_SECONDS
        self._appeared: dict[str, float] = {}

    def replace(self, controls: list[Control], now: float) -> None:
        self.all = {control.id: control for control in controls}
        self._appeared = {name: self._appeared.get(name, now) for name in self.all}
        if self.focused is None or not self.focused.focusable:
            choices = self._focusable()
            chosen = next((c for c in choices if c.default), choices[0] if choices else None)
            self.focus = chosen.id if chosen else None

    def suspend(self) -> None:
        """Another scene is on top: whatever shows afterwards has just appeared."""
        self._appeared.clear()
        self.pressed = None

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.focus or "")

    def at(self, point: Point) -> Control | None:
        clickable = (c for c in reversed(self.all.values()) if c.on_press or c.on_drag)
        return next((control for control in clickable if control.covers(point)), None)

    def bound_to(self, command: str) -> Control | None:
        return next((c for c in self.all.values() if c.command == command), None)

    def ready(self, control: Control, now: float) -> bool:
        settled = now - self._appeared.get(control.id, now) >= self.guard_seconds
        return control.enabled and (settled or not control.guarded)

    def mouse_down(self, point: Point, now: float) -> None:
        control = self.at(point)
        if control and self.ready(control, now):
            self.pressed = control.id
            if control.focusable:
                self.focus = control.id
            self.mouse_moved(point)

    def mouse_moved(self, point: Point) -> None:
        control = self.all.get(self.pressed or "")
        if control and control.on_drag:
            control.on_drag(point)

    def mouse_up(self, point: Point, now: float) -> None:
        control, self.pressed = self.all.get(self.pressed or ""), None
        if control and control.covers(point):
            self._press(control, now)

    def wheel(self, point: Point, turned: float) -> None:
        for control in reversed(self.all.values()):
            if control.on_wheel and control.covers(point):
                control.on_wheel(turned)
                return

    def command(self, command: str, now: float, backwards: bool = False) -> bool:
        """Carry out `command`, and say whether anything here had a use for it."""
        focused = self.focused
        if bound := self.bound_to(command):
            self._press(bound, now)
        elif command in DIRECTIONS:
            self._arrow(command)
        elif command == Navigation.NEXT:
            self._tab(-1 if backwards else 1)
        elif focused and (
            command == Navigation.SELECT
            or (command == Navigation.CONFIRM and focused.takes_confirm)
        ):
            self._press(focused, now)
        else:
            return False
        return True

    def neighbour(self, start: Control, arrow: str) -> str | None:
        ahead = [
            (distance, control.id)
            for control in self._focusable()
            if (distance := _distance(start.box, control.box, *DIRECTIONS[arrow])) is not None
        ]
        return min(ahead)[1] if ahead else None

    def _press(self, control: Control, now: float) -> None:
        if control.on_press and self.ready(control, now):
            if self.on_click and control.guarded:
                self.on_click()
            control.on_press()

    def _focusable(self) -> list[Control]:
        return [c for c in self.all.values() if c.focusable and (c.enabled or c.id == self.focus)]

    def _tab(self, step: int) -> None:
        names = [control.id for control in self._focusable()]
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + step) % len(names)]
            self.seeking = True

    def _arrow(self, arrow: str) -> None:
        start = self.focused
        if start and not (start.enabled and start.on_arrow and start.on_arrow(*DIRECTIONS[arrow])):
            self.focus = self.neighbour(start, arrow) or self.focus
            self.seeking = True


def _distance(start: Box, end: Box, dx: int, dy: int) -> float | None:
    """How far `end` lies in that direction, with straying sideways counted as further."""
    across = max(end.left - start.right, start.left - end.right)
    down = max(end.top - start.bottom, start.top - end.bottom)
    offset = (end.centerx - start.centerx, end.centery - start.centery)
    gap, stray = (across, down) if dx else (down, across)
    if offset[0] * dx + offset[1] * dy <= 0 or gap < -8:
        return None
    in_line = stray < -2
    return gap + (0 if in_line else 60 + 2.5 * stray) + 0.02 * abs(offset[1] if dx else offset[0])
