"""The sounds of cards, controls and verdicts."""

from enum import StrEnum, auto
from pathlib import Path

from bsgame.resources import asset_path


class Sound(StrEnum):
    SLIDE = auto()
    FLIP = auto()
    SHUFFLE = auto()
    SHOUT = auto()
    CALL_WON = auto()
    CALL_LOST = auto()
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
