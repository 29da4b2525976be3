"""The menu over a game in progress."""

from collections.abc import Callable, Sequence
from math import ceil

from bsgame.match.outings import Standing
from bsgame.model.night import safe_places
from bsgame.text import table as words
from bsgame.text.hot_seat import WHO_IS_HERE
from bsgame.text.joining import capitalised, facts
from bsgame.text.night import LIVES, risk
from bsgame.text.phones import USE_PHONES
from bsgame.text.summaries import LEGS
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.screens.common.confirm import Answer, ConfirmScene
from bsgame.ui.screens.common.leaving import once_saved
from bsgame.ui.screens.settings.scene import SettingsScene
from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.scene import Scene
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.geometry import cut_top, grid
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import Style, button, dialog, fitted_text

_LINE = 30


class PauseScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        show_rules: Callable[[], object],
        game_id: str | None,
        show_company: Callable[[], object] | None = None,
        practice: bool = False,
        show_phones: Callable[[], object] | None = None,
        standing: Callable[[], Sequence[str]] = tuple,
    ) -> None:
        """A game with no id, such as a lesson, is not saved."""
        super().__init__(app)
        self._show_rules, self._game_id = show_rules, game_id
        self._show_company, self._show_phones = show_company, show_phones
        self._standing = standing
        self._title = words.PRACTICE_PAUSED if practice else words.PAUSED
        outing = app.store.outing_of(game_id or "")
        self._warning = words.abandon_warning(
            practice=practice, outing=outing.kind if outing else None
        )

    def draw(self, ui: GameFrame) -> None:
        app = self.app
        entries = [
            ("resume", words.RESUME(), "play", app.pop),
            ("rules", words.RULES_AND_KEYS(), "book", self._show_rules),
            ("settings", words.SETTINGS(), "gear", lambda: app.push(SettingsScene(app))),
            (
                "leave",
                words.SAVE_AND_LEAVE() if self._game_id else words.LEAVE(),
                "back",
                self._leave,
            ),
        ]
        if self._show_phones:
            entries.insert(1, ("phones", USE_PHONES(), "phone", self._show_phones))
        if self._show_company:
            entries.insert(1, ("company", WHO_IS_HERE(), "person", self._show_company))
        if self._game_id:
            entries.append(("abandon", words.ABANDON_GAME(), "trash", self._ask_to_abandon))
        entries.append(("quit", words.QUIT(), "close", app.quit))
        across = 2 if ui.compact else 1
        down = ceil(len(entries) / across)
        standing = self._standing()
        height = 102 + 72 * down + _LINE * len(standing)
        body = dialog(ui, 700 if ui.compact else 460, height, self._title(), app.pop)
        for line in standing:
            fitted_text(ui, line, cut_top(body, _LINE).move(0, -8), Size.SMALL, palette.GOLD)
        for (name, label, icon, press), box in zip(entries, grid(body, across, down), strict=False):
            style = Style.PRIMARY if name == "resume" else Style.PLAIN
            button(ui, name, box, label, press, style=style, icon=icon, default=name == "resume")

    def on_command(self, command: Command) -> None:
        if command is Command.RULES:
            self._show_rules()

    def _leave(self) -> None:
        if self._game_id:
            once_saved(self.app, self.app.home)
        else:
            self.app.home()

    def _ask_to_abandon(self) -> None:
        answers = [Answer(words.ABANDON(), self._abandon, Style.DANGER), Answer(words.KEEP())]
        self.app.push(ConfirmScene(self.app, words.ABANDON_QUESTION(), self._warning, answers))

    def _abandon(self) -> None:
        if self._game_id:
            self.app.store.abandon(self._game_id)
        self.app.home()


def standing_lines(standing: Standing | None, seats: int) -> list[str]:
    if standing is None:
        return []
    which = capitalised(LEGS[standing.kind](number=standing.number, length=standing.length))
    if standing.lives is None:
        return [which]
    return [facts(which, LIVES(standing.lives)), risk(seats, safe_places(seats))]
