"""The base of every screen: a layer that belongs to the app."""

from bsgame.ui.shell.app import App
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.layer import Layer
from bsgame.ui.shell.sound import Sound


class Scene(Layer):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.controls.on_click = lambda: app.play(Sound.CLICK)

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.app.pop()
