"""Ranks, suits and cards."""

import re
from enum import IntEnum
from typing import NamedTuple, cast
from unicodedata import normalize

from bsgame.core import faults
from bsgame.core.errors import InputError, quoted

_RANK_SYMBOLS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_SUIT_SIGNS = ("C♣♧", "D♦♢", "H♥♡", "S♠♤")


class Rank(IntEnum):
    TWO = 0
    THREE = 1
    FOUR = 2
    FIVE = 3
    SIX = 4
    SEVEN = 5
    EIGHT = 6
    NINE = 7
    TEN = 8
    JACK = 9
    QUEEN = 10
    KING = 11
    ACE = 12

    @property
    def symbol(self) -> str:
        return _RANK_SYMBOLS[self]

    @classmethod
    def parse(cls, value: object) -> "Rank":
        """The rank written as "10", 10, "T", "q" or "queen"."""
        if (rank := _RANKS.get(_typed(value))) is None:
            raise InputError(faults.NOT_A_RANK(value=quoted(value)))
        return rank


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class _Wild(IntEnum):
    """What a joker has for a rank and a suit, so that code which knows of no jokers survives one.

    It equals no rank or suit and sorts before them all. Unlike 13, -1 is within any list by rank.
    """

    JOKER = -1

    @property
    def symbol(self) -> str:
        return "JK"


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def is_joker(self) -> bool:
        """If so, `rank` and `suit` are -1, which is no member of `Rank` or `Suit`."""
        return self.rank < 0

    def __str__(self) -> str:
        return self.rank.symbol + ("" if self.is_joker else self.suit.name[0])

    def __repr__(self) -> str:
        return str(self)

    @classmethod
    def parse(cls, value: object) -> "Card":
        """The card written as "10H", "TH", "10♥", "♥10" or "ten of hearts"."""
        text = _typed(value)
        if text in ("JK", "JOKER", "🃏"):
            return JOKER
        ways = [(text[:-1], text[-1:]), (text[1:], text[:1])]
        if spelt := re.fullmatch(r"(\w+) (?:OF )?(\w+)", text):
            ways.append((spelt[1], spelt[2]))
        for rank, suit in ways:
            if rank.strip() in _RANKS and suit in _SUITS:
                return cls(_RANKS[rank.strip()], _SUITS[suit])
        raise InputError(faults.NOT_A_CARD(value=quoted(value)))


def _typed(value: object) -> str:
    if isinstance(value, str):
        # A phone puts a variation selector after a suit, to make it an emoji.
        return " ".join(normalize("NFKC", re.sub("[\ufe0e\ufe0f]", "", value)).upper().split())
    return str(value) if isinstance(value, int) and 0 <= value <= 10 else ""


_RANKS = {"T": Rank.TEN, **{rank.symbol: rank for rank in Rank}, **Rank.__members__}
_SUITS = {sign: suit for suit in Suit for sign in (*_SUIT_SIGNS[suit], suit.name)}
RANKS = tuple(Rank)
PACK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
JOKER = Card(cast(Rank, _Wild.JOKER), cast(Suit, _Wild.JOKER))


def is_true(card: Card, rank: Rank) -> bool:
    """Whether `card` bears out a claim of `rank`."""
    return card.rank == rank or card.is_joker
