"""Where frames go: a real window, or memory."""

import os
import sys
from math import inf

import pygame

from bsgame.core import InputError
from bsgame.text import window as words
from bsgame.ui import art
from bsgame.ui.shell.freeing import release_memory

MIN_SIZE = (1024, 640)
_SHARE_OF_DESKTOP = 0.8
_DRAG_PAUSE_SECONDS = 0.15


class Screen:
    """A screen in memory, for screenshots and the self-test. `density` is pixels to a point."""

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

    def set_full_screen(self, full: bool) -> None:
        """Fill the desktop, if there is one."""


class WindowScreen(Screen):
    def __init__(self, title: str) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error(words.NONE_FOUND())
            self._window = pygame.Window(title, _first_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise InputError(words.NEEDS_A_DISPLAY(reason=error)) from None
        self._window.minimum_size = MIN_SIZE
        self._size = self._window.size
        self._resized_at = self._dragged_until = -inf
        if sys.platform != "darwin":
            self._window.set_icon(art.app_icon(64))

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def being_dragged(self, now: float) -> bool:
        if self._window.size != self._size:
            if now < self._resized_at + _DRAG_PAUSE_SECONDS:
                self._dragged_until = now + _DRAG_PAUSE_SECONDS
            self._size, self._resized_at = self._window.size, now
        return now < self._dragged_until

    def present(self, changed: list[pygame.Rect]) -> None:
        self._window.flip()

    def tidy(self) -> None:
        release_memory()

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_full_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    height = round(min(height, width * 9 / 16) * _SHARE_OF_DESKTOP)
    return max(MIN_SIZE[0], height * 16 // 9), max(MIN_SIZE[1], height)
