"""The title, its list of unfinished games, and About."""

from bsgame.language import Phrase, Plural

MOTTO = Phrase("The card game of barefaced lies")

ASK_NAME = Phrase("What do you call this game?")
NAME_NOTE = Phrase("It is also what players shout. One name is a swear word.")
WELCOME = Phrase("First time at the table?")
INVITATION = Phrase("Learn to lie, and to catch a liar, in about three minutes.")
TEACH_ME = Phrase("Teach me")
SKIP = Phrase("Skip the tutorial")

CONTINUE = Phrase("Continue", "an unfinished game")
GAMES_SAVED = Plural("{count} game saved", "{count} games saved")
PLAY = Phrase("Play", "start a game")
NEW_TABLE = Phrase("New table")
TOGETHER = Phrase("Play together")
NIGHT = Phrase("A night out")
LADDER = Phrase("Ladder")
TUTORIAL = Phrase("Tutorial")
PAST_GAMES = Phrase("Past games")
STATISTICS = Phrase("Statistics")
RULES = Phrase("Rules")
SETTINGS = Phrase("Settings")
ABOUT = Phrase("About")
QUIT = Phrase("Quit")
ASK_TO_QUIT = Phrase("Leave the card room?")
GAMES_ARE_KEPT = Phrase("Unfinished games are kept for next time.")
STAY = Phrase("Stay")

UNFINISHED = Phrase("Unfinished games")
PRACTICE = Phrase("Practice", "a kind of game")
ABANDON = Phrase("Abandon")
ASK_TO_ABANDON = Phrase("Abandon this game?")
ABANDONING = Phrase("{company}, {how_far}. {warning}")
KEEP = Phrase("Keep it", "a game")

VERSION = Phrase("Version {version}")
SOUND_CREDIT = Phrase(
    "The voices are synthetic, made with Kokoro-82M. The instruments are from FluidR3."
)
DATA_FOLDER = Phrase("Your games and settings are in")
LICENCES = Phrase("Licences")
LICENCE = Phrase("Licence")
