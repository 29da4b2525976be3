"""At a shared screen, whose cards a screen reader may say."""

from functools import partial

from bsgame.text import reader as words
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.shell.app import App


class Headphones:
    """An answer lasts for one game, since the next may be played in another room."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._answers: dict[int, bool] = {}

    def are_worn_by(self, seat: int) -> bool:
        return self._answers.get(seat, False)

    def has_asked(self, seat: int) -> bool:
        return seat in self._answers

    def ask(self, seat: int, name: str) -> None:
        """Anything but a yes is a no."""
        self._answers[seat] = False
        agree = partial(self._answers.update, {seat: True})
        answers = [Answer(words.HEADPHONES_ON(), agree), Answer(words.HEADPHONES_OFF())]
        title = words.HEADPHONES(name=name)
        self._app.push(ConfirmScene(self._app, title, words.HEADPHONES_WHY(), answers))
