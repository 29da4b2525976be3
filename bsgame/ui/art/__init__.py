"""The game's art, rendered from the sources in assets/ at the size that it is shown.

Sizes are real pixels. Nothing here needs a display, and every picture is the caller's own.
"""

from bsgame.ui.art.cards import CARD_ASPECT, card_back, card_face, suit_icon
from bsgame.ui.art.emblem import app_icon
from bsgame.ui.art.faces import FACES, Mood, head_icon, portrait
from bsgame.ui.art.furniture import Hung, furnish
from bsgame.ui.art.scenery import draw_table, room

__all__ = [
    "CARD_ASPECT",
    "FACES",
    "Hung",
    "Mood",
    "app_icon",
    "card_back",
    "card_face",
    "draw_table",
    "furnish",
    "head_icon",
    "portrait",
    "room",
    "suit_icon",
]
