"""A line of text that the player types."""

import unicodedata
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.control import Control, Role
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box, box_at, cut_right, inset
from bsgame.ui.toolkit.render.text import ELLIPSIS
from bsgame.ui.toolkit.type_scale import Size

BACKSPACE = "\b"

_SIZE = Size.LABEL
_RADIUS = 12


@dataclass(slots=True)
class TextBuffer:
    """While `fresh`, the text is only a suggestion, which the first keystroke replaces."""

    text: str
    limit: int
    fresh: bool = False

    def type(self, typed: str) -> None:
        kept = "" if self.fresh else self.text
        if typed == BACKSPACE:
            self.text, self.fresh = kept[:-1], False
        # Space opens a field as well, and its text arrives after the field is open.
        elif added := "".join(filter(str.isprintable, typed if kept else typed.lstrip())):
            self.text = unicodedata.normalize("NFC", kept + added)[: self.limit]
            self.fresh = False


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
    """Text too long for `box` shows its end, where the typing is."""
    control = Control(name, box, on_press, role=Role.TEXT_FIELD, label=label, value=entry.text)
    control.default, control.on_text = True, entry.type
    look = ui.add(control)
    focused = ui.controls.focused
    typing = ui.live and focused is not None and focused.on_text is not None
    edge = palette.GOLD if typing else palette.FAINT if look.hovered else palette.LINE
    ui.panel(box, palette.NIGHT, radius=_RADIUS, outline=edge)
    inner = inset(box, 16, 0)
    if len(entry.text) > entry.limit * 0.75:
        used = f"{len(entry.text)}/{entry.limit}"
        ui.text(used, cut_right(inner, 56, 8), Size.CAPTION, palette.MUTED, align="right")
    shown = entry.text
    while len(shown) > 2 and ui.text_width(shown, _SIZE, Face.BOLD) > inner.w - 4:
        shown = ELLIPSIS + shown[2:]
    width = ui.text_width(shown, _SIZE, Face.BOLD) if shown else 0
    selected = typing and entry.fresh and shown
    if selected:
        ui.panel(Box(inner.x - 5, inner.centery - 18, width + 10, 36), palette.GOLD, radius=6)
    elif typing:
        ui.panel(box_at((inner.x + width + 1, inner.centery), 2.5, 30), palette.GOLD, radius=1)
    if shown:
        ink = palette.INK if selected else palette.CREAM
        with nullcontext() if entry.fresh else ui.verbatim():
            ui.text(shown, inner, _SIZE, ink, face=Face.BOLD)
    else:
        ui.text(hint, inset(inner, 8, 0), Size.BODY, palette.FAINT)
    if look.focused:
        ui.focus_ring(box, _RADIUS)
