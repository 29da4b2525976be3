"""What the buttons in the table's top corners open and do."""

from collections.abc import Sequence
from functools import partial

from bsgame.core import Discard, Play, View
from bsgame.core.course import one_way
from bsgame.model.settings import HandOrder
from bsgame.review.coach import Coach
from bsgame.text import coach
from bsgame.text import table as words
from bsgame.text.names import Who
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.table.deductions import DeductionsScene
from bsgame.ui.screens.table.hud import Tool
from bsgame.ui.screens.table.log import LogScene
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.pause import PauseScene
from bsgame.ui.screens.table.status import Note
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command


class TableTools:
    """Views passed in are those on show, which lag the match's while an animation plays."""

    def __init__(self, app: App, moves: Moves, cast: Sequence[Who]) -> None:
        self._app, self._moves, self._cast = app, moves, cast
        self._match, self._table = moves.match, moves.match.table
        self._coach = Coach(hide_counts=self._table.options.hide_counts)
        self.hint: Note | None = None

    def aids(self, view: View, idle: bool) -> list[Tool]:
        tools = []
        if len(self._match.humans) == 1:
            choosing = idle and bool(view.options.ranks or view.options.can_call)
            tools.append(Tool("hint", words.HINT(), Command.HINT, self._give_hint, choosing))
            deduce = partial(self._show_deductions, view)
            tools.append(Tool("eye", words.WHAT_YOU_KNOW(), Command.DEDUCTIONS, deduce))
        if one_way(view.rules) and self._match.humans:
            by_rank = self._app.settings.hand_order is HandOrder.RANK
            tip = words.SORT_BY_TURNS() if by_rank else words.SORT_BY_RANK()
            order = HandOrder.COMING if by_rank else HandOrder.RANK
            sort = partial(self._app.change_settings, hand_order=order)
            tools.append(Tool("sort", tip, Command.SORT, sort))
        return tools

    def menus(self) -> list[Tool]:
        return [
            Tool("book", words.RULES(), Command.RULES, self._show_rules),
            Tool("menu", words.PAUSE(), Command.BACK, self._pause),
        ]

    def show_log(self, view: View) -> None:
        self._app.push(LogScene(self._app, self._table, self._cast, view.history))

    def _pause(self) -> None:
        self._app.push(PauseScene(self._app, self._show_rules, self._match.game_id))

    def _show_rules(self) -> None:
        self._app.push(RulesScene(self._app, self._table.rules, self._table.seats))

    def _show_deductions(self, view: View) -> None:
        self._match.mark_helped()
        self._app.push(DeductionsScene(self._app, self._table, self._cast, view))

    def _give_hint(self) -> None:
        view, picking = self._match.view, self._moves.picking
        self._match.mark_helped()
        advice = self._coach.advise(view)
        self.hint = Note("hint", coach.headline_with_odds(advice), coach.reason(advice, self._cast))
        if isinstance(advice.action, Play):
            picking.copy(advice.action)
        elif isinstance(advice.action, Discard):
            picking.pick(advice.action.cards or view.held(advice.action.rank))
