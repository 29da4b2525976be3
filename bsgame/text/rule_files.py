"""Rule sets as files."""

from bsgame.language import Phrase

TITLE = Phrase("Rule files")
IMPORT = Phrase("Import", "a rule set")
DROP = Phrase(
    "Drop a rules file on this window. Any in Downloads or on the desktop are listed here too."
)
CHOOSE_OR_DROP = Phrase(
    "Choose one of these, from Downloads and the desktop, or drop a rules file on this window."
)
EXPORT = Phrase("Export these rules")
EXPORTED = Phrase("These rules are now in {path}")
NOT_EXPORTED = Phrase("Nothing was exported. {fault}.")
SHOW_FOLDER = Phrase("Show the folder")
NO_FILE_MANAGER = Phrase("The folder would not open. Your rule sets are in {path}")

OFFER_QUESTION = Phrase("Add this rule set?")
OFFER = Phrase("“{name}”. {summary}")
ADD = Phrase("Add it", "a rule set")
NOT_NOW = Phrase("Not now")
ADDED = Phrase("“{name}” is now among the rule sets for a new table.")
CANNOT_READ = Phrase("These rules cannot be read")
FAULT = Phrase("{fault}.", "a file's name and what is wrong with it")
