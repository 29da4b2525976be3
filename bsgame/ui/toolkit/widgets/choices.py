"""Controls that hold a value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from bsgame.text import widgets as words
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_left, cut_right, grid, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets.fitting import fitted_text

_Value = TypeVar("_Value")
_RADIUS = 12


def stepper(
    ui: Frame,
    name: str,
    box: Box,
    choices: Mapping[_Value, str],
    value: _Value,
    on_change: Callable[[_Value], object],
    *,
    label: str,
    enabled: bool = True,
    size: float = Size.BODY,
    may_cut: bool = False,
) -> None:
    """One of `choices`, by label, between two arrows. Pressing it steps on and wraps round."""
    values = list(choices)
    index = values.index(value)

    def step(by: int) -> None:
        if 0 <= index + by < len(values):
            on_change(values[index + by])

    def on_arrow(dx: int, dy: int) -> bool:
        if dx:
            step(dx)
        return bool(dx)

    following = partial(on_change, values[(index + 1) % len(values)])
    control = Control(name, box, following, role=Role.STEPPER, label=label, value=choices[value])
    control.enabled, control.on_arrow = enabled, on_arrow
    look = ui.add(control)
    ui.panel(box, palette.RAISED if look.hovered else palette.NIGHT, radius=_RADIUS)
    inner = inset(box, 3)
    ends = {-1: cut_left(inner, inner.h, 4), 1: cut_right(inner, inner.h, 4)}
    for by, end in ends.items():
        side, way = ("left", words.PREVIOUS) if by < 0 else ("right", words.NEXT)
        usable = enabled and 0 <= index + by < len(values)
        arrow = Control(f"{name}.{side}", end, partial(step, by), label=way(control=label))
        arrow.enabled, arrow.focusable = usable, False
        hovered = ui.add(arrow).hovered
        if usable:
            ui.panel(end, palette.HOVER if hovered else palette.RAISED, radius=_RADIUS - 3)
        ui.icon(side, end.center, 18, palette.GOLD if usable else palette.LINE)
    ink = palette.CREAM if enabled else palette.FAINT
    shown = control.value
    fitted_text(ui, shown, inner, size, ink, face=Face.BOLD, align="centre", may_cut=may_cut)
    if look.focused:
        ui.focus_ring(box, _RADIUS)


def segments(
    ui: Frame,
    name: str,
    box: Box,
    choices: Mapping[_Value, str],
    value: _Value | None,
    on_change: Callable[[_Value], object],
    *,
    label: str,
    size: float = Size.BODY,
    down: int = 1,
) -> None:
    """All of `choices` as tabs, in `down` rows. Each is the control `name.index`."""
    ui.panel(box, palette.NIGHT, radius=_RADIUS)
    focused = None
    cells = grid(inset(box, 3), len(choices) // down, down, 3)
    for index, ((choice, caption), cell) in enumerate(zip(choices.items(), cells, strict=True)):
        chosen = choice == value
        option = Control(f"{name}.{index}", cell, partial(on_change, choice), label=label)
        option.role, option.selected = Role.OPTION, chosen
        option.value = caption
        look = ui.add(option)
        if chosen or look.hovered:
            ui.panel(cell, palette.GOLD if chosen else palette.RAISED, radius=_RADIUS - 3)
        ink = palette.INK if chosen else palette.MUTED
        fitted_text(ui, caption, inset(cell, 3, 0), size, ink, face=Face.BOLD, align="centre")
        focused = cell if look.focused else focused
    if focused:
        ui.focus_ring(focused, _RADIUS - 3)


def switch(
    ui: Frame,
    name: str,
    box: Box,
    label: str,
    value: bool,
    on_change: Callable[[bool], object],
    *,
    enabled: bool = True,
    size: float = Size.BODY,
) -> None:
    """A label with an on/off switch at its right."""
    control = Control(name, box, partial(on_change, not value), role=Role.SWITCH, label=label)
    control.value = words.ON() if value else words.OFF()
    control.selected, control.enabled = value, enabled
    look = ui.add(control)
    if look.hovered:
        ui.panel(box, (*palette.HOVER, 110), radius=_RADIUS)
    inner = inset(box, 8, 0)
    track = box_at(cut_right(inner, 58, 10).center, 58, 32)
    on = value and enabled
    ui.panel(track, palette.GOLD if on else palette.NIGHT, radius=16, outline=palette.LINE, line=1)
    knob = box_at((track.centerx + (13 if value else -13), track.centery), 24, 24)
    ui.panel(knob, palette.INK if on else palette.FAINT, radius=12)
    if value:
        ui.icon("check", knob.center, 14, palette.GOLD)
    fitted_text(ui, label, inner, size, palette.CREAM if enabled else palette.FAINT)
    if look.focused:
        ui.focus_ring(box, _RADIUS)


def slider(
    ui: Frame,
    name: str,
    box: Box,
    value: int,
    most: int,
    on_change: Callable[[int], object],
    *,
    label: str,
    value_words: str = "",
    step: int = 1,
) -> None:
    """A whole number from 0 to `most`."""
    track = box_at(box.center, box.w - 28, 8)

    def change(to: float) -> None:
        if (to := round(clamp(to, 0, most))) != value:
            on_change(to)

    def on_arrow(dx: int, dy: int) -> bool:
        change(value + dx * step)
        return bool(dx)

    def on_drag(point: Point) -> None:
        change(round((point[0] - track.x) / track.w * most / step) * step)

    control = Control(name, box, role=Role.SLIDER, label=label, value=value_words or str(value))
    control.on_arrow, control.on_drag = on_arrow, on_drag
    look = ui.add(control)
    reached = Box(track.x, track.y, track.w * value / max(1, most), track.h)
    ui.panel(track, palette.NIGHT, radius=4, outline=palette.LINE, line=1)
    with ui.clipped(reached):
        ui.panel(track, palette.GOLD, radius=4)
    knob = 28 if look.hovered else 24
    ui.panel(box_at(reached.midright, knob, knob), palette.CREAM, radius=knob)
    if look.focused:
        ui.focus_ring(box, _RADIUS)
