"""Each player's record in charts, and the notebook."""

from bsgame.match.notebook import Notebook
from bsgame.model.table import GUEST_FACES, LONE_NAME
from bsgame.text import statistics as words
from bsgame.text.names import short_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.notebook import NotebookView
from bsgame.ui.screens.statistics.dashboard import draw_dashboard
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.geometry import Box, cut_right
from bsgame.ui.toolkit.widgets import page, segments, stepper


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._statistics = statistics = app.store.statistics()
        self._players = statistics.players
        self._names = sorted(self._players, key=lambda name: -self._players[name].games)
        self._show_player(self._names[0] if self._names else LONE_NAME)
        self._in_notebook = False
        # Statistics keep no faces, but the last table knows those who sat at it.
        table = app.store.load_last_table()
        seated = zip(table.seats, parts.faces_of(table.seats), strict=True) if table else ()
        self._faces = {
            **{name: GUEST_FACES[n % len(GUEST_FACES)] for n, name in enumerate(self._players)},
            **{player.name: face for player, face in seated if player.is_human},
        }

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, words.TITLE(), self.app.pop)
        header = Box(body.x, body.y - 72, body.w, 52)
        tabs, box = {False: words.PLAYERS(), True: words.NOTEBOOK()}, cut_right(header, 380, 16)
        segments(ui, "tab", box, tabs, self._in_notebook, self._show_tab, label=words.TABS())
        if len(self._names) > 1:
            names = {name: short_name(name) for name in self._names}
            box, label = cut_right(header, 400), words.PLAYER()
            stepper(ui, "player", box, names, self._name, self._show_player, label=label)
        if self._in_notebook:
            self._notebook.draw(ui, body)
        elif not self._names:
            parts.empty_state(ui, body, "duke", words.EMPTY(), words.WHEN_EMPTY())
        else:
            draw_dashboard(ui, body, self._name, self._faces[self._name], self._players[self._name])

    def _show_tab(self, notebook: bool) -> None:
        self._in_notebook = notebook

    def _show_player(self, name: str) -> None:
        self._name = name
        self._notebook = NotebookView(Notebook(self.app.store, self._statistics, name))
