"""The first frame: the title's room, shown while the rest of the game loads."""

import pygame

from bsgame.model.settings import Settings
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.title.tableau import draw_empty_room
from bsgame.ui.shell.screen import Screen
from bsgame.ui.toolkit.render.compositor import Compositor
from bsgame.ui.toolkit.render.pictures import Pictures


def show_opening(screen: Screen, pictures: Pictures, settings: Settings) -> None:
    """What it paints stays in `pictures`, for the title to use."""
    if settings.full_screen:
        screen.set_full_screen(True)
    # Some desktops show a window, and settle its size, only when events are fetched.
    pygame.event.pump()
    pictures.resize(screen.surface.size)
    ui = GameFrame(screen.surface.size, pictures, settings, now=0)
    draw_empty_room(ui)
    screen.present(Compositor().draw(screen.surface, ui.sprites))
