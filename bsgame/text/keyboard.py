"""The on-screen keyboard."""

from bsgame.language import Phrase

HINT = Phrase("Type, or pick letters")
ERASE = Phrase("Erase")
ALPHABET = Phrase("Alphabet")
SHIFT = Phrase("Shift", "key")
SPACE = Phrase("Space", "key")
