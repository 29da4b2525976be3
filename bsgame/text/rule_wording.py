"""The form in which a house rule is put in words, and what fills the blanks of its phrases."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from bsgame.core import Card, Rank, Rules, Suit
from bsgame.core.words import all_of, card_name, claim_words, number, rank_plural
from bsgame.language import Phrase, Plural
from bsgame.model.table import Player
from bsgame.text.joining import capitalised
from bsgame.text.names import full_name

# In `HouseRule.wordings`, every value that has no wording of its own.
OTHER = object()
SEAT = Phrase("Seat {number}")

_NAMED_SEAT = Phrase("Seat {number} ({name})")
_LONGEST_NAME = 20
_WHOLE_RANK = Phrase("the {ranks}", "every card of a rank")
_ONE_CARD = Phrase("the {card}")
_COPIES = Phrase("the {card} (×{times})")
_MANY_CARDS = Plural("{count} card ({cards})", "{count} cards ({cards})")
_NO_CARDS = Phrase("nothing", "no cards")
_DECIMAL = Phrase("{whole}.{fraction}")
_MOST_NAMED = 5

Blanks = Callable[[Any, Rules, Sequence[Player]], dict[str, Any]]


class Section(Enum):
    """Where on the rules page a rule is told. The editor shows those of the DECK with its cards."""

    DECK = auto()
    START = auto()
    TURN = auto()
    CALLING = auto()
    WINNING = auto()


class Wording(NamedTuple):
    """One value of a rule. A `ruling` answers what players ask about it, on the rules page.

    `unless` has a test of the other rules, and the wording that is true where they pass it.
    """

    label: Phrase | Plural
    sentence: Phrase | Plural
    ruling: Phrase | None = None
    unless: "tuple[Callable[[Rules], bool], Wording] | None" = None

    def but(self, where: Callable[[Rules], bool], **changed: Any) -> "Wording":
        return self._replace(unless=(where, self._replace(**changed)))


def as_number(value: Any, rules: Rules, players: Sequence[Player]) -> dict[str, Any]:
    """`{count}` in digits, and `{n}` in words."""
    if isinstance(value, float):
        whole, _, fraction = f"{value:g}".partition(".")
        value = _DECIMAL(whole=whole, fraction=fraction) if fraction else int(value)
    return {"count": value, "n": number(value) if isinstance(value, int) else value}


def as_seat(value: Any, rules: Rules, players: Sequence[Player]) -> dict[str, Any]:
    """`{number}` counted from one, and `{seat}` with its player's name."""
    if not isinstance(value, int):
        return {}
    if value >= len(players):
        return {"number": value + 1, "seat": SEAT(number=value + 1)}
    name = full_name(players[value].name)[:_LONGEST_NAME]
    return {"number": value + 1, "seat": _NAMED_SEAT(number=value + 1, name=name)}


def as_cards_taken(value: Any, rules: Rules, players: Sequence[Player]) -> dict[str, Any]:
    return {"count": len(value), "cards": _cards(value, rules.packs)}


def as_cards_added(value: Any, rules: Rules, players: Sequence[Player]) -> dict[str, Any]:
    return {"count": len(value), "cards": _cards(value, None)}


@dataclass(frozen=True, slots=True)
class HouseRule:
    title: Phrase
    icon: str
    section: Section
    wordings: Mapping[object, Wording]
    blanks: Blanks = as_number
    # Whether the rules page tells it even at its classic value.
    basic: bool = False

    def label(self, value: Any, rules: Rules) -> str:
        return _filled(self._wording(value, rules).label, self.blanks(value, rules, ()))

    def sentence(self, value: Any, rules: Rules, players: Sequence[Player]) -> str:
        blanks = self.blanks(value, rules, players)
        return capitalised(_filled(self._wording(value, rules).sentence, blanks))

    def ruling(self, value: Any, rules: Rules) -> str:
        ruling = self._wording(value, rules).ruling
        return ruling() if ruling else ""

    def _wording(self, value: Any, rules: Rules) -> Wording:
        usual = self.wordings[value if value in self.wordings else OTHER]
        return usual.unless[1] if usual.unless and usual.unless[0](rules) else usual


def _filled(phrase: Phrase | Plural, blanks: dict[str, Any]) -> str:
    if isinstance(phrase, Plural):
        return phrase(blanks.pop("count"), **blanks)
    return phrase(**blanks)


def _cards(cards: Sequence[Card], whole: int | None) -> str:
    """Such as "the nines and the two of clubs", where a rank is whole at `whole` of each suit."""
    counts = Counter(cards)
    named = []
    for rank in Rank:
        copies = {counts[Card(rank, suit)] for suit in Suit}
        if copies == {whole}:
            named.append(_WHOLE_RANK(ranks=rank_plural(rank)))
        elif len(copies) == 1 and copies != {0}:
            named.append(claim_words(len(Suit) * copies.pop(), rank))
        else:
            named += [
                (_COPIES if times > 1 else _ONE_CARD)(card=card_name(card), times=times)
                for card, times in counts.items()
                if card.rank is rank
            ]
    if len(named) > _MOST_NAMED:
        return _MANY_CARDS(len(cards), cards=", ".join(map(str, cards)))
    return all_of(named) or _NO_CARDS()
