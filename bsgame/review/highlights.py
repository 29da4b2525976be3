"""The moments of a game that are worth another look. Each is the index of a step."""

from bsgame.core import Called, PickedUp, Stood, WentOut
from bsgame.review.timeline import Moment, Timeline

# A card shed falsely is as daring as this many cards in the pile.
_FALSE_CARD_WORTH = 4


def false_cards(step: Moment) -> int:
    """How many of the cards laid were not what the claim said."""
    if step.claim is None:
        return 0
    true = sum(card.rank == step.claim.rank for card in step.laid)
    return len(step.laid) - min(true, step.claim.count)


def best_bluffs(timeline: Timeline) -> dict[int, int]:
    """By seat, its most daring lie that stood. The best of all comes first."""
    steps = timeline.steps
    bluffs = [index for index, step in enumerate(steps) if step.lie and step.find(Stood)]
    best: dict[int, int] = {}
    for index in sorted(bluffs, key=lambda index: _daring(steps[index]), reverse=True):
        if claim := steps[index].claim:
            best.setdefault(claim.seat, index)
    return best


def best_bluff(timeline: Timeline) -> int | None:
    return next(iter(best_bluffs(timeline).values()), None)


def worst_call(timeline: Timeline) -> int | None:
    """The wrong call that cost most cards. Calling a last play is forced, so it never counts."""
    costs = {
        index: pickup.count
        for index, step in enumerate(timeline.steps)
        if (pickup := step.find(PickedUp)) and not step.lie and not step.find(WentOut)
    }
    return max(costs, key=costs.__getitem__, default=None)


def turning_point(timeline: Timeline) -> int | None:
    """The step that did most for the winner, short of going out; in a draw, the largest pickup."""
    steps, winner = timeline.steps, timeline.winner
    if not timeline.finished:
        return None
    if winner is None:
        swings = {i: float(p.count) for i, step in enumerate(steps) if (p := step.find(PickedUp))}
    else:
        # An emptied hand is left out, or a last play that was caught would seem a great swing.
        race = [(i, _lead(s, winner)) for i, s in enumerate(steps) if all(s.counts)]
        swings, best = {}, race[-1][1]
        # Only a gain that was kept to the end turned the game.
        for (_, before), (index, after) in zip(race[-2::-1], race[::-1], strict=False):
            best = min(best, after)
            if best > before:
                swings[index] = best - before
        caught = {i: swing for i, swing in swings.items() if steps[i].find(Called)}
        swings = caught or swings
    return max(swings, key=swings.__getitem__, default=None)


def key_decisions(timeline: Timeline) -> list[int]:
    """Where a human moved, called, or let a lie go."""
    return [
        index
        for index, step in enumerate(timeline.steps)
        if step.decisions and (step.decisions[0].action or (step.lie and step.find(Stood)))
    ]


def _daring(step: Moment) -> tuple[bool, int]:
    return step.find(WentOut) is not None, _FALSE_CARD_WORTH * false_cards(step) + step.pile


def _lead(step: Moment, seat: int) -> float:
    """A seat's share of the race, which grows quickly as its hand shrinks."""
    weights = [1 / (count + 3) ** 2 for count in step.counts]
    return weights[seat] / sum(weights)
