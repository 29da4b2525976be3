"""Reuses a part of the last frame when nothing that it is drawn from has changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from bsgame.ui.canvas import Written
from bsgame.ui.controls import Control
from bsgame.ui.frame import Frame
from bsgame.ui.render.compositor import Sprite
from bsgame.ui.render.ration import Ration


class _Still(NamedTuple):
    basis: tuple[object, ...]
    sprites: list[Sprite]
    written: list[Written]
    controls: list[Control]


class Stills:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Still] = {}

    def draw(
        self,
        ui: Frame,
        part: Hashable,
        basis: tuple[object, ...],
        draw: Callable[[], object],
        ration: Ration | None = None,
    ) -> None:
        """Call `draw` only if `basis`, the window or the settings differ from last time.

        With a `ration`, a change waits for a frame that has time for it. A part that asks to be
        redrawn is still moving, and is not kept.
        """
        basis = (*basis, ui.pixels, ui.settings)
        still = self._kept.get(part)
        if still and (still.basis == basis or (ration and not ration.take_all(ui))):
            ui.sprites += still.sprites
            ui.written += still.written
            ui.added += still.controls
            return
        sprites, written, controls = len(ui.sprites), len(ui.written), len(ui.added)
        asked, ui.redraw_at = ui.redraw_at, float("inf")
        draw()
        if ui.redraw_at == float("inf"):
            drawn = (ui.sprites[sprites:], ui.written[written:], ui.added[controls:])
            self._kept[part] = _Still(basis, *drawn)
        else:
            self._kept.pop(part, None)
        ui.redraw_at = min(asked, ui.redraw_at)

    def forget(self) -> None:
        self._kept.clear()
