"""A player's preferences."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

WAIT_FOR_ME = 0
# Per cent.
TEXT_SIZES = (100, 120, 150, 200)


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"


class Shout(StrEnum):
    BULLSHIT = "bullshit"
    BS = "bs"
    I_DOUBT_IT = "i_doubt_it"
    CHEAT = "cheat"


class Chatter(StrEnum):
    """How much the characters talk. When quiet, they say only what the player needs to know."""

    FULL = "full"
    LESS = "less"
    QUIET = "quiet"


class HandOrder(StrEnum):
    RANK = "rank"
    COMING = "coming"


@dataclass(frozen=True, slots=True)
class Settings:
    pace: Pace = Pace.NORMAL
    # 2 to 60, or WAIT_FOR_ME.
    call_seconds: int = 4
    hand_order: HandOrder = HandOrder.RANK
    shout: Shout = Shout.BULLSHIT
    # 0 to 100.
    volume: int = 70
    full_screen: bool = False
    theme: str = "emerald"
    card_back: str = "crimson"
    four_colour: bool = False
    # One of TEXT_SIZES.
    text_size: int = 100
    reduced_motion: bool = False
    tutorial_offered: bool = False
    # Command name to key name, for the keys that were remapped.
    keys: Mapping[str, str] = field(default_factory=dict)
    # A hand opens to two different presses, for those who cannot hold one.
    two_presses: bool = False
    hand_over_taught: bool = False
    name_chosen: bool = False
    talk: Chatter = Chatter.FULL
    # Shares of `volume`, from 0 to 100.
    music_volume: int = 100
    voices_volume: int = 100
    effects_volume: int = 100
    high_contrast: bool = False
    # A language's code. Empty for the system's.
    language: str = ""
    # In place of `call_seconds` while a screen reader runs.
    reader_call_seconds: int = WAIT_FOR_ME
    # How fast it speaks at the normal pace: 60 to 1000.
    reader_words_a_minute: int = 180

    @property
    def awaits_name(self) -> bool:
        """On a first launch the game goes by no name until it is given one."""
        return self.shout is Shout.BULLSHIT and not (self.name_chosen or self.tutorial_offered)
