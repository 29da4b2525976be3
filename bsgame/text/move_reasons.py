"""One whole sentence for each of the coach's reasons for a move."""

from typing import assert_never

from bsgame.core.words import (
    all_of,
    any_rank_of,
    number,
    rank_name,
    rank_plural,
)
from bsgame.language import Phrase, Plural
from bsgame.model import reasons as why

_MOST_RANKS_NAMED = 2

_SAFE_DISCARD = Phrase("Laying aside the {ranks} sheds four cards, and cannot be called.")
_VOID_PASS = Phrase("You have no {ranks}, and a pass cannot be called.")
_CHOSEN_PASS = Phrase("A pass cannot be called, and keeps your cards for a better turn.")
_SWEEPING_PASS = Plural(
    "Everyone else has passed, so {count} card is swept away and you lead.",
    "Everyone else has passed, so {count} cards are swept away and you lead.",
)
_TRUTH = Plural(
    "It is the truth, so anyone who calls you picks up {count} card.",
    "It is the truth, so anyone who calls you picks up {count} cards.",
)
_LAST_TRUTH = Phrase("It empties your hand with the truth, so no call can stop you.")
_LAST_FORCED_LIE = Phrase("You have no {ranks}, but you go out if nobody calls.")
_LAST_CHOSEN_LIE = Phrase("It is a lie, but you go out if nobody calls.")
_SNEAK = Plural(
    "Only {count} card will seem to leave your hand, but {number} will.",
    "Only {count} cards will seem to leave your hand, but {number} will.",
)
_FORCED_LIE = Phrase("You have no {ranks}.")
_FREE_LIE = Phrase("The pile is empty, so being caught costs little.")
_CHEAP_LIE = Plural(
    "The pile is only {count} card, so being caught costs little.",
    "The pile is only {count} cards, so being caught costs little.",
)
_RISKY_LIE = Phrase("It is worth risking a pile of {pile}.")

_NEVER_DUE = Phrase("Your {ranks} are not due to come round to you at all.")
_THESE_NEVER_DUE = Phrase("These are not due to come round to you at all.")
_NOT_DUE = Plural(
    "Your {ranks} are not due to come round to you for {number} turn.",
    "Your {ranks} are not due to come round to you for {number} turns.",
)
_THESE_NOT_DUE = Plural(
    "These are not due to come round to you for {number} turn.",
    "These are not due to come round to you for {number} turns.",
)
_ONLY_ONE = Phrase("Shedding your only {rank} leaves one rank fewer to get rid of.")
_LEAVES = Plural(
    "This leaves you with {count} card if it stands.",
    "This leaves you with {count} cards if it stands.",
)


def for_moving(reason: why.ForMoving) -> str:
    match reason:
        case why.SafeDiscard(rank):
            return _SAFE_DISCARD(ranks=rank_plural(rank))
        case why.SafePass(lacking):
            return _VOID_PASS(ranks=any_rank_of(lacking)) if lacking else _CHOSEN_PASS()
        case why.SweepingPass(pile):
            return _SWEEPING_PASS(pile)
        case why.Truth(pile):
            return _TRUTH(pile)
        case why.LastPlay(true, lacking):
            if lacking:
                return _LAST_FORCED_LIE(ranks=any_rank_of(lacking))
            return _LAST_TRUTH() if true else _LAST_CHOSEN_LIE()
        case why.Sneak(claimed, laid):
            return _SNEAK(claimed, number=laid)
        case why.ForcedLie(lacking):
            return _FORCED_LIE(ranks=any_rank_of(lacking))
        case why.ChosenLie(pile, cheap):
            if not cheap:
                return _RISKY_LIE(pile=pile)
            return _CHEAP_LIE(pile) if pile else _FREE_LIE()
        case _:
            assert_never(reason)


def for_shedding(reason: why.ForShedding) -> str:
    match reason:
        case why.NotDue(ranks, turns):
            named, which = len(ranks) <= _MOST_RANKS_NAMED, all_of([*map(rank_plural, ranks)])
            if turns is None:
                return (_NEVER_DUE if named else _THESE_NEVER_DUE)(ranks=which)
            return (_NOT_DUE if named else _THESE_NOT_DUE)(turns, ranks=which, number=number(turns))
        case why.OnlyOne(rank):
            return _ONLY_ONE(rank=rank_name(rank))
        case why.Leaves(hand):
            return _LEAVES(hand)
        case _:
            assert_never(reason)
