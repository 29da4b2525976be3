"""Voices and music are Opus clips, in zips so that an executable has few files to unpack."""

import io
from zipfile import ZipFile

import pygame

from bsgame.resources import asset_path

# Opus decodes at this rate, so nothing is resampled. One channel halves the music's memory.
RATE = 48000
_FORMAT = (RATE, -16, 1)
# 43 ms. With a quarter of that, PulseAudio's wakings alone take 3% of a core.
_BUFFER_SAMPLES = 2048
# The mixer's channels before this one are the music's, and those after it the effects'.
SPEECH_CHANNEL, CHANNELS = 4, 16


def open_mixer() -> None:
    """In the one format that clips are cut and joined in, whatever the device's own is."""
    pygame.mixer.quit()
    pygame.mixer.init(*_FORMAT, buffer=_BUFFER_SAMPLES, allowedchanges=0)
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(SPEECH_CHANNEL + 1)


def mixer_is_open() -> bool:
    return pygame.mixer.get_init() == _FORMAT


class Pack(ZipFile):
    def __init__(self, folder: str, name: str) -> None:
        super().__init__(asset_path(folder, f"{name}.zip"))
        self.clips = {file.removesuffix(".opus") for file in self.namelist()}

    def samples(self, clip: str) -> bytes:
        return pygame.mixer.Sound(io.BytesIO(self.read(f"{clip}.opus"))).get_raw()


def silence(samples: int) -> bytes:
    return bytes(2 * samples)
