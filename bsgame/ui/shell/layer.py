"""What the event loop asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple, Protocol

from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.sound import Mix
from bsgame.ui.toolkit.controls import Controls


class Telling(NamedTuple):
    """How a scene that has a narrator stands, for a screen reader."""

    title: str = ""
    # Whether the reader should go to the control with the focus, once all has been said.
    wants_focus: bool = True
    # Whose secrets show. When that changes, nothing of the last frame is kept.
    secret: Hashable = None
    # The frame is not for the ears that are listening.
    withheld: bool = False


class Narrator(Protocol):
    """Says what happens in a scene, in place of the reading out of its text."""

    @property
    def telling(self) -> Telling: ...

    def follow(self) -> None:
        """Say what is new. It is called in each turn of the loop, after any drawing."""

    def answer(self, command: Command) -> bool:
        """Says whether the command was a question for it."""


class Layer(ABC):
    # An overlay is drawn over the scene beneath it, dimmed.
    overlay = False
    # A game is being played here: the display stays awake, and the sound device open.
    in_play = False
    # Its `update` is called even while another window has the focus.
    works_unwatched = False
    narrator: Narrator | None = None

    def __init__(self) -> None:
        self.controls = Controls()

    @abstractmethod
    def draw(self, ui: GameFrame) -> None:
        """Draw the whole scene and add its controls. Only what changed is repainted."""

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether to draw again. Only the top scene's clock runs."""
        return False

    def music(self) -> Mix | None:
        """What should be playing. None leaves it to the scene beneath."""
        return None

    def interpret(self, command: Command, pad: int | None) -> Command | None:
        """What a command means here, coming from that gamepad or from none. None ignores it."""
        return command

    def intercept(self, command: Command | None) -> bool:
        """First refusal of a command, or with None of a click."""
        return False

    def capture_key(self, key: str) -> bool:
        """First refusal of a key, by name, before it is read as a command."""
        return False

    @abstractmethod
    def on_command(self, command: Command) -> None:
        """A command that no control took."""

    def on_hidden(self) -> None:
        """Another scene came on top, or the window lost the focus."""
        self.controls.suspend()

    def on_shown(self) -> None:
        """The scene on top of this one closed."""
        return

    def on_closed(self) -> None:
        return
