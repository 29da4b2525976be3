"""What a scene draws on: it takes design units, and lists sprites for the compositor."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Literal, NamedTuple

import pygame

from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.geometry import DESIGN_SIZE, Box, Point, box_at, scaled
from bsgame.ui.toolkit.icons import icon
from bsgame.ui.toolkit.palette import Colour
from bsgame.ui.toolkit.render import shapes, text
from bsgame.ui.toolkit.render.compositor import Sprite
from bsgame.ui.toolkit.render.pictures import Painter, Picture, Pictures
from bsgame.ui.toolkit.render.text import Span
from bsgame.ui.toolkit.type_scale import LEAST_SHARE, Size, enlarged

Align = Literal["left", "centre", "right"]

_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LINE_SPACING = 1.36
# A player's own words are cut short before they are made much smaller than they chose.
_LEAST_ENLARGED = 0.9


class Written(NamedTuple):
    """A line of text on the screen. `cut` says that it had to be shortened."""

    text: str
    box: Box
    cut: bool
    # Not ours to translate: a licence, a path or a letter to type.
    verbatim: bool = False
    # How much of the size that was asked for it kept. A heading or a picture counts as whole.
    share: float = 1.0
    # The paragraph that it is a line of.
    passage: str = ""
    # It is in the face of titles.
    heads: bool = False
    in_sight: bool = True


class Canvas:
    # For a screen reader, `written` also takes what is scrolled away, and what pictures show.
    read_aloud = False
    _passage = ""

    def __init__(
        self, pixels: tuple[int, int], pictures: Pictures, now: float, text_zoom: float = 1.0
    ) -> None:
        self.pixels = pixels
        self.pictures = pictures
        # The player's size of text, as a factor.
        self.text_zoom = text_zoom
        self.now = now
        self._plain_scale = min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])
        self._set_zoom(text_zoom)
        self.sprites: list[Sprite] = []
        self.written: list[Written] = []
        self.redraw_at = inf
        self.clip_box: Box | None = None
        self._verbatim = self._in_picture = False
        self._clip = pygame.Rect((0, 0), pixels)

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def stage(self) -> Box:
        """The middle, which every window shows: 1280 by 800, down to 640 by 400 at 200%."""
        return box_at(self.bounds.center, *(side / self.zoom for side in DESIGN_SIZE))

    @property
    def compact(self) -> bool:
        """Whether the stage is less than its full size, so that a page has to reflow."""
        return self.zoom > 1

    @property
    def appearance(self) -> object:
        """Whatever changes how the same calls are drawn."""
        return self.pixels, self.text_zoom, self.zoom

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def redraw_in(self, seconds: float = 0.0) -> None:
        """Ask to be drawn again. A scene that does not ask is drawn only after input."""
        self.redraw_at = min(self.redraw_at, self.now + seconds)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self._clip, self.clip_box
        self._clip = self._clip.clip(self._rect(box))
        self.clip_box = box if self.clip_box is None else box.clip(self.clip_box)
        try:
            yield
        finally:
            self._clip, self.clip_box = outer

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """Meanwhile, units are those of that zoom. Text keeps the size that the player chose."""
        outer, clip_box, first = self.zoom, self.clip_box, len(self.written)
        self._set_zoom(zoom)
        self.clip_box = clip_box and scaled(clip_box, outer / zoom)
        try:
            yield
        finally:
            self._set_zoom(outer)
            self.clip_box = clip_box
        if zoom != outer:
            lines = self.written[first:]
            self.written[first:] = [w._replace(box=scaled(w.box, zoom / outer)) for w in lines]

    @contextmanager
    def as_picture(self) -> Iterator[None]:
        """The text drawn meanwhile is part of a picture, and grows only as the units do."""
        outer, self._in_picture = self._in_picture, True
        try:
            yield
        finally:
            self._in_picture = outer

    @contextmanager
    def verbatim(self) -> Iterator[None]:
        """The text drawn meanwhile is the same in every language."""
        self._verbatim = True
        try:
            yield
        finally:
            self._verbatim = False

    def picture(self, painter: Painter, *arguments: Hashable) -> Picture:
        """The cached result of `painter(*arguments)`, which must depend on nothing else."""
        return self.pictures.get(painter, *arguments)

    def put(self, picture: Picture, centre: Point, alpha: float = 1.0) -> None:
        x = round(centre[0] * self.scale - picture.width / 2)
        y = round(centre[1] * self.scale - picture.height / 2)
        self._put(picture, x, y, alpha)

    def backdrop(self) -> None:
        """What lies behind a page."""
        self.shade(1.0)

    def shade(self, darkness: float, box: Box | None = None) -> None:
        """Darken all that is drawn so far."""
        area = self._clip if box is None else self._clip.clip(self._rect(box))
        if area and (alpha := round(255 * darkness)) > 0:
            self.sprites.append(Sprite(None, 0, 0, (area.x, area.y, area.w, area.h), alpha))

    def panel(
        self,
        box: Box,
        fill: Colour | None = palette.PANEL,
        *,
        radius: float = 14,
        outline: Colour | None = None,
        line: float = 2,
        alpha: float = 1.0,
    ) -> None:
        rect = self._rect(box)
        if rect.w > 0 and rect.h > 0:
            look = (self.px(radius), fill, outline, max(1, self.px(line)))
            self._put(self.picture(shapes.rounded, rect.size, *look), rect.x, rect.y, alpha)

    def glow(
        self, box: Box, colour: Colour = (0, 0, 0, 130), *, radius: float = 14, blur: float = 16
    ) -> None:
        """A soft shadow or halo, to go behind `box`."""
        look = (self.px(radius), self.px(blur), colour)
        self.put(self.picture(shapes.glow, self._rect(box).size, *look), box.center)

    def icon(self, name: str, centre: Point, size: float, colour: Colour = palette.CREAM) -> None:
        self.put(self.picture(icon, name, self.px(size), colour), centre)

    def text(
        self,
        words: str,
        box: Box,
        size: float = Size.BODY,
        colour: Colour = palette.CREAM,
        *,
        face: Face = Face.TEXT,
        align: Align = "left",
        alpha: float = 1.0,
        may_cut: bool = False,
    ) -> Box:
        """One line, in the middle of `box`'s height and never wider. Returns where it went.

        `may_cut` is for a player's own words, which no layout has room for at every length.
        """
        if not words.strip():
            return Box(box.x, box.y, 0, box.h)
        asked = self._text_pixels(size)
        shown, pixels = self._fitted(words, box.w, size, face, may_cut)
        picture = self.picture(text.lettering, shown, face, pixels, colour)
        width, height = picture.width / self.scale, pixels / self.scale
        left = box.x + (box.w - width) * _ALIGNED[align]
        top = self.px(box.centery) - text.middle_of(shown, face, pixels)
        self._put(picture, self.px(left), top, alpha)
        taken = Box(left, box.centery - height / 2, width, height)
        visible = taken if self.clip_box is None else taken.clip(self.clip_box)
        if visible or self.read_aloud:
            cut = not may_cut and shown.endswith(text.ELLIPSIS) and shown != words
            share = 1.0 if self._in_picture or size > Size.SUBHEAD else pixels / asked
            rest = (self._verbatim, share, self._passage, face is Face.DISPLAY, bool(visible))
            self.written.append(Written(words, visible or taken, cut, *rest))
        return taken

    def describe(self, words: str, box: Box) -> None:
        """Tell a screen reader what a picture shows."""
        if self.read_aloud and words:
            in_sight = self.clip_box is None or self.clip_box.collidepoint(box.center)
            self.written.append(Written(words, box, cut=False, in_sight=in_sight))

    def fits(self, words: str, width: float, size: float, face: Face = Face.TEXT) -> bool:
        """Whether `text` can show all of `words` in that width."""
        return self.share_kept(words, width, size, face) > (LEAST_SHARE if self._enlarging else 0)

    def share_kept(self, words: str, width: float, size: float, face: Face = Face.TEXT) -> float:
        """How much of its size `text` would keep in that width, or 0 if it would be cut short."""
        shown, pixels = self._fitted(words, width, size, face)
        return pixels / self._text_pixels(size) if shown == text.printable(words) else 0.0

    def text_width(self, words: str, size: float = Size.BODY, face: Face = Face.TEXT) -> float:
        shown = text.printable(words[:400])
        return (text.width_of(shown, face, self._text_pixels(size)) + 1) / self.scale

    def spans(self, words: str, size: float, face: Face = Face.TEXT) -> list[Span]:
        """Where each letter would lie, from the left of the line."""
        return [
            span._replace(enters=span.enters / self.scale, leaves=span.leaves / self.scale)
            for span in text.spans(text.printable(words), face, self._text_pixels(size))
        ]

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = Size.BODY,
        colour: Colour = palette.CREAM,
        *,
        face: Face = Face.TEXT,
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of `box`. Returns its height, which `box` does not limit."""
        lines, step = self._wrap(words, box.w, size, face)
        self._passage = words
        for index, line in enumerate(lines):
            strip = Box(box.x, box.y + index * step, box.w, step)
            in_sight = self.clip_box is None or strip.colliderect(self.clip_box)
            if in_sight or (self.read_aloud and not index):
                self.text(line, strip, size, colour, face=face, align=align)
        self._passage = ""
        return len(lines) * step

    def paragraph_height(
        self, words: str, width: float, size: float = Size.BODY, face: Face = Face.TEXT
    ) -> float:
        lines, step = self._wrap(words, width, size, face)
        return len(lines) * step

    def _wrap(
        self, words: str, width: float, size: float, face: Face
    ) -> tuple[tuple[str, ...], float]:
        pixels = self._text_pixels(size)
        return text.wrapped(
            words, face, pixels, self.px(width)
        ), pixels / self.scale * _LINE_SPACING

    def _text_pixels(self, size: float) -> int:
        if self._enlarging:
            size = enlarged(size, self.text_zoom) / self.zoom
        return max(1, self.px(size))

    @property
    def _enlarging(self) -> bool:
        return self.text_zoom > 1 and not self._in_picture

    def _fitted(
        self, words: str, width: float, size: float, face: Face, may_cut: bool = False
    ) -> tuple[str, int]:
        least = _LEAST_ENLARGED if may_cut and self._enlarging else text.SMALLEST_SHARE
        return text.fitted(words, face, self._text_pixels(size), max(1, self.px(width)), least)

    def _set_zoom(self, zoom: float) -> None:
        self.zoom, self.scale = zoom, self._plain_scale * zoom
        self.width, self.height = self.pixels[0] / self.scale, self.pixels[1] / self.scale

    def _rect(self, box: Box) -> pygame.Rect:
        scale, (x, y, w, h) = self.scale, box
        return pygame.Rect(round(x * scale), round(y * scale), round(w * scale), round(h * scale))

    def _put(self, picture: Picture, x: int, y: int, alpha: float = 1.0) -> None:
        area = self._clip.clip(x, y, picture.width, picture.height)
        if area and alpha > 0:
            shown = (area.x, area.y, area.w, area.h)
            self.sprites.append(Sprite(picture, x, y, shown, min(255, round(alpha * 255))))
