"""What a player is told when a stored file gives trouble. `fault` is one of `file_faults`."""

from bsgame.language import Phrase

CANNOT_SAVE = Phrase(
    "The game cannot save ({fault}), so your progress may last only until you quit."
)
SAVING_AGAIN = Phrase("The game can save again, and nothing was lost.")
NO_LONGER_SAVED = Phrase("This game is not being saved any further: {fault}.")
NOT_WRITTEN = Phrase("{file} is not saved: {fault}.")
FOLDER_UNREADABLE = Phrase("The folder {folder} cannot be read: {fault}.")
FILE_UNREADABLE = Phrase("{file} cannot be read: {fault}.")
FILE_NEWER = Phrase("{file} is from a newer version of the game, and is left as it is.")
FILE_NOT_UNDERSTOOD = Phrase(
    "{file} may be from a newer version of the game, and is left as it is: {fault}."
)
RESTORED = Phrase(
    "{file} was damaged, and is back as it was a little earlier. The damaged file is {kept}."
)
DAMAGED_LEFT = Phrase("{file} is damaged ({fault}), and is left as it is.")
DAMAGED_KEPT = Phrase("{file} is damaged ({fault}), and is kept as {kept}.")
RULE_SET_LEFT_OUT = Phrase("{file} is left out: {fault}.")
MISNAMED = Phrase("{file} is not read: to be used, it must be called {name}.")
LINE_IGNORED = Phrase("A line of {file} is ignored: {fault}.")
LEVEL_REPLACED = Phrase("Medium stands in for a level in {file}: {fault}.")
HELD_NOT_DELETED = Phrase("That game was kept, as it is open in another window.")

# Leaving while something is unsaved.
NOT_SAVED = Phrase("Not saved")
KEPT_IN_MEMORY = Phrase(
    "The game cannot save: {fault}. It will keep trying, and you can continue while this window "
    "is open. If you quit before it succeeds, your latest progress is lost."
)
LOST_IF_YOU_LEAVE = Phrase(
    "This game cannot be saved any further: {fault}. If you leave, its latest moves are lost."
)
LOST_IF_YOU_QUIT = Phrase(
    "The game cannot save: {fault}. If you quit now, your latest progress and changes are lost."
)
LEAVE_ANYWAY = Phrase("Leave anyway")
QUIT_ANYWAY = Phrase("Quit anyway")
TRY_AGAIN = Phrase("Try again")
