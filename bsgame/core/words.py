"""Cards and counts as players say them. They are here because the core's refusals need them."""

from collections.abc import Sequence
from functools import reduce

from bsgame.core.cards import JOKER, Card, Rank, Suit
from bsgame.language import Phrase, Plural

_NUMBERS = (
    Phrase("no", "number"),
    Phrase("one", "number"),
    Phrase("two", "number"),
    Phrase("three", "number"),
    Phrase("four", "number"),
    Phrase("five", "number"),
    Phrase("six", "number"),
    Phrase("seven", "number"),
    Phrase("eight", "number"),
    Phrase("nine", "number"),
    Phrase("ten", "number"),
)
# For each rank: its name, its name in the plural, and a number of it.
_RANKS = {
    Rank.TWO: (Phrase("two", "rank"), Phrase("twos"), Plural("{n} two", "{n} twos")),
    Rank.THREE: (Phrase("three", "rank"), Phrase("threes"), Plural("{n} three", "{n} threes")),
    Rank.FOUR: (Phrase("four", "rank"), Phrase("fours"), Plural("{n} four", "{n} fours")),
    Rank.FIVE: (Phrase("five", "rank"), Phrase("fives"), Plural("{n} five", "{n} fives")),
    Rank.SIX: (Phrase("six", "rank"), Phrase("sixes"), Plural("{n} six", "{n} sixes")),
    Rank.SEVEN: (Phrase("seven", "rank"), Phrase("sevens"), Plural("{n} seven", "{n} sevens")),
    Rank.EIGHT: (Phrase("eight", "rank"), Phrase("eights"), Plural("{n} eight", "{n} eights")),
    Rank.NINE: (Phrase("nine", "rank"), Phrase("nines"), Plural("{n} nine", "{n} nines")),
    Rank.TEN: (Phrase("ten", "rank"), Phrase("tens"), Plural("{n} ten", "{n} tens")),
    Rank.JACK: (Phrase("jack", "rank"), Phrase("jacks"), Plural("{n} jack", "{n} jacks")),
    Rank.QUEEN: (Phrase("queen", "rank"), Phrase("queens"), Plural("{n} queen", "{n} queens")),
    Rank.KING: (Phrase("king", "rank"), Phrase("kings"), Plural("{n} king", "{n} kings")),
    Rank.ACE: (Phrase("ace", "rank"), Phrase("aces"), Plural("{n} ace", "{n} aces")),
    JOKER.rank: (Phrase("joker"), Phrase("jokers"), Plural("{n} joker", "{n} jokers")),
}
_CARDS = {
    Suit.CLUBS: Phrase("{rank} of clubs"),
    Suit.DIAMONDS: Phrase("{rank} of diamonds"),
    Suit.HEARTS: Phrase("{rank} of hearts"),
    Suit.SPADES: Phrase("{rank} of spades"),
}
_NONE_OF = Phrase("no {rank}", "cards")
_COMMA = Phrase("{others}, {next}")
_LETTERS = {
    Rank.JACK: Phrase("J", "card letter"),
    Rank.QUEEN: Phrase("Q", "card letter"),
    Rank.KING: Phrase("K", "card letter"),
    Rank.ACE: Phrase("A", "card letter"),
}
_ONE_OF = Phrase("{others} or {last}")
_ALL_OF = Phrase("{others} and {last}")


def number(count: int) -> str:
    return _NUMBERS[count]() if count < len(_NUMBERS) else str(count)


def rank_name(rank: Rank) -> str:
    return _RANKS[rank][0]()


def rank_letter(rank: Rank) -> str:
    """As in a card's corner. Files use `Rank.symbol`, which is the same in every language."""
    return _LETTERS[rank]() if rank in _LETTERS else rank.symbol


def rank_plural(rank: Rank) -> str:
    return _RANKS[rank][1]()


def claim_words(count: int, rank: Rank) -> str:
    """Such as "one ace", "three sevens" or "no fives"."""
    return _RANKS[rank][2](count, n=number(count)) if count else _NONE_OF(rank=rank_plural(rank))


def true_words(count: int, rank: Rank, jokers: int) -> str:
    """`count` cards that are true for `rank`, `jokers` of them wild: "two fives and one joker"."""
    if not jokers:
        return claim_words(count, rank)
    natural = [claim_words(count - jokers, rank)] if count > jokers else []
    return all_of([*natural, claim_words(jokers, JOKER.rank)])


def card_name(card: Card) -> str:
    name = rank_name(card.rank)
    return name if card.is_joker else _CARDS[card.suit](rank=name)


def any_rank_of(ranks: Sequence[Rank]) -> str:
    """Such as "sixes, sevens or eights"."""
    return one_of([rank_plural(rank) for rank in ranks])


def one_of(items: Sequence[str]) -> str:
    return _listed(items, _ONE_OF)


def all_of(items: Sequence[str]) -> str:
    return _listed(items, _ALL_OF)


def _listed(items: Sequence[str], joined: Phrase) -> str:
    if len(items) < 2:
        return items[0] if items else ""
    others = reduce(lambda others, item: _COMMA(others=others, next=item), items[:-1])
    return joined(others=others, last=items[-1])
