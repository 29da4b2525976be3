"""Card faces and backs, drawn on a card of 100 by 140."""

from typing import Any

import pygame

from bsgame.core import Card, Rank, Suit
from bsgame.core.words import rank_letter
from bsgame.ui.art import faces
from bsgame.ui.toolkit.render import svg

CARD_ASPECT = 1.4
# The share of a big-index card's width that shows its index.
BIG_INDEX_SHARE = 0.54

_CARD = (0, 0, 100, 140)
_CENTRE = (50, 70)
_PIP_SIZE = 20
_COURT_HEAD = {"x": 54, "y": 68, "scale": 0.46}
# Lower and smaller, to make room for the cap.
_JOKER_HEAD = {"x": 58, "y": 73, "scale": 0.43}


def card_face(
    card: Card, width: int, four_colour: bool = False, stark: bool = False, big: bool = False
) -> pygame.Surface:
    """The face of a card. Its index lies in the left 27% and the top 36%.

    A `stark` one has darker inks. A `big` one has an index of twice the size, and no picture.
    """
    colour = _deck()["joker"]["colour"] if card.is_joker else _suit_colour(card.suit, four_colour)
    colour = _deck()["stark"].get(colour, colour) if stark else colour
    symbol, index = card.rank.symbol, _index(card, colour)
    if big:
        corner = "" if card.is_joker else _pip(card.suit, colour, 78, 116, 26, 180)
        return svg.stacked(_blank(width), _layer(svg.place(index, -2, -4, 2) + corner, width))
    if card.is_joker:
        return _joker(card, index, width)
    indices = index + svg.pivot(index, 180, *_CENTRE)
    if card.rank is Rank.ACE:
        return svg.stacked(_blank(width), _layer(_ace(card.suit, colour) + indices, width))
    if symbol in _deck()["pips"]:
        blank = _blank(width, _part("pip-panel"))
        return svg.stacked(blank, _layer(_pips(card, colour) + indices, width))
    return _court(card, colour, indices, width)


def card_back(width: int, style: str) -> pygame.Surface:
    """The back of a card, in one of the styles of assets/cards/deck.toml."""
    back = _deck()["backs"][style]
    tile = _part(f"tile-{back['tile']}")
    row = "".join(svg.place(tile, x=x) for x in range(15, 86, 10))
    pattern = svg.filled("".join(svg.place(row, y=y) for y in range(16, 125, 12)), "$pattern")
    emblem = svg.place(_part(back["emblem"]), *_CENTRE, scale=0.4)
    markup = _part("back-field") + pattern + _part("back-frame") + emblem
    return _layer(_paper(width) + svg.paint(markup, back["colours"]), width)


def suit_icon(suit: Suit, size: int, four_colour: bool = False) -> pygame.Surface:
    """A suit's pip, in the colour that it has on a card."""
    pip = _pip(suit, _suit_colour(suit, four_colour), 0, 0, _PIP_SIZE)
    return svg.render(pip, (-10.5, -10.5, 21, 21), (size, size))


def _index(card: Card, colour: str) -> str:
    if card.is_joker:
        marks = svg.place(_mark("star"), 15, 17.5, 1.08) + svg.place(_mark("cap"), 15, 40, 0.98)
        return svg.filled(marks, colour)
    rank = svg.place(svg.stroked(_mark(rank_letter(card.rank)), colour, 4.2), 15, 17.5)
    return rank + _pip(card.suit, colour, 15, 41, 18)


def _pips(card: Card, colour: str) -> str:
    layout = _deck()["pips"][card.rank.symbol]
    pips = (_pip(card.suit, colour, x, y, layout["size"], 180 * (y > 0)) for x, y in layout["at"])
    return svg.place("".join(pips), *_CENTRE)


def _ace(suit: Suit, colour: str) -> str:
    if suit is not Suit.SPADES:
        return _part("ace-ring") + _pip(suit, colour, *_CENTRE, 40)
    bull = svg.paint(_part("bull"), {"metal": svg.HOUSE_COLOURS["gold"], "ground": colour})
    return _part("ace-stars") + _pip(suit, colour, 50, 70, 62) + svg.place(bull, 50, 70, 0.29)


def _court(card: Card, colour: str, indices: str, width: int) -> pygame.Surface:
    symbol = card.rank.symbol
    # A black robe would swallow its own folds.
    colours = _dressed_in(_deck()["robes"].get(colour, colour))
    sitter = _deck()["courts"][card.suit.name.lower()][symbol]
    head = faces.head(sitter, hat=svg.paint(_part(f"crown-{symbol}"), colours))
    gown = _part(f"robe-{symbol}") + _pip(card.suit, "$gold", 0, 108, 32)
    over = svg.place(head, **_COURT_HEAD) + indices
    return _framed(svg.place(gown, **_COURT_HEAD), over, colours, width)


def _joker(card: Card, index: str, width: int) -> pygame.Surface:
    joker, symbol = _deck()["joker"], card.rank.symbol
    colours = _dressed_in(joker["colour"]) | {"motley": joker["motley"]}
    cap = svg.paint(_part(f"crown-{symbol}"), colours)
    head = faces.head(joker["sitter"], faces.Mood.HAPPY, hat=cap)
    over = svg.place(head, **_JOKER_HEAD) + index + svg.pivot(index, 180, *_CENTRE)
    return _framed(svg.place(_part(f"robe-{symbol}"), **_JOKER_HEAD), over, colours, width)


def _dressed_in(robe: str) -> dict[str, str]:
    paper = _deck()["paper"]
    return svg.with_tones({"robe": robe, "tint": svg.mix(robe, paper, 0.7), "paper": paper})


def _framed(under: str, over: str, colours: svg.Colours, width: int) -> pygame.Surface:
    """A picture card, whose frame crops what is `under` it."""
    return svg.stacked(
        _blank(width, svg.paint(_part("court-panel"), colours)),
        _layer(svg.paint(under, colours), width),
        svg.shared_layer(svg.paint(_part("court-mat"), colours), _CARD, _size(width)),
        _layer(over, width),
    )


def _pip(suit: Suit, colour: str, x: float, y: float, size: float, turn: float = 0) -> str:
    return svg.place(svg.filled(_mark(suit.name.lower()), colour), x, y, size / _PIP_SIZE, turn)


def _blank(width: int, panel: str = "") -> pygame.Surface:
    return svg.shared_layer(_paper(width) + panel, _CARD, _size(width))


def _layer(markup: str, width: int) -> pygame.Surface:
    return svg.render(svg.paint(markup, {}), _CARD, _size(width))


def _size(width: int) -> tuple[int, int]:
    return width, round(width * CARD_ASPECT)


def _paper(width: int) -> str:
    # The edge is never much under a pixel, so that small cards still separate.
    edge = max(0.9, 85 / max(width, 20))
    measures = {"edge": edge, "inner_width": 100 - 2 * edge, "inner_height": 140 - 2 * edge}
    return svg.paint(_part("paper"), {"paper": _deck()["paper"], **measures})


def _suit_colour(suit: Suit, four_colour: bool) -> str:
    return str(_deck()["four_colour" if four_colour else "two_colour"][suit.name.lower()])


def _deck() -> dict[str, Any]:
    return svg.data("cards", "deck.toml")


def _part(name: str) -> str:
    return svg.sheet("cards", "parts.svg")[name]


def _mark(name: str) -> str:
    return svg.sheet("cards", "marks.svg")[name]
