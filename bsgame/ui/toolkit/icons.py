"""The one-colour icons of the interface."""

import pygame
from pygame.typing import ColorLike

from bsgame.ui.toolkit.render import svg


def icon(name: str, size: int, colour: ColorLike) -> pygame.Surface:
    """An icon of assets/icons.svg, by its id."""
    markup = svg.stroked(svg.sheet("icons.svg")[name], "$colour", 2.2)
    painted = svg.paint(markup, {"colour": svg.hex_code(pygame.Color(colour))})
    return svg.render(painted, (0, 0, 24, 24), (size, size))
