"""Leaving a game, or quitting, when the disk may not have taken everything."""

from collections.abc import Callable, Sequence
from functools import partial

from bsgame.text import notices as words
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.shell.app import App
from bsgame.ui.toolkit.widgets import Style

_RETRY_SECONDS = 2.0


class UnsavedScene(ConfirmScene):
    """It stands only while it is true: once the disk takes everything, `then` is done."""

    def __init__(
        self, app: App, warning: str, answers: Sequence[Answer], then: Callable[[], object]
    ) -> None:
        super().__init__(app, words.NOT_SAVED(), warning, answers)
        self._then, self._waited = then, 0.0

    def update(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited >= _RETRY_SECONDS:
            self._waited = 0.0
            if self.app.store.flush() is None:
                self.app.pop()
                self._then()
        return False


def once_saved(app: App, then: Callable[[], object], quitting: bool = False) -> None:
    """Do `then` if everything is on the disk. If it is not, say so and ask."""
    if isinstance(app.scene, UnsavedScene):
        app.pop()
    if (fault := app.store.flush()) is None:
        then()
        return
    if quitting:
        warning, anyway = words.LOST_IF_YOU_QUIT(fault=fault), words.QUIT_ANYWAY()
    elif app.store.can_retry():
        warning, anyway = words.KEPT_IN_MEMORY(fault=fault), words.LEAVE_ANYWAY()
    else:
        warning, anyway = words.LOST_IF_YOU_LEAVE(fault=fault), words.LEAVE_ANYWAY()
    again = Answer(words.TRY_AGAIN(), partial(once_saved, app, then, quitting), Style.PRIMARY)
    app.push(UnsavedScene(app, warning, [Answer(anyway, then, Style.DANGER), again], then))
