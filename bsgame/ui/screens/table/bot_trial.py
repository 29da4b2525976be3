"""The wait while an own bot is imported, in another process, to see whether it can play."""

from collections.abc import Callable

from bsgame.bots.own import try_importing
from bsgame.bots.worker import Worker
from bsgame.core import InputError
from bsgame.text import admission as words
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import dialog, fitted_paragraph

_PATIENCE = 0.01


class BotTrialScene(Scene):
    """`then` gets what is wrong with the bot, or None. Closing it stops the import."""

    overlay = True
    works_unwatched = True

    def __init__(self, app: App, bot: str, then: Callable[[InputError | None], object]) -> None:
        super().__init__(app)
        self._bot, self._then = bot, then
        # The dialog has named it already.
        self._worker = Worker(on_slow=lambda delay: None)
        try_importing(bot, self._worker)

    def update(self, seconds: float) -> bool:
        if not self._worker.is_done(_PATIENCE):
            return False
        fault = None
        try:
            self._worker.result()
        except InputError as error:
            fault = error
        self.app.pop()
        self._then(fault)
        return True

    def on_closed(self) -> None:
        self._worker.stop()

    def draw(self, ui: GameFrame) -> None:
        body = dialog(ui, 660, 220, words.LOADING(), self.app.pop)
        fitted_paragraph(ui, words.WAITING_FOR(bot=self._bot), body, Size.BODY, palette.MUTED)
