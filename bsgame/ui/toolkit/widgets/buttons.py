"""Things to press."""

from collections.abc import Callable, Hashable
from enum import Enum

from bsgame.text import widgets as words
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import GUARD_SECONDS, Control, Role
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.frame import Frame, Look
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_bottom, cut_right, inset
from bsgame.ui.toolkit.palette import Colour, mix
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets.fitting import fitted_text

Press = Callable[[], object]

_RADIUS = 13
_LIP = 4
_TALL = 76
_DISABLED = (36, 36, 50)


class Style(Enum):
    """A button's fill and lettering."""

    PLAIN = (palette.RAISED, palette.CREAM)
    PRIMARY = (palette.GOLD, palette.INK)
    DANGER = (palette.RED, (255, 255, 255))


def button(
    ui: Frame,
    name: str,
    box: Box,
    label: str,
    on_press: Press,
    *,
    style: Style = Style.PLAIN,
    icon: str | None = None,
    command: str | None = None,
    enabled: bool = True,
    default: bool = False,
    size: float = Size.LABEL,
    face: Face = Face.BOLD,
    takes_confirm: bool = True,
    may_cut: bool = False,
    value: str = "",
    selected: bool | None = None,
    key: str | None = None,
    guard: float | None = GUARD_SECONDS,
    occasion: Hashable = None,
) -> None:
    """With a `command`, the button answers to that key and shows it, or else shows `key`.

    Without `takes_confirm`, Enter does not press it even when it has the focus.
    """
    control = Control(name, box, on_press, command, label=label, enabled=enabled, default=default)
    control.value, control.takes_confirm = value, takes_confirm
    control.selected, control.guard, control.occasion = selected, guard, occasion
    inner, ink = blank_button(ui, control, style)
    if key := key or (ui.key_label(command) if command else ""):
        if box.h >= _TALL:
            keycap(ui, key, cut_bottom(inner, 36, -10).center, ink)
        else:
            keycap(ui, key, cut_right(inner, keycap_width(ui, key), 6).center, ink)
    icon_room = size * 1.1 + (10 if label else 0) if icon else 0
    if ui.compact and label and not ui.fits(label, inner.w - icon_room, size, face):
        # Enlarged words matter more than their icon.
        icon, icon_room = None, 0
    line = Box(inner.x + icon_room, inner.y, inner.w - icon_room, inner.h)
    taken = fitted_text(ui, label, line, size, ink, face=face, align="centre", may_cut=may_cut)
    if icon:
        x = taken.x - icon_room + size * 0.55 if label else inner.centerx
        ui.icon(icon, (x, inner.centery), size * 1.1, ink)


def blank_button(
    ui: Frame, control: Control, style: Style, tip: bool = False
) -> tuple[Box, Colour]:
    """A button on which the caller writes. Returns the room on its face, and the ink to use."""
    look, box, enabled = ui.add(control), control.box, control.enabled
    fill, ink = style.value if enabled else (_DISABLED, palette.FAINT)
    top = Box(box.x, box.y + (_LIP if look.pressed or not enabled else 0), box.w, box.h - _LIP)
    if enabled:
        lip = Box(box.x, box.y + _LIP, box.w, box.h - _LIP)
        ui.panel(lip, mix(fill, palette.NIGHT, 0.5), radius=_RADIUS)
    lit = mix(fill, palette.CREAM, 0.08 if style is Style.DANGER else 0.14)
    edge = mix(fill, palette.CREAM, 0.16 if enabled else 0.06)
    ui.panel(top, lit if look.hovered else fill, radius=_RADIUS, outline=edge, line=1.5)
    if look.focused:
        ui.focus_ring(box, _RADIUS)
    if tip and look.pointed_at:
        ui.tip = (control.label, box)
    return inset(top, 12, 0), ink


def icon_button(
    ui: Frame,
    name: str,
    box: Box,
    icon: str,
    on_press: Press,
    *,
    tip: str,
    command: str | None = None,
    enabled: bool = True,
    lit: bool | None = None,
) -> None:
    """A round button. `tip` says what it does while it is hovered or focused.

    With `lit` it turns something on and off.
    """
    look = ui.add(Control(name, box, on_press, command, label=tip, selected=lit, enabled=enabled))
    fill = palette.GOLD if lit else palette.HOVER if look.hovered else palette.PANEL
    ink = palette.INK if lit else palette.CREAM if enabled else palette.LINE
    edge = palette.LINE if enabled else palette.RAISED
    ui.panel(inset(box, 2) if look.pressed else box, fill, radius=box.h, outline=edge, line=1.5)
    ui.icon(icon, box.center, box.h * 0.52, ink)
    if look.focused:
        ui.focus_ring(box, box.h)
    if look.pointed_at:
        ui.tip = (with_key(ui, tip, command), box)


def with_key(ui: Frame, action: str, command: str | None) -> str:
    key = ui.key_label(command) if command else ""
    return words.WITH_KEY(action=action, key=key) if key else action


def tile(
    ui: Frame,
    name: str,
    box: Box,
    on_press: Press,
    *,
    label: str,
    value: str = "",
    chosen: bool | None = None,
    enabled: bool = True,
    default: bool = False,
) -> Look:
    """A pressable card or row, on which the caller draws. With `chosen` it is one of a group."""
    role = Role.BUTTON if chosen is None else Role.OPTION
    control = Control(name, box, on_press, role=role, label=label, value=value, selected=chosen)
    control.enabled, control.default = enabled, default
    look = ui.add(control)
    fill = palette.HOVER if look.hovered and not look.pressed else palette.RAISED
    outline = palette.GOLD if chosen else None
    ui.panel(box, fill if enabled else _DISABLED, radius=_RADIUS, outline=outline, line=3)
    if look.focused:
        ui.focus_ring(box, _RADIUS)
    return look


def keycap_width(ui: Frame, key: str) -> float:
    return min(84, max(24, ui.text_width(key, Size.TINY, Face.BOLD) + 13))


def keycap(ui: Frame, key: str, centre: Point, ink: Colour = palette.MUTED) -> None:
    box = box_at(centre, keycap_width(ui, key), 23)
    ui.panel(box, None, radius=6, outline=(*ink[:3], 120), line=1.3)
    ui.text(key, inset(box, 3, 0), Size.TINY, ink, face=Face.BOLD, align="centre")
