"""Twin games, which differ only in what one seat cannot know.

A twin is built from the rules of the table alone. It never consults a view or an event, so it
cannot hide the leak that a test is looking for.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import accumulate

from bsgame.core import Call, Card, Deal, Discard, Over, Pass, Passing, Play
from bsgame.core.cards import JOKER
from bsgame.core.engine import new_game
from tests.games import after


def twin(rules, deal, actions, seat, rng):
    """Another (deal, actions) that looks the same to `seat` after every action.

    `seat` is None for a spectator. The longer the game, the less is left unknown: pass the first
    actions of a game for a twin that differs widely.
    """
    deal, actions = _swap_unseen_cards(rules, deal, list(actions), seat, rng)
    return deal, _lay_other_cards(rules, deal, actions, seat, rng)


def states_of(rules, deal, actions):
    """The state at the deal and after each action."""
    return list(accumulate(actions, after, initial=new_game(rules, deal)))


@dataclass(eq=False)
class _Piece:
    """One piece of card, told apart from its equals in other packs."""

    card: Card
    twin_card: Card
    # The action at which the seat first saw it, and whether that was in its own pickup.
    seen_at: int | None = None
    in_pickup: bool = False
    # Ranks that it cannot be, because its holder passed as void of them.
    ruled_out: set = field(default_factory=set)


def _swap_unseen_cards(rules, deal, actions, seat, rng):
    """Cards never seen swap faces, and so do cards first seen together in one pickup."""
    states = states_of(rules, deal, actions)
    dealt = [[_Piece(card, card) for card in hand] for hand in deal.hands]
    aside = [_Piece(card, card) for card in states[0].aside]
    moved = _follow(rules, [list(hand) for hand in dealt], actions, states, seat)
    alike = defaultdict(list)
    for piece in [*aside, *(piece for hand in dealt for piece in hand)]:
        if piece.seen_at is None or piece.in_pickup:
            alike[piece.seen_at].append(piece)
    for pieces in alike.values():
        for one in pieces * 2:
            other = rng.choice(pieces)
            if not (
                {one.twin_card.rank} & other.ruled_out or {other.twin_card.rank} & one.ruled_out
            ):
                one.twin_card, other.twin_card = other.twin_card, one.twin_card

    def faces(pieces, when):
        hidden = [piece.seen_at is None or when < piece.seen_at for piece in pieces]
        return tuple(
            sorted(p.twin_card if h else p.card for p, h in zip(pieces, hidden, strict=True))
        )

    for when, pieces in moved.items():
        if actions[when].seat != seat:
            actions[when] = replace(actions[when], cards=faces(pieces, when))
    return Deal(tuple(faces(hand, -1) for hand in dealt), deal.first), actions


def _follow(rules, hands, actions, states, seat):
    """Mark each piece as `seat` sees it. Returns the pieces of each play and discard."""

    def show(pieces, when, in_pickup=False):
        for piece in pieces:
            if piece.seen_at is None:
                piece.seen_at, piece.in_pickup = when, in_pickup

    def take(hand, card):
        return hand.pop([piece.card for piece in hand].index(card))

    show(() if seat is None else hands[seat], -1)
    moved, pile, top, play = {}, [], [], None
    for when, action in enumerate(actions):
        match action:
            case Play(owner, cards):
                play, top = action, [take(hands[owner], card) for card in cards]
                moved[when] = top
                pile += top
            case Discard(owner, rank, cards):
                cards = cards or [piece.card for piece in hands[owner] if piece.card.rank == rank]
                moved[when] = [take(hands[owner], card) for card in cards]
                show(moved[when], when)
            case Pass(owner) if rules.passing is Passing.WHEN_VOID:
                for piece in hands[owner]:
                    piece.ruled_out.update((*states[when].phase.ranks, JOKER.rank))
            case Call(caller):
                ranks = {card.rank for card in play.cards if card != JOKER}
                true = ranks <= {play.rank} and len(play.cards) == play.count
                taker = caller if true else play.seat
                show(top, when)
                show(pile if taker == seat else (), when, in_pickup=True)
                hands[taker] += pile
        if not states[when + 1].pile:
            pile = []  # Picked up, or swept away unseen.
    return moved


def _lay_other_cards(rules, deal, actions, seat, rng):
    """Plays since the last call get other cards from the same hand, and other sneaks."""
    states = states_of(rules, deal, actions)
    start = max((when + 1 for when, a in enumerate(actions) if isinstance(a, Call)), default=0)
    for owner, hand in enumerate(states[start].hands):
        own = [n for n in range(start, len(actions)) if getattr(actions[n], "seat", None) == owner]
        # A pass or a discard says something of the hand that made it.
        if owner == seat or not all(isinstance(actions[when], Play) for when in own):
            continue
        left = rng.sample(hand, len(hand))
        # An empty hand shows, and so does the order of the true counts once the game is over.
        free = states[-1].hands[owner] and not isinstance(states[-1].phase, Over)
        spare = len(hand) - 1 - sum(actions[when].count for when in own)
        for when in own:
            play = actions[when]
            size = play.count + rng.randint(0, min(rules.sneak, spare)) if free else len(play.cards)
            spare -= size - play.count
            actions[when] = replace(play, cards=tuple(sorted(left[:size])))
            del left[:size]
    return actions
