"""Plays the game's sounds, or stays silent where there is no audio device."""

import io
import random
import time
import wave
from collections.abc import Callable
from enum import StrEnum, auto
from math import inf
from pathlib import Path

import pygame

from bsgame.resources import asset_path

_CHANNELS = 16
# 46 ms. With a quarter of that, PulseAudio's wakings alone take 3% of a core.
_BUFFER_SAMPLES = 2048
_QUIETEST_REPEAT = 0.85
# Opening a device holds up the loop, so a missing one is looked for less and less often.
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 15.0
_OVERDUE_SECONDS = 2.0


class Sound(StrEnum):
    SLIDE = auto()
    FLIP = auto()
    SHUFFLE = auto()
    SHOUT = auto()
    TRUTH = auto()
    LIE = auto()
    PICKUP = auto()
    WIN = auto()
    LOSE = auto()
    CLICK = auto()
    SELECT = auto()
    TURN = auto()
    TICK = auto()
    KNOCK = auto()


_VARIANTS = {
    Sound.SLIDE: 3,
    Sound.FLIP: 3,
    Sound.SELECT: 3,
    Sound.SHUFFLE: 2,
    Sound.SHOUT: 2,
    Sound.PICKUP: 2,
    Sound.CLICK: 2,
    Sound.TICK: 2,
    Sound.KNOCK: 2,
}


def sound_files(sound: Sound) -> list[Path]:
    """The recordings of a sound, one for each variant."""
    numbers = range(1, _VARIANTS.get(sound, 1) + 1)
    return [asset_path("sounds", f"{sound}-{number}.wav") for number in numbers]


class Speaker:
    """Owns the mixer, which is open only from a `play` until the next `rest`."""

    def __init__(self, volume: float = 1.0, clock: Callable[[], float] = time.monotonic) -> None:
        self.volume = volume
        self._clock = clock
        self._retry_at = self._silent_by = -inf
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._clips: dict[Path, pygame.mixer.Sound] = {}
        self._last_played: dict[Sound, Path] = {}
        self._rng = random.Random()

    @property
    def volume(self) -> float:
        """From 0, which never opens the mixer, to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(1.0, max(0.0, volume))

    def play(self, sound: Sound) -> None:
        """Starts a sound. A repeat differs from the last in its variant and its level."""
        if self._volume == 0 or not self._open():
            return
        files = sound_files(sound)
        others = [path for path in files if path != self._last_played.get(sound)]
        path = self._last_played[sound] = self._rng.choice(others or files)
        if path not in self._clips:
            self._clips[path] = pygame.mixer.Sound(path)
        self._clips[path].set_volume(self._volume * self._rng.uniform(_QUIETEST_REPEAT, 1))
        if self._clips[path].play():
            self._silent_by = max(self._silent_by, self._clock() + self._clips[path].get_length())

    def hush(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()

    def load_all(self) -> None:
        """Reads every file, and raises if one is missing or is no WAV. It needs no device."""
        for sound in Sound:
            for path in sound_files(sound):
                wave.open(io.BytesIO(path.read_bytes())).close()

    def rest(self) -> None:
        """Closes the mixer, whose thread works even in silence. The next `play` reopens it."""
        self._clips.clear()
        pygame.mixer.quit()

    def _open(self) -> bool:
        now = self._clock()
        # Not every driver reports that its server has gone: some just stop taking sound.
        overdue = now > self._silent_by + _OVERDUE_SECONDS
        if overdue and pygame.mixer.get_init() and pygame.mixer.get_busy():
            self.rest()
        if not pygame.mixer.get_init() and now >= self._retry_at:
            # Clips do not outlive the mixer that loaded them, whoever closed it.
            self._clips.clear()
            try:
                pygame.mixer.init(buffer=_BUFFER_SAMPLES)
            except pygame.error:
                self._retry_at = now + self._retry_seconds
                self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY_SECONDS)
            else:
                pygame.mixer.set_num_channels(_CHANNELS)
                self._retry_seconds = _FIRST_RETRY_SECONDS
        return bool(pygame.mixer.get_init())
