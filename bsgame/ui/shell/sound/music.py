"""One piece of music in stems, which loop in step and are faded in and out by their volume."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from math import exp

import pygame

from bsgame.ui.shell.sound.clips import SPEECH_CHANNEL, Pack, silence

# In samples. Decoding holds up both the loop and the mixer, so a stem is stored in short pieces.
PIECE = 57600
# Each piece has this much of its neighbours at either end, because Opus is inexact at first.
MARGIN = 4800
_CROSSFADE = 240
# A level covers two thirds of the way in this many seconds.
_RISING, _FALLING = 0.9, 0.07
_INAUDIBLE = 1 / 256


class Stem(StrEnum):
    PIANO = auto()
    BRUSHES = auto()
    VIBES = auto()
    PULSE = auto()


# How loud each stem should be, from 0 to 1. One that is left out is silent.
Mix = Mapping[Stem, float]


class Music:
    """It plays on the mixer's first channels, and does not outlive the mixer."""

    def __init__(self) -> None:
        self._loops: dict[Stem, pygame.mixer.Sound] = {}
        self._levels = dict.fromkeys(Stem, 0.0)
        self._loading = self._load()

    @property
    def audible(self) -> bool:
        return max(self._levels.values()) > _INAUDIBLE

    def load_a_piece(self) -> None:
        """The music starts after the last."""
        next(self._loading, None)

    def glide(self, mix: Mix, volume: float, seconds: float) -> None:
        for stem, loop in self._loops.items():
            gap = mix.get(stem, 0) * volume - self._levels[stem]
            if abs(gap) > _INAUDIBLE / 2:
                self._levels[stem] += gap * (1 - exp(-seconds / (_RISING if gap > 0 else _FALLING)))
                loop.set_volume(self._levels[stem])

    def stop(self) -> None:
        for loop in self._loops.values():
            loop.stop()

    def _load(self) -> Iterator[None]:
        loops = {}
        with Pack("music", "lounge") as pack:
            for stem in Stem:
                pieces = sorted(clip for clip in pack.clips if clip.startswith(f"{stem}/"))
                # Taking this much memory is slow, so the blank and its copy each get a turn.
                blank = silence(PIECE) * len(pieces)
                yield
                loops[stem] = pygame.mixer.Sound(buffer=blank)
                del blank
                loops[stem].set_volume(0)
                yield
                yield from _fill(loops[stem], map(pack.samples, pieces))
        self._loops = loops
        channels = [pygame.mixer.Channel(number) for number in range(SPEECH_CHANNEL)]
        # With nothing in between, so that they all start in the same buffer of the mixer.
        for channel, loop in zip(channels, loops.values(), strict=True):
            channel.play(loop, loops=-1)


def _fill(sound: pygame.mixer.Sound, pieces: Iterator[bytes]) -> Iterator[None]:
    loop = memoryview(sound).cast("B").cast("h")  # type: ignore[arg-type]
    overhang = None
    for number, piece in enumerate(pieces):
        samples, start = memoryview(piece).cast("h")[MARGIN:], number * PIECE
        loop[start : start + PIECE] = samples[:PIECE]
        if overhang:
            _crossfade(overhang, loop[start:])
        overhang = samples[PIECE:]
        yield
    if overhang:
        _crossfade(overhang, loop)


def _crossfade(ending: memoryview, starting: memoryview) -> None:
    """Two pieces never quite agree where they meet, which would click."""
    for at in range(_CROSSFADE):
        starting[at] = (ending[at] * (_CROSSFADE - at) + starting[at] * at) // _CROSSFADE
