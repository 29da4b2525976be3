"""An evening's scoreboard and awards."""

from bsgame.language import Phrase, Plural
from bsgame.text.names import Deed

AFTER_GAME = Phrase("After game {number} of {length}")
WINS = Deed(Phrase("You win the evening!"), Phrase("{name} wins the evening!"))
NOBODY_WINS = Phrase("The evening is drawn")
SCORING = Phrase(
    "A point for each player you beat. A tie goes to more wins, then to the later game."
)
BY_WINS = Phrase("Level on points, so the evening goes to more wins.")
BY_LATER_GAME = Phrase("Level on points and wins, so the evening goes to the later game.")
BY_GAME = Phrase("Game by game")
POINTS = Phrase("Points")

DEAL = Phrase("Deal game {number}")
ANOTHER = Phrase("Another evening")

BEST_BLUFF = Phrase("Best bluff")
SHARPEST_READER = Phrase("Sharpest reader")
BIGGEST_PICKUP = Phrase("Biggest pickup")
SPOTTED = Plural("Spotted {spotted} of {count} lie", "Spotted {spotted} of {count} lies")
AT_ONCE = Plural("{count} card at once", "{count} cards at once")
NOT_EARNED = Phrase("Nobody earned it")
