"""One true sentence for each piece of advice, from facts that the seat can check."""

from collections.abc import Iterable

from bsgame.bots.reasoning.advice import Known
from bsgame.core import AfterCall, Card, Claim, Discard, Pass, Play, Rank, View
from bsgame.core.course import one_way, ranks_ahead
from bsgame.core.words import (
    all_of,
    card_name,
    claim_words,
    counted,
    number,
    one_of,
    rank_plural,
)
from bsgame.review.deductions import Deductions

_UNLIKELY, _LIKELY, _ALL_BUT_SURE = 0.4, 0.6, 0.85
_MOST_NAMED = 5
_NEARLY_OUT = 4
_FAR_BEHIND = 4
_SMALL_PILE = 4
# A rank that is due within this many of a seat's turns is not far off.
_SOON = 3


def disproof(view: View, claim: Claim, known: Known, name: str) -> str | None:
    """Why the claim cannot be true, from the fewest facts that prove it."""
    rank, copies = claim.rank, view.copies[claim.rank]
    so = f"so {name} cannot have"
    if claim.count > copies:
        return f"The game has only {claim_words(copies, rank)}, {so} {number(claim.count)}."
    held, piled = len(view.held(rank)), known.pile.get(rank, 0)
    elsewhere = known.outside(claim.seat, rank) - held - piled
    facts: list[str] = []
    for words, count in (
        ("hold {}", held),
        ("put {} in the pile", piled),
        ("can trace {} to other hands", elsewhere),
    ):
        if count:
            facts.append(words.format(number(count) if facts else claim_words(count, rank)))
            copies -= count
        if claim.count > copies:
            return f"You {all_of(facts)}, {so} {number(claim.count) if copies else 'any'}."
    return None


def for_calling(view: View, claim: Claim, known: Known, name: str, chance: float) -> str:
    left, rank = view.counts[claim.seat], claim.rank
    if not left:
        return f"{name} has no cards left, and goes out unless this is caught as a lie."
    if chance >= _LIKELY:
        placed = known.outside(claim.seat, rank)
        rest = view.copies[rank] - placed
        if placed and rest <= 2 * claim.count:
            need = f"{number(claim.count)} of the other {number(rest)}"
            if claim.count == rest:
                need = {1: "the last one", 2: "both the others"}.get(rest, "all the others")
            return f"You can account for {claim_words(placed, rank)}, so {name} would need {need}."
        hand, said = counted(left + claim.count, "card"), claim_words(claim.count, rank)
        return f"Going by the play so far, {name} is unlikely to have laid {said} from {hand}."
    pile = counted(view.pile, "card")
    if left <= _NEARLY_OUT:
        return f"{name} is down to {counted(left, 'card')}, so it is worth risking {pile}."
    if view.pile <= _SMALL_PILE:
        return f"The pile is only {pile}, so a wrong call costs you little."
    return f"It may be true, but the chance to hand {name} {pile} is worth the risk."


def for_letting_go(view: View, claim: Claim, seen: Deductions, name: str, chance: float) -> str:
    rank, left = claim.rank, view.counts[claim.seat]
    pile = counted(view.pile, "card")
    cost = f"a wrong call would cost you {pile}"
    if chance >= _UNLIKELY:
        doubt = "It is probably a lie" if chance >= _LIKELY else "It could be a lie"
        if (lead := left - len(view.hand)) >= _FAR_BEHIND:
            return f"{doubt}, but {name} holds {number(lead)} more cards than you, so it can wait."
        if chance >= _ALL_BUT_SURE or view.pile <= _SMALL_PILE:
            return f"{doubt}, but handing {name} {pile} would do little for your own race."
        if len(view.hand) <= _NEARLY_OUT:
            return f"{doubt}, but you are down to {counted(len(view.hand), 'card')} and {cost}."
        return f"{doubt}, but {cost}."
    if (taken := _among(seen.seats.get(claim.seat, ()), rank)) >= claim.count:
        return f"You saw {name} pick up {claim_words(taken, rank)}, so this is probably true."
    said, hand = claim_words(claim.count, rank), counted(left + claim.count, "card")
    risk = f", and {cost}" if view.pile > _SMALL_PILE else ""
    return f"{name} could well have had {said} among {hand}{risk}."


