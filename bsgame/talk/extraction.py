"""A Babel extractor for the words in assets/characters/ and assets/lines/."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from bsgame.talk.lines import parse_voice

Message = tuple[int, str, tuple[str, ...], list[str]]


def extract(
    file: BinaryIO, keywords: object, comment_tags: object, options: object
) -> Iterator[Message]:
    """Yields (line number, gettext function, its arguments, notes for the translator)."""
    character, text = Path(file.name).stem, file.read().decode()

    def message(function: str, forms: tuple[str, ...], note: str) -> Message:
        number = text.count("\n", 0, text.find(f'"{forms[0]}"')) + 1
        return number, function, (character, *forms), [note]

    if blurb := tomllib.loads(text).get("blurb"):
        yield message("pgettext", (blurb,), "A character, described.")
        return
    voice = parse_voice(character, text)
    yield message("pgettext", (voice.pet_name.english,), "Fills {you} for a player with no name.")
    for line in (line for lines in voice.lines.values() for line in lines):
        note = f"Said at: {line.occasion}. When: {line.when}."
        if line.number:
            yield message("npgettext", (line.english, line.english), note)
        else:
            yield message("pgettext", (line.english,), note)
