"""The scenes that are open, one on top of another."""

from abc import ABC, abstractmethod

from bsgame.ui.shell.layer import Layer


class Stack(ABC):
    def __init__(self) -> None:
        self.scenes: list[Layer] = []
        self._stale = True
        # Counts what may have changed the screen, other than time passing.
        self.changes = 0

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    def push(self, scene: Layer) -> None:
        if self.scenes:
            self.scene.on_hidden()
            self._mark_change(scene)
        self.scenes.append(scene)
        self.redraw()

    def pop(self) -> None:
        """Close the top scene. The first one stays."""
        self.return_to(self.scenes[max(0, len(self.scenes) - 2)])

    def return_to(self, scene: Layer) -> None:
        """Close every scene above `scene`."""
        if scene is not self.scene:
            while scene is not self.scene:
                self._mark_change(self.scene)
                self.scenes.pop().on_closed()
            scene.on_shown()
            self.redraw()

    def home(self) -> None:
        self.return_to(self.scenes[0])

    def redraw(self) -> None:
        self._stale = True
        self.changes += 1

    @abstractmethod
    def _mark_change(self, scene: Layer) -> None:
        """`scene` comes or goes."""
