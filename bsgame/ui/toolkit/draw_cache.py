"""Reuses a part of the last frame when nothing that it is drawn from has changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from bsgame.ui.toolkit.canvas import Written
from bsgame.ui.toolkit.control import Control
from bsgame.ui.toolkit.frame import Frame
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.paint_budget import PaintBudget
from bsgame.ui.toolkit.render.compositor import Sprite


class _Drawn(NamedTuple):
    basis: tuple[object, ...]
    sprites: list[Sprite]
    written: list[Written]
    controls: list[Control]
    tip: tuple[str, Box] | None


class DrawCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Drawn] = {}

    def draw(
        self,
        ui: Frame,
        part: Hashable,
        basis: tuple[object, ...],
        draw: Callable[[], object],
        budget: PaintBudget | None = None,
    ) -> None:
        """Call `draw` only if `basis`, the window or the settings differ from last time.

        With a `budget`, a change waits for a frame that has time for it. A part that asks to be
        redrawn is still moving, and is not kept.
        """
        basis = (*basis, ui.appearance, ui.read_aloud)
        still = self._kept.get(part)
        if still and (still.basis == basis or (budget and not budget.take_all(ui))):
            ui.sprites += still.sprites
            ui.written += still.written
            ui.added += still.controls
            ui.tip = still.tip or ui.tip
            return
        sprites, written, controls = len(ui.sprites), len(ui.written), len(ui.added)
        asked, tip, ui.redraw_at = ui.redraw_at, ui.tip, float("inf")
        draw()
        if ui.redraw_at == float("inf"):
            drawn = (ui.sprites[sprites:], ui.written[written:], ui.added[controls:])
            self._kept[part] = _Drawn(basis, *drawn, None if ui.tip is tip else ui.tip)
        else:
            self._kept.pop(part, None)
        ui.redraw_at = min(asked, ui.redraw_at)

    def forget(self) -> None:
        self._kept.clear()
