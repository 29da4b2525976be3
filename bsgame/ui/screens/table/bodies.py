"""What the players' bodies do from moment to moment.

They breathe and blink only between claims. While one is open the table holds its breath, so
whatever moves then is a sign.
"""

from math import inf

from bsgame.core import Claim, View
from bsgame.ui.art import Mood, signs
from bsgame.ui.screens.table.feelings import lasting_moods

# Everyone moves on one slow tick, so that a waiting table is seldom redrawn.
_TICK_SECONDS = 0.48
_BREATH = (0, 1, 2, 3, 3, 2, 1, 0)
_SWAY = (0, 0, 0, 1, 2, 2, 2, 2, 1, 0, 0, 0, 0, 0, -1, -2, -2, -2, -2, -1, 0, 0, 0)
_TICKS_A_BLINK, _BLINK_SECONDS = 5, 0.13


class Bodies:
    """Its clocks are the table's, so a pause cannot make a player miss a sign."""

    def __init__(self) -> None:
        self.lasting: dict[int, Mood] = {}
        self._view: View | None = None
        self._claim: Claim | None = None
        self._claim_age = self._calm_age = 0.0

    def follow(self, view: View) -> None:
        """`view` is the one on show, which during a call is still the one before it."""
        if view is self._view:
            return
        claim = view.phase if isinstance(view.phase, Claim) else None
        if claim != self._claim:
            self._claim, self._claim_age = claim, 0.0
        self._view, self.lasting = view, lasting_moods(view)

    def advance(self, seconds: float) -> None:
        if self._claim:
            self._claim_age += seconds
        else:
            self._calm_age += seconds

    def signs(self, seat: int, held: bool) -> signs.Frames:
        if self._claim is None or self._claim.seat != seat:
            return ()
        return signs.frames_at(self._claim.signs, None if held else self._claim_age)

    def posture(self, seat: int) -> tuple[int, int]:
        """How many steps a head has swayed to the right, and sunk with its breath."""
        tick = int(self._calm_age / _TICK_SECONDS)
        return _SWAY[(tick + 7 * seat) % len(_SWAY)], _BREATH[(tick + 3 * seat) % len(_BREATH)]

    def blinks(self, seat: int, seats: int) -> bool:
        """One at a time."""
        blink, into = divmod(self._calm_age, _TICKS_A_BLINK * _TICK_SECONDS)
        return not self._claim and 0 < into < _BLINK_SECONDS and blink * 11 % seats == seat

    @property
    def still_for(self) -> float:
        """Seconds until something next moves."""
        if self._claim:
            return signs.next_frame_in(self._claim_age) if self._claim.signs else inf
        into = self._calm_age % (_TICKS_A_BLINK * _TICK_SECONDS)
        shut = into < _BLINK_SECONDS
        left = _BLINK_SECONDS - into if shut else _TICK_SECONDS - into % _TICK_SECONDS
        return left + signs.MARGIN
