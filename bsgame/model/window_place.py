"""Where the player left the window."""

from typing import NamedTuple


class WindowPlace(NamedTuple):
    """In the desktop's own units. A maximised window keeps the place that it would return to."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False
