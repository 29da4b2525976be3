"""One whole sentence for each of the coach's reasons. Those for a move are in move_reasons.py."""

from collections.abc import Sequence
from typing import assert_never

from bsgame.core.words import (
    claim_words,
    number,
    true_words,
)
from bsgame.language import Phrase, Plural
from bsgame.model import reasons as why
from bsgame.model.prospects import Stakes
from bsgame.model.table import LONE_NAME, NUMBERED_NAMES
from bsgame.text.move_reasons import for_moving, percent
from bsgame.text.names import Who, full_name

_TOO_FEW = Phrase("The game has only {cards}, so {name} cannot have {number}.")
# By whether any are held, in the pile and in other hands.
_DISPROVED = {
    (True, False, False): Phrase("You hold {cards}, so {name} cannot have {number}."),
    (False, True, False): Phrase("You put {cards} in the pile, so {name} cannot have {number}."),
    (False, False, True): Phrase(
        "You can trace {cards} to other hands, so {name} cannot have {number}."
    ),
    (True, True, False): Phrase(
        "You hold {cards} and put {piled} in the pile, so {name} cannot have {number}."
    ),
    (True, False, True): Phrase(
        "You hold {cards} and can trace {traced} to other hands, so {name} cannot have {number}."
    ),
    (False, True, True): Phrase(
        "You put {cards} in the pile and can trace {traced} to other hands, "
        "so {name} cannot have {number}."
    ),
    (True, True, True): Phrase(
        "You hold {cards}, put {piled} in the pile and can trace {traced} to other hands, "
        "so {name} cannot have {number}."
    ),
}
_ACCOUNTED_FOR = Phrase("You can account for {cards}, so {name} cannot have {claim}.")
_EVEN_WITH_JOKERS = Plural(
    "Even with {number} joker it would be too many.",
    "Even with {number} jokers it would be too many.",
)
_GOING_OUT = Phrase("{name} has no cards left, and goes out unless this is caught as a lie.")
_TRUCE = Phrase("The game is deadlocked: let small claims go, and yours will be let go too.")
_STAKES = Phrase(
    "Your chances are {let_go}% if you let it go, {right}% if you catch a lie, "
    "and {wrong}% if you call wrongly."
)
_NO_STAKES = Phrase("Right or wrong, a call leaves your chances at about {chance}%.")


def rival(cast: Sequence[Who], seat: int) -> str:
    """The coach's "you" is its pupil, so another seat of that name goes by its number."""
    name = cast[seat].name
    return full_name(NUMBERED_NAMES[seat]) if name == full_name(LONE_NAME) else name


def said(reason: why.Reason, cast: Sequence[Who]) -> str:
    return for_moving(reason) if isinstance(reason, why.ForMoving) else _on_claim(reason, cast)


def _on_claim(reason: why.OnClaim, cast: Sequence[Who]) -> str:
    if isinstance(reason, Stakes):
        let_go, right, wrong = map(percent, (reason.let_go, reason.right, reason.wrong))
        phrase = _NO_STAKES if let_go == right == wrong else _STAKES
        return phrase(chance=let_go, let_go=let_go, right=right, wrong=wrong)
    if isinstance(reason, why.Truce):
        return _TRUCE()
    if isinstance(reason, why.EvenWithJokers):
        return _EVEN_WITH_JOKERS(reason.unseen, number=number(reason.unseen))
    rank, count, name = reason.claim.rank, reason.claim.count, rival(cast, reason.claim.seat)
    match reason:
        case why.TooFewInGame(_, copies, jokers):
            cards = true_words(copies, rank, jokers)
            return _TOO_FEW(cards=cards, name=name, number=number(count))
        case why.AccountedFor(_, placed, jokers):
            cards = true_words(placed, rank, jokers)
            return _ACCOUNTED_FOR(cards=cards, name=name, claim=claim_words(count, rank))
        case why.Disproved(_, held, piled, traced):
            return _DISPROVED[bool(held), bool(piled), bool(traced)](
                cards=claim_words(held or piled or traced, rank),
                piled=number(piled),
                traced=number(traced),
                name=name,
                number=number(count),
            )
        case why.GoingOut():
            return _GOING_OUT(name=name)
        case _:
            assert_never(reason)
