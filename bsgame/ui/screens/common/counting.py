"""The wait while past games are counted, for the screens that show statistics."""

import time
from collections.abc import Callable

from bsgame.text import statistics as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import cut_bottom, cut_right, inset
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_paragraph
from bsgame.ui.toolkit.widgets.charts import bar

# A shorter wait is not worth a bar.
_UNSEEN_SECONDS = 0.1
_SECONDS_A_FRAME = 0.04


def once_counted(app: App, then: Callable[[], object]) -> None:
    scene = CountingScene(app, then)
    if scene.count_for(_UNSEEN_SECONDS):
        then()
    else:
        app.push(scene)


class CountingScene(Scene):
    """Closing it keeps what has been counted so far."""

    overlay = True
    works_unwatched = True

    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then, self._steps = then, app.store.counting()
        self.share = 0.0

    def count_for(self, seconds: float) -> bool:
        """True once every game is counted."""
        until = time.monotonic() + seconds
        for share in self._steps:
            self.share = share
            if time.monotonic() >= until:
                return False
        return True

    def update(self, seconds: float) -> bool:
        if self.count_for(_SECONDS_A_FRAME):
            self.app.pop()
            self._then()
        return True

    def on_closed(self) -> None:
        self._steps.close()

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 700, 240, words.COUNTING(), self.app.pop)
        row = cut_bottom(body, 36, 12)
        done = words.DONE_SO_FAR(share=self.share)
        ui.text(done, cut_right(row, 110, 12), Size.BODY, palette.GOLD, align="right")
        bar(ui, inset(row, 0, 9), self.share, palette.GOLD)
        fitted_paragraph(ui, words.WHY_COUNTING(), body, Size.BODY, palette.MUTED)
        ui.redraw_in()
