"""Why the window cannot open."""

from bsgame.language import Phrase

NEEDS_A_DISPLAY = Phrase("the game needs a display: {reason}")
NONE_FOUND = Phrase("none was found", "no display")
