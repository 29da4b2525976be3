"""Places as they are shown and counted.

The play that ends a game has to be called, since letting it stand loses for certain. The rules
then hand its caller the pile, and `View.places` ranks the hands as they lie. Here that pickup
counts for nothing, so the places are those that the play would have left had it stood.
"""

from itertools import takewhile

from bsgame.core import Discarded, Over, PickedUp, Played, View


def last_pickup(view: View) -> PickedUp | None:
    """The pile taken by whoever called the play that won or ended the game."""
    if view.phase != Over(drawn=False):
        return None
    since = takewhile(lambda e: not isinstance(e, Played | Discarded), reversed(view.history))
    return next((event for event in since if isinstance(event, PickedUp)), None)


def final_places(view: View) -> tuple[int, ...]:
    """Seats from first to last. Until the end, or in a draw, only those that went out."""
    if not (pickup := last_pickup(view)):
        return view.places
    counts = list(view.counts)
    counts[pickup.seat] -= pickup.count
    out = [seat for seat in view.places if not counts[seat]]
    rest = view.places[len(out) :]
    return (*out, *sorted(rest, key=lambda seat: (counts[seat], (seat - out[-1]) % len(counts))))
