"""Pages, dialogs and scrolling areas."""

from collections.abc import Iterator
from contextlib import contextmanager

from bsgame.text import widgets as words
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import NOTCH, Control, Role
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_left, cut_right, cut_top, inset
from bsgame.ui.toolkit.navigation import Navigation
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets.buttons import Press, icon_button

PAGE_SHADE = 0.3

_BAR_WIDTH = 22
# Room for a focus ring round whatever touches a scrolling area's edge.
_RING = 6
# On a compact page, what lies this near to the focus comes into sight with it: its heading, say.
_CONTEXT = 40


def page(ui: Frame, title: str, on_back: Press) -> Box:
    """The room, a back button and a title. Returns what is left: 1200 by 676, or 616 by 332."""
    ui.backdrop()
    ui.shade(PAGE_SHADE)
    body = inset(ui.stage, 12, 8) if ui.compact else inset(ui.stage, 40, 24)
    header = cut_top(body, 44, 8) if ui.compact else cut_top(body, 60, 16)
    side = min(52, header.h)
    back = box_at(cut_left(header, side, 18).center, side, side)
    icon_button(ui, "back", back, "back", on_back, tip=words.BACK(), command=Navigation.BACK)
    ui.text(title, header, Size.TITLE, palette.CREAM, face=Face.DISPLAY)
    return body


def beside_title(ui: Frame, body: Box, width: float) -> Box:
    """The right of a page's header, given the page's whole `body`."""
    rise, height = (52, 44) if ui.compact else (72, 52)
    return Box(body.right - width, body.y - rise, width, height)


def dialog(ui: Frame, width: float, height: float, title: str, on_close: Press | None) -> Box:
    """A titled panel in the middle of the window. Returns the room left inside it.

    It is never larger than the stage, so a compact one may have less room than it asked for.
    """
    box = box_at(ui.bounds.center, width, height)
    if ui.compact:
        box = box.clip(inset(ui.stage, 6))
    ui.glow(box, radius=22, blur=28)
    ui.panel(box, palette.PANEL, radius=22, outline=palette.LINE, line=1.5)
    body = inset(box, 18, 12) if ui.compact else inset(box, 32, 26)
    header = cut_top(body, 44, 8) if ui.compact else cut_top(body, 46, 16)
    if on_close:
        corner = box_at(cut_right(header, 44, 12).center, 44, 44)
        icon_button(
            ui, "close", corner, "close", on_close, tip=words.CLOSE(), command=Navigation.BACK
        )
    ui.text(title, header, Size.HEADING, palette.CREAM, face=Face.DISPLAY)
    return body


def beside_close(ui: Frame, body: Box, width: float) -> Box:
    """The right of a dialog's header, given the dialog's whole `body`."""
    rise, height, corner = (52, 44, 56) if ui.compact else (62, 46, 70)
    return Box(body.right - corner - width, body.y - rise, width, height)


def heading(ui: Frame, title: str, box: Box) -> None:
    """A small title for part of a page."""
    ui.text(title.upper(), box, Size.CAPTION, palette.GOLD, face=Face.BOLD)


@contextmanager
def scrolling(ui: Frame, name: str, box: Box, height: float | None = None) -> Iterator[Box]:
    """Show `height` of content through `box`. Yields the content's box, moved by the scrolling.

    Without a `height`, the content is as tall as all that is cut off the top of that box.
    """
    window, scrolled = Box(box), ui.controls.scrolled
    offset = scrolled.get(name, 0.0)
    if height is not None:
        offset = clamp(offset, 0, max(0.0, height - box.h))
    bar = cut_right(window, _BAR_WIDTH, 8) if height is None or height > box.h else None
    content = Box(window.x, window.y - offset, window.w, box.h if height is None else height)
    first = len(ui.added)
    with ui.clipped(inset(window, -_RING)):
        yield content
    if height is None:
        height = round(content.y + offset - window.y)
    most, inside = max(0.0, height - box.h), ui.added[first:]
    scrolled[name] = clamp(offset + _way_to_focus(ui, window, inside), 0, most)
    if scrolled[name] != offset:
        ui.redraw_in()
    if bar and most:
        # The bar comes before the content, in the order of the keys and under the wheel.
        del ui.added[first:]
        _scroll_bar(ui, name, box, bar, most)
        ui.added += inside


def _way_to_focus(ui: Frame, window: Box, inside: list[Control]) -> float:
    """How far to scroll, if keys have just moved the focus to one of `inside`."""
    controls = ui.controls
    sought = next((c.box for c in inside if controls.seeking and c.id == controls.focus), None)
    # Nothing may slide from under a click.
    if sought is None or controls.pressed:
        return 0
    controls.seeking = False
    margin = clamp((window.h - sought.h) / 2, 0, _CONTEXT) if ui.compact else 0
    above, below = sought.top - margin - window.top, sought.bottom + margin - window.bottom
    return above if above < 0 else max(0, below)


def _scroll_bar(ui: Frame, name: str, area: Box, bar: Box, most: float) -> None:
    scrolled = ui.controls.scrolled
    length = max(40, bar.h * bar.h / (bar.h + most))

    def move(by: float) -> bool:
        before, scrolled[name] = scrolled[name], clamp(scrolled[name] + by, 0, most)
        return scrolled[name] != before

    def on_drag(point: Point) -> None:
        scrolled[name] = most * clamp((point[1] - bar.y - length / 2) / (bar.h - length))

    pane = Control(f"{name}.wheel", area, role=Role.PANE, label=words.SCROLL(), focusable=False)
    pane.on_wheel = lambda turned: move(-turned * NOTCH)
    # A page leaves a line of the last one in sight.
    pane.smooth, pane.page = True, max(1, area.h / NOTCH - 0.75)
    ui.add(pane)
    control = Control(name, bar, role=Role.SCROLL_BAR, label=words.SCROLL(), on_drag=on_drag)
    control.value = words.PERCENT(percent=round(100 * scrolled[name] / most))
    control.on_arrow = lambda _, dy: move(dy * 2 * NOTCH)
    look = ui.add(control)
    track = inset(bar, 7, 0)
    thumb = Box(track.x, track.y + (track.h - length) * scrolled[name] / most, track.w, length)
    ui.panel(track, palette.NIGHT, radius=4)
    ui.panel(thumb, palette.GOLD if look.hovered or look.focused else palette.FAINT, radius=4)
    if look.focused:
        ui.focus_ring(thumb, 4)
