"""The words of the toolkit's own controls."""

from bsgame.language import Phrase

BACK = Phrase("Back", "to the screen before")
CLOSE = Phrase("Close")
DONE = Phrase("Done")
WITH_KEY = Phrase("{action} ({key})")
ON = Phrase("On", "a switch")
OFF = Phrase("Off", "a switch")
PREVIOUS = Phrase("{control}: previous")
NEXT = Phrase("{control}: next")
SCROLL = Phrase("Scroll")
PERCENT = Phrase("{percent}%")
STOP_TAPPING = Phrase("Stop tapping for a moment, then choose")
OK = Phrase("OK")
