"""Plays the game's sounds, or stays silent where there is no audio device."""

import io
import random
import wave
from enum import StrEnum, auto
from pathlib import Path

import pygame

from bsgame.resources import asset_path

_CHANNELS = 16
_QUIETEST_REPEAT = 0.85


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

    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self._has_device = True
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
        self._clips[path].play()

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
        if self._has_device and not pygame.mixer.get_init():
            # Clips do not outlive the mixer that loaded them, whoever closed it.
            self._clips.clear()
            try:
                pygame.mixer.init(buffer=512)
                pygame.mixer.set_num_channels(_CHANNELS)
            except pygame.error:
                self._has_device = False
        return self._has_device
