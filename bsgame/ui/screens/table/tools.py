"""What the buttons in the table's top corners open and do."""

from collections.abc import Callable, Sequence
from functools import partial

from bsgame.core import Discard, Play, View
from bsgame.core.course import one_way
from bsgame.match.prompt import Prompt
from bsgame.model.settings import HandOrder
from bsgame.review.coach import Coach
from bsgame.text import coach
from bsgame.text import table as words
from bsgame.text.names import Who
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.counting import once_counted
from bsgame.ui.screens.common.rules_page import RulesScene
from bsgame.ui.screens.table.deductions import DeductionsScene
from bsgame.ui.screens.table.hot_seat.company import CompanyScene
from bsgame.ui.screens.table.hud import Tool
from bsgame.ui.screens.table.log import LogScene
from bsgame.ui.screens.table.moves import Moves
from bsgame.ui.screens.table.narration import log_lines
from bsgame.ui.screens.table.notebook import NotebookScene
from bsgame.ui.screens.table.pause import PauseScene, standing_lines
from bsgame.ui.screens.table.status import Note
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command


class TableTools:
    """Views passed in are those on show, which lag the match's while an animation plays."""

    def __init__(
        self,
        app: App,
        moves: Moves,
        cast: Sequence[Who],
        on_away: Callable[[int, bool], object],
        on_phones: Callable[[], object] | None,
    ) -> None:
        self._on_away, self._on_phones = on_away, on_phones if moves.match.shared else None
        self._app, self._moves, self._cast = app, moves, cast
        self._match, self._table = moves.match, moves.match.table
        self._coach = Coach(hide_counts=self._table.options.hide_counts)
        self.hint: Note | None = None

    def aids(self, view: View, prompt: Prompt) -> list[Tool]:
        notebook = partial(once_counted, self._app, partial(self._show_notebook, view))
        tools = [Tool("notebook", words.NOTEBOOK(), Command.NOTEBOOK, notebook)]
        tools = tools if self._match.watching.is_on else []
        if view.seat is None:
            return tools
        alone = not self._match.shared
        if alone or self._table.seats[view.seat].hints:
            choosing = bool(prompt.turn) or view.seat in prompt.callers
            # At a shared screen hints were agreed at set-up, and a question would shut the hand.
            hint = partial(self._with_help, self._give_hint) if alone else self._give_hint
            tools.append(Tool("hint", words.HINT(), Command.HINT, hint, choosing))
        if alone:
            deduce = partial(self._with_help, partial(self._show_deductions, view))
            tools.append(Tool("eye", words.WHAT_YOU_KNOW(), Command.DEDUCTIONS, deduce))
        if one_way(view.rules):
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
        watching = self._match.watching
        marked = () if self._match.shared else watching.marked(view.seat)
        lines = log_lines(view.history, self._cast, marked, watching.stares, in_full=True)
        self._app.push(LogScene(self._app, self._table, list(lines)))

    def _show_notebook(self, view: View) -> None:
        self._app.push(NotebookScene(self._app, self._match.watching.notebook(), self._table, view))

    def _pause(self) -> None:
        app, match = self._app, self._match
        company = (
            partial(app.push, CompanyScene(app, match, self._on_away)) if match.shared else None
        )
        standing = partial(standing_lines, match.standing, len(self._table.seats))
        app.push(
            PauseScene(
                app,
                self._show_rules,
                match.game_id,
                company,
                match.practice,
                self._on_phones,
                standing,
            )
        )

    def _show_rules(self) -> None:
        self._app.push(RulesScene(self._app, self._table.rules, self._table.seats))

    def _with_help(self, then: Callable[[], object]) -> None:
        if self._match.helped:
            then()
        else:
            answers = [Answer(words.HELP_ME(), then), Answer(words.NO_HELP())]
            warning = words.HELP_IN_PRACTICE if self._match.practice else words.HELP_WARNING
            self._app.push(ConfirmScene(self._app, words.HELP_QUESTION(), warning(), answers))

    def _show_deductions(self, view: View) -> None:
        self._match.mark_helped()
        self._app.push(DeductionsScene(self._app, self._table, self._cast, view))

    def _give_hint(self) -> None:
        view, turn, picking = self._match.view, self._moves.prompt.turn, self._moves.picking
        self._match.mark_helped()
        advice = self._coach.advise(view if view.options.can_call or not turn else turn)
        title, text = coach.headline_with_odds(advice), coach.reason(advice, self._cast)
        if turn and advice.action is None:
            likely = (advice.lie_chance or 0) > 0.5
            phrase = words.HINT_TOO_RISKY if likely else words.HINT_THEN_PLAY
            advice = self._coach.advise(turn)
            text = phrase(move=coach.headline(advice), reason=coach.reason(advice, self._cast))
        self.hint = Note("hint", title, text)
        if isinstance(advice.action, Play):
            picking.copy(advice.action)
        elif isinstance(advice.action, Discard):
            picking.pick(advice.action.cards or view.held(advice.action.rank))
