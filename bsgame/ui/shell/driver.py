"""Works the game as a player would, by posting input events. For the self-test and the tests."""

from collections.abc import Callable, Hashable

import pygame

from bsgame.core import Card
from bsgame.ui import art
from bsgame.ui.shell.app import App
from bsgame.ui.shell.input import MOUSE
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.gestures import PAUSE_SECONDS
from bsgame.ui.toolkit.render.pictures import Picture


class Driver:
    def __init__(self, app: App, frame_seconds: float = 0.1) -> None:
        self.app = app
        self.frame_seconds = frame_seconds
        self.after_frame: Callable[[], object] | None = None

    def step(self, seconds: float = 0.0) -> None:
        self.app.step(seconds)
        if self.after_frame:
            self.after_frame()

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.step()

    def wait(self, seconds: float = PAUSE_SECONDS + 0.01) -> None:
        self.step()
        while seconds > 0:
            self.step(min(seconds, self.frame_seconds))
            seconds -= self.frame_seconds

    def wait_until(self, done: Callable[[], object], most_seconds: float = 120) -> None:
        deadline = self.app.now + most_seconds
        self.step()
        while not done():
            if self.app.now > deadline:
                raise TimeoutError(f"still waiting on a screen that shows {self.texts()}")
            self.step(self.frame_seconds)

    def has(self, name: str) -> bool:
        """Whether the control is on screen and enabled."""
        control = self.app.scene.controls.all.get(name)
        return control is not None and control.enabled

    def click(self, name: str) -> None:
        """Click a control by its id, once it takes input."""
        self.step()
        controls = self.app.scene.controls
        if not self.has(name):
            raise LookupError(f"no enabled {name} among {list(controls.all)}")
        self._scroll_to(name)
        self.wait_until(lambda: not self.has(name) or self.takes(name, MOUSE))
        if self.has(name):
            self.click_at(self._middle(name), controls.all[name].hold)

    def takes(self, name: str, source: Hashable) -> bool:
        """Whether the control would obey a press of `source` now."""
        controls, point = self.app.scene.controls, self._middle(name) if source == MOUSE else None
        return controls.ready(controls.all[name], self.app.input.would_begin(source, point))

    def _scroll_to(self, name: str) -> None:
        controls = self.app.scene.controls
        if (visible := controls.all[name].visible) is not None and visible.h < 4:
            controls.focus, controls.seeking = name, True
            self.app.redraw()
            self.step()
            self.step()

    def _middle(self, name: str) -> Point:
        control = self.app.scene.controls.all[name]
        return (control.visible or control.box).center

    def click_at(self, point: Point, hold: float = 0) -> None:
        factor = self.app.frame.scale / self.app.screen.density
        position = (round(point[0] * factor), round(point[1] * factor))
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self._hold(hold)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)

    def key(self, name: str, hold: float = 0) -> None:
        """Press and release a key, whether or not anything is ready for it."""
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0, scancode=0)
        self._hold(hold)
        self.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=0, scancode=0)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def gamepad(self, button: int, pad: int = 0, hold: float = 0) -> None:
        self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self._hold(hold)
        self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)

    def _hold(self, seconds: float) -> None:
        if seconds:
            self.wait(seconds + 0.01)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.screen.resize(size)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def texts(self) -> list[str]:
        return [written.text for written in self.app.frame.written]

    def card_faces(self) -> list[Card]:
        """Every card whose face is in the frame, however it is turned or covered."""
        faces = []
        for sprite in self.app.frame.sprites:
            picture = sprite.picture
            while picture and picture.arguments and isinstance(picture.arguments[0], Picture):
                picture = picture.arguments[0]
            if picture and picture.painter is art.card_face:
                faces += [card for card in picture.arguments if isinstance(card, Card)]
        return faces
