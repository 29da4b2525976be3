"""Spreads costly painting over several frames, so that no single frame stutters."""

from collections.abc import Callable, Hashable

from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.render.pictures import BudgetSpentError, Picture

# Enough for one picture from scratch, or a few derived from others.
_EFFORT_A_FRAME = 3


class PaintBudget:
    def __init__(self) -> None:
        self._latest: dict[Hashable, Picture] = {}
        self._pixels = (0, 0)
        self._setting: object = None
        self._left: int | None = None

    def begin(self, ui: Frame, setting: object) -> None:
        """A frame whose `setting` has changed has work enough, and paints nothing that can wait."""
        if ui.pixels != self._pixels:
            self._latest.clear()
        # After a resize nothing is left to show meanwhile, and under a menu no frame follows.
        can_wait = ui.live and ui.pixels == self._pixels
        self._left = (_EFFORT_A_FRAME if setting == self._setting else 0) if can_wait else None
        self._pixels, self._setting = ui.pixels, setting

    def picture(self, ui: Frame, wanted: Callable[[], Picture]) -> Picture | None:
        """`wanted()` if there is time for it in this frame."""
        ui.pictures.budget = self._left
        try:
            return wanted()
        except BudgetSpentError:
            ui.redraw_in()
            return None
        finally:
            self._left, ui.pictures.budget = ui.pictures.budget, None

    def take_all(self, ui: Frame) -> bool:
        """Claim this frame's spare time, if nothing else has had any of it."""
        if self._left == _EFFORT_A_FRAME:
            self._left = 0
        elif self._left is not None:
            ui.redraw_in()
            return False
        return True

    def latest(self, ui: Frame, slot: Hashable, wanted: Callable[[], Picture]) -> Picture:
        """`wanted()`, or until there is time for it, whatever `slot` showed last."""
        picture = self.picture(ui, wanted) or self._latest.get(slot) or wanted()
        self._latest[slot] = picture
        return picture

    def forget(self, slot: Hashable) -> None:
        self._latest.pop(slot, None)
