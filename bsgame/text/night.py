"""A night out: its doors, favours and ending."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from bsgame.language import Phrase, Plural
from bsgame.model.doors import Twist
from bsgame.model.outing import Gift
from bsgame.text.dates import date
from bsgame.text.names import ordinal


class Titled(NamedTuple):
    name: Phrase
    about: Phrase


TITLE = Phrase("A night out")
_NUMBERED = Phrase("Night {seed}")
LIVES = Plural("{count} life", "{count} lives")
SCORE = Phrase("Score {points:,}", "of a night out")
TABLE = Phrase("Table {number}")
DUEL = Phrase("The duel")
PLACE_AND_POINTS = Phrase("{place} · +{points}")

FIRST_DOORS = Phrase("Five tables, three lives, and every tell is new tonight. Choose a door.")
CHOOSE_A_DOOR = Phrase("Choose a door.")
SURVIVED = Phrase("No harm done. Choose a door.")
LOST_A_LIFE = Phrase("That cost you a life. Choose a door.")
GRUDGE = Phrase("You have wronged {name} most: you told {lies}, and made them take {cards}.")
CARDS = Plural("{count} card", "{count} cards")
LIES = Plural("{count} lie", "{count} lies")
DUEL_AGAIN = Phrase("That cost you a life, and {name} is still waiting. Only the last duel scores.")

STAKES = Phrase("{level} · points ×{stakes}")
TWO_AT_MOST = Phrase("two cards at most")
TWO_PACKS = Phrase("two packs")
_SAFE = Phrase("Finish {place} or better, or lose a life")
_MUST_WIN = Phrase("Win to finish the night, or lose a life")
MET_TONIGHT = Phrase("Met tonight")
TOLD = {True: Phrase("{sign}: a lie"), False: Phrase("{sign}: the truth")}

TWISTS = {
    Twist.BACKWARDS: Titled(Phrase("Backwards"), Phrase("The ranks go down, and never up.")),
    Twist.MIXED_PACKS: Titled(
        Phrase("Mixed packs"), Phrase("Half of two packs is dealt, so counting proves little.")
    ),
    Twist.FOURS: Titled(
        Phrase("Four and out"), Phrase("On your turn you may discard four of a kind.")
    ),
    Twist.JOKERS: Titled(Phrase("Jokers wild"), Phrase("Two jokers are true for any claim.")),
    Twist.SNEAK: Titled(
        Phrase("Sleight of hand"), Phrase("A play may hide one card more than it claims.")
    ),
    Twist.NO_ROYALS: Titled(Phrase("The republic"), Phrase("There are no kings or queens.")),
    Twist.NEIGHBOUR: Titled(
        Phrase("Between neighbours"), Phrase("Only the next player may call a claim.")
    ),
    Twist.THIN: Titled(Phrase("A thin pack"), Phrase("Twelve cards are set aside, unseen.")),
    Twist.SMALL_PLAYS: Titled(
        Phrase("Small beer"), Phrase("No claim may be of more than three cards.")
    ),
    Twist.WILD: Titled(
        Phrase("Running wild"),
        Phrase("Four jokers are true for any claim. Twelve cards are aside."),
    ),
    Twist.APIECE: Titled(
        Phrase("Fourteen apiece"), Phrase("Fourteen cards each. The rest are set aside, unseen.")
    ),
    Twist.ODDMENTS: Titled(
        Phrase("Oddments"), Phrase("Sixteen cards each, from two packs shuffled together.")
    ),
}

CHOOSE_A_FAVOUR = Phrase("You won the table. Choose a favour.")
FAVOURS = {
    Gift.LIFE: Titled(Phrase("A life back"), Phrase("One of tonight’s defeats is forgotten.")),
    Gift.STARE: Titled(
        Phrase("Another stare"), Phrase("One more at every table, for the rest of the night.")
    ),
    Gift.WORD: Titled(
        Phrase("A word about {name}"),
        Phrase("Learn tonight’s tell. You can meet {name} at the next table."),
    ),
}

FINISHED = Phrase("You beat {name}, and the night is yours!")
BEATEN = Phrase("{name} has the last word tonight.")
OUT_OF_LIVES = Phrase("Out of lives. Time to go home.")
FOR_PLACES = Phrase("For places")
FOR_READING = Phrase("For reading")
TOTAL = Phrase("Score", "of a night out")
BEST = Phrase("Your best night")
POINTS = Phrase("{points:,}")
ANOTHER = Phrase("Another night")

PLAYED_QUESTION = Phrase("You have been out tonight")
PLAYED = Phrase(
    "You scored {points:,}. You have seen tonight’s cards, so a second try is only practice."
    " Tomorrow brings a new night for everyone, or you can have one of your own now."
)
PRACTISE = Phrase("Practise tonight’s")


def risk(seats: int, safe_places: int) -> str:
    return _MUST_WIN() if seats == 2 else _SAFE(place=ordinal(safe_places))


def name_of(seed: int) -> str:
    """The date of a day's night, and the number of any other."""
    with suppress(ValueError):
        if len(str(seed)) == len("yyyymmdd"):
            return date(datetime.strptime(str(seed), "%Y%m%d"))
    return _NUMBERED(seed=seed)
