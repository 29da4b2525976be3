"""Draws a frame by repainting only where it differs from the last one."""

from itertools import zip_longest
from typing import NamedTuple

import pygame

from bsgame.ui.toolkit.render.pictures import Picture


class Sprite(NamedTuple):
    """A picture at (x, y), showing within `area`. With no picture, it darkens `area` by `alpha`."""

    picture: Picture | None
    x: int
    y: int
    area: tuple[int, int, int, int]
    alpha: int = 255


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Sprite] | None = None

    def forget(self) -> None:
        """The target no longer holds the last frame."""
        self._shown = None

    def draw(self, target: pygame.Surface, sprites: list[Sprite]) -> list[pygame.Rect]:
        """Bring `target` up to date, and return the parts that changed."""
        if self._shown is None:
            dirty = [target.get_rect()]
        else:
            dirty = _merged([pygame.Rect(s.area) for s in _changed(self._shown, sprites)])
        self._shown = sprites
        repaint(target, sprites, dirty)
        return dirty


def repaint(target: pygame.Surface, sprites: list[Sprite], parts: list[pygame.Rect]) -> None:
    areas = [sprite.area for sprite in sprites]
    for part in parts:
        for index in part.collidelistall(areas):
            picture, x, y, area, alpha = sprites[index]
            shown = part.clip(area)
            if picture is None:
                target.fill((255 - alpha,) * 3, shown, pygame.BLEND_RGB_MULT)
            elif alpha == 255:
                target.blit(picture.surface, shown, shown.move(-x, -y))
            else:
                picture.surface.set_alpha(alpha)
                target.blit(picture.surface, shown, shown.move(-x, -y))
                picture.surface.set_alpha(255)


def _changed(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """Sprites that came, went, or changed places in the stacking order."""
    if before == after:
        return set()
    changed = set(before) ^ set(after)
    stayed = ([s for s in sprites if s not in changed] for sprites in (before, after))
    for old, new in zip_longest(*stayed):
        if old != new:
            changed.update(sprite for sprite in (old, new) if sprite is not None)
    return changed


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover the same pixels, and more, without overlapping each other."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(index))
        merged.append(rect)
    return merged
