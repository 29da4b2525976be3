"""The list of past games."""

from bsgame.language import Phrase, Plural
from bsgame.text.names import Deed

TITLE = Phrase("Past games")
EMPTY = Phrase("No games yet")
WHEN_EMPTY = Phrase(
    "Every game is kept here. Play one, then come back to see who got away with what."
)
GAMES = Plural("{count:,} game", "{count:,} games")

PAGE = Phrase("Page {number} of {last}")
NEWEST = Phrase("Newest", "games")
NEWER = Phrase("Newer", "games")
OLDER = Phrase("Older", "games")
OLDEST = Phrase("Oldest", "games")

WINS = Deed(Phrase("You win"), Phrase("{name} wins"))
UNFINISHED = Phrase("Unfinished", "a game")
ABANDONED = Phrase("Abandoned", "a game")
RULES_AND_PLAYS = Plural("{rules} · {count} play", "{rules} · {count} plays")
PRACTICE = Phrase("Practice", "a game that is left out of the statistics")
LADDER = Phrase("Ladder")
EVENING = Phrase("Evening", "a series of games")
NIGHT = Phrase("Night out")
HELPED = Phrase("Helped", "a game")
