"""Each player's record in charts, and the notebook."""

from bsgame.model.table import GUEST_FACES
from bsgame.text.names import short_name
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.statistics.dashboard import draw_dashboard
from bsgame.ui.screens.statistics.notebook import Notebook
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.geometry import Box, cut_right
from bsgame.ui.toolkit.widgets import page, segments, stepper

_TABS = {False: "Players", True: "Notebook"}


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        statistics = app.store.statistics()
        self._players = statistics.players
        self._names = sorted(self._players, key=lambda name: -self._players[name].games)
        self._name = self._names[0] if self._names else None
        self._notebook = Notebook(statistics.notebook)
        self._in_notebook = False
        # Statistics keep no faces, but the last table knows those who sat at it.
        table = app.store.load_last_table()
        seated = zip(table.seats, parts.faces_of(table.seats), strict=True) if table else ()
        self._faces = {
            **{name: GUEST_FACES[n % len(GUEST_FACES)] for n, name in enumerate(self._players)},
            **{player.name: face for player, face in seated if player.is_human},
        }

    def draw(self, ui: GameFrame) -> None:
        body = page(ui, "Statistics", self.app.pop)
        header = Box(body.x, body.y - 72, body.w, 52)
        segments(ui, "tab", cut_right(header, 380, 16), _TABS, self._in_notebook, self._show_tab)
        if self._in_notebook:
            self._notebook.draw(ui, body)
        elif self._name is None:
            words = "Finish a game, and your wins, bluffs and calls will be charted here."
            parts.empty_state(ui, body, "duke", "Nothing to count yet", words)
        else:
            if len(self._names) > 1:
                names = {name: short_name(name) for name in self._names}
                stepper(ui, "player", cut_right(header, 400), names, self._name, self._show_player)
            draw_dashboard(ui, body, self._name, self._faces[self._name], self._players[self._name])

    def _show_tab(self, notebook: bool) -> None:
        self._in_notebook = notebook

    def _show_player(self, name: str) -> None:
        self._name = name
