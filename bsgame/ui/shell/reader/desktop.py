"""The link to a real screen reader, through AccessKit's adapter for each system."""

import sys
from collections import deque
from functools import partial
from threading import Thread
from typing import Any

import pygame

from bsgame.ui.shell.reader.link import Page, Wish
from bsgame.ui.shell.reader.presence import reader_is_running

# Their adapters must be made before the window first shows. Linux's waits until Orca is found.
ATTACHES_FIRST = sys.platform in ("win32", "darwin")


class DesktopLink:
    """If AccessKit is missing or fails, the game goes on unheard."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._adapter: Any = None
        self._tried = self._found = False
        self._search: Thread | None = None
        # The adapter's own thread writes to these two.
        self._asked = deque([False], maxlen=1)
        self._requests: deque[Any] = deque(maxlen=64)
        if ATTACHES_FIRST:
            self._attach()

    @property
    def is_heard(self) -> bool:
        if self._found and not self._tried:
            self._attach()
        return self._found and self._asked[0]

    def look_for_reader(self) -> None:
        if self._search is None or not self._search.is_alive():
            self._search = Thread(target=self._look, daemon=True)
            self._search.start()

    def publish(self, page: Page, has_focus: bool) -> None:
        from accesskit import Rect

        adapter, window = self._adapter, self._window
        # Orca does not speak live regions outside a browser.
        update = self._tree.update(page, window.title, live=ATTACHES_FIRST)
        _raise(adapter.update_if_active(lambda: update))
        if sys.platform == "darwin":
            _raise(adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":
            place = pygame.Rect(window.position, window.size)
            bounds = Rect(*place.topleft, *place.bottomright)
            adapter.set_root_window_bounds(bounds, bounds)
            adapter.update_window_focus_state(has_focus)

    def take_wishes(self) -> list[tuple[Wish, str]]:
        requests = [self._requests.popleft() for _ in range(len(self._requests))]
        return [wish for wish in map(self._tree.wish_of, requests) if wish]

    def _look(self) -> None:
        self._found = reader_is_running()

    def _attach(self) -> None:
        self._tried = True
        try:
            self._adapter = self._new_adapter()
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            # A panic in its Rust is no Exception.
            if self._found and sys.stderr:
                print(f"bsgame: accesskit: {error}", file=sys.stderr)

    def _new_adapter(self) -> Any:
        import accesskit

        from bsgame.ui.shell.reader.tree import Tree

        self._tree = Tree()
        # The adapter holds a lock while it calls these, which every call of ours needs. They run no
        # Python, so they have returned by the time that we see their mark, and cannot deadlock.
        start, stop = partial(self._asked.append, True), partial(self._asked.append, False)
        handlers = (start, self._requests.append)
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(self._window.handle, *handlers)
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(self._window.handle, *handlers)
        return accesskit.unix.Adapter(*handlers, stop)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
