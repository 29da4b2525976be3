"""How the table feels about what everyone has seen. Nothing here reads a private event."""

from collections import Counter

from bsgame.core import Called, PickedUp, Played, View
from bsgame.ui.art import Mood
from bsgame.ui.screens.table.drama import BIG_PILE, FELT_PILE, is_deciding

# A loss is felt through one of the loser's plays for this many cards, and a win half as long.
_CARDS_A_PLAY = 4
_MOST_PLAYS = 6


def suspense(view: View) -> dict[int, Mood]:
    """The whole table, while much hangs on a call."""
    gripped = is_deciding(view) or view.pile >= BIG_PILE
    return dict.fromkeys(view.seats_in, Mood.AGHAST) if gripped else {}


def reactions(view: View, call: Called) -> dict[int, Mood]:
    """The whole table, once the cards are turned. `view` is from before the call."""
    if is_deciding(view):
        moods = dict.fromkeys(view.seats_in, Mood.HAPPY if call.lie else Mood.AGHAST)
    elif view.pile >= BIG_PILE:
        # Some laugh and some wince, and not always the same ones.
        moods = {s: Mood.HAPPY if (s + view.plays) % 3 else Mood.AGHAST for s in view.seats_in}
    else:
        moods = dict.fromkeys(view.seats_in if view.pile >= FELT_PILE else (), Mood.CHEERFUL)
    return moods | {call.loser: Mood.CAUGHT, _winner(call): Mood.GLOATING}


def lasting_moods(view: View) -> dict[int, Mood]:
    """Each seat's mood from the last big call that it won or lost, until that wears off.

    Losing a call too small to be felt still ends a good mood.
    """
    moods: dict[int, Mood] = {}
    plays_since = Counter[int]()
    taken, lost_since = 0, set()
    for event in reversed(view.history):
        match event:
            case Played():
                plays_since[event.seat] += 1
                if plays_since.total() > (_MOST_PLAYS + 1) * len(view.counts):
                    break
            case PickedUp():
                taken = event.count
            case Called() if taken < FELT_PILE:
                lost_since.add(event.loser)
            case Called():
                plays = min(_MOST_PLAYS, taken // _CARDS_A_PLAY)
                winner = _winner(event)
                if plays_since[event.loser] <= plays:
                    moods.setdefault(event.loser, Mood.GLUM if event.lie else Mood.CROSS)
                if plays_since[winner] <= plays // 2 and winner not in lost_since:
                    moods.setdefault(winner, Mood.CHEERFUL)
    return moods


def _winner(call: Called) -> int:
    return call.caller if call.lie else call.claimant
