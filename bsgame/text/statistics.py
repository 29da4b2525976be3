"""A player's statistics."""

from bsgame.language import Phrase, Plural
from bsgame.text.widgets import PERCENT

TITLE = Phrase("Statistics")
TABS = Phrase("Section")
RECORD = Phrase("Record", "how a person has done")
NOTEBOOK = Phrase("Notebook")
EDIT = Phrase("Edit person")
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
ABANDONED = Plural("{count:,} abandoned", "{count:,} abandoned")
HELPED = Plural("{count:,} with help", "{count:,} with help")

PLAYED = Phrase("Games played")
GAMES_WON = Phrase("Games won")
BLUFFS_SURVIVED = Phrase("Bluffs survived")
CALLS_RIGHT = Phrase("Calls right")
SHARE = Phrase("{part:,} of {whole:,}")
NONE_TRIED = Phrase("None tried yet")

BY_LEVEL = Phrase("Wins by level")
OTHER_BOTS = Phrase("Other bots")
FRIENDS = Phrase("Friends")
NOT_YET = Phrase("Not yet")

STREAK = Phrase("Wins in a row")
BEST_STREAK = Phrase("Best run", "of wins")
LADDER = Phrase("Ladder tables")
EVENINGS = Phrase("Evenings won")
NIGHTS = Phrase("Nights won")
FIGURE = Phrase("{title}: {figure}")
ON_THE_SHELF = Phrase("On the shelf: {keepsakes}")
FORM = Phrase("Recent form")
ABOUT_FORM = Phrase("The place in each game, latest last")
TIE = Phrase("Tie", "in place of 1st or 2nd")
OF_SEATS = Phrase("of {seats}", "under a place")


def percent(part: int, whole: int) -> str:
    return PERCENT(percent=round(100 * part / whole)) if whole else "–"
