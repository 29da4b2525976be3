"""The game's emblem."""

import pygame

from bsgame.resources import asset_path
from bsgame.ui.toolkit.render import svg


def app_icon(size: int) -> pygame.Surface:
    """The bull emblem."""
    return svg.load(asset_path("icon.svg").read_bytes(), (size, size))
