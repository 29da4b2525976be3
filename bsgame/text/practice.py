"""Why nobody can sit down at a record. Each follows the file's name."""

from bsgame.language import Phrase

OVER = Phrase("that game is over, so there is nothing to play; bsgame replay shows it")
NO_PERSON = Phrase("every seat is a bot's; leave out the bot of one seat to sit there")
OWN_BOT = Phrase(
    "seat {seat} has the bot {bot}, which would run code, and a record is only data; "
    "put a character or a level in its place"
)
