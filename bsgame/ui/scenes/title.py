"""The first screen."""

from bsgame.ui.frame import Frame
from bsgame.ui.geometry import box_at
from bsgame.ui.scene import Scene
from bsgame.ui.widgets import button


class TitleScene(Scene):
    def draw(self, ui: Frame) -> None:
        ui.room()
        button(ui, "quit", box_at(ui.bounds.center, 300, 60), "Quit", self.app.quit)
