"""Where the window opens: as it was left, but always within a display that exists."""

from collections.abc import Sequence

import pygame

from bsgame.model.window_place import WindowPlace

# Small enough for half of a laptop's display, or a quarter of a large one.
MIN_SIZE = (640, 400)
_COMFORTABLE_SIZE = (1024, 640)
_SHARE_OF_DESKTOP = 0.8
# Left above a window that we have to move, so that it can still be dragged.
_TITLE_BAR = 40


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = desktop
    tall = round(min(height, width * 9 / 16) * _SHARE_OF_DESKTOP)
    wide, tall = max(_COMFORTABLE_SIZE[0], tall * 16 // 9), max(_COMFORTABLE_SIZE[1], tall)
    return min(wide, width), min(tall, height - _TITLE_BAR)


def fitted(place: WindowPlace, displays: Sequence[pygame.Rect]) -> pygame.Rect:
    """On the display that holds most of it, or else in the middle of the first."""
    size = max(place.width, MIN_SIZE[0]), max(place.height, MIN_SIZE[1])
    window = pygame.Rect((place.x, place.y), size)
    display = max(displays, key=lambda each: each.clip(window).w * each.clip(window).h)
    if display.contains(window):
        return window
    room = pygame.Rect(display.x, display.y + _TITLE_BAR, display.w, display.h - _TITLE_BAR)
    if not display.colliderect(window):
        window.center = room.center
    shrunk = window.move_to(size=(min(window.w, room.w), min(window.h, room.h)))
    return shrunk.clamp(room)


def displays() -> list[pygame.Rect]:
    """pygame tells only their sizes, but SDL will centre an unseen window on each."""
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        probe = pygame.Window("", (2, 2), (pygame.WINDOWPOS_CENTERED | index,) * 2, hidden=True)
        x, y = probe.position
        probe.destroy()
        found.append(pygame.Rect((x - (size[0] - 2) // 2, y - (size[1] - 2) // 2), size))
    return found


class PlaceKeeper:
    """Follows the window, and knows the place to open it at next time."""

    def __init__(self, place: WindowPlace) -> None:
        self.place = place
        self._just_maximised = place.maximised
        self._maximised_size: tuple[int, int] | None = None

    def on_maximised(self) -> None:
        self._just_maximised = True

    def settle(self, position: tuple[int, int], size: tuple[int, int]) -> None:
        """The window has come to rest here."""
        # X11 also reports a window that is still maximised as restored, so its size decides.
        if self._just_maximised and size != (self.place.width, self.place.height):
            self._maximised_size = size
        self._just_maximised = False
        if size == self._maximised_size:
            self.place = self.place._replace(maximised=True)
        else:
            self.place = WindowPlace(*position, *size)
