"""What the desktop will not do."""

from bsgame.language import Phrase

NEEDS_A_DISPLAY = Phrase("the game needs a display: {reason}")
NONE_FOUND = Phrase("none was found", "no display")
NO_FULL_SCREEN = Phrase("The system refused full screen.")
STILL_FULL_SCREEN = Phrase("The system refused to leave full screen.")
