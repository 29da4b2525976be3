"""Where frames go: memory, or through `window` a real window."""

import pygame

from bsgame.model.window_place import WindowPlace
from bsgame.ui.shell.reader.link import Link


class Screen:
    """A screen in memory, for screenshots and the self-test. `density` is pixels to a point."""

    # The way to a screen reader.
    link: Link | None = None

    def __init__(self, size: tuple[int, int], density: float = 1.0) -> None:
        self._surface = pygame.Surface(size, 0, 32)
        self._density = density

    @property
    def surface(self) -> pygame.Surface:
        return self._surface

    @property
    def density(self) -> float:
        return self._density

    def resize(self, size: tuple[int, int]) -> None:
        self._surface = pygame.Surface(size, 0, 32)

    def being_dragged(self, now: float) -> bool:
        """Whether one change of size is following another, as when an edge is dragged."""
        return False

    def present(self, changed: list[pygame.Rect]) -> None:
        """Show the surface, of which only the `changed` parts are new."""

    def tidy(self) -> None:
        """Give back unused memory, if this screen is one that stays open for hours."""

    def set_title(self, title: str) -> None:
        """Name the window, if there is one."""

    def hide(self) -> None:
        """Take the window away, if there is one."""

    def keep_awake(self, awake: bool) -> None:
        """Stop the display from sleeping, or let it."""

    def set_full_screen(self, full: bool) -> bool:
        """Fill the desktop, or stop doing so. False if the system refuses."""
        return True

    def follow(self, event: pygame.Event, now: float) -> None:
        """Take note of whatever moves or resizes the window."""

    def new_place(self, now: float) -> WindowPlace | None:
        """Where the window has come to rest, once after each change."""
        return None
