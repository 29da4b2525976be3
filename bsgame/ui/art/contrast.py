"""High contrast: every colour is pushed dark or light, so that any two opposites are 7:1 apart."""

from functools import cache
from typing import Any

from bsgame.ui.art.frame import GameFrame
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import Box
from bsgame.ui.toolkit.palette import Colour, mix
from bsgame.ui.toolkit.type_scale import Size

# Luminances: the lightest dark, the darkest light, and where the two part.
_DARK, _LIGHT, _BETWEEN = 0.028, 0.53, 0.22
# An edge darker than this is a disabled control's, and stays out of sight.
_FAINTEST_EDGE = 0.035
# A fill that is clearer than this is only a wash over another.
_WASH = 128
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)


class ContrastFrame(GameFrame):
    """Screens name their usual colours, and need not know that these are changed."""

    def backdrop(self) -> None:
        self.shade(1.0)

    def fill(self, colour: Colour) -> Colour:
        return _stark(colour)

    def panel(self, box: Box, fill: Colour | None = palette.PANEL, **look: Any) -> None:
        """Dark fills are too alike to part a panel from its ground, so their edges are light."""
        if edge := look.get("outline"):
            look["outline"] = _edge(edge)
        super().panel(box, fill and _stark(fill), **look)

    def text(
        self,
        words: str,
        box: Box,
        size: float = Size.BODY,
        colour: Colour = palette.CREAM,
        **look: Any,
    ) -> Box:
        return super().text(words, box, size, _stark(colour), **look)


def luminance(colour: Colour) -> float:
    """As WCAG defines it."""
    shares = (channel / 255 for channel in colour[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def _stark(colour: Colour) -> Colour:
    if len(colour) == 4 and colour[3] < _WASH:
        return colour
    if (light := luminance(colour)) > _BETWEEN:
        return _lightened(colour)
    # Dark colours keep their order, so that a hover still shows.
    shades = (mix(colour, _BLACK, step / 50) for step in range(51))
    return next(shade for shade in shades if luminance(shade) <= min(_DARK, light * 0.5))


@cache
def _edge(colour: Colour) -> Colour:
    return colour if luminance(colour) < _FAINTEST_EDGE else _lightened(colour)


def _lightened(colour: Colour) -> Colour:
    tints = (mix(colour, _WHITE, step / 50) for step in range(51))
    return next(tint for tint in tints if luminance(tint) >= _LIGHT)
