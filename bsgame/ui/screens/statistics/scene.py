"""Everyone side by side, and each person's record and notebook."""

from functools import partial

from bsgame.match.notebook import Notebook
from bsgame.model.statistics import PlayerStatistics
from bsgame.model.table import LONE_NAME, Player
from bsgame.text import statistics as words
from bsgame.text.names import short_name
from bsgame.text.people import SOMEONE_NEW
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common import parts
from bsgame.ui.screens.common.notebook import NotebookView
from bsgame.ui.screens.people.scene import PersonScene
from bsgame.ui.screens.statistics.dashboard import draw_dashboard
from bsgame.ui.screens.statistics.family import draw_family
from bsgame.ui.shell.app import App
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit.geometry import (
    cut_right,
    cut_top,
)
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import (
    beside_title,
    button,
    icon_button,
    page,
    segments,
)

_TABS_BESIDE_TITLE = 1000


class StatisticsScene(Scene):
    """It shows everyone until a person is opened, unless there is only one."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._opened: str | None = None
        self._in_notebook = False
        self.on_shown()

    def on_shown(self) -> None:
        self._statistics = self.app.store.statistics()
        people = self.app.store.people()
        self._people, self._is_family = people.listed, len(people.listed) > 1
        self._totals = {
            w: self._statistics.players.get(w, PlayerStatistics()) for w in self._people
        }
        who = people.id_of(self._opened or "") if self._is_family else next(iter(self._people), "")
        self._open(who if who in self._people else None)

    def draw(self, ui: GameFrame) -> None:
        who = self._opened
        if who is not None and self._is_family:
            body = page(ui, short_name(self._people[who].name), self._show_everyone)
        else:
            body = page(ui, words.TITLE(), self.app.pop)
        header = beside_title(ui, body, body.w)
        small = partial(button, ui, size=Size.BODY)
        add = partial(self._edit, None)
        if who is None and self._is_family:
            small("new", cut_right(header, 280), SOMEONE_NEW(), add, icon="plus")
            draw_family(ui, body, self._people, self._totals, self._open)
            return
        tabs = {False: words.RECORD(), True: words.NOTEBOOK()}
        box = cut_top(body, 40, 8) if body.w < _TABS_BESIDE_TITLE else cut_right(header, 380, 16)
        segments(ui, "tab", box, tabs, self._in_notebook, self._show_tab, label=words.TABS())
        if who is not None:
            place, edit = cut_right(header, 220, 12), partial(self._edit, who)
            small("change", place, words.EDIT(), edit, icon="person")
        if not self._is_family:
            icon_button(ui, "new", cut_right(header, header.h), "plus", add, tip=SOMEONE_NEW())
        if self._in_notebook:
            self._notebook.draw(ui, body)
        elif who is None:
            parts.empty_state(ui, body, "duke", words.EMPTY(), words.WHEN_EMPTY())
        else:
            draw_dashboard(ui, body, self._people[who], self._totals[who], self._keepsakes)

    def _show_tab(self, notebook: bool) -> None:
        self._in_notebook = notebook

    def _show_everyone(self) -> None:
        self._in_notebook = False
        self._open(None)

    def _open(self, who: str | None) -> None:
        self._opened = who
        self._keepsakes = self.app.store.keepsakes(None if who is None else Player(who))
        self._notebook = NotebookView(Notebook(self.app.store, self._statistics, who or LONE_NAME))

    def _edit(self, who: str | None) -> None:
        self.app.push(PersonScene(self.app, who))