def move_words(move: Play | Pass | Discard) -> str:
    """Such as "Play two sevens" or "Bluff with the king of clubs"."""
    if isinstance(move, Pass):
        return "Pass"
    if isinstance(move, Discard):
        return f"Lay aside four {rank_plural(move.rank)}"
    false = [card for card in move.cards if card.rank != move.rank]
    true = len(move.cards) - len(false)
    if not false:
        sneaked = f", claiming {number(move.count)}" if true > move.count else ""
        return f"Play {claim_words(true, move.rank)}{sneaked}"
    if not true:
        said = f", claiming {number(move.count)}" if len(false) > move.count else ""
        return f"Bluff with {_cards_words(false)}{said}"
    verb = "Sneak" if len(move.cards) > move.count else "Hide"
    return f"{verb} {_cards_words(false)} under {claim_words(true, move.rank)}"


def for_moving(view: View, move: Play | Pass | Discard) -> str:
    if isinstance(move, Discard):
        return f"Laying aside the {rank_plural(move.rank)} sheds four cards, and cannot be called."
    due = view.options.ranks
    void = not any(map(view.held, due))
    lacking = f"You have no {one_of([rank_plural(rank) for rank in due])}"
    if isinstance(move, Pass):
        if void:
            return f"{lacking}, and a pass cannot be called."
        return "A pass cannot be called, and keeps your cards for a better turn."
    false = [card for card in move.cards if card.rank != move.rank]
    last = len(move.cards) == len(view.hand)
    if not false and len(move.cards) == move.count:
        if last:
            return "It empties your hand with the truth, so no call can stop you."
        stake = counted(view.pile + move.count, "card")
        return f"It is the truth, so anyone who calls you picks up {stake}."
    if last:
        return f"{lacking if void else 'It is a lie'}, but you go out if nobody calls."
    spare = _why_spare(view, move, false)
    if void:
        return f"{lacking}, and {spare}."
    if len(move.cards) > move.count:
        said = counted(move.count, "card")
        return f"Only {said} will seem to leave your hand, but {number(len(move.cards))} will."
    if view.pile <= _SMALL_PILE:
        pile = (
            f"The pile is only {counted(view.pile, 'card')}" if view.pile else "The pile is empty"
        )
        return f"{pile}, so being caught costs little, and {spare}."
    return f"It is worth risking a pile of {view.pile}, as {spare}."


def _why_spare(view: View, play: Play, false: list[Card]) -> str:
    rules, ranks = view.rules, sorted({card.rank for card in false})
    on_course = rules.after_call is AfterCall.NEXT and not rules.jump_in
    if ranks and on_course and one_way(rules):
        ahead = ranks_ahead(rules, view.copies, play.rank, len(view.seats_in))
        which = all_of([rank_plural(rank) for rank in ranks]) if len(ranks) < 3 else "these"
        turns = [ahead.index(rank) + 1 for rank in ranks if rank in ahead]
        if not turns:
            return f"{which} are not due to come round to you at all"
        if min(turns) > _SOON:
            return f"{which} are not due to come round to you for {number(min(turns))} turns"
    if len(false) == 1 and len(view.held(ranks[0])) == 1:
        return f"shedding your only {ranks[0].name.lower()} leaves one rank fewer to get rid of"
    return f"this leaves you with {counted(len(view.hand) - len(play.cards), 'card')} if it stands"


def _cards_words(cards: list[Card]) -> str:
    if len(cards) == 1:
        return f"the {card_name(cards[0])}"
    ranks = sorted({card.rank for card in cards})
    if len(ranks) > 2 or len(ranks) == len(cards):
        named = all_of([card.rank.symbol for card in sorted(cards)])
        return f"your {named}" if len(cards) <= _MOST_NAMED else f"{number(len(cards))} odd cards"
    return all_of([claim_words(_among(cards, rank), rank) for rank in ranks])


def _among(cards: Iterable[Card], rank: Rank) -> int:
    return sum(card.rank == rank for card in cards)
