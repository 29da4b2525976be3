"""Whole sentences for each of the coach's reasons for a move."""

from typing import assert_never

from bsgame.core import Pass
from bsgame.core.words import all_of, any_rank_of, number, rank_plural
from bsgame.language import Phrase, Plural
from bsgame.model import reasons as why
from bsgame.model.prospects import Prospect

_MOST_RANKS_NAMED = 2

_SAFE_DISCARD = Phrase("Laying aside the {ranks} sheds four cards, and cannot be called.")
_LAST_TRUTH = Phrase("It empties your hand with the truth, so no call can stop you.")
_LAST_FORCED_LIE = Phrase("You have no {ranks}, but you go out if nobody calls.")
_LAST_CHOSEN_LIE = Phrase("It is a lie, but you go out if nobody calls.")
_FORCED_LIE = Phrase("You have no {ranks}, and this should stand {stands}% of the time.")

_ONLY_WAY = Phrase("This leaves your chances at {best}%.")
_CLOSE = Phrase("There is little in it: your chances are about {best}% either way.")
_PASS_OVER_PLAY = Phrase("Your chances are {best}% if you pass, and {other}% with the best play.")
_PLAY_OVER_PASS = Phrase("Your chances are {best}% with this, and {other}% if you pass.")
_BLUFF_OVER_TRUTH = Phrase(
    "It should stand {stands}% of the time: "
    "your chances are {best}% with it, and {other}% with the truth."
)
_TRUTH_OVER_BLUFF = Phrase(
    "Your chances are {best}% with the truth, and {other}% with the best bluff."
)

_NEVER_DUE = Phrase("Your {ranks} will not come round to you.")
_THESE_NEVER_DUE = Phrase("These will not come round to you.")
_NOT_DUE = Plural(
    "Your {ranks} are not due for {number} turn.",
    "Your {ranks} are not due for {number} turns.",
)
_THESE_NOT_DUE = Plural(
    "These are not due for {number} turn.",
    "These are not due for {number} turns.",
)


def percent(chance: float) -> int:
    """Only certainty is shown as 0% or 100%."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def for_moving(reason: why.ForMoving) -> str:
    match reason:
        case why.SafeDiscard(rank):
            return _SAFE_DISCARD(ranks=rank_plural(rank))
        case why.LastPlay(true, lacking):
            if lacking:
                return _LAST_FORCED_LIE(ranks=any_rank_of(lacking))
            return _LAST_TRUTH() if true else _LAST_CHOSEN_LIE()
        case why.Preferred(best, other):
            return _preferred(best, other) if other else _ONLY_WAY(best=percent(best.chance))
        case why.ForcedLie(lacking, stands):
            return _FORCED_LIE(ranks=any_rank_of(lacking), stands=percent(stands))
        case why.NotDue(ranks, turns):
            named, which = len(ranks) <= _MOST_RANKS_NAMED, all_of([*map(rank_plural, ranks)])
            if turns is None:
                return (_NEVER_DUE if named else _THESE_NEVER_DUE)(ranks=which)
            return (_NOT_DUE if named else _THESE_NOT_DUE)(turns, ranks=which, number=number(turns))
        case _:
            assert_never(reason)


def _preferred(best: Prospect, other: Prospect) -> str:
    if percent(best.chance) == percent(other.chance):
        phrase = _CLOSE
    elif isinstance(best.move, Pass):
        phrase = _PASS_OVER_PLAY
    elif isinstance(other.move, Pass):
        phrase = _PLAY_OVER_PASS
    else:
        phrase = _BLUFF_OVER_TRUTH if best.bluffs else _TRUTH_OVER_BLUFF
    stands = percent(best.stands)
    return phrase(best=percent(best.chance), other=percent(other.chance), stands=stands)
