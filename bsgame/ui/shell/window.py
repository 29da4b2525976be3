"""The real window, and what each kind of desktop needs of it."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

import pygame

from bsgame.core import InputError
from bsgame.model.window_place import WindowPlace
from bsgame.text import window as words
from bsgame.ui import art
from bsgame.ui.shell import placement, sdl
from bsgame.ui.shell.freeing import release_memory
from bsgame.ui.shell.reader.desktop import ATTACHES_FIRST, DesktopLink
from bsgame.ui.shell.screen import Screen

_ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"
_DRAG_PAUSE_SECONDS = 0.15
_SETTLING_SECONDS = 0.5
_LONGEST_WAIT_FOR_FULL_SCREEN = 1.0
_ICON_PIXELS, _DOCK_ICON_PIXELS = 64, 256


def open_display() -> None:
    """Raises `pygame.error` if nothing could be seen on it."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    pygame.display.init()
    # With no display SDL falls back on a driver that shows nothing.
    unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    if unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error(words.NONE_FOUND())


def choose_framebuffer(window: pygame.Window) -> None:
    """SDL decides how to show frames when it is first asked for a window's surface.

    On X11 it would pass each through OpenGL, which with no GPU takes several times as long as
    the frame itself. Wayland has no other way, so nothing that we start may inherit the choice.
    """
    ours = pygame.display.get_driver() == "x11" and _ACCELERATION not in os.environ
    if ours:
        os.environ[_ACCELERATION] = "0"
    try:
        window.get_surface()
    finally:
        if ours:
            del os.environ[_ACCELERATION]


class WindowScreen(Screen):
    def __init__(self, title: str, place: WindowPlace | None = None) -> None:
        try:
            open_display()
            self._window = window = _open(title, place)
        except pygame.error as error:
            raise InputError(words.NEEDS_A_DISPLAY(reason=error)) from None
        self.link = DesktopLink(window)
        if ATTACHES_FIRST:
            window.show()
        self._keeper = placement.PlaceKeeper(
            WindowPlace(*window.position, *window.size, maximised=bool(place and place.maximised))
        )
        if self._keeper.place.maximised:
            window.maximize()
        self._size = window.size
        self._full = False
        self._resized_at = self._dragged_until = -inf
        self._settles_at = inf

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

    def follow(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWMAXIMIZED:
            self._keeper.on_maximised()
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
            self._settles_at = now + _SETTLING_SECONDS

    def new_place(self, now: float) -> WindowPlace | None:
        if self._settles_at == inf or now < self._settles_at or self._full:
            return None
        self._settles_at = inf
        self._keeper.settle(self._window.position, self._window.size)
        return self._keeper.place

    def present(self, changed: list[pygame.Rect]) -> None:
        whole = self.surface.get_rect()
        if not sdl.show_parts(self._window, [part.clip(whole) for part in changed]):
            self._window.flip()

    def tidy(self) -> None:
        release_memory()

    def set_title(self, title: str) -> None:
        self._window.title = title

    def hide(self) -> None:
        self._window.hide()

    def keep_awake(self, awake: bool) -> None:
        if pygame.display.get_allow_screensaver() == awake:
            pygame.display.set_allow_screensaver(not awake)

    def set_full_screen(self, full: bool) -> bool:
        if full != self._full:
            with suppress(pygame.error):
                (self._fill_desktop if full else self._window.set_windowed)()
                self._full = full
        return full == self._full

    def _fill_desktop(self) -> None:
        """On X11 the window manager may ignore the request, and SDL then draws past the edges."""
        trusted = pygame.display.get_driver() != "x11"
        if trusted or self._window.size in pygame.display.get_desktop_sizes():
            self._window.set_fullscreen(desktop=True)
        elif not _is_exposed_after(partial(self._window.set_fullscreen, desktop=True)):
            self._window.set_windowed()
            raise pygame.error


def _is_exposed_after(request: Callable[[], object]) -> bool:
    """A window that really grows is. pygame cannot peek at such events, so all are put back."""
    earlier, later = pygame.event.get(), list[pygame.Event]()
    try:
        request()
        deadline = time.monotonic() + _LONGEST_WAIT_FOR_FULL_SCREEN
        while time.monotonic() < deadline:
            time.sleep(0.01)
            later += pygame.event.get()
            if any(event.type == pygame.WINDOWEXPOSED for event in later):
                return True
        return False
    finally:
        for event in (*earlier, *later):
            pygame.event.post(event)


def _open(title: str, place: WindowPlace | None) -> pygame.Window:
    desktop = pygame.display.get_desktop_sizes()[0]
    wanted = placement.fitted(place, placement.displays()) if place else None
    size = wanted.size if wanted else placement.first_size(desktop)
    position = wanted.topleft if wanted else pygame.WINDOWPOS_UNDEFINED
    window = pygame.Window(
        title, size, position, resizable=True, allow_high_dpi=True, hidden=ATTACHES_FIRST
    )
    window.minimum_size = placement.MIN_SIZE
    # pygame has just set its own, which on macOS replaces the bundle's in the Dock.
    window.set_icon(art.app_icon(_DOCK_ICON_PIXELS if sys.platform == "darwin" else _ICON_PIXELS))
    choose_framebuffer(window)
    if wanted and pygame.display.get_driver() == "x11":
        # The frame was put there, not the window, which would creep down with each launch.
        pygame.event.pump()
        window.position = wanted.topleft
    return window
