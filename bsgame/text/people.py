"""Choosing a person, naming them, and merging or removing them."""

from bsgame.language import Phrase

WHO_IS_PLAYING = Phrase("Who is playing?")
SOMEONE_NEW = Phrase("Someone new")
SEATED = Phrase("Seated", "a face or a person that another seat has")

NAME_AND_FACE = Phrase("Name and face")
NAME = Phrase("Name")
TYPE_A_NAME = Phrase("Type a name")
PICK_LETTERS = Phrase("Pick letters")
YOUR_NAME = Phrase("Your name")
FACE = Phrase("Face")
SOMEBODY_ELSES = Phrase("Somebody else has that name, so it will not be used.")

MERGE_INTO = Phrase("Merge into another")
MERGE_INTO_WHOM = Phrase("Who is this really?")
ASK_TO_MERGE = Phrase("Merge these two?")
MERGING = Phrase(
    "“{name}” will leave the list, and their games, notebook, ladder and shelf will go to "
    "“{kept}”. This cannot be undone."
)
MERGE = Phrase("Merge", "two people")
REMOVE = Phrase("Remove this person")
ASK_TO_REMOVE = Phrase("Remove this person?")
REMOVING = Phrase(
    "“{name}” will leave the list, with their statistics, notebook, ladder and shelf. Their games "
    "stay in Past games, and any that they were playing alone is abandoned. This cannot be undone."
)
YES_REMOVE = Phrase("Remove", "a person")
CANCEL = Phrase("Cancel")
