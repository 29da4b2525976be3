"""The menu over a game in progress."""

from collections.abc import Callable

from bsgame.ui import palette
from bsgame.ui.app import App
from bsgame.ui.commands import Command
from bsgame.ui.frame import Frame
from bsgame.ui.geometry import cut_bottom, rows
from bsgame.ui.scene import Scene
from bsgame.ui.scenes.settings import SettingsScene
from bsgame.ui.widgets import Style, button, dialog


class PauseScene(Scene):
    overlay = True

    def __init__(self, app: App, show_rules: Callable[[], object], saved: bool = True) -> None:
        super().__init__(app)
        self._show_rules, self._saved = show_rules, saved

    def draw(self, ui: Frame) -> None:
        app = self.app
        body = dialog(ui, 480, 520, "Paused", app.pop)
        if self._saved:
            words = "This game is saved after every move."
            ui.text(words, cut_bottom(body, 28, 12), 18, palette.MUTED, align="centre")
        resume, rules, settings, leave, close = rows(body, 5)
        button(
            ui, "resume", resume, "Resume", app.pop, style=Style.PRIMARY, icon="play", default=True
        )
        button(ui, "rules", rules, "Rules and keys", self._show_rules, icon="book")
        button(
            ui, "settings", settings, "Settings", lambda: app.push(SettingsScene(app)), icon="gear"
        )
        button(ui, "leave", leave, "Leave the table", app.home, icon="back")
        button(ui, "quit", close, "Quit the game", app.quit, icon="close")

    def on_command(self, command: Command) -> None:
        if command is Command.RULES:
            self._show_rules()
