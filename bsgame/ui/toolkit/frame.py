"""One frame in the making: a canvas that also gathers the controls drawn on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from bsgame.text import widgets as words
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.canvas import Canvas
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.controls import Controls
from bsgame.ui.toolkit.geometry import Box, Point, box_at, inset, scaled
from bsgame.ui.toolkit.navigation import Device
from bsgame.ui.toolkit.render.pictures import Pictures
from bsgame.ui.toolkit.type_scale import Size


class Look(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool
    # Hovered, or reached with the keys: when a tip is wanted.
    pointed_at: bool


class Frame(Canvas):
    def __init__(
        self,
        pixels: tuple[int, int],
        pictures: Pictures,
        now: float,
        text_zoom: float,
        device: Device,
        key_labels: Callable[[str, Device], str],
    ) -> None:
        super().__init__(pixels, pictures, now, text_zoom)
        self.device = device
        self._key_labels = key_labels
        self.controls = Controls()
        self.added: list[Control] = []
        self.live = False
        # What the hovered or focused icon does, and where that icon is.
        self.tip: tuple[str, Box] | None = None
        self._hovered: str | None = None

    def begin(self, controls: Controls, pointer: Point | None, live: bool) -> None:
        """Start on a scene. One that is not `live` lies under another, and shows no focus."""
        self.controls, self.live = controls, live
        self.added, self.written = [], []
        under = controls.at(pointer) if live and pointer and self.device is Device.MOUSE else None
        self._hovered = under.id if under else None

    @property
    def attention(self) -> tuple[object, ...]:
        """Everything that a control's `Look` depends on."""
        controls = self.controls
        keys = (controls.focus, controls.walked, controls.ignoring)
        return self._hovered, controls.pressed, *keys, self.device, self.live

    def add(self, control: Control) -> Look:
        control.pane = self.clip_box
        self.added.append(control)
        hovered = control.enabled and self._hovered == control.id
        focused = (
            self.live and self.device is not Device.MOUSE and self.controls.focus == control.id
        )
        if self.live and self.controls.ignoring == control.id:
            self.tip = (words.STOP_TAPPING(), control.box)
        pressed = hovered and self.controls.pressed == control.id
        return Look(hovered, pressed, focused, hovered or (focused and self.controls.walked))

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """Controls that are added meanwhile get their points in those units too."""
        factor, first, tip = zoom / self.zoom, len(self.added), self.tip
        with super().zoomed(zoom):
            yield
        if factor != 1:
            self.added[first:] = [_rescaled(control, factor) for control in self.added[first:]]
            if self.tip and self.tip is not tip:
                self.tip = self.tip[0], scaled(self.tip[1], factor)

    def focus_ring(self, box: Box, radius: float = 14) -> None:
        self.panel(inset(box, -5), None, radius=radius + 5, outline=palette.SKY, line=3)

    def key_label(self, command: str, device: Device | None = None) -> str:
        """What to call the key or button for `command`; empty if it has none."""
        return self._key_labels(command, device or self.device)

    def draw_tip(self) -> None:
        if self.tip:
            tip, icon = self.tip
            below = icon.bottom + 110 < self.height
            centre = (icon.centerx, icon.bottom + 26 if below else icon.top - 26)
            width = min(self.text_width(tip, Size.SMALL) + 24, self.width - 16)
            box = box_at(centre, width, 34).clamp(inset(self.bounds, 8))
            self.panel(box, palette.CREAM, radius=9)
            self.text(tip, box, Size.SMALL, palette.INK, align="centre")


def _rescaled(control: Control, factor: float) -> Control:
    """A copy, since the control may be kept for a later frame."""

    def taking_a_point(handler: Callable[..., object] | None) -> Callable[..., object] | None:
        if handler is None:
            return None
        return lambda point, *rest: handler((point[0] / factor, point[1] / factor), *rest)

    return replace(
        control,
        box=scaled(control.box, factor),
        pane=control.pane and scaled(control.pane, factor),
        on_drag=taking_a_point(control.on_drag),
        on_drop=taking_a_point(control.on_drop),
        on_point=taking_a_point(control.on_point),
    )
