"""From a stack of scenes to pixels on the screen."""

from collections.abc import Sequence
from math import inf

import pygame

from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.layer import Layer
from bsgame.ui.shell.screen import Screen
from bsgame.ui.toolkit.draw_cache import DrawCache
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.render.compositor import Compositor, repaint
from bsgame.ui.toolkit.render.pictures import Pictures

_FADE_SECONDS = 0.14
_OVERLAY_DARKNESS = 0.62


class Display:
    def __init__(self, screen: Screen, pictures: Pictures, first: GameFrame) -> None:
        self._screen, self._pictures = screen, pictures
        self.compositor = Compositor()
        self.frame = first
        self._covered = DrawCache()
        self._untidy = False
        self._fade_from = -_FADE_SECONDS

    def compose(
        self, ui: GameFrame, scenes: Sequence[Layer], pointer: Point | None, focused: bool
    ) -> None:
        """Fill the blank frame `ui`, and give the top scene the controls that it drew."""
        if ui.pixels != self.frame.pixels:
            self._pictures.resize(ui.pixels)
            self._untidy |= bool(self.frame.sprites)
            self.compositor.forget()
        self.frame, top = ui, scenes[-1]
        focus = top.controls.focus
        if top.overlay:
            # What lies under an overlay stands still, so it is drawn once.
            self._covered.draw(ui, "covered", (focused,), lambda: _draw_covered(ui, scenes))
        ui.begin(top.controls, pointer, live=True)
        top.draw(ui)
        ui.draw_tip()
        top.controls.replace(ui.added, ui.now)
        if top.controls.focus != focus:
            ui.redraw_in()
        if (fade := 1 - (ui.now - self._fade_from) / _FADE_SECONDS) > 0:
            ui.shade(0.7 * fade)
            ui.redraw_in()

    def present(self) -> None:
        if changed := self.compositor.draw(self._screen.surface, self.frame.sprites):
            self._screen.present(changed)

    def present_stretched(self) -> None:
        """Painting every picture anew at each passing size would make the window's edge lag."""
        target = self._screen.surface
        last = pygame.Surface(self.frame.pixels, 0, 32)
        repaint(last, self.frame.sprites, [last.get_rect()])
        target.blit(pygame.transform.smoothscale(last, target.size))
        self._screen.present([target.get_rect()])

    def mark_change(self, scene: Layer, fade_from: float | None) -> None:
        """`scene` comes or goes. Unless it is an overlay, the whole screen changes."""
        self._covered.forget()
        if scene.overlay:
            return
        self._untidy = True
        # The next screen needs working space to paint its own big pictures.
        self.compositor.forget()
        self._pictures.shrink(0.5)
        self._screen.tidy()
        if fade_from is not None:
            self._fade_from = fade_from

    def tidy(self) -> None:
        """For a moment when nothing moves."""
        if self._untidy:
            self._untidy = False
            self._screen.tidy()


def _draw_covered(ui: GameFrame, scenes: Sequence[Layer]) -> None:
    bottom = max(index for index, scene in enumerate(scenes) if not scene.overlay)
    for scene in scenes[bottom:-1]:
        ui.begin(scene.controls, None, live=False)
        scene.draw(ui)
        ui.shade(_OVERLAY_DARKNESS)
    ui.redraw_at = inf
