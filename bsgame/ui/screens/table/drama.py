"""How much is made of a call. It is judged from the table before a card is turned."""

from bsgame.core import Claim, View

# Sizes of pile. A smaller call than the first is shrugged off, and does not dim the room.
FELT_PILE, BIG_PILE, DISASTER = 6, 12, 20

_LEAST, _A_CARD, _MOST = 0.43, 0.032, 1.3
_LEAST_WHEN_DECIDING = 0.9


def is_deciding(view: View) -> bool:
    """Whether the open claim takes its claimant out, if it is true."""
    return isinstance(view.phase, Claim) and view.counts[view.phase.seat] == 0


def drama_of(view: View) -> float:
    """What a call's beats and flourishes are multiplied by."""
    drama = min(_MOST, _LEAST + _A_CARD * view.pile)
    return max(drama, _LEAST_WHEN_DECIDING) if is_deciding(view) else drama
