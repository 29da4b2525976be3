"""The signs that characters show."""

from collections.abc import Sequence

from bsgame.core import Sign
from bsgame.language import Phrase

NAMES = {
    Sign.GLANCE: Phrase("Glance aside"),
    Sign.EAR: Phrase("Ear twitch"),
    Sign.BLINK: Phrase("Quick blinks"),
    Sign.PAW: Phrase("Face touching"),
    Sign.TAP: Phrase("Card tapping"),
    Sign.SWALLOW: Phrase("Swallow", "a gulp"),
}
_NONE = Phrase("No sign")


def listed(signs: Sequence[Sign]) -> str:
    """Such as "Ear twitch · Swallow"."""
    return " · ".join(NAMES[sign]() for sign in signs) or _NONE()
