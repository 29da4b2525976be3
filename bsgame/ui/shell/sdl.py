"""What we need of SDL and pygame-ce does not offer. Any of it may be unavailable."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    """The SDL that pygame has already loaded."""
    try:
        # Elsewhere, a library's symbols include those of the libraries that it uses.
        found = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except OSError:
        return None
    return found if hasattr(found, "SDL_GameControllerTypeForIndex") else None


def pass_every_event() -> None:
    """Remove pygame's filter, which drops each turn of the wheel that is less than a notch.

    It also imitates SDL 1, which we do not need: without it, held keys repeat at the system's own
    rate. A filter of our own could deadlock, as SDL calls it from other threads under a lock.
    """
    if (sdl := library()) and pygame.display.get_init():
        # Changing the filter empties the queue.
        waiting = pygame.event.get(pump=False)
        sdl.SDL_SetEventFilter(None, None)
        for event in waiting:
            pygame.event.post(event)


def controller_type(device_index: int) -> int:
    """An SDL_GameControllerType, of which 0 is unknown."""
    sdl = library()
    return int(sdl.SDL_GameControllerTypeForIndex(device_index)) if sdl else 0


def show_parts(window: pygame.Window, parts: list[pygame.Rect]) -> bool:
    """Whether it could. pygame's `flip` sends the display every pixel, which is half of a frame."""
    if not (sdl := library()):
        return False
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    rects = (ctypes.c_int * (4 * len(parts)))(*(number for part in parts for number in part))
    pointer = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    return not sdl.SDL_UpdateWindowSurfaceRects(pointer, rects, len(parts))
