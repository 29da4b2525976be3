"""What is said of the characters. The English is in assets/characters/."""

from bsgame.language import Phrase
from bsgame.model.characters import character_file


def blurb(character_id: str) -> str:
    return Phrase(character_file(character_id)["blurb"], character_id)()
