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
from bsgame.model.table import LONE_NAME, NUMBERED_NAMES
from bsgame.text.move_reasons import for_moving, for_shedding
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
_NEEDS_SOME = Phrase(
    "You can account for {cards}, so {name} would need {number} of the other {rest}."
)
_NEEDS_ALL = Phrase("You can account for {cards}, so {name} would need all the others.")
_NEEDS_THE_REST = {
    1: Phrase("You can account for {cards}, so {name} would need the last one."),
    2: Phrase("You can account for {cards}, so {name} would need both the others."),
}
_UNLIKELY = Plural(
    "Going by the play so far, {name} is unlikely to have laid {cards} from {count} card.",
    "Going by the play so far, {name} is unlikely to have laid {cards} from {count} cards.",
)
_UNLIKELY_AT_ALL = Phrase("Going by the play so far, {name} is unlikely to have laid {cards}.")
_NEARLY_OUT = Plural(
    "{name} is down to {count} card, so it is worth risking a pile of {pile}.",
    "{name} is down to {count} cards, so it is worth risking a pile of {pile}.",
)
_CHEAP_CALL = Plural(
    "The pile is only {count} card, so a wrong call costs you little.",
    "The pile is only {count} cards, so a wrong call costs you little.",
)
_WORTH_A_CALL = Plural(
    "It may be true, but the chance to hand {name} {count} card is worth the risk.",
    "It may be true, but the chance to hand {name} {count} cards is worth the risk.",
)

# These three go by whether a lie is likely.
_FAR_BEHIND = {
    False: Plural(
        "It could be a lie, but {name} holds {number} more card than you, so it can wait.",
        "It could be a lie, but {name} holds {number} more cards than you, so it can wait.",
    ),
    True: Plural(
        "It is probably a lie, but {name} holds {number} more card than you, so it can wait.",
        "It is probably a lie, but {name} holds {number} more cards than you, so it can wait.",
    ),
}
_LITTLE_GAIN = {
    False: Plural(
        "It could be a lie, but handing {name} {count} card would do little for your race.",
        "It could be a lie, but handing {name} {count} cards would do little for your race.",
    ),
    True: Plural(
        "It is probably a lie, but handing {name} {count} card would do little for your race.",
        "It is probably a lie, but handing {name} {count} cards would do little for your race.",
    ),
}
_COSTLY_CALL = {
    False: Plural(
        "It could be a lie, but a wrong call would cost you {count} card.",
        "It could be a lie, but a wrong call would cost you {count} cards.",
    ),
    True: Plural(
        "It is probably a lie, but a wrong call would cost you {count} card.",
        "It is probably a lie, but a wrong call would cost you {count} cards.",
    ),
}
_SHORT_HAND = Plural("You are down to {count} card.", "You are down to {count} cards.")
_SAW_PICKUP = Phrase("You saw {name} pick up {cards}, so this is probably true.")
_PLAUSIBLE = Plural(
    "{name} could well have had {cards} among {count} card.",
    "{name} could well have had {cards} among {count} cards.",
)
_PLAUSIBLE_AT_ALL = Phrase("{name} could well have had {cards}.")
_AT_STAKE = Plural(
    "A wrong call would cost you {count} card.", "A wrong call would cost you {count} cards."
)


def rival(cast: Sequence[Who], seat: int) -> str:
    """The coach's "you" is its pupil, so another seat of that name goes by its number."""
    name = cast[seat].name
    return full_name(NUMBERED_NAMES[seat]) if name == full_name(LONE_NAME) else name


def said(reason: why.Reason, cast: Sequence[Who]) -> str:
    if isinstance(reason, why.ForCalling):
        return _for_calling(reason, cast)
    if isinstance(reason, why.ForLettingGo):
        return _for_letting_go(reason, cast)
    return for_shedding(reason) if isinstance(reason, why.ForShedding) else for_moving(reason)


def _for_calling(reason: why.ForCalling, cast: Sequence[Who]) -> str:
    if isinstance(reason, why.CheapCall):
        return _CHEAP_CALL(reason.pile)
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
        case why.Scarce(_, placed, rest, jokers):
            needs = _NEEDS_THE_REST.get(rest, _NEEDS_ALL) if count == rest else _NEEDS_SOME
            cards = true_words(placed, rank, jokers)
            return needs(cards=cards, name=name, number=number(count), rest=number(rest))
        case why.Unlikely(_, hand):
            cards = claim_words(count, rank)
            if hand is None:
                return _UNLIKELY_AT_ALL(name=name, cards=cards)
            return _UNLIKELY(hand, name=name, cards=cards)
        case why.NearlyOut(_, hand, pile):
            return _NEARLY_OUT(hand, name=name, pile=pile)
        case why.WorthACall(_, pile):
            return _WORTH_A_CALL(pile, name=name)
        case _:
            assert_never(reason)


def _for_letting_go(reason: why.ForLettingGo, cast: Sequence[Who]) -> str:
    match reason:
        case why.FarBehind(claim, likely, lead):
            return _FAR_BEHIND[likely](lead, name=rival(cast, claim.seat), number=number(lead))
        case why.LittleGain(claim, likely, pile):
            return _LITTLE_GAIN[likely](pile, name=rival(cast, claim.seat))
        case why.CostlyCall(likely, pile):
            return _COSTLY_CALL[likely](pile)
        case why.ShortHand(hand):
            return _SHORT_HAND(hand)
        case why.SawPickup(claim, taken):
            return _SAW_PICKUP(name=rival(cast, claim.seat), cards=claim_words(taken, claim.rank))
        case why.Plausible(claim, hand):
            name, cards = rival(cast, claim.seat), claim_words(claim.count, claim.rank)
            if hand is None:
                return _PLAUSIBLE_AT_ALL(name=name, cards=cards)
            return _PLAUSIBLE(hand, name=name, cards=cards)
        case why.AtStake(pile):
            return _AT_STAKE(pile)
        case _:
            assert_never(reason)
