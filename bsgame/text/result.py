"""The end of a game."""

from bsgame.core import Claim
from bsgame.core.words import claim_words
from bsgame.language import Phrase, Plural

A_DRAW = Phrase("A draw")
WHY_DRAWN = Phrase("The play limit was reached with everyone still holding cards.")
QUOTED = Phrase("“{line}”")
HUMAN_BOASTS = (
    Phrase("Not a card left."),
    Phrase("Would this face lie to you?"),
    Phrase("An honest win. Mostly."),
    Phrase("Same again?"),
)

LADDER_WON = Phrase("Ladder table won")
REST_DREW = Phrase("The rest drew at the play limit")
HELPED = Phrase("Played with help")
PRACTICE = Phrase("Practice", "a game that is left out of the statistics")

PLACES = Phrase("Places")
BEST_BLUFF = Phrase("Best bluff")
NO_PLACE = Phrase("Draw", "in place of 1st or 2nd")
CARDS_LEFT = Plural("{count} card left", "{count} cards left")
LOSER = Phrase("The loser")

REMATCH = Phrase("Rematch")
NEXT_TABLE = Phrase("Next table")
REVIEW = Phrase("Review", "verb")
MENU = Phrase("Menu")

_CLAIMED_AS = Phrase("as “{claim}”")
_CARDS_CLAIMED_AS = Plural("{count} card as “{claim}”", "{count} cards as “{claim}”")
_LIES_STOOD = Phrase("Lies that stood: {stood} of {lies}")
_NEVER_LIED = Phrase("Never told a lie")


def bluff(claim: Claim, laid: int, shown: int) -> str:
    """A lie that stood, in a few words that go beside the cards that are `shown` of it."""
    said = claim_words(claim.count, claim.rank)
    if laid == claim.count == shown:
        return _CLAIMED_AS(claim=said)
    return _CARDS_CLAIMED_AS(laid, claim=said)


def tally(stood: int, lies: int) -> str:
    return _LIES_STOOD(stood=stood, lies=lies) if lies else _NEVER_LIED()
