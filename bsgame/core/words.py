"""Cards and counts as players say them."""

from collections.abc import Sequence

from bsgame.core.cards import Card, Rank

_LONGEST_NAME = 16
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def rank_name(rank: Rank) -> str:
    return rank.name.lower()


def rank_plural(rank: Rank) -> str:
    return "sixes" if rank is Rank.SIX else rank_name(rank) + "s"


def claim_words(count: int, rank: Rank) -> str:
    """Such as "one ace", "three sevens" or "no fives"."""
    return f"{number(count)} {rank_name(rank) if count == 1 else rank_plural(rank)}"


def card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {card.suit.name.lower()}"


def counted(count: int, noun: str) -> str:
    """Such as "1 card" or "12 cards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def ordinal(place: int) -> str:
    """Such as "1st", for a place at the table."""
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def listed(items: Sequence[str], joiner: str = "or") -> str:
    """Such as "sixes, sevens or eights"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def short_name(name: str) -> str:
    """A player's name, leaving room for the rest of a sentence."""
    name = " ".join(name.split()) or "Somebody"
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1].rstrip() + "…"
