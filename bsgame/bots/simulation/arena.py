"""Headless games. This is the only part of `bots` that holds a game's state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from bsgame.bots.seat import SeatedBot
from bsgame.core import Action, Call, Claim, Deal, Event, Open, Over, Rules, Stand, Turn
from bsgame.core.engine import State, apply, new_game, view
from bsgame.core.turns import callers, clockwise_from

# Stands in for `play_limit = 0`: with nobody watching, an endless game would hang the run.
LONGEST_GAME = 5000
# Nobody is slow without a clock, so under `jump_in` this share of turns is opened by chance.
OPENED_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Outcome:
    """`winner` is whoever went out first, even if those who played on then drew."""

    winner: int | None
    plays: int


def play_game(
    bots: Sequence[SeatedBot],
    rules: Rules,
    deal: Deal,
    rng: Random,
    watch: Callable[[Sequence[Event]], None] | None = None,
) -> Outcome:
    """Play to the end. `watch` gets each action's events, the private ones included."""
    if not rules.play_limit:
        rules = replace(rules, play_limit=LONGEST_GAME)
    state = new_game(rules, deal)
    while not isinstance(state.phase, Over):
        state, events = apply(state, next_action(state, bots, rng))
        if watch:
            watch(events)
    return Outcome(
        winner=state.places[0] if state.places else None,
        plays=state.last_claim.number if state.last_claim else 0,
    )


def next_action(state: State, bots: Sequence[SeatedBot], rng: Random) -> Action:
    phase = state.phase
    assert isinstance(phase, Turn | Claim)
    if isinstance(phase, Claim):
        for seat in callers(state.rules, state.seats_in, phase.seat):
            if bots[seat].wants_call(view(state, seat)):
                return Call(seat, phase.number)
        return Stand()
    if phase.open:
        others = list(clockwise_from(range(len(bots)), phase.seat))
        rng.shuffle(others)
        for seat in others:
            if bots[seat].wants_jump(seen := view(state, seat)):
                return bots[seat].take_turn(seen)
    elif state.rules.jump_in and rng.random() < OPENED_SHARE:
        return Open()
    return bots[phase.seat].take_turn(view(state, phase.seat))
