"""Spreads costly painting over several frames, so that no single frame stutters."""

from collections.abc import Callable, Hashable

from bsgame.ui.frame import Frame
from bsgame.ui.render.pictures import Picture, RationSpentError

_PICTURES_A_FRAME = 2


class Ration:
    """Remembers what each slot last showed, to show it again while the next picture waits."""

    def __init__(self) -> None:
        self._shown: dict[Hashable, Picture] = {}
        self._earlier: dict[Hashable, Picture] = {}
        self._pixels = (0, 0)
        self._left: int | None = None

    def begin(self, ui: Frame) -> None:
        # After a resize nothing is left to show meanwhile, and under a menu no frame follows.
        unhurried = ui.live and ui.pixels == self._pixels
        self._left = _PICTURES_A_FRAME if unhurried else None
        self._earlier, self._shown, self._pixels = self._shown, {}, ui.pixels

    def picture(
        self,
        ui: Frame,
        slot: Hashable,
        wanted: Callable[[], Picture],
        stand_in: Callable[[], Picture] | None = None,
    ) -> Picture:
        """`wanted()` if there is time for it; else the slot's last picture, or `stand_in()`."""
        picture = None
        ui.pictures.ration = self._left
        try:
            picture = wanted()
        except RationSpentError:
            ui.redraw_in()
        finally:
            self._left, ui.pictures.ration = ui.pictures.ration, None
        picture = self._shown[slot] = picture or self._earlier.get(slot) or (stand_in or wanted)()
        return picture
