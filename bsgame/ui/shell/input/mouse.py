"""The mouse or touchpad: pointing, clicking, dragging and the wheel."""

from math import dist, inf

import pygame

from bsgame.ui.shell.commands import Command
from bsgame.ui.shell.input.presses import Host, Presses
from bsgame.ui.shell.input.scrolling import Scroller
from bsgame.ui.toolkit.controls import Controls
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.gestures import Gesture
from bsgame.ui.toolkit.navigation import Device

MOUSE = "mouse"
# In design units: clicks that are further apart than this were aimed afresh.
_STEADY_HAND = 24
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH = 0.45, 4


class Mouse:
    def __init__(self, app: Host, presses: Presses, scroller: Scroller) -> None:
        self._app, self._presses, self._scroller = app, presses, scroller
        self._click = Gesture(-inf, -inf)
        self._clicked_at: Point = (0, 0)
        self._clicks = 0

    def aimed_afresh(self, point: Point) -> bool:
        return dist(point, self._clicked_at) > _STEADY_HAND

    def release(self) -> None:
        self._scroller.let_go()

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._down(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._up(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._presses.command(Command.PUT_BACK, Command.PUT_BACK)
            case pygame.MOUSEWHEEL:
                precise = getattr(event, "precise_y", event.y)
                self._scroller.wheel(self._presses.pointer, event.y, precise)

    def _point(self, event: pygame.Event) -> Point:
        self._presses.device = Device.MOUSE
        point = self._presses.pointer = self._app.to_design_units(event.pos)
        return point

    def _down(self, point: Point) -> None:
        if self.aimed_afresh(point):
            self._presses.gestures.end(MOUSE)
        soon = self._app.now - self._click.now < _DOUBLE_CLICK_SECONDS
        again = soon and dist(point, self._clicked_at) < _DOUBLE_CLICK_REACH
        self._clicks = self._clicks + 1 if again else 1
        self._clicked_at, self._click = point, self._presses.press(MOUSE)
        scene = self._app.scene_for_input()
        if not scene.intercept(None):
            scene.controls.mouse_down(point, self._click)
            self._scroller.grab(point)
            shifted = pygame.key.get_mods() & pygame.KMOD_SHIFT
            _point_into_text(scene.controls, point, 0 if shifted else self._clicks)

    def _up(self, event: pygame.Event) -> None:
        self._scroller.let_go()
        self._presses.let_up(MOUSE)
        with self._presses.answering(MOUSE) as scene:
            scene.controls.mouse_up(self._point(event), self._click._replace(now=self._app.now))

    def _move(self, event: pygame.Event) -> None:
        controls, presses = self._app.scene.controls, self._presses
        before = presses.device, presses.pointer and controls.at(presses.pointer)
        point = self._point(event)
        self._scroller.drag(point)
        if controls.pressed or before != (presses.device, controls.at(point)):
            controls.mouse_moved(point)
            if self._clicks == 1:
                _point_into_text(controls, point, 0)
            self._app.redraw()


def _point_into_text(controls: Controls, point: Point, clicks: int) -> None:
    field = controls.all.get(controls.pressed or "")
    if field and field.on_point:
        field.on_point(point, clicks)
