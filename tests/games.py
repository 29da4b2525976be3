"""Small positions, and random legal games under random rules."""

from random import Random

from bsgame.core import (
    AfterCall,
    Call,
    Callers,
    Card,
    Claim,
    Deal,
    Discard,
    FirstRank,
    Manner,
    Open,
    Over,
    Pass,
    Passing,
    Play,
    Rank,
    RankSequence,
    Rules,
    RulesError,
    Stand,
    Starter,
    Tempo,
    deal_cards,
)
from bsgame.core.cards import PACK
from bsgame.core.engine import apply, new_game, view
from bsgame.core.sequence import in_rounds


def cards(text):
    return tuple(Card.parse(word) for word in text.split())


def deal_of(*hands, first=0):
    return Deal(tuple(cards(hand) for hand in hands), first)


def position(*hands, first=0, **rules):
    return new_game(Rules(**rules), deal_of(*hands, first=first))


def play(seat, laid, rank, count=None, **manner):
    return Play(seat, cards(laid), Rank.parse(rank), count or len(cards(laid)), **manner)


def after(state, *actions):
    for action in actions:
        state, _ = apply(state, action)
    return state


def random_rules(rng, seats, play_limit=60):
    """Any mix of house rules that can be dealt to `seats`."""
    while True:
        gone = rng.sample(list(Rank), rng.choice([0, 0, 1, 3, 10]))
        missing = {card for card in PACK if card.rank in gone}
        try:
            rules = Rules(
                packs=rng.choice([1, 1, 1, 2, 4]),
                missing=tuple(missing | set(rng.sample(PACK, rng.choice([0, 3])))),
                extra=tuple(rng.choices(PACK, k=rng.choice([0, 0, 5]))),
                aside=rng.choice([0, 0, 5, 12]),
                starter=rng.choice([*Starter, rng.randrange(seats)]),
                first_rank=rng.choice(list(FirstRank)),
                sequence=rng.choice([*RankSequence, RankSequence.SAME]),
                passing=rng.choice(list(Passing)),
                after_call=rng.choice(list(AfterCall)),
                sneak=rng.choice([0, 0, 1, 3]),
                jump_in=rng.choice([0, 3]),
                discard_fours=rng.random() < 0.5,
                play_until=rng.choice([0, 0, 2, 3, 1]),
                play_limit=play_limit,
                max_cards=rng.choice([0, 0, 0, 1, 3, 8]),
                callers=rng.choice([*Callers, Callers.ANYONE]),
                jokers=rng.choice([0, 0, 1, 2, 8]),
            )
            rules.check_seats(seats)
        except RulesError:
            continue
        return rules


def random_action(state, rng):
    """A legal action, chosen from the seats' options alone."""
    views = [view(state, seat) for seat in range(len(state.hands))]
    if isinstance(state.phase, Claim):
        callers = [seen.seat for seen in views if seen.options.can_call]
        return Call(rng.choice(callers)) if rng.random() < 0.25 else Stand()
    if rng.random() < 0.15 and views[0].refusal(Open()) is None:
        return Open()
    seen = rng.choice([seen for seen in views if seen.options.ranks])
    options = seen.options
    if options.discards and rng.random() < 0.7:
        rank = rng.choice(options.discards)
        return Discard(seen.seat, rank, tuple(sorted(rng.sample(seen.held(rank), 4))))
    if options.can_pass and rng.random() < (0.7 if in_rounds(seen.rules) else 0.4):
        return Pass(seen.seat)
    rank = rng.choice(options.ranks)
    laid = tuple(sorted(seen.true_cards(rank)))
    if not laid or rng.random() < 0.4:
        laid = tuple(sorted(rng.sample(seen.hand, rng.randint(1, min(4, len(seen.hand))))))
    if options.max_cards:
        laid = laid[: options.max_cards + options.sneak]
    count = min(max(1, len(laid) - rng.randint(0, options.sneak)), options.counts(len(laid))[-1])
    return Play(seen.seat, laid, rank, count, rng.choice(list(Manner)), rng.choice(list(Tempo)))


def random_game(seed, rules=None, seats=None):
    """A whole game: (rules, deal, actions, states), with one more state than actions."""
    rng = Random(seed)
    seats = seats or rng.randint(2, 10)
    rules = rules or random_rules(rng, seats)
    deal = deal_cards(rules, seats, rng.randrange(seats), rng)
    actions, states = [], [new_game(rules, deal)]
    while not isinstance(states[-1].phase, Over):
        actions.append(random_action(states[-1], rng))
        states.append(after(states[-1], actions[-1]))
    return rules, deal, actions, states
