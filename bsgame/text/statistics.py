"""A player's statistics."""

from bsgame.language import Phrase, Plural

TITLE = Phrase("Statistics")
TABS = Phrase("Section")
PLAYERS = Phrase("Players")
NOTEBOOK = Phrase("Notebook")
PLAYER = Phrase("Player")
EMPTY = Phrase("Nothing to count yet")
WHEN_EMPTY = Phrase(
    "Finish a game that is not practice, and your wins, bluffs and calls will be charted here."
)
COUNTING = Phrase("Counting past games")
WHY_COUNTING = Phrase(
    "Each game is counted only once. If you stop, it goes on from here next time."
)
DONE_SO_FAR = Phrase("{share:.0%}")

GAMES = Plural("{count:,} game", "{count:,} games")
WON = Plural("{count:,} won; luck gives {fair}", "{count:,} won; luck gives {fair}")
HELPED = Plural("{count:,} with help", "{count:,} with help")

GAMES_WON = Phrase("Games won")
BLUFFS_SURVIVED = Phrase("Bluffs survived")
CALLS_RIGHT = Phrase("Calls right")
SHARE = Phrase("{part:,} of {whole:,}")
NONE_TRIED = Phrase("None tried yet")

BY_LEVEL = Phrase("Wins by level")
OTHER_BOTS = Phrase("Other bots")
FRIENDS = Phrase("Friends")
NOT_YET = Phrase("Not yet")
BY_SIZE = Phrase("Wins by table size")
FAIR_SHARE = Phrase("Fair share")

STREAK = Phrase("Wins in a row")
STREAK_NOW = Phrase("now", "wins in a row")
STREAK_BEST = Phrase("best", "wins in a row")
FORM = Phrase("Recent form")
ABOUT_FORM = Phrase("The place in each game, latest last")
TIE = Phrase("Tie", "in place of 1st or 2nd")
OF_SEATS = Phrase("of {seats}", "under a place")
