"""The fixed files that every phone fetches. They are the same whatever is in anyone's hand."""

from collections.abc import Generator
from html import escape
from io import BytesIO
from string import Template
from zlib import crc32

import pygame

from bsgame.catalogues import SPOKEN
from bsgame.core import Card
from bsgame.core.cards import JOKER, PACK, RANKS
from bsgame.model.settings import Settings
from bsgame.phones.server import File
from bsgame.resources import asset_path
from bsgame.text import phones as words
from bsgame.text.shouts import game_title
from bsgame.ui import art

# One sheet holds every card, so that no request names one.
_CARD = (150, 210)
_ACROSS, _DOWN = len(RANKS) + 1, 4
_TEXT = {"/page.css": "text/css", "/page.js": "text/javascript"}
_FONTS = {"/text.ttf": "FiraSans-SemiBold.ttf", "/display.ttf": "AlfaSlabOne-Regular.ttf"}


def place_on_sheet(card: Card) -> tuple[int, int]:
    return (len(RANKS), 0) if card.is_joker else (int(card.rank), int(card.suit))


def making_files(settings: Settings) -> Generator[None, None, dict[str, File]]:
    """By path. It yields after each card, so that painting them holds up no frame."""
    sheet = pygame.Surface((_CARD[0] * _ACROSS, _CARD[1] * _DOWN))
    sheet.fill("#faf2e2")
    for card in (*PACK, JOKER):
        x, y = place_on_sheet(card)
        sheet.blit(
            art.card_face(card, _CARD[0], settings.four_colour), (x * _CARD[0], y * _CARD[1])
        )
        yield
    cards = _encoded(sheet, "jpg")
    blanks = {
        **{name: phrase() for name, phrase in words.PAGE.items()},
        "language": SPOKEN(),
        "title": game_title(settings.shout),
        "icon": "/icon.png",
        # A phone keeps the picture, so another deck needs another name.
        "cards": f"/cards.jpg?{crc32(cards)}",
    }
    page = Template(asset_path("phone", "index.html").read_text("utf-8"))
    text = page.substitute({name: escape(value) for name, value in blanks.items()})
    return {
        "/": ("text/html; charset=utf-8", text.encode()),
        "/cards.jpg": ("image/jpeg", cards),
        "/icon.png": ("image/png", _encoded(art.app_icon(96), "png")),
        **{at: (kind, asset_path("phone", at[1:]).read_bytes()) for at, kind in _TEXT.items()},
        **{at: ("font/ttf", asset_path("fonts", name).read_bytes()) for at, name in _FONTS.items()},
    }


def _encoded(picture: pygame.Surface, kind: str) -> bytes:
    pygame.image.save(picture, file := BytesIO(), kind)
    return file.getvalue()
