"""The coach's verdict on one person's game. In a `cast`, the viewer is that person."""

from collections.abc import Sequence

from bsgame.core import Claim
from bsgame.core.words import claim_words
from bsgame.language import Phrase
from bsgame.model.advice import Compared, Remark, Response
from bsgame.model.prospects import Stakes
from bsgame.text import coach
from bsgame.text.move_reasons import percent
from bsgame.text.names import Who
from bsgame.text.reasons import rival

TITLE = Phrase("The coach’s verdict")
PUPIL = Phrase("Whose verdict")
WHOLE_GAME = Phrase("Watch the whole game")
ABOUT = Phrase(
    "Chances are of going out next, by the cards that you could know. "
    "The coach does not read faces."
)

COSTLIEST = Phrase("Your costliest decisions")
NO_MISTAKES = Phrase("The coach found nothing that hurt your chances.")
NO_MORE_MISTAKES = Phrase("Nothing else hurt your chances.")
BEST = Phrase("Your best decision")
NO_BEST = Phrase("No decision stood out this time.")
MISSED_LIE = Phrase("The lie that you should have seen")
TELL_OR_NOT = Phrase("A tell, or just a habit?")
NO_MISSED_LIE = Phrase("No other lie got past you.")

_CALLED = Phrase("You called {name}’s “{claim}”")
_LET_GO = Phrase("You let {name}’s “{claim}” go")
_BLUFFED = Phrase("You bluffed “{claim}”")
_TOLD_THE_TRUTH = Phrase("You played a true “{claim}”")
_PASSED = Phrase("You passed")

_BETTER = Phrase("Better: {advice}")
_CAME_OFF = Phrase("It came off, but the cards were against it ({percent}% a lie)")
_UNLUCKY = Phrase("It was true, but the call was sound ({percent}% a lie)")
_AGREED = Phrase("The coach would have done the same")
_GAINED = Phrase("It took your chances from {otherwise}% to {chance}%")
_LIED = Phrase("{name}’s “{claim}” was a lie")
_WORTH_CATCHING = Phrase("Catching it would have taken your chances from {let_go}% to {right}%.")
_WORTH_MARKING = Phrase("By the cards alone, it was {percent}% a lie.")


def deed(remark: Remark, claim: Claim | None, cast: Sequence[Who]) -> str:
    """What the person did. `claim` is the one that they made or answered."""
    assert isinstance(remark.outcome, Compared)
    if claim is None:
        return _PASSED()
    phrase = {
        Response.CALLED: _CALLED,
        Response.LET_IT_GO: _LET_GO,
        Response.BLUFFED: _BLUFFED,
        Response.TOLD_THE_TRUTH: _TOLD_THE_TRUTH,
    }[remark.outcome.response]
    return phrase(name=rival(cast, claim.seat), claim=claim_words(claim.count, claim.rank))


def judgement(remark: Remark, lie: bool | None) -> str:
    """What the coach makes of a deed. Whether the claim was a `lie` is only ever an aside."""
    made, odds = remark.outcome, percent(remark.advice.lie_chance or 0)
    assert isinstance(made, Compared)
    if made.response is Response.CALLED and bool(made.cost) == lie:
        return (_CAME_OFF if lie else _UNLUCKY)(percent=odds)
    if made.cost:
        return _BETTER(advice=coach.headline_with_odds(remark.advice))
    if made.agreed:
        return _AGREED()
    return _GAINED(otherwise=percent(made.otherwise), chance=percent(made.chance))


def lied(claim: Claim, cast: Sequence[Who]) -> str:
    return _LIED(name=rival(cast, claim.seat), claim=claim_words(claim.count, claim.rank))


def worth_seeing(stakes: Stakes) -> str:
    let_go, right = percent(stakes.let_go), percent(stakes.right)
    phrase = _WORTH_CATCHING if right > let_go else _WORTH_MARKING
    return phrase(let_go=let_go, right=right, percent=percent(stakes.lie))
