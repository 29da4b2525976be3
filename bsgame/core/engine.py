"""The rules in motion: `new_game`, then `apply` one action at a time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar, assert_never

from bsgame.core import events as happened
from bsgame.core.actions import Action, Call, Discard, Open, Pass, Play, Stand, Stop
from bsgame.core.cards import RANKS, Card
from bsgame.core.dealing import Deal, check_deal
from bsgame.core.errors import IllegalActionError
from bsgame.core.events import Event, seen_by
from bsgame.core.history import History
from bsgame.core.phases import Claim, Over, Turn
from bsgame.core.refusals import NO_SUCH_SEAT
from bsgame.core.rules import Rules
from bsgame.core.sequence import due_ranks
from bsgame.core.state import State, view
from bsgame.core.turns import ends_with_next_out, leader_after_call, next_seat, pass_sweeps

__all__ = ["State", "apply", "new_game", "view"]

_Item = TypeVar("_Item")


def new_game(rules: Rules, deal: Deal) -> State:
    """Raises `RulesError` if the deal could not have come from the deck."""
    check_deal(rules, deal)
    deck = rules.deck()
    hands = tuple(tuple(sorted(hand)) for hand in deal.hands)
    counts = tuple(map(len, hands))
    by_rank = Counter(card.rank for card in deck)
    copies = tuple(by_rank[rank] for rank in RANKS)
    started = happened.Started(counts, deal.first)
    own = (History([started, happened.Dealt(seat, hand)]) for seat, hand in enumerate(hands))
    return State(
        rules=rules,
        hands=hands,
        pile=(),
        top_play=(),
        aside=_without(deck, (card for hand in hands for card in hand)),
        shown_counts=counts,
        shown_pile=0,
        phase=Turn(deal.first, due_ranks(rules, None, copies)),
        copies=copies,
        histories=(*own, History([started])),
    )


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """The next state and all that happened; `seen_by` gives one seat's share of the events.

    Raises `IllegalActionError` with the reason if the rules refuse the action.
    """
    seat = None if isinstance(action, Stand | Open | Stop) else action.seat
    if seat is not None and not 0 <= seat < len(state.hands):
        raise IllegalActionError(NO_SUCH_SEAT(seat=seat))
    if reason := view(state, seat).refusal(action):
        raise IllegalActionError(reason)
    events: list[Event] = []
    state = _carry_out(state, action, events)
    public = seen_by(events, None)
    told = {event.seat for event in events if isinstance(event, happened.Private)}
    histories = [
        history.extended(seen_by(events, owner) if owner in told else public)
        for owner, history in enumerate(state.histories)
    ]
    return replace(state, histories=tuple(histories)), tuple(events)


def _carry_out(state: State, action: Action, events: list[Event]) -> State:
    phase = state.phase
    if isinstance(phase, Claim):
        if isinstance(action, Call):
            return _call(state, action, phase, events)
        events.append(happened.Stood(phase.seat))
        return _settle(state, phase, phase.seat + 1, events)
    assert isinstance(phase, Turn) and not isinstance(action, Call | Stand)
    match action:
        case Play():
            return _play(state, action, phase, events)
        case Pass(seat):
            return _pass(state, seat, events)
        case Discard():
            return _discard(state, action, phase, events)
        case Open():
            events.append(happened.Opened(phase.seat))
            return replace(state, phase=replace(phase, open=True))
        case Stop():
            return _place_the_rest(state, events)
        case _:
            assert_never(action)


def _play(state: State, play: Play, turn: Turn, events: list[Event]) -> State:
    seat, cards = play.seat, tuple(sorted(play.cards))
    hand = _without(state.hands[seat], cards)
    number = state.last_claim.number + 1 if state.last_claim else 1
    said = (seat, RANKS[play.rank], play.count, number, play.manner, play.tempo)
    events.append(happened.Played(*said, seat != turn.seat, not hand, play.signs))
    events.append(happened.Laid(seat, cards))
    claim = Claim(*said, play.signs)
    return replace(
        state,
        hands=_put(state.hands, seat, hand),
        shown_counts=_shown_after(state, seat, hand, play.count),
        pile=state.pile + cards,
        top_play=cards,
        shown_pile=state.shown_pile + play.count,
        phase=claim,
        last_claim=claim,
        plays=state.plays + 1,
        passes=0,
    )


def _pass(state: State, seat: int, events: list[Event]) -> State:
    events.append(happened.Passed(seat))
    if not pass_sweeps(state.rules, len(state.seats_in), state.passes):
        return replace(state, phase=_turn(state, seat + 1), passes=state.passes + 1)
    events.append(happened.Swept(state.shown_pile))
    state = replace(state, aside=state.aside + state.pile, pile=(), top_play=(), shown_pile=0)
    return replace(state, phase=_turn(state, seat), passes=0)


def _call(state: State, call: Call, claim: Claim, events: list[Event]) -> State:
    called = happened.Called(call.seat, claim.seat, claim.rank, claim.count, state.top_play)
    loser = called.loser
    hands = _put(state.hands, loser, tuple(sorted(state.hands[loser] + state.pile)))
    counts = tuple(map(len, hands))
    events.append(called)
    events.append(happened.PickedUp(loser, len(state.pile), counts))
    events.append(happened.Received(loser, tuple(sorted(state.pile))))
    leader = leader_after_call(state.rules, state.seats_in, claim.seat, call.seat, lie=called.lie)
    state = replace(state, hands=hands, shown_counts=counts, pile=(), top_play=(), shown_pile=0)
    return _settle(state, claim, leader, events)


def _discard(state: State, discard: Discard, turn: Turn, events: list[Event]) -> State:
    seat, rank = discard.seat, discard.rank
    cards = tuple(sorted(discard.cards or view(state, seat).held(rank)))
    hand = _without(state.hands[seat], cards)
    events.append(happened.Discarded(seat, cards))
    state = replace(
        state,
        hands=_put(state.hands, seat, hand),
        shown_counts=_shown_after(state, seat, hand, len(cards)),
        discarded=state.discarded + cards,
        copies=_put(state.copies, rank, state.copies[rank] - len(cards)),
    )
    if not hand:
        return _go_out(state, seat, seat + 1, events)
    return replace(state, phase=replace(_turn(state, seat), open=turn.open))


def _settle(state: State, claim: Claim, leader: int, events: list[Event]) -> State:
    if not state.hands[claim.seat]:
        return _go_out(state, claim.seat, leader, events)
    if state.plays == state.rules.play_limit:
        events.append(happened.Ended(state.places, drawn=True))
        return replace(state, phase=Over(drawn=True))
    return replace(state, phase=_turn(state, leader))


def _go_out(state: State, seat: int, leader: int, events: list[Event]) -> State:
    last = ends_with_next_out(state.rules, len(state.seats_in))
    state = replace(state, places=(*state.places, seat), plays=0, passes=0)
    events.append(happened.WentOut(seat, len(state.places)))
    if last:
        return _place_the_rest(state, events)
    return replace(state, phase=_turn(state, leader))


def _place_the_rest(state: State, events: list[Event]) -> State:
    seats = len(state.hands)
    rest = sorted(
        state.seats_in,
        key=lambda seat: (len(state.hands[seat]), (seat - state.places[-1]) % seats),
    )
    places = (*state.places, *rest)
    events.append(happened.Ended(places, drawn=False))
    return replace(state, places=places, phase=Over(drawn=False))


def _turn(state: State, leader: int) -> Turn:
    """For `leader`, or the first seat after it that is still in."""
    seat = next_seat(state.seats_in, leader - 1)
    last = state.last_claim.rank if state.last_claim else None
    return Turn(seat, due_ranks(state.rules, last, state.copies, empty_pile=not state.pile))


def _shown_after(state: State, seat: int, hand: tuple[Card, ...], gone: int) -> tuple[int, ...]:
    return _put(state.shown_counts, seat, state.shown_counts[seat] - gone if hand else 0)


def _put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(cards: tuple[Card, ...], gone: Iterable[Card]) -> tuple[Card, ...]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)
