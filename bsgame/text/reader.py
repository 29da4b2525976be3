"""What only a screen reader says. Each is heard many times in a game, so it is short."""

from collections import Counter
from collections.abc import Iterable

from bsgame.core import Card
from bsgame.core.words import all_of, claim_words
from bsgame.language import Phrase, Plural
from bsgame.text.names import CountedDeed, Deed

WELCOME = Phrase("{next} goes to the next control, and {read} reads the screen again.")
TABLE = Phrase("The table", "where the game is played")
TABLE_KEYS = Phrase("{hand} says your hand, {counts} the counts, and {claim} the last claim.")
HAND_KEYS = Phrase("{left} and {right} go card by card, and {up} and {down} rank by rank.")

SAYS = Phrase("{name}: “{line}”")
EYES_NARROW = Phrase("{name}’s eyes narrow")
A_LIE = Phrase("A lie: {cards}")
THE_TRUTH = Phrase("The truth: {cards}")
NO_CLAIM = Phrase("There has been no claim yet")

HAND = Plural("You hold {count} card: {cards}", "You hold {count} cards: {cards}")
NO_HAND = Phrase("No hand is open")
RECEIVED = Phrase("You get {cards}")
TO_PLAY = Phrase("You have {cards} to play")
PICKED = Phrase("Picked: {cards}")
YOUR_TURN = Phrase("Your turn")
UNMARKED = Phrase("You take the mark off")
NOT_NOW = Phrase("Not now: {control}", "a key that does nothing at present")
NOTHING_PICKED = Phrase("Nothing is picked")
COMING = Phrase("Your next turns are on {ranks}")

HAS = CountedDeed(
    Plural("You have {count} card", "You have {count} cards"),
    Plural("{name} has {count} card", "{name} has {count} cards"),
)
IS_OUT = Deed(Phrase("You are out"), Phrase("{name} is out"))
PILE = Plural("The pile has {count} card", "The pile has {count} cards")
COUNTS_HIDDEN = Phrase("This table hides the size of the other hands")

HEADPHONES = Phrase("Headphones, {name}?")
HEADPHONES_WHY = Phrase("The screen reader says your cards only if nobody else can hear it.")
HEADPHONES_ON = Phrase("Only I can hear it")
HEADPHONES_OFF = Phrase("Don’t say my cards")
UNSPOKEN_HAND = Phrase("{name}’s hand is open. With headphones, press {key} to hear it.")


def by_rank(cards: Iterable[Card]) -> str:
    """Such as "two fives and one king". Suits decide nothing, so they go unsaid."""
    counts = Counter(card.rank for card in cards)
    return all_of([claim_words(count, rank) for rank, count in counts.items()])
