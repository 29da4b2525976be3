"""How the table feels about what everyone has seen. Nothing here reads a private event."""

from collections import Counter

from bsgame.core import Called, PickedUp, Played, View
from bsgame.ui.art import Mood

# A smaller pickup is shrugged off.
_FELT = 6
# A loss is felt through one of the loser's plays for this many cards, and a win half as long.
_CARDS_A_PLAY = 4
_MOST_PLAYS = 6


def lasting_moods(view: View) -> dict[int, Mood]:
    """Each seat's mood from the last big call that it won or lost, until that wears off."""
    moods: dict[int, Mood] = {}
    plays_since = Counter[int]()
    taken = 0
    for event in reversed(view.history):
        match event:
            case Played():
                plays_since[event.seat] += 1
                if plays_since.total() > (_MOST_PLAYS + 1) * len(view.counts):
                    break
            case PickedUp():
                taken = event.count
            case Called() if taken >= _FELT:
                plays = min(_MOST_PLAYS, taken // _CARDS_A_PLAY)
                winner = event.caller if event.lie else event.claimant
                if plays_since[event.loser] <= plays:
                    moods.setdefault(event.loser, Mood.GLUM if event.lie else Mood.CROSS)
                if plays_since[winner] <= plays // 2:
                    moods.setdefault(winner, Mood.CHEERFUL)
    return moods
