"""Why nobody can sit down at a record. Each follows the file's name."""

from bsgame.language import Phrase

OVER = Phrase("that game is over, so there is nothing to play; bsgame replay shows it")
NO_PERSON = Phrase("every seat is a bot's; leave out the bot of one seat to sit there")
