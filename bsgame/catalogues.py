"""The languages that the game speaks, and which of them a player gets."""

import os
import re
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations

from bsgame.language import Phrase
from bsgame.resources import asset_path

ENGLISH = "en"
# Each under its own name. All but English have a catalogue in assets/languages/.
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "ru": "Русский",
}
# The code of the language now spoken.
SPOKEN = Phrase("en", "language tag")


def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with asset_path("languages", f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def language_of(locale: str) -> str:
    """Such as "fr" for "fr_CA.UTF-8"."""
    return re.split(r"[-_.@]", locale.strip().lower())[0]


def named_language(typed: str) -> str:
    """The code that a player means by "FR", "fr_CA" or "Français", or else what they typed."""
    for code, name in LANGUAGES.items():
        if language_of(typed) in (code, name.lower()):
            return code
    return typed


def first_known(locales: Iterable[str]) -> str:
    return next((code for code in map(language_of, locales) if code in LANGUAGES), ENGLISH)


def posix_locales() -> list[str]:
    """The player's, best first, by gettext's rules. SDL ignores two of these variables."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, named), "C")
    if language_of(locale) in ("c", "posix"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]
