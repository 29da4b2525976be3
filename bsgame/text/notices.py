"""What a player is told when a stored file gives trouble. `fault` is one of `file_faults`."""

from bsgame.language import Phrase

CANNOT_SAVE = Phrase(
    "The game cannot save ({fault}), so your progress may last only until you quit."
)
FOLDER_UNREADABLE = Phrase("The folder {folder} cannot be read: {fault}.")
FILE_UNREADABLE = Phrase("{file} cannot be read: {fault}.")
FILE_NEWER = Phrase("{file} is from a newer version of the game, and is left as it is.")
DAMAGED_LEFT = Phrase("{file} is damaged ({fault}), and is left as it is.")
DAMAGED_KEPT = Phrase("{file} is damaged ({fault}), and is kept as {kept}.")
RULE_SET_LEFT_OUT = Phrase("{file} is left out: {fault}.")
LINE_IGNORED = Phrase("A line of {file} is ignored: {fault}.")
HELD_NOT_DELETED = Phrase("Nothing was deleted, as that game is open in another window.")
HELD_NOT_SAVED = Phrase("This game is not being saved, as that game is open in another window.")
