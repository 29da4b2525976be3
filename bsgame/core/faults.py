"""Why the core refuses something. Each starts in lower case, to follow a file's name or a colon."""

from bsgame.language import Phrase, Plural

# A value that is too big to quote.
A_LIST = Phrase("a list", "a kind of value in a file")
A_TABLE = Phrase("a table", "a kind of value in a file")
A_HUGE_NUMBER = Phrase("a huge number")

# Typed values. `allowed` says what would do instead, as TRUE_OR_FALSE does.
WRONG_VALUE = Phrase("{key} cannot be {value}: use {allowed}")
TRUE_OR_FALSE = Phrase("true or false")
UNKNOWN_KEY = Phrase("unknown {noun} {key}; the nearest known one is {nearest}")
GIVEN_TWICE = Phrase("{key} is given twice")
NOT_A_RANK = Phrase("{value} is not a rank: use 2 to 10, J, Q, K or A")
NOT_A_CARD = Phrase(
    '{value} is not a card: write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), like "10H"'
)

# House rules: first what one allows, for WRONG_VALUE.
FROM_TO = Phrase("{least} to {most}")
ANY_CARDS = Phrase("0 or more cards")
COUNT_OR_NONE = Phrase("a count, or 0 for none")
SECONDS_OR_OFF = Phrase("0 for off, or up to {most} seconds")
WORD_OR_SEAT = Phrase("{words}, or a seat number from 0 to {last}")
A_LIST_OF_CARDS = Phrase('a list of cards, like ["2C", "10H"]')
RULE = Phrase("rule", "a kind of key in a file")
IN_RULE = Phrase("in {key}, {fault}")
LISTS_TOO_MANY = Plural(
    "{key} lists {count} card, and a deck has at most {most}",
    "{key} lists {count} cards, and a deck has at most {most}",
)
LISTS_A_JOKER = Phrase("{key} cannot list a joker: give their number as jokers")
MISSING_TOO_OFTEN = Phrase("missing lists the {name} more often than the deck has it")
DECK_TOO_BIG = Plural(
    "the deck would have {count} card, and the most is {most}",
    "the deck would have {count} cards, and the most is {most}",
)
TOO_FEW_TO_DEAL = Plural(
    "there would be {count} card to deal to {seats} players",
    "there would be {count} cards to deal to {seats} players",
)
NO_SUCH_STARTER = Phrase("starter is seat {seat}, but this table has only seats 0 to {last}")
SEAT_COUNT = Phrase("a table has {least} to {most} seats, not {seats}")

# Deals.
NO_SUCH_FIRST_SEAT = Phrase("the first seat must be one of 0 to {last}")
EMPTY_HAND = Phrase("seat {seat} is dealt no cards")
DEALT_TOO_OFTEN = Plural(
    "the {name} ({card}) is dealt {count} time, but the deck has {held}",
    "the {name} ({card}) is dealt {count} times, but the deck has {held}",
)
DEALT_BUT_ABSENT = Plural(
    "the {name} ({card}) is dealt {count} time, but the deck has none",
    "the {name} ({card}) is dealt {count} times, but the deck has none",
)

# Records and tables.
ILLEGAL_ACTION = Phrase("action {number} is illegal: {fault}")
TOO_FEW_CHARACTERS = Phrase("there are {count} characters, so no more bots than that")
