"""The window as its edge is dragged."""

import pygame

from bsgame.storage.store import Store
from bsgame.ui.screens.title.scene import TitleScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.driver import Driver
from bsgame.ui.shell.screen import WindowScreen


def test_a_drag_stretches_the_last_frame_and_paints_afresh_when_it_stops():
    app = App(WindowScreen("bsgame"), Store())
    app.push(TitleScene(app))
    driver = Driver(app)
    driver.wait()
    driver.resize((1100, 700))
    assert app.frame.pixels == (1100, 700)
    for width in (1120, 1140, 1160):
        driver.step(0.05)
        driver.resize((width, 700))
        assert app.frame.pixels == (1100, 700)
        assert app.screen.surface.get_at((width - 1, 699)) != pygame.Color("black")
    driver.wait()
    assert app.frame.pixels == (1160, 700)
    pygame.display.quit()
