"""The coach's advice in words. In a `cast`, the viewer is the seat that is being coached."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from bsgame.core import Call, Card, Discard, Pass, Play
from bsgame.core.cards import is_true
from bsgame.core.words import (
    all_of,
    card_name,
    claim_words,
    number,
    rank_letter,
    rank_plural,
    true_words,
)
from bsgame.language import Phrase, Plural
from bsgame.model.advice import Advice, Compared, Forestalled, Response
from bsgame.text.move_reasons import percent
from bsgame.text.names import Who
from bsgame.text.reasons import rival, said

_MOST_NAMED = 5

_WAIT = Phrase("Wait", "advice")
_NOTHING_TO_DECIDE = Phrase("There is nothing for you to decide just now.")
_CALL = Phrase("Call it")
_CALL_WITH_ODDS = Phrase("Call it ({percent}% a lie)")
_LET_GO = Phrase("Let it go")
_LET_GO_WITH_ODDS = Phrase("Let it go ({percent}% a lie)")
_ODDS = Phrase("Lie: {percent}%")
_PASS = Phrase("Pass", "advice")
_DISCARD = Phrase("Lay aside four {ranks}")
_PLAY = Phrase("Play {cards}")
_PLAY_CLAIMING = Phrase("Play {cards}, claiming {claim}")
_BLUFF = Phrase("Bluff with {cards}")
_BLUFF_CLAIMING = Phrase("Bluff with {cards}, claiming {claim}")
_HIDE = Phrase("Hide {false} under {true}")
_SNEAK = Phrase("Sneak {false} under {true}")
_THE_CARD = Phrase("the {card}")
_YOUR_CARDS = Phrase("your {symbols}")
_ODD_CARDS = Plural("{number} odd card", "{number} odd cards")

_COST = Plural("Cost: {count} point", "Cost: {count} points")
_CALLED_FIRST = Phrase("{name} called first")
_RESPONSES = {
    Response.BLUFFED: Phrase("You bluffed"),
    Response.TOLD_THE_TRUTH: Phrase("You told the truth"),
    Response.PASSED: Phrase("You passed"),
    Response.DISCARDED: Phrase("You laid four aside"),
    Response.CALLED: Phrase("You called"),
    Response.LET_IT_GO: Phrase("You let it go"),
}
_AGREES = Phrase("The coach agrees")
_DIFFERS = Phrase("The coach differs")
_AS_GOOD = Phrase("About as good")


def headline(advice: Advice) -> str:
    """Such as "Call it", "Play two sevens" or "Bluff with the king of clubs"."""
    match action := advice.action:
        case None:
            return _WAIT() if advice.lie_chance is None else _LET_GO()
        case Call():
            return _CALL()
        case Pass():
            return _PASS()
        case Discard():
            return _DISCARD(ranks=rank_plural(action.rank))
        case Play():
            return _play(action, advice.chooses_rank)
        case _:
            assert_never(action)


def headline_with_odds(advice: Advice) -> str:
    if advice.lie_chance is None:
        return headline(advice)
    phrase = _CALL_WITH_ODDS if advice.action else _LET_GO_WITH_ODDS
    return phrase(percent=percent(advice.lie_chance))


def reason(advice: Advice, cast: Sequence[Who]) -> str:
    return " ".join(said(each, cast) for each in advice.reasons) or _NOTHING_TO_DECIDE()


def odds(lie_chance: float) -> str:
    return _ODDS(percent=percent(lie_chance))


def cost(compared: Compared) -> str:
    return _COST(round(100 * compared.cost))


def outcome(given: Compared | Forestalled, cast: Sequence[Who]) -> str:
    if isinstance(given, Forestalled):
        return _CALLED_FIRST(name=rival(cast, given.caller))
    if given.agreed:
        opinion = _AGREES()
    elif given.cost:
        opinion = cost(given)
    else:
        opinion = _AS_GOOD() if given.best else _DIFFERS()
    return f"{_RESPONSES[given.response]()} · {opinion}"


def _play(play: Play, chooses_rank: bool) -> str:
    false = [card for card in play.cards if not is_true(card, play.rank)]
    jokers = sum(card.is_joker for card in play.cards)
    true = true_words(len(play.cards) - len(false), play.rank, jokers)
    sneaks = len(play.cards) > play.count
    # The claim is spelt out where neither the rules nor the cards say what it is.
    unnamed = chooses_rank and all(card.rank != play.rank for card in play.cards)
    claim = claim_words(play.count, play.rank) if unnamed else number(play.count)
    if not false:
        return (_PLAY_CLAIMING if sneaks or unnamed else _PLAY)(cards=true, claim=claim)
    if unnamed or len(false) == len(play.cards):
        bluff = _BLUFF_CLAIMING if sneaks or unnamed else _BLUFF
        return bluff(cards=_cards(play.cards), claim=claim)
    return (_SNEAK if sneaks else _HIDE)(false=_cards(false), true=true)


def _cards(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return _THE_CARD(card=card_name(cards[0]))
    ranks = Counter(card.rank for card in sorted(cards))
    if len(ranks) <= 2 and len(ranks) < len(cards):
        return all_of([claim_words(count, rank) for rank, count in ranks.items()])
    if len(cards) > _MOST_NAMED:
        return _ODD_CARDS(len(cards), number=number(len(cards)))
    symbols = [
        card_name(card) if card.is_joker else rank_letter(card.rank) for card in sorted(cards)
    ]
    return _YOUR_CARDS(symbols=all_of(symbols))
