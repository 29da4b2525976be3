"""Puts the window into a language."""

import sys

import pygame

from bsgame.catalogues import catalogue, first_known, posix_locales
from bsgame.language import speak


def use_language(chosen: str) -> None:
    """With none `chosen`, it is the system's."""
    if sys.platform == "linux":
        system = posix_locales()
    else:
        system = [locale["language"] for locale in pygame.system.get_pref_locales()]
    speak(catalogue(first_known([chosen, *system])))
