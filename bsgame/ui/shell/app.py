"""The one event loop."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from pathlib import Path
from time import perf_counter
from typing import Any

import pygame

from bsgame.storage.settings_file import SETTINGS
from bsgame.storage.store import Store
from bsgame.text import window as words
from bsgame.text.notices import LINE_IGNORED
from bsgame.text.shouts import game_title
from bsgame.ui.art.contrast import ContrastFrame
from bsgame.ui.art.frame import GameFrame
from bsgame.ui.shell.commands import Keymap
from bsgame.ui.shell.display import Display
from bsgame.ui.shell.input import Input
from bsgame.ui.shell.languages import use_language
from bsgame.ui.shell.layer import Layer
from bsgame.ui.shell.notices import Notices
from bsgame.ui.shell.phones import Phones
from bsgame.ui.shell.reader.reader import Reader
from bsgame.ui.shell.rest import Rest
from bsgame.ui.shell.screen import Screen
from bsgame.ui.shell.sound import Sound, Speaker, Volumes
from bsgame.ui.shell.stack import Stack
from bsgame.ui.toolkit.geometry import Point
from bsgame.ui.toolkit.render.pictures import Pictures

_BUSY_RATE, _IDLE_RATE, _MINIMISED_RATE = 60, 30, 5
# After a stall, such as a dragged window or a sleeping laptop, clocks do not leap.
_LONGEST_STEP = 0.1
# A turn of the loop that took less than this has time to decode some sound.
_LIGHT_STEP = 0.005
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)


class App(Stack):
    def __init__(self, screen: Screen, store: Store, pictures: Pictures | None = None) -> None:
        super().__init__()
        self.screen = screen
        self.store = store
        self.settings = store.load_settings()
        self.keymap = Keymap(self.settings.keys)
        self.speaker = Speaker()
        self._rest = Rest(screen, self.speaker)
        self.reader = Reader(self, screen.link)
        self.input = Input(self)
        self.notices = Notices()
        self.pictures = pictures or Pictures()
        self.on_file_dropped: Callable[[Path], object] | None = None
        # It may ask before it calls `stop`.
        self.on_quit: Callable[[], object] = self.stop
        # Whose each gamepad is at a shared screen, by its id. None for one that all share.
        self.pad_owners: dict[int, str | None] = {}
        self.phones: Phones | None = None
        self.now = 0.0
        self.running = True
        self.has_focus = True
        self.minimised = False
        self.display = Display(screen, self.pictures, self._blank_frame((1, 1)))
        for fault in self.keymap.faults[:3]:
            self.notify(LINE_IGNORED(file=SETTINGS, fault=fault))
        self._apply_settings()
        if self.settings.full_screen:
            self._set_full_screen(True)

    @property
    def frame(self) -> GameFrame:
        return self.display.frame

    @property
    def _moving(self) -> bool:
        return self.frame.redraw_at <= self.now + 1 / _IDLE_RATE

    def quit(self) -> None:
        self.on_quit()

    def stop(self) -> None:
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        if "full_screen" in changes and not self._set_full_screen(changes["full_screen"]):
            del changes["full_screen"]
        if "language" in changes:
            use_language(changes["language"])
            # The cards have letters on them.
            self.pictures.shrink(0)
        self.settings = replace(self.settings, **changes)
        self.keymap = Keymap(self.settings.keys)
        self.store.save_settings(self.settings)
        self._apply_settings()
        self.redraw()

    def to_design_units(self, position: Point) -> Point:
        factor = self.screen.density / self.frame.scale
        return position[0] * factor, position[1] * factor

    def scene_for_input(self) -> Layer:
        """The top scene, with controls that reflect every earlier input."""
        if self._stale:
            self._compose()
        self.redraw()
        return self.scene

    def run(self) -> None:
        self.step(0.0)
        self.input.gamepads.connect()
        self.reader.look_for_reader()
        # Only for where pygame's event filter could not be removed.
        pygame.key.set_repeat(380, 70)
        clock = pygame.Clock()
        try:
            while self.running:
                rate = _BUSY_RATE if self._moving else _IDLE_RATE
                seconds = clock.tick(_MINIMISED_RATE if self.minimised else rate) / 1000
                self.step(min(seconds, _LONGEST_STEP))
        finally:
            self.close()

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().on_closed()
        if self.phones:
            self.phones.close()
        self._remember_place(inf)
        # A slow disk must not leave a dead window on the screen.
        self.screen.hide()
        self.store.flush()

    def step(self, seconds: float) -> None:
        """One turn of the loop: input, time, and a frame if anything changed."""
        began = perf_counter()
        self.now += seconds
        for event in pygame.event.get():
            self._handle(event)
        self.input.repeat_held()
        self._rest.update(self.now, self.scenes, self.has_focus, self.minimised)
        self.store.retry()
        if self.phones:
            self.phones.step()
        if self.reader.has_come_or_gone():
            self._apply_settings()
            self.reader.say(*self.notices.waiting)
            self.redraw()
        if self.minimised:
            return
        self._remember_place(self.now)
        if self.screen.being_dragged(self.now):
            self.display.present_stretched()
            self._repaint_all()
            return
        if (self.has_focus or self.scene.works_unwatched) and self.scene.update(seconds):
            self.redraw()
        for notice in self.store.take_notices():
            self.notify(notice)
        resized = self.screen.surface.size != self.frame.pixels
        if self._stale or resized or self.now >= self.frame.redraw_at:
            self._compose()
            self.display.present()
        elif not self._moving:
            self.display.tidy()
        self.reader.step()
        if perf_counter() - began < _LIGHT_STEP:
            self.speaker.use_spare_time()

    def play(self, sound: Sound) -> None:
        self.speaker.play(sound)
        self._rest.stir(self.now)

    def notify(self, message: str) -> None:
        self.notices.add(message)
        self.reader.say(message)
        self.redraw()

    def _handle(self, event: pygame.Event) -> None:
        self.screen.follow(event, self.now)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.has_focus = False
                self.minimised = self.minimised or event.type == pygame.WINDOWMINIMIZED
                self.input.release_all()
                self.speaker.hush()
                self.scene.on_hidden()
                # Drawn at once: a task switcher shows the window's last frame, hand and all.
                self._compose()
                self.display.present()
                self.reader.step()
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.has_focus, self.minimised = True, False
                self.reader.look_for_reader()
                self._repaint_all()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._repaint_all()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.speaker.rest()
            case pygame.DROPFILE if self.on_file_dropped:
                self.on_file_dropped(Path(event.file))
            case _:
                if event.type in _PRESSES:
                    # Some desktops never say that the focus came back.
                    self.has_focus, self.minimised = True, False
                    self._rest.stir(self.now)
                self.input.handle(event)

    def _set_full_screen(self, full: bool) -> bool:
        if not (done := self.screen.set_full_screen(full)):
            self.notify(words.NO_FULL_SCREEN() if full else words.STILL_FULL_SCREEN())
        return done

    def _remember_place(self, now: float) -> None:
        if not self.minimised and (place := self.screen.new_place(now)):
            self.store.save_window_place(place)

    def _repaint_all(self) -> None:
        self.display.compositor.forget()
        self.redraw()

    def _blank_frame(self, pixels: tuple[int, int]) -> GameFrame:
        return (ContrastFrame if self.settings.high_contrast else GameFrame)(
            pixels, self.pictures, self.settings, self.now, self.input.device, self.input.label
        )

    def _compose(self) -> None:
        self._stale = False
        ui = self._blank_frame(self.screen.surface.size)
        ui.read_aloud = self.reader.running
        self.display.compose(ui, self.scenes, self.input.pointer, self.has_focus)
        self.input.follow_focus()
        if ui.read_aloud:
            self.reader.follow(ui)
        self.notices.draw(ui)

    def _mark_change(self, scene: Layer) -> None:
        self.display.mark_change(scene, None if self.settings.reduced_motion else self.now)

    def _apply_settings(self) -> None:
        volumes = Volumes.of(self.settings)
        self.speaker.volumes = volumes.under_a_reader() if self.reader.running else volumes
        self.screen.set_title(
            "bsgame" if self.settings.awaits_name else game_title(self.settings.shout)
        )
