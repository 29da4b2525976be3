"""The moments of a game that are worth another look, by their index."""

from bsgame.core import Called, PickedUp, Played, Stood, WentOut
from bsgame.core.cards import is_true
from bsgame.review.timeline import Moment, Timeline

# A card shed falsely is as daring as this many cards in the pile.
_FALSE_CARD_WORTH = 4


def false_cards(moment: Moment) -> int:
    """How many of the cards laid were not what the claim said."""
    if moment.claim is None:
        return 0
    true = sum(is_true(card, moment.claim.rank) for card in moment.laid)
    return len(moment.laid) - min(true, moment.claim.count)


def best_bluffs(timeline: Timeline) -> dict[int, int]:
    """By seat, its most daring lie that stood. The best of all comes first."""
    moments = timeline.moments
    bluffs = [index for index, moment in enumerate(moments) if moment.lie and moment.find(Stood)]
    best: dict[int, int] = {}
    for index in sorted(bluffs, key=lambda index: _daring(moments[index]), reverse=True):
        if claim := moments[index].claim:
            best.setdefault(claim.seat, index)
    return best


def best_bluff(timeline: Timeline) -> int | None:
    return next(iter(best_bluffs(timeline).values()), None)


def lie_tally(timeline: Timeline, seat: int) -> tuple[int, int]:
    """How many of a seat's lies stood, and how many it told."""
    lies = [m for m in timeline.moments if m.lie and m.find(Played) and m.actor == seat]
    return sum(moment.find(Stood) is not None for moment in lies), len(lies)


def worst_call(timeline: Timeline) -> int | None:
    """The wrong call that cost most cards. Calling a last play is forced, so it never counts."""
    costs = {
        index: pickup.count
        for index, moment in enumerate(timeline.moments)
        if (pickup := moment.find(PickedUp)) and not moment.lie and not moment.find(WentOut)
    }
    return max(costs, key=costs.__getitem__, default=None)


def turning_point(timeline: Timeline) -> int | None:
    """What did most for the winner, short of going out; in a draw, the largest pickup."""
    moments, winner = timeline.moments, timeline.winner
    if not timeline.finished:
        return None
    if winner is None:
        swings = {
            i: float(p.count) for i, moment in enumerate(moments) if (p := moment.find(PickedUp))
        }
    else:
        # An emptied hand is left out, or a last play that was caught would seem a great swing.
        race = [(i, _lead(s, winner)) for i, s in enumerate(moments) if all(s.counts)]
        swings, best = {}, race[-1][1]
        # Only a gain that was kept to the end turned the game.
        for (_, before), (index, after) in zip(race[-2::-1], race[::-1], strict=False):
            best = min(best, after)
            if best > before:
                swings[index] = best - before
        caught = {i: swing for i, swing in swings.items() if moments[i].find(Called)}
        swings = caught or swings
    return max(swings, key=swings.__getitem__, default=None)


def key_decisions(timeline: Timeline) -> list[int]:
    """Where a human moved, called, or let a lie go."""
    return [
        index
        for index, moment in enumerate(timeline.moments)
        if moment.decisions and (moment.decisions[0].action or (moment.lie and moment.find(Stood)))
    ]


def _daring(moment: Moment) -> tuple[bool, int]:
    return moment.find(WentOut) is not None, _FALSE_CARD_WORTH * false_cards(moment) + moment.pile


def _lead(moment: Moment, seat: int) -> float:
    """A seat's share of the race, which grows quickly as its hand shrinks."""
    weights = [1 / (count + 3) ** 2 for count in moment.counts]
    return weights[seat] / sum(weights)
