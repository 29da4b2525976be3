"""The wheel, the page keys and dragging. Each reaches a control as notches of the wheel."""

from dataclasses import dataclass
from math import dist, trunc

from bsgame.ui.shell.input.presses import Host
from bsgame.ui.toolkit.control import NOTCH, Control, Role
from bsgame.ui.toolkit.controls import Controls
from bsgame.ui.toolkit.geometry import Point

_ALL_THE_WAY = 1_000_000
# In pages, upwards.
PAGE_KEYS = {"page up": 1, "page down": -1, "home": _ALL_THE_WAY, "end": -_ALL_THE_WAY}
# In design units: a press that strays less than this is still a click.
_SLIP = 14
# Twenty twentieths, as SDL's floats have them, make a whole.
_ROUNDING = 1e-4


@dataclass(slots=True)
class _Grip:
    controls: Controls
    pane: str
    y: float
    dragging: bool = False


class Scroller:
    def __init__(self, app: Host) -> None:
        self._app = app
        # What the wheel has turned since SDL last counted a whole notch.
        self._uncounted = 0.0
        # The part of a notch that is owed to a control which moves in steps.
        self._owed: tuple[Controls | None, str, float] = (None, "", 0.0)
        self._grip: _Grip | None = None

    def wheel(self, pointer: Point | None, whole: int, precise: float) -> None:
        if turned := self._turned(whole, precise):
            controls = self._app.scene_for_input().controls
            if pane := _under(controls, pointer) if pointer else _largest(controls):
                self._turn(controls, pane, turned)

    def page(self, key: str, pointer: Point | None) -> None:
        """It goes to where keys put the focus, or else to where the mouse is."""
        controls = self._app.scene_for_input().controls
        walked_into = _holding_the_focus(controls) if controls.walked else None
        pane = walked_into or (pointer and _under(controls, pointer)) or _largest(controls)
        if pane and pane.on_wheel:
            focused = controls.focused
            pane.on_wheel(PAGE_KEYS[key] * pane.page)
            if focused and _is_in(pane, focused):
                _keep_in_sight(self._app.scene_for_input().controls, pane, focused)

    def grab(self, point: Point) -> None:
        controls = self._app.scene.controls
        pane, control = _under(controls, point), controls.at(point)
        free = not (control and (control.on_drag or control.on_drop or control.on_point))
        self._grip = _Grip(controls, pane.id, point[1]) if pane and free else None

    def drag(self, point: Point) -> None:
        grip = self._grip
        if grip is None or not (grip.dragging or abs(point[1] - grip.y) > _SLIP):
            return
        controls = self._app.scene_for_input().controls
        if controls is grip.controls and (pane := controls.all.get(grip.pane)):
            # Whatever was under the pointer is not being clicked after all.
            controls.pressed = None
            controls.let_up()
            self._turn(controls, pane, (point[1] - grip.y) / NOTCH)
            grip.y, grip.dragging = point[1], True

    def let_go(self) -> None:
        self._grip = None

    def _turned(self, whole: int, precise: float) -> float:
        """The precise turn, and any that SDL counted towards `whole` but we never received."""
        if self._uncounted * precise < 0:
            self._uncounted = 0.0
        self._uncounted += precise - whole
        if self._uncounted * whole >= 0:
            return precise
        missed, self._uncounted = -self._uncounted, 0.0
        return precise + missed

    def _turn(self, controls: Controls, pane: Control, notches: float) -> None:
        if not pane.smooth:
            owed = self._owed[2]
            if self._owed[:2] == (controls, pane.id) and owed * notches >= 0:
                notches += owed
            steps = trunc(notches * (1 + _ROUNDING))
            self._owed, notches = (controls, pane.id, notches - steps), steps
        if notches and pane.on_wheel:
            pane.on_wheel(notches)


def _panes(controls: Controls) -> list[Control]:
    return [control for control in reversed(controls.all.values()) if control.on_wheel]


def _under(controls: Controls, point: Point) -> Control | None:
    return next((pane for pane in _panes(controls) if pane.covers(point)), None)


def _largest(controls: Controls) -> Control | None:
    return max(_panes(controls), key=lambda pane: pane.box.w * pane.box.h, default=None)


def _holding_the_focus(controls: Controls) -> Control | None:
    focused = controls.focused
    return next((pane for pane in _panes(controls) if focused and _is_in(pane, focused)), None)


def _is_in(pane: Control, control: Control) -> bool:
    """Even if it is scrolled out of sight."""
    x, y = control.box.center
    return pane.box.collidepoint(x, y if control.visible is None else pane.box.centery)


def _keep_in_sight(controls: Controls, pane: Control, before: Control) -> None:
    """Focus what took the place of `before`, or the next arrow would scroll all the way back."""
    after = controls.all.get(before.id)
    if after is None or not pane.box.contains(after.box):
        usable = (c for c in controls.all.values() if c.focusable and c.enabled)
        shown = [c for c in usable if pane.box.contains(c.box) and c.role is not Role.SCROLL_BAR]
        if shown:
            controls.focus = min(shown, key=lambda c: dist(c.box.center, before.box.center)).id
