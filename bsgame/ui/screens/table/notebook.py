"""The notebook at the table, where a tell is named."""

from functools import partial
from random import Random

from bsgame.core import Sign, View
from bsgame.match.notebook import Notebook
from bsgame.model.table import Table
from bsgame.talk.conversation import answer_to_guess
from bsgame.text import notebook as words
from bsgame.text.names import character_name
from bsgame.text.table import QUOTED
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.notebook import NotebookView
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit.widgets import Style, page


class NotebookScene(Scene):
    """It opens at whoever made the last claim."""

    def __init__(self, app: App, notebook: Notebook, table: Table, view: View) -> None:
        super().__init__(app)
        self._notebook = notebook
        self._view = NotebookView(notebook, view.history, self._ask)
        last = table.seats[view.last_claim.seat].bot if view.last_claim else None
        if last and last in notebook.characters:
            self._view.open_at = last

    def draw(self, ui: GameFrame) -> None:
        self._view.draw(ui, page(ui, words.TITLE(), self.app.pop))

    def on_command(self, command: Command) -> None:
        if command is Command.NOTEBOOK:
            self.app.pop()

    def _ask(self, who: str, sign: Sign) -> None:
        say = Answer(words.SAY_IT(), partial(self._guess, who, sign), Style.PRIMARY)
        cost = words.GUESS_COSTS(name=character_name(who))
        self.app.push(
            ConfirmScene(self.app, words.GUESS[sign](), cost, [Answer(words.NOT_YET()), say])
        )

    def _guess(self, who: str, sign: Sign) -> None:
        right = self._notebook.guess(who, sign, Random())
        self.app.play(Sound.WIN if right else Sound.LOSE)
        self._view.read_again()
        guesses = self._notebook.page(who).met.games
        self._view.remarks[who] = QUOTED(line=answer_to_guess(who, right=right, guesses=guesses))
