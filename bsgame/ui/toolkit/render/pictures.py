"""The one cache of rendered pictures."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame

Painter = Callable[..., pygame.Surface]

_FROM_SCRATCH = 3
_SCREENS_KEPT = 5
_LEAST_BYTES = 32 << 20


@dataclass(eq=False, slots=True)
class Picture:
    """What `painter(*arguments)` returned."""

    painter: Painter
    arguments: tuple[Hashable, ...]
    surface: pygame.Surface
    width: int
    height: int


class BudgetSpentError(Exception):
    """The picture must wait for a later frame."""


class Pictures:
    """Keeps the most recently used pictures, up to a few screenfuls of memory."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Picture] = OrderedDict()
        self._size = (0, 0)
        self._bytes = 0
        self._most_bytes = _LEAST_BYTES
        # While this is a number, `get` spends only that much more effort on painting.
        self.budget: int | None = None
        # Blits are fast only between surfaces that order their channels alike.
        self._see_through = pygame.Surface((1, 1), pygame.SRCALPHA, 32)
        self._opaque = pygame.Surface((1, 1), 0, 32)

    def resize(self, size: tuple[int, int]) -> None:
        if size == self._size:
            return
        self._size = size
        self._kept.clear()
        self._bytes = 0
        self._most_bytes = max(_LEAST_BYTES, round(size[0] * size[1] * 4 * _SCREENS_KEPT))

    def get(self, painter: Painter, *arguments: Hashable) -> Picture:
        key = (painter, arguments)
        if (picture := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return picture
        if self.budget is not None:
            effort = 1 if any(isinstance(a, Picture) for a in arguments) else _FROM_SCRATCH
            if effort > self.budget:
                raise BudgetSpentError
            self.budget -= effort
        # A picture among the arguments is one to work from, such as a card to rotate.
        surface = painter(*(a.surface if isinstance(a, Picture) else a for a in arguments))
        like = self._see_through if surface.get_masks()[3] else self._opaque
        if surface.get_masks() != like.get_masks():
            surface = surface.convert(like)
        picture = self._kept[key] = Picture(painter, arguments, surface, *surface.get_size())
        self._bytes += 4 * picture.width * picture.height
        self.shrink()
        return picture

    def shrink(self, share: float = 1.0) -> None:
        """Drop the pictures used longest ago, down to `share` of the limit."""
        while self._bytes > self._most_bytes * share and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._bytes -= 4 * oldest.width * oldest.height
