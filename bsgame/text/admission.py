"""The questions before a table whose bot would run code, or cannot be seated."""

from bsgame.language import Phrase

RUN_QUESTION = Phrase("Run somebody’s code?")
RUN_WARNING = Phrase(
    "The bot “{bot}” is the Python module {module}, and no part of this game. "
    "It could do anything on this computer that you can. Run it only if you wrote it, or trust it."
)
RUN = Phrase("Run it")
CANNOT_SEAT = Phrase("This bot cannot play")
SEAT_A_CHARACTER = Phrase("Seat a character")

LOADING = Phrase("Loading a bot")
WAITING_FOR = Phrase("Waiting for “{bot}” to load. Close this to give up.")
