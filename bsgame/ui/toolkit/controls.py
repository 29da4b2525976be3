"""The things on a screen that take input, and which of them is hovered, pressed or focused."""

from collections.abc import Callable, Hashable

from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.geometry import Box, Point
from bsgame.ui.toolkit.gestures import Gesture
from bsgame.ui.toolkit.navigation import DIRECTIONS, Navigation


class Controls:
    """One scene's controls, as last drawn."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.focus: str | None = None
        self.pressed: str | None = None
        self.scrolled: dict[str, float] = {}
        # Where the text field's caret is, for an input method's window.
        self.caret: Box | None = None
        # Set when keys moved the focus, so that a scrolling list brings it into sight.
        self.seeking = False
        self.on_click: Callable[[], object] | None = None
        # Whether keys put the focus where it is.
        self.walked = False
        # Counts the presses that were obeyed.
        self.answers = 0
        # The control that has just ignored a run of taps, which began before it appeared.
        self.ignoring: str | None = None
        self._appeared: dict[tuple[str, Hashable], float] = {}
        self._held: dict[str, Gesture] = {}

    def replace(self, controls: list[Control], now: float) -> None:
        self.all = {control.id: control for control in controls}
        shown = ((control.id, control.occasion) for control in controls)
        self._appeared = {key: self._appeared.get(key, now) for key in shown}
        if self.ignoring not in self.all:
            self.ignoring = None
        if self.focused is None or not self.focused.focusable:
            choices = self._focusable()
            chosen = next((c for c in choices if c.default), choices[0] if choices else None)
            self.focus, self.walked = chosen.id if chosen else None, False

    def suspend(self) -> None:
        """Another scene is on top: whatever shows afterwards has just appeared."""
        self._appeared.clear()
        self._held.clear()
        self.pressed = self.ignoring = None
        self.walked = False

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.focus or "")

    def at(self, point: Point) -> Control | None:
        clickable = (c for c in reversed(self.all.values()) if c.on_press or c.on_drag)
        return next((control for control in clickable if control.covers(point)), None)

    def bound_to(self, command: str) -> Control | None:
        return next((c for c in self.all.values() if c.command == command), None)

    def ready(self, control: Control, gesture: Gesture) -> bool:
        """The one rule for when input may answer: it began after the control appeared."""
        if control.guard is None or not control.enabled:
            return control.enabled
        appeared = self._appeared.get((control.id, control.occasion), gesture.now)
        # A run of presses can bring a control up in the very frame in which it begins.
        fresh = gesture.began > appeared or gesture.began == gesture.now
        return fresh and gesture.now - appeared >= control.guard

    def mouse_down(self, point: Point, gesture: Gesture) -> None:
        control = self.at(point)
        if control and self._takes(control, gesture):
            self.pressed, self.walked = control.id, False
            if control.focusable:
                self.focus = control.id
            if control.hold:
                self._held[control.id] = gesture
            self.mouse_moved(point)

    def mouse_moved(self, point: Point) -> None:
        control = self.all.get(self.pressed or "")
        if control and control.hold and not control.covers(point):
            self._held.pop(control.id, None)
        if control and control.on_drag:
            control.on_drag(point)

    def mouse_up(self, point: Point, gesture: Gesture) -> None:
        control, self.pressed = self.all.get(self.pressed or ""), None
        if control is None or control.hold or control.on_point:
            return
        if control.covers(point):
            self._press(control, gesture)
        elif control.on_drop:
            control.on_drop(point)

    def held_share(self, control: Control, now: float) -> float | None:
        """How much of its hold has passed; None while it is not held."""
        press = self._held.get(control.id)
        return min(1.0, (now - press.now) / control.hold) if press else None

    def keep_holding(self, now: float) -> None:
        for name, press in list(self._held.items()):
            control = self.all.get(name)
            if control is None or self._appeared.get((name, control.occasion), now) > press.now:
                del self._held[name]
            elif self.held_share(control, now) == 1:
                del self._held[name]
                self._obey(control)
                # The other holds wait for controls that reflect this one.
                return

    def let_up(self) -> None:
        self._held.clear()

    def release(self, source: Hashable) -> bool:
        """Ends the hold of `source`, and says whether it had one."""
        before = len(self._held)
        self._held = {name: press for name, press in self._held.items() if press.source != source}
        return len(self._held) < before

    def interrupt(self, source: Hashable) -> None:
        """`source` is pressed, which ends the holds that must be made alone."""
        self._held = {
            name: press
            for name, press in self._held.items()
            if press.source == source or (name in self.all and self.all[name].held_in_company)
        }

    def command(self, command: str, gesture: Gesture, backwards: bool = False) -> bool:
        """Carry out `command`, and say whether anything here had a use for it."""
        focused = self.focused
        if bound := self.bound_to(command):
            self._press(bound, gesture)
        elif command in DIRECTIONS:
            self._arrow(command)
        elif command == Navigation.NEXT:
            self._tab(-1 if backwards else 1)
        elif focused and (
            command == Navigation.SELECT
            or (command == Navigation.CONFIRM and focused.takes_confirm)
        ):
            self._press(focused, gesture)
        else:
            return False
        return True

    def move_focus(self, name: str) -> None:
        if self.all[name].focusable:
            self.focus, self.seeking, self.walked = name, True, True

    def press_outright(self, name: str, now: float) -> None:
        """A screen reader's press names its control, so it needs no hold."""
        if self._takes(self.all[name], Gesture(now, now)):
            self._obey(self.all[name])

    def neighbour(self, start: Control, arrow: str) -> str | None:
        """A scrolling list is walked to its end, the part out of sight included, and then left."""
        others = self._focusable()
        fellows = [control for control in others if start.pane and control.pane == start.pane]
        in_sight = [c for c in others if c not in fellows and (c.pane is None or c.visible)]
        edge = start.box.clamp(start.pane) if start.pane else start.box
        for origin, choices in ((start.box, fellows), (edge, in_sight)):
            ahead = [
                (distance, control.id)
                for control in choices
                if (distance := _distance(origin, control.box, *DIRECTIONS[arrow])) is not None
            ]
            if ahead:
                return min(ahead)[1]
        return None

    def _takes(self, control: Control, gesture: Gesture) -> bool:
        ready = self.ready(control, gesture)
        tapping = not ready and self.ready(control, Gesture(gesture.now, gesture.now))
        self.ignoring = control.id if tapping else None
        return ready

    def _press(self, control: Control, gesture: Gesture) -> None:
        if not self._takes(control, gesture):
            return
        if control.hold:
            self._held[control.id] = gesture
        else:
            self._obey(control)

    def _obey(self, control: Control) -> None:
        if control.on_press:
            self.answers += 1
            if self.on_click and control.guard is not None:
                self.on_click()
            control.on_press()

    def _focusable(self) -> list[Control]:
        return [c for c in self.all.values() if c.focusable and (c.enabled or c.id == self.focus)]

    def _tab(self, step: int) -> None:
        names = [control.id for control in self._focusable()]
        if self.focus in names:
            self.move_focus(names[(names.index(self.focus) + step) % len(names)])

    def _arrow(self, arrow: str) -> None:
        start = self.focused
        if start and not (start.enabled and start.on_arrow and start.on_arrow(*DIRECTIONS[arrow])):
            self.focus = self.neighbour(start, arrow) or self.focus
            self.seeking = self.walked = True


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
