"""A line of text that the player types."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext

from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.easing import clamp
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, Point, box_at, cut_right, inset
from bsgame.ui.toolkit.render.text import Span
from bsgame.ui.toolkit.text_buffer import TextBuffer
from bsgame.ui.toolkit.type_scale import Size

_SIZE = Size.LABEL
_RADIUS = 12
_SELECTED = palette.mix(palette.NIGHT, palette.GOLD, 0.4)


def text_field(
    ui: Frame,
    name: str,
    box: Box,
    entry: TextBuffer,
    on_press: Callable[[], object],
    *,
    label: str,
    hint: str = "",
) -> None:
    """A key or a pad can press it. The mouse only moves its caret."""
    control = Control(name, box, on_press, role=Role.TEXT_FIELD, label=label, value=entry.text)
    control.default, control.entry = True, entry
    look = ui.add(control)
    focused = ui.controls.focused
    typing = ui.live and focused is not None and focused.entry is entry
    edge = palette.GOLD if typing else palette.FAINT if look.hovered else palette.LINE
    ui.panel(box, palette.NIGHT, radius=_RADIUS, outline=edge)
    inner = inset(box, 16, 0)
    if len(entry.text) > entry.limit * 0.75:
        used = f"{len(entry.text)}/{entry.limit}"
        ui.text(used, cut_right(inner, 56, 8), Size.CAPTION, palette.MUTED, align="right")
    if not entry.text and not entry.composing:
        ui.text(hint, inset(inner, 8, 0), Size.BODY, palette.FAINT)
    with ui.clipped(inset(inner, -3, 0)):
        left, spans = _draw_line(ui, name, inner, entry, typing)

    def on_point(point: Point, clicks: int) -> None:
        _point_at(entry, spans, point[0] - left, clicks)

    control.on_point = on_point
    if look.focused:
        ui.focus_ring(box, _RADIUS)


def _draw_line(
    ui: Frame, name: str, box: Box, entry: TextBuffer, typing: bool
) -> tuple[float, Sequence[Span]]:
    """Moved along so that the caret shows. Returns where it begins, and its letters."""
    shown, (start, end), caret = entry.text, entry.selection, entry.caret
    if entry.composing:
        shown = shown[:start] + entry.composing + shown[end:]
        end, caret = start + len(entry.composing), start + entry.composing_caret
    spans = ui.spans(shown, _SIZE, Face.BOLD)
    width, x = ui.text_width(shown, _SIZE, Face.BOLD), _caret_x(spans, caret)
    moved = clamp(ui.controls.scrolled.get(name, 0.0), x - box.w, x)
    moved = ui.controls.scrolled[name] = clamp(moved, 0, max(0, width - box.w))
    left = box.x - moved
    for low, high in _stretches(spans, start, end) if typing else ():
        if entry.composing:
            ui.panel(Box(left + low, box.centery + 15, high - low, 2), palette.GOLD, radius=0)
        else:
            ui.panel(Box(left + low, box.centery - 18, high - low, 36), _SELECTED, radius=3)
    with nullcontext() if entry.fresh and not entry.composing else ui.verbatim():
        ui.text(shown, Box(left, box.y, width + 1, box.h), _SIZE, face=Face.BOLD)
    ui.controls.caret = box_at((left + x, box.centery), 2.5, 30)
    if typing and (entry.composing or start == end):
        ui.panel(ui.controls.caret, palette.GOLD, radius=1)
    return left, spans


def _caret_x(spans: Sequence[Span], index: int) -> float:
    if index == 0:
        return spans[0].enters if spans else 0
    return next(span.leaves for span in spans if span.end >= index)


def _stretches(spans: Sequence[Span], start: int, end: int) -> Iterator[tuple[float, float]]:
    """Where those letters lie, which is in several places if the direction changes among them."""
    sides = sorted(sorted((s.enters, s.leaves)) for s in spans if start < s.end <= end)
    while sides:
        low, high = sides.pop(0)
        while sides and sides[0][0] <= high:
            high = sides.pop(0)[1]
        yield low, high


def _point_at(entry: TextBuffer, spans: Sequence[Span], x: float, clicks: int) -> None:
    # Of two edges in one place, the one whose letter is under the pointer.
    edges = [
        (abs(edge - x), abs((span.enters + span.leaves) / 2 - x), index)
        for span in spans
        for edge, index in ((span.enters, span.start), (span.leaves, span.end))
    ]
    index = min(edges)[2] if edges else 0
    beyond = all(x > max(span.enters, span.leaves) for span in spans)
    if clicks > 2:
        entry.select_all()
    elif clicks == 2:
        entry.select_word(index)
    elif beyond and entry.fresh and entry.selected == entry.text:
        # Someone who clicks the empty part means to type over the suggestion.
        entry.anchor, entry.caret = len(entry.text), 0
    else:
        entry.place(index, extend=not clicks)
