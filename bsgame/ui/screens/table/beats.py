"""A beat is one stretch of what the table shows: a view, and what moves or is said over it.

Beats name seats and counts, never places, so a window can be resized in the middle of one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from bsgame.core import Called, Card, Sign, View
from bsgame.ui.art import Mood
from bsgame.ui.shell.sound import Sound
from bsgame.ui.toolkit.palette import Colour


@dataclass(frozen=True, slots=True)
class Speech:
    """`words` are what counts, in big letters; `aside` is the speaker's own colour."""

    seat: int
    words: str = ""
    aside: str = ""
    shouted: bool = False


@dataclass(frozen=True, slots=True)
class Banner:
    """Words from `seat` that fill the middle of the table for the first `share` of a beat."""

    seat: int
    words: str
    fill: Colour
    share: float


@dataclass(frozen=True, slots=True)
class Dealing:
    """Cards fly round the table."""


@dataclass(frozen=True, slots=True)
class Laying:
    """The open claim's cards fly from the claimant."""


@dataclass(frozen=True, slots=True)
class Gathering:
    """The cards of a claim that stood slide on to the pile."""

    count: int


@dataclass(frozen=True, slots=True)
class Revealing:
    """A called play: `cards` are in the order of turning, and `turned` are already face-up."""

    call: Called
    cards: tuple[Card, ...]
    turned: int


@dataclass(frozen=True, slots=True)
class Shouting(Revealing):
    """The room dims, the shout rings out, and then the cards are spread."""

    SPREAD_FROM: ClassVar[float] = 0.62


@dataclass(frozen=True, slots=True)
class Poised(Revealing):
    """The deciding cards lie face down, between the faces of the two whom they concern."""


@dataclass(frozen=True, slots=True)
class Flipping(Revealing):
    """The next card turns over."""


@dataclass(frozen=True, slots=True)
class Stamping(Revealing):
    """The verdict comes down."""


@dataclass(frozen=True, slots=True)
class Sweeping(Revealing):
    """The pile goes to the loser."""

    taken: int


@dataclass(frozen=True, slots=True)
class Burying(Sweeping):
    """So big a pile that it heaps up over the loser."""


@dataclass(frozen=True, slots=True)
class Discarding:
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Clearing:
    """Everyone has passed, and the pile slides out of the game."""

    count: int


@dataclass(frozen=True, slots=True)
class Staring:
    """A claimant's face comes close, and shows `signs`."""

    seat: int
    signs: tuple[Sign, ...]


Motion = Clearing | Dealing | Laying | Gathering | Revealing | Discarding | Staring


@dataclass(frozen=True, slots=True)
class Beat:
    view: View
    seconds: float = 0.0
    motion: Motion | None = None
    speech: Speech | None = None
    moods: Mapping[int, Mood] = field(default_factory=dict)
    # The seat that everyone looks at.
    watched: int | None = None
    sound: Sound | None = None
    # What is happening, in a sentence.
    caption: str = ""
    banner: Banner | None = None
    # Whether the controls must wait for it.
    interrupts: bool = True
    # Made in passing, by a seat other than that of `speech`.
    remark: Speech | None = None
