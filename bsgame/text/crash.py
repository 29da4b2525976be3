"""After an error that nothing expected. The log itself is for developers, and stays in English."""

from bsgame.language import Phrase

APOLOGY = Phrase(
    "Sorry, the game has met an error and must close.\n\n"
    "A game in progress is saved after every move. Start again and choose Continue to resume it."
)
UNEXPECTED = Phrase("unexpected error ({error}).")
LOGGED = Phrase("The details are in {log}")
NOT_LOGGED = Phrase("No log could be written.")
