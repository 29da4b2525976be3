"""The editor of house rules and of the deck. Each rule's own words are in house_rules.py."""

from bsgame.language import Phrase, Plural

TITLE = Phrase("House rules")
THE_PLAY = Phrase("The play", "the rules that are not about the deck")
THE_DECK = Phrase("The deck")

RULE_SET = Phrase("Rule set")
CHOOSE_RULES = Phrase("Choose the rules")
YOUR_OWN = Phrase("Your own", "sets of rules")
SAVE_AS = Phrase("Save as…")
FILES = Phrase("Import or export")
ASK_NAME = Phrase("Name these rules")
SUGGESTED_NAME = Phrase("Our rules")
NEEDS_A_NAME = Phrase("A rule set needs a name")
NAME_OF_A_PRESET = Phrase("That is the name of a preset: try another")
ASK_TO_REPLACE = Phrase("Replace this rule set?")
ALREADY_SAVED = Phrase("“{name}” is already saved.")
REPLACE = Phrase("Replace")
ASK_TO_DELETE = Phrase("Delete this rule set?")
GONE_FOR_GOOD = Phrase("“{name}” will be gone for good.")
DELETE = Phrase("Delete")
KEEP = Phrase("Keep it", "a rule set")

CARDS = Plural("{count} card", "{count} cards")
COPIES = Plural("{count} copy", "{count} copies")
WHOLE_RANK = Phrase("All the {ranks}")
MODE = Phrase("Cards", "whether to take them out or add them")
TAKE_OUT = Phrase("Take out")
ADD = Phrase("Add", "cards to the deck")
HOW_TO_TAKE_OUT = Phrase(
    "Choose a card to take one copy out, or a rank for all its suits. "
    "A card that is gone comes back."
)
HOW_TO_ADD = Phrase("Choose a card to add a copy, or a rank for one of each suit.")
WHOLE_PACKS = Phrase("Whole packs")
