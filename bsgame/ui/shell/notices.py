"""Short messages that show over any scene, one at a time, and go by themselves."""

from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box, cut_left, inset

_WIDTH = 720
_LEAST_SECONDS, _SECONDS_A_LETTER = 3.0, 0.04


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._until: float | None = None

    def add(self, message: str) -> None:
        """One that is said again goes last, since those after it may have said the opposite."""
        if self.waiting[-1:] != [message]:
            self.waiting[1:] = [other for other in self.waiting[1:] if other != message]
            self.waiting.append(message)

    def draw(self, ui: GameFrame) -> None:
        if self._until is not None and ui.now >= self._until:
            self._until = None
            del self.waiting[0]
        if not self.waiting:
            return
        message = self.waiting[0][:400]
        if self._until is None:
            self._until = ui.now + _LEAST_SECONDS + _SECONDS_A_LETTER * len(message)
        ui.redraw_in(self._until - ui.now)
        width = min(_WIDTH, ui.width - 24, ui.text_width(message) + 88)
        height = ui.paragraph_height(message, width - 80) + 28
        box = Box((ui.width - width) / 2, 76 / ui.zoom, width, height)
        ui.glow(box)
        ui.panel(box, palette.PANEL, outline=palette.GOLD)
        inner = inset(box, 18, 14)
        ui.icon("info", cut_left(inner, 30, 14).center, 26, palette.GOLD)
        ui.paragraph(message, inner)
